"""Scenes of play. run_scene.py says how they work."""

import micropython

BUZZ_HZ = 2000
BOOT_MS = 300


def boots_to_the_menu(bench):
    yield BOOT_MS
    assert bench.said() == "Menu.\r\n" and bench.shows("OPERATION") and bench.is_quiet()


def is_armed_before_the_screen_is_up(bench):
    yield "redraw"
    yield from bench.close(bench.board.contacts[0], "redraw", "redraw")
    assert bench.nose() and bench.buzzer() == BUZZ_HZ and not bench.said()


def each_contact_buzzes_from_inside_the_loop(bench):
    yield BOOT_MS
    passive = bench.board.plays_tunes()
    on_level = int(bench.board.buzzer_kind != "active-low")
    for number, pin in enumerate(bench.board.contacts):
        assert bench.is_quiet()
        bench.chip.ground(pin)
        yield "loop's end"  # no Python of the firmware's has run since the touch
        assert bench.nose() and bench.buzzer() == on_level
        bench.chip.ground(pin, False)
        yield 100
        assert bench.nose() and bench.buzzer() == (BUZZ_HZ if passive else on_level)
        yield 150
        assert bench.said().endswith("Touch on contact %d.\r\n" % (number + 1))


def _flick(bench, pin):
    bench.chip.ground(pin)
    bench.chip.ground(pin, False)


def between_bursts_a_graze_ends_the_try_and_a_spike_does_not(bench):
    yield BOOT_MS
    yield from bench.press("next", "ok", "ok")
    assert bench.said().endswith("Begin!\r\n")
    yield "redraw"
    _flick(bench, bench.board.contacts[-1])
    yield 100
    assert bench.is_quiet() and not bench.said()
    yield "redraw"
    bench.chip.ground(bench.board.contacts[-1])
    yield "redraw"
    bench.chip.ground(bench.board.contacts[-1], False)
    assert bench.nose() and bench.buzzer() == BUZZ_HZ
    yield 100
    said = bench.said()
    assert "Touch on contact %d." % len(bench.board.contacts) in said and "BUZZ" in said


def between_tries_a_graze_inside_a_long_call_counts(bench):
    yield BOOT_MS
    bench.chip.ground(bench.buttons["next"])
    yield "collection"
    _flick(bench, bench.board.contacts[0])
    yield 50
    assert bench.nose() and "Touch on contact 1." in bench.said()


def reading_the_battery_buzzes_nothing(bench):
    bench.chip.millivolts[bench.board.battery_pin] = 2300
    yield 5000
    assert bench.chip.adc_readings > 5 and bench.is_quiet() and "Touch" not in bench.said()


def a_glitch_in_a_burst_is_not_counted_by_its_handler(bench):
    yield BOOT_MS
    for _ in range(12):
        _flick(bench, bench.board.contacts[0])
    yield 0
    assert bench.chip.lost_edges == 4
    yield 100
    assert bench.is_quiet() and "Touch" not in bench.said()


def a_touch_that_overflows_the_queue_is_found_by_the_next_burst(bench):
    yield BOOT_MS
    yield "redraw"
    for _ in range(8):
        _flick(bench, bench.buttons["next"])
    yield from bench.close(bench.board.contacts[0], 20, 50)
    assert bench.chip.lost_edges == 1 and bench.nose() and "Touch on contact 1." in bench.said()


def a_whole_classic_game(bench):
    yield BOOT_MS
    yield from bench.press(*["ok"] * 7)
    yield from bench.close(bench.board.contacts[0], 20)
    assert "(specialist)" in bench.said()
    yield from bench.press("next")
    for _ in range(12):
        yield from bench.press("ok", "ok")
    scores = bench.said().split("Game over")[1].split("Scores: ")[1].strip(".\r\n").split(", ")
    assert sum(map(int, scores)) == 2850 and bench.shows("Game over")
    yield 2000
    assert bench.is_quiet()


def a_countdown_allocates_nothing(bench):
    yield BOOT_MS
    yield from bench.press("ok", "ok", "ok", *["next"] * 4)  # 20 seconds
    yield from bench.press("ok", "ok", "ok", "ok")
    assert bench.said().endswith("Begin!\r\n")
    first_screen, beeps, silent = bench.screen.pixels(), 0, True
    end_us = bench.chip.now_us + 19_000_000
    micropython.heap_lock()  # from here, any allocation is a MemoryError
    try:
        while bench.chip.now_us < end_us:
            yield 0
            beeps += silent and bench.buzzer() > 1
            silent = bench.buzzer() <= 1
    finally:
        micropython.heap_unlock()
    assert beeps == 5 and bench.screen.pixels() != first_screen and not bench.said()
    yield 1000
    assert "timeout" in bench.said()


def the_wiring_test_ticks_everything_off(bench):
    yield BOOT_MS
    yield from bench.press("back", "ok")
    for pin in bench.board.contacts:
        yield from bench.close(pin, 50, 300)
    yield from bench.press("next", "back", "ok")
    assert "Wiring: done. Faults: 0. Use" in bench.said()


def ctrl_c_during_a_buzz(bench):
    yield BOOT_MS
    bench.chip.ground(bench.board.contacts[0])
    yield 50
    assert bench.nose() and not bench.is_quiet()


def ctrl_c_during_a_tune_and_a_redraw(bench):
    yield BOOT_MS
    yield from bench.press("back", "back")
    bench.chip.ground(bench.buttons["ok"])
    while bench.is_quiet():
        yield "redraw"


def wlan_is_set_up_first(bench):
    yield 500
    game_was_loaded = __import__("network").game_was_loaded
    assert game_was_loaded == [False, True], game_was_loaded
    assert bench.said() == "Menu.\r\n"
