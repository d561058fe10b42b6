"""Scenes of sleep and batteries, for boards with SLEEP_S = 2. run_scene.py says how they work."""

from operation.display.canvas import Canvas

DARK = bytes(1024)
IDLE_MS = 4000


def _fall_asleep(bench):
    yield IDLE_MS
    assert bench.said().endswith("Press OK to wake.\r\n") and bench.screen.pixels() == DARK


def ok_wakes_it_and_does_nothing_else(bench):
    yield 300
    yield from bench.press("next", "ok", "ok", "ok")
    bench.said()
    screen = bench.screen.pixels()
    yield from _fall_asleep(bench)
    slept_ms = bench.chip.slept_ms
    yield 12_000
    assert bench.chip.slept_ms - slept_ms > 11_500 and bench.is_quiet() and not bench.said()
    yield from bench.press("ok")
    assert bench.said() == "Awake.\r\n" and bench.screen.pixels() == screen
    yield from bench.press("ok")
    yield "redraw"
    bench.chip.ground(bench.board.contacts[0])  # the interrupts are back too
    yield "redraw"
    bench.chip.ground(bench.board.contacts[0], False)
    yield 100
    assert "Begin!" in bench.chip.serial.sent.decode() and "BUZZ" in bench.said()


def a_brief_tap_on_the_wake_pin_is_enough(bench):
    yield from _fall_asleep(bench)
    yield from bench.close(bench.buttons["ok"], 1)
    assert bench.said() == "Awake.\r\n"


def a_press_as_it_falls_asleep_wakes_it(bench):
    yield 300
    while bench.screen.pixels() != DARK:
        yield "redraw"
    yield from bench.close(bench.buttons["ok"], 300)
    assert bench.said().endswith("Awake.\r\n")


def a_stuck_ok_does_not_keep_it_awake_and_works_once_freed(bench):
    bench.chip.ground(bench.buttons["ok"])
    yield from _fall_asleep(bench)
    slept_ms = bench.chip.slept_ms
    yield 6000
    assert bench.chip.slept_ms - slept_ms > 5700
    bench.chip.ground(bench.buttons["ok"], False)
    yield 1000
    yield from bench.press("ok")
    assert bench.said() == "Awake.\r\n"


def a_stuck_contact_does_not_keep_it_awake(bench):
    bench.chip.ground(bench.board.contacts[0])
    yield 5000
    yield from _fall_asleep(bench)
    slept_ms = bench.chip.slept_ms
    yield 6000
    assert bench.chip.slept_ms - slept_ms > 5700 and bench.is_quiet() and not bench.said()


def with_no_buttons_a_touch_wakes_it(bench):
    yield from _fall_asleep(bench)
    yield from bench.close(bench.board.contacts[0], 100, 20)
    assert bench.nose() and "Awake." in bench.said()


def typing_keeps_it_awake(bench):
    for _ in range(8):
        bench.chip.serial.typed.append(13)
        yield 1000
    assert not bench.chip.slept_ms
    yield from _fall_asleep(bench)


def a_computer_on_its_own_usb_port_keeps_it_awake(bench):
    bench.chip.usb_host = True
    yield 2 * IDLE_MS
    assert not bench.chip.slept_ms
    bench.chip.usb_host = False
    yield from _fall_asleep(bench)


def a_soft_reset_keeps_it_awake_for_an_hour(bench):
    bench.chip.soft_reset = True
    yield 300
    bench.chip.now_us += 59 * 60 * 1_000_000
    yield IDLE_MS
    assert not bench.chip.slept_ms
    bench.chip.now_us += 60 * 1_000_000
    yield from _fall_asleep(bench)


def _bars(bench):
    for bars in range(4):
        canvas = Canvas(8)
        canvas.battery(bars)
        if canvas.stripes[0][-14:] == bench.screen.pixels()[114:128]:
            return bars
    return None


def the_divider_gives_the_gauge(bench):
    for cells_mv, bars in ((4700, 3), (3900, 2), (3500, 1), (3200, 0), (0, None)):
        bench.chip.millivolts[bench.board.battery_pin] = cells_mv // bench.board.battery_divider
        yield from bench.press(*["next"] * 5)
        assert _bars(bench) == bars and ("battery is low" in bench.said()) == (bars == 0)
    yield 2 * IDLE_MS
    assert not bench.chip.slept_ms  # with no cells, the power is USB's


def ctrl_c_in_a_nap(bench):
    yield from _fall_asleep(bench)
    yield "nap"
