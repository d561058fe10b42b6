"""The contract in interfaces.pyi, which the PIO scanner and the polling one must both keep."""

from contextlib import contextmanager

import pytest

from operation.config.board import BUZZ_HZ
from operation_tools.lab.emulator.branch import branch

pytestmark = pytest.mark.emulator

NOSE, BUZZER, FIRST = 15, 16, 2
IMPORTS = "import gc, machine, time\nfrom operation.hardware.polling.byte_bus import ByteBus"


class Rig:
    def __init__(self, pico, kind):
        self.pico, self.kind = pico, kind

    def arm(self, volume="loud", **settings):
        changes = "".join(f"board.{name} = {value!r}\n" for name, value in settings.items())
        changes += "outputs_off(board)\n"
        make = {"pio": "pio_scanner.PioScanner", "poll": "poll_scanner.PollScanner"}[self.kind]
        self.pico.execute(f"{changes}scanner = {make}(board)\nscanner.arm()\nscanner.set_volume({volume!r})")
        self.call("wait(0)")

    def call(self, method):
        return eval(self.pico.execute(f"print((scanner.{method}))"))

    @contextmanager
    def watching(self, ms=2):
        """The block starts inside the scanner's `wait`."""
        self.pico.start(f"print('go')\nscanner.wait({ms + 2})")
        self.pico.run_until_text("go")
        self.pico.run_ms(0.5)
        yield
        self.pico.run_until_text("\x04\x04")

    @contextmanager
    def running(self, before, statement):
        """The block starts half a millisecond into the statement."""
        self.pico.execute(IMPORTS)
        self.pico.start(f"scanner.wait(0)\n{before}\nmachine.Pin(22, machine.Pin.OUT, value=1)\n{statement}")
        self.pico.run_until(lambda: self.pico.level(22), step_ms=0.1)
        self.pico.run_ms(0.5)
        yield
        self.pico.run_until_text("\x04\x04")

    def pulse(self, pin, us=50):
        """Returns when the pulse began."""
        with self.watching():
            start_ns = self.pico.now_ns
            self.pico.pulse(pin, us)
        return start_ns

    def sound(self, ms=4):
        """The buzzer's pitch and the share of the time that its pin is high; with no pitch, its level."""
        self.pico.run_ms(ms / 2)
        start_ns = self.pico.now_ns
        self.pico.run_ms(ms)
        edges = self.pico.edges(BUZZER, start_ns)
        if not edges:
            return 0, int(self.pico.level(BUZZER))
        rise, fall, next_rise = [ns for ns, _ in edges[not edges[0][1] :][:3]]
        return pytest.approx((1e9 / (next_rise - rise), (fall - rise) / (next_rise - rise)), rel=0.03)

    @property
    def nose(self):
        return self.pico.level(NOSE)


@pytest.fixture(params=["pio", "poll"])
def rig(request, prompt):
    return Rig(prompt, request.param)


@pytest.mark.parametrize("filter_us", [10, 200])
def test_the_filter_stops_a_glitch_and_passes_a_touch(rig, filter_us):
    rig.arm(filter_us=filter_us)
    with rig.watching():
        for _ in range(4):  # glitches do not add up
            rig.pico.pulse(FIRST, filter_us / 2)
            rig.pico.run_ms(0.002)
    assert (rig.nose, rig.call("touched()"), rig.sound()) == (False, 0, (0, 0))
    start_ns = rig.pulse(FIRST, filter_us * 1.01 + 2)
    assert rig.pico.edges(NOSE)[0][0] - start_ns > filter_us * 900
    assert rig.call("touched()") == 1


def test_with_no_filter_the_briefest_touch_counts(rig):
    rig.arm(filter_us=0)
    rig.pulse(FIRST, 1)
    assert (rig.nose, rig.call("touched()")) == (True, 1)


def test_each_contact_is_latched_once_whatever_the_order_of_the_pins(rig):
    pins = [9, 2, 13, 4, 7, 11, 3, 12, 5, 10, 8, 6]
    rig.arm(contacts=pins)
    for contact, pin in enumerate(pins):
        rig.pulse(pin, 12)
        assert rig.nose
        assert rig.call("touched(), scanner.touched(), scanner.hush()") == (1 << contact, 0, None)
        assert not rig.nose


@pytest.mark.parametrize("trust_edges", [True, False])
def test_a_touch_lights_the_nose_during_an_announced_pause(rig, trust_edges):
    rig.arm()
    with rig.running(f"scanner.expect_pauses({trust_edges})", "gc.collect()"):
        rig.pico.pulse(FIRST + 7, 100)
        rig.pico.run_ms(0.1)
        assert rig.nose
    assert rig.call("touched()") == 1 << 7


@pytest.mark.parametrize(
    "filter_us, before, counts",
    [
        (10, "scanner.expect_pauses(True)", True),
        (10, "scanner.expect_pauses(False)", False),
        (10, "scanner.expect_pauses(True); scanner.wait(0)", False),
        (200, "scanner.expect_pauses(True)", False),
    ],
)
def test_an_edge_that_could_not_be_timed_counts_only_while_edges_are_trusted(
    prompt, filter_us, before, counts
):
    rig = Rig(prompt, "poll")
    rig.arm(filter_us=filter_us)
    as_in_a_flash_write = "state = machine.disable_irq(); gc.collect(); machine.enable_irq(state)"
    with rig.running(before, as_in_a_flash_write):
        prompt.pulse(FIRST + 2, 200)
    assert (rig.nose, rig.call("touched()")) == (counts, 4 * counts)


@pytest.mark.parametrize("hz", [100_000, 400_000])
def test_the_byte_bus_lets_every_graze_through_and_no_spike(prompt, hz):
    rig = Rig(prompt, "poll")
    rig.arm()

    def graze():
        prompt.pulse(FIRST, 200)
        assert rig.nose

    with rig.running(f"bus = ByteBus(20, 21, {hz}, scanner)", "bus.writeto(0x3C, b'@' * 100)"):
        for _ in range(15):
            branch(graze)
            prompt.pulse(FIRST, 5)
            prompt.run_ms(0.137)
    assert (rig.nose, rig.call("touched()")) == (False, 0)


@pytest.mark.parametrize("address, jammed", [(0x3C, []), (0x3D, []), (0x3C, [20]), (0x3C, [21])])
def test_the_byte_bus_fails_quickly_with_no_screen_or_a_jammed_wire(prompt, address, jammed):
    prompt.execute(f"{IMPORTS}\nbus = ByteBus(20, 21, 400_000, poll_scanner.PollScanner(board))")
    for pin in jammed:
        prompt.pins.watchers.clear()  # or the screen would let go of the wire
        prompt.drive(pin, True)
    attempt = f"try:\n bus.writeto({address}, b'@')\n print('sent')\nexcept OSError:\n print('failed')"
    assert prompt.execute(attempt, 20) == ("failed\n" if jammed or address != 0x3C else "sent\n")


def test_a_press_ends_a_burst_in_silence_and_hides_no_touch(prompt):
    rig = Rig(prompt, "poll")
    rig.arm()
    prompt.execute("from operation.hardware.button_pins import ButtonPins\nButtonPins(board, scanner)")
    with rig.watching(1000):
        pressed_ns = prompt.now_ns
        prompt.drive(prompt.buttons["ok"], True)
    assert prompt.now_ns - pressed_ns < 10e6
    assert (rig.nose, rig.call("touched()"), rig.sound()) == (False, 0, (0, 0))
    rig.pulse(FIRST, 12)
    assert (rig.nose, rig.call("touched()")) == (True, 1)


def test_a_nose_that_lights_on_a_low_pin(rig):
    rig.arm(nose_off_level=1)
    assert rig.pico.level(NOSE)
    rig.pulse(FIRST)
    assert not rig.pico.level(NOSE)
    rig.call("touched(), scanner.hush()")
    assert rig.pico.level(NOSE)
    rig.call("buzz(), scanner.stop(), outputs_off(board)")
    assert rig.pico.level(NOSE)


def test_a_second_contact_counts_while_one_is_held(rig):
    rig.arm()
    with rig.watching():
        rig.pico.drive(FIRST, True)
    assert rig.call("touched(), scanner.closed()") == (1, 1)
    rig.pulse(FIRST + 3)
    assert rig.call("touched()") & ~1 == 8


def test_a_bouncing_contact_does_not_hide_the_next_one(rig):
    rig.arm()
    with rig.watching(4):
        for _ in range(8):
            rig.pico.pulse(FIRST, 30)
            rig.pico.run_ms(0.03)
    assert rig.call("touched(), scanner.hush()") == (1, None) and not rig.nose
    rig.pulse(FIRST + 3)
    assert (rig.nose, rig.call("touched()")) == (True, 8)


def test_a_touch_at_any_moment_of_the_first_waits_is_caught(rig):
    def touch():
        rig.pico.pulse(FIRST + 1, 100)  # half the graze that we promise to catch: silicon is slower
        rig.pico.run_until(lambda: rig.nose, 1, step_ms=0.1)

    rig.arm()
    rig.pico.start("import time\nprint('go')\ntime.sleep_ms(2)\nwhile True: scanner.wait(1)")
    rig.pico.run_until_text("go")
    rig.pico.run_ms(0.5)
    for _ in range(150):
        branch(touch)
        rig.pico.run_ms(0.025)


def test_a_full_heap_does_not_stop_the_watch(prompt):
    rig = Rig(prompt, "poll")
    rig.arm()
    prompt.execute("""
from operation.hardware.polling.heap_room import HeapRoom
scanner.heap_room = HeapRoom((None,) * 1022)
def pause_with_no_room():
    kept = None
    for size in (500, 0):
        try:
            while True:
                kept = (kept, bytes(size))
        except MemoryError:
            pass
    scanner.expect_pauses(True)
    scanner.wait(0)
pause_with_no_room()
""")
    rig.pulse(FIRST + 3)
    assert rig.call("touched()") == 1 << 3


def test_watching_allocates_nothing(rig):
    rig.arm()
    watch = "scanner.wait(1); scanner.settle(); scanner.touched(); scanner.closed()"
    code = f"def taken():\n before = gc.mem_alloc()\n {watch}\n return gc.mem_alloc() - before"
    assert rig.pico.execute(f"import gc\n{code}\nprint(taken())") == "0\n"


def test_an_ignored_contact_neither_buzzes_nor_counts(rig):
    rig.arm()
    rig.call("ignore(2)")
    with rig.watching():
        rig.pico.drive(FIRST + 1, True)
    assert (rig.nose, rig.call("touched(), scanner.closed()")) == (False, (0, 2))
    rig.pulse(FIRST + 2)
    assert (rig.nose, rig.call("touched()")) == (True, 4)
    rig.call("hush()")
    assert not rig.nose
    rig.call("ignore(0), scanner.settle()")
    assert (rig.nose, rig.call("touched()")) == (True, 2)


def test_hush_ends_the_buzz_only_when_no_touch_waits_or_lasts(rig):
    rig.arm()
    rig.pulse(FIRST)
    rig.call("hush()")
    assert (rig.nose, rig.sound()) == (True, (BUZZ_HZ, 0.5))
    rig.pico.drive(FIRST, True)
    rig.call("settle(), scanner.touched(), scanner.hush()")
    assert (rig.nose, rig.sound()) == (True, (BUZZ_HZ, 0.5))
    rig.pico.drive(FIRST, False)
    rig.call("touched(), scanner.hush()")
    assert (rig.nose, rig.sound()) == (False, (0, 0))


def test_a_touch_at_any_moment_of_hush_is_neither_lost_nor_silent(rig):
    rig.arm()
    rig.call("buzz()")
    rig.pico.start(
        "import time\nscanner.wait(0)\nprint('go')\ntime.sleep_ms(2)\nscanner.hush()\ntime.sleep_ms(1)"
    )
    rig.pico.run_until_text("go")

    def hushed_ns():
        rig.pico.run_until(lambda: not rig.nose)
        return rig.pico.edges(NOSE)[-1][0]

    def touch():
        rig.pico.pulse(FIRST, {"pio": 12, "poll": 200}[rig.kind])
        rig.pico.run_until_text("\x04\x04")
        assert (rig.nose, rig.sound(1.2), rig.call("touched()")) == (True, (BUZZ_HZ, 0.5), 1)

    rig.pico.run_ms((branch(hushed_ns) - rig.pico.now_ns) / 1e6 - 0.3)
    for _ in range(16):
        branch(touch)
        rig.pico.run_ms(0.04)


def test_a_tune_never_masks_or_delays_the_buzz(rig):
    rig.arm()
    rig.call("tone(1000)")
    assert (rig.nose, rig.sound()) == (False, (1000, 0.5))
    for level in (True, False):  # the first edge is whichever the tune's pin allows
        with rig.watching():
            rig.pico.run_until(lambda level=level: rig.pico.level(BUZZER) != level, step_ms=0.02)
            rig.pico.run_until(lambda level=level: rig.pico.level(BUZZER) == level, step_ms=0.02)
            rig.pico.pulse(FIRST, 13)
            assert rig.pico.level(BUZZER) != level
        assert rig.sound() == (BUZZ_HZ, 0.5)
        rig.call("tone(1500)")
        assert rig.sound() == (BUZZ_HZ, 0.5)
        rig.call("touched(), scanner.hush()")
        assert rig.sound() == (1500, 0.5)
    rig.call("tone(0)")
    assert rig.sound() == (0, 0)


@pytest.mark.parametrize(
    "kind, silent, loud, soft",
    [
        ("passive", (0, 0), (BUZZ_HZ, 1 / 2), (BUZZ_HZ, 1 / 32)),
        ("active", (0, 0), (0, 1), (50, 1 / 4)),
        ("active-low", (0, 1), (0, 0), (50, 3 / 4)),
    ],
    ids=["passive", "active", "active-low"],
)
def test_each_buzzer_at_each_volume(rig, kind, silent, loud, soft):
    rig.arm(buzzer_kind=kind)
    for volume, buzz in (("loud", loud), ("soft", soft), ("off", silent)):
        listen_ms = 42 if buzz[0] == 50 else 2
        rig.call(f"set_volume({volume!r})")
        assert rig.sound() == silent
        start_ns = rig.pulse(FIRST)
        assert (rig.nose, rig.sound(listen_ms)) == (True, buzz), volume
        assert bool(rig.pico.edges(BUZZER, start_ns)) == (volume != "off")
        rig.call("touched(), scanner.hush()")
        rig.pico.run_ms(listen_ms / 2)
        assert (rig.nose, rig.sound()) == (False, silent), volume


@pytest.mark.parametrize("absent", [["nose"], ["buzzer"], ["nose", "buzzer"]], ids=" and ".join)
def test_an_absent_output_leaves_its_pin_alone(rig, absent):
    rig.arm(**dict.fromkeys(absent))
    before = dict(enumerate(rig.pico.pins.levels))
    rig.call("tone(0)")
    start_ns = rig.pulse(FIRST)
    assert rig.call("touched(), scanner.hush()") == (1, None)
    moved = {pin for pin in before if rig.pico.edges(pin, start_ns)} - {FIRST}
    assert moved == {pin for name, pin in (("nose", NOSE), ("buzzer", BUZZER)) if name not in absent}


def test_the_emulator_s_shortcuts_through_pio_change_no_edge(prompt):
    Rig(prompt, "pio").arm()

    def edges():
        prompt.run_ms(0.0503)
        prompt.pulse(FIRST, 12)
        prompt.run_ms(0.6)
        return prompt.edges(NOSE), prompt.edges(BUZZER)

    quickly = branch(edges)
    with prompt.finely():
        assert edges() == quickly
    assert len(quickly[1]) == 3


def test_skipping_the_polling_loop_s_idle_turns_changes_no_edge(prompt):
    rig = Rig(prompt, "poll")
    rig.arm()

    def edges(on_look):
        looks = []
        prompt.pins.on_look = lambda: (looks.append(1), on_look())
        with rig.watching(6):
            for us in (5, 9, 12):
                prompt.run_ms(1.3)
                prompt.pulse(FIRST, us)
        return prompt.edges(NOSE), prompt.edges(BUZZER), prompt.awake_ns, len(looks)

    *quickly, few_looks = branch(edges, prompt.idle_loop.on_look)
    *slowly, all_looks = branch(edges, lambda: None)
    assert quickly == slowly and quickly[0] and few_looks < all_looks / 10
