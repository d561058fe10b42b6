"""The LCD's driver against a model that enforces the HD44780's timings, on a bus with no time to spare."""

import errno
import random

import pytest

from operation.display import View, hd44780
from operation.display.hd44780 import Hd44780
from operation.display.kinds import open_screen
from operation.display.lcd import Lcd as Driver
from operation_tools.lab.emulator.i2c import screen_named
from operation_tools.lab.emulator.lcd import POWER_ON_NS, Lcd
from operation_tools.virtual.lcd import RS, E
from screen_walk import every_view, frames, shown_on
from toy import sweep

VIEW = View("Café", "Prix", "200 €", "été")


class Rig:
    """A 100 kHz bus, whose messages follow one another with no gap."""

    def __init__(self, columns=20, rows=4, address=0x27, byte_ns=90_000):
        self.now_ns, self.byte_ns = POWER_ON_NS, byte_ns
        self.bytes_left = -1  # until the wire comes loose
        self.lcd = Lcd(columns, rows, lambda: self.now_ns, address)
        self.driver = Driver(Hd44780(self, columns), columns, rows)
        self.watch = lambda: None

    def writeto(self, address, data):
        self.now_ns += self.byte_ns
        if not self.lcd.answers(address):
            raise OSError(errno.ENODEV)
        self.lcd.begin()
        for byte in data:
            if not self.bytes_left:
                raise OSError(errno.EIO)
            self.bytes_left -= 1
            self.now_ns += self.byte_ns
            self.lcd.write(byte, self.now_ns)
            self.watch()

    def start(self, view=VIEW):
        self.driver.connect()
        self.driver.show(self.driver.draw(view, None, False))
        return self

    def refresh_all(self):
        for _ in range(6):
            self.now_ns += 500_000_000
            self.driver.refresh()


class GroveRig(Rig):
    def __init__(self, byte_ns=90_000):
        super().__init__(byte_ns=byte_ns)
        self.lcd = screen_named("grove-lcd", lambda: self.now_ns)
        self.driver = open_screen(self, "grove-lcd")


PICTURE = next(shown_on("lcd2004", VIEW)).lines()


@pytest.mark.parametrize(
    ("kind", "size", "address"), [("lcd1602", (16, 2), 0x3F), ("lcd2004", (20, 4), 0x27)]
)
@pytest.mark.parametrize("every", [20, sweep(3)])
def test_every_screen_arrives_with_no_rule_broken(kind, size, address, every):
    rig = Rig(*size, address)
    assert rig.driver.connect() == address
    for view in every_view()[::every]:
        rig.driver.show(rig.driver.draw(view, 2, False))
        expected = [glass.lines() for glass in shown_on(kind, view, 2)]
        assert [glass.lines() for glass in frames(rig.driver, rig.lcd)] == expected
        rig.driver.refresh()
    rig.driver.power_down()
    assert not rig.lcd.on
    assert rig.start().lcd.backlight and rig.lcd.faults == []


def test_one_that_has_just_been_plugged_in_gets_time_to_start():
    rig = Rig().start()
    rig.lcd.unplug()
    rig.driver.refresh()
    assert not rig.driver.address and not rig.driver.connect()
    rig.lcd.replug()
    assert rig.start().lcd.lines() == PICTURE and rig.lcd.faults == []


@pytest.mark.parametrize("every", [7, sweep(1)])
def test_it_recovers_from_being_cut_off_at_any_byte(every):
    for count in range(0, 200, every):
        rig = Rig()
        rig.bytes_left = count
        rig.start()
        rig.bytes_left = -1
        rig.driver = Driver(Hd44780(rig, 20), 20, 4)  # as after a soft reset
        rig.now_ns += 100_000_000
        assert rig.start().lcd.lines() == PICTURE, count


@pytest.mark.parametrize("seed", [*range(5), *map(sweep, range(5, 30))])
def test_refreshing_mends_whatever_noise_did(seed):
    rig, dice = Rig().start(), random.Random(seed)
    for _ in range(dice.randrange(1, 40)):
        pins = dice.randrange(256) & (0xF0 | RS)
        rig.writeto(0x27, [pins, pins | E, pins])
    rig.refresh_all()
    rig.refresh_all()
    assert rig.lcd.lines() == PICTURE and rig.lcd.backlight


def test_refreshing_mends_a_moment_without_power():
    rig = Rig().start()
    rig.lcd.replug()
    rig.refresh_all()
    rig.refresh_all()
    assert rig.lcd.lines() == PICTURE


def test_refreshing_and_connecting_again_do_not_flicker():
    rig, seen = Rig().start(), []
    rig.watch = lambda: seen.append(rig.lcd.backlight and rig.lcd.lines() == PICTURE)
    for chore in (rig.refresh_all, rig.start):
        seen.clear()
        chore()
        # The reset cannot avoid passing through one-line mode.
        assert seen and seen.count(False) * rig.byte_ns < 500_000


def test_a_tick_of_the_clock_sends_one_letter():
    view = View(large="Wish Bone")
    view.clock_s, view.most_s = 59, 60
    rig = Rig().start(view)
    before_ns = rig.now_ns
    rig.driver.show_clock(58)
    assert rig.lcd.lines()[0] == "Wish Bone         58" and rig.now_ns - before_ns < 1_000_000


@pytest.mark.parametrize("wait", ["_POWER_ON_US", "RESET_US", "_HOME_US"])
def test_the_model_notices_a_wait_that_is_too_short(wait, monkeypatch):
    monkeypatch.setattr(hd44780, wait, getattr(hd44780, wait) // 3)
    rig = Rig()
    rig.lcd.unplug()
    rig.driver.connect()
    rig.lcd.replug()
    assert "busy" in rig.start().lcd.faults[0]


@pytest.mark.parametrize("every", [20, sweep(3)])
def test_a_grove_lcd_shows_what_one_with_a_backpack_does(every):
    rig = GroveRig()
    assert rig.driver.connect() == 0x3E
    for view in every_view()[::every]:
        rig.driver.show(rig.driver.draw(view, 2, False))
        expected = [glass.lines() for glass in shown_on("lcd1602", view, 2)]
        assert [glass.lines() for glass in frames(rig.driver, rig.lcd)] == expected
        rig.driver.refresh()
    rig.driver.power_down()
    assert not rig.lcd.on and rig.lcd.faults == []


def test_a_grove_lcd_comes_back_after_being_unplugged_and_after_a_dip_in_power():
    rig = GroveRig().start()
    picture = rig.lcd.lines()
    assert picture[0].strip() == "Prix"
    rig.lcd.unplug()
    rig.driver.refresh()
    assert not rig.driver.address and not rig.driver.connect()
    rig.lcd.replug()
    assert rig.start().lcd.lines() == picture and rig.lcd.faults == []
    rig.lcd.replug()
    rig.refresh_all()
    rig.refresh_all()
    assert rig.lcd.lines() == picture


def test_a_grove_lcd_gets_an_instruction_and_then_its_letters_as_its_maker_sends_them():
    view, sent = View(large="Wish Bone"), []
    view.clock_s, view.most_s = 59, 60
    rig = GroveRig().start(view)
    rig.writeto = lambda address, data: sent.append((address, bytes(data)))
    rig.driver.show_clock(58)
    assert sent == [(0x3E, b"\x80\x8f"), (0x3E, b"\x408")]


def test_the_model_notices_a_bus_that_is_too_fast_for_a_grove_lcd():
    assert "busy" in GroveRig(byte_ns=22_500).start().lcd.faults[0]


@pytest.mark.parametrize(
    ("byte_ns", "pins", "fault"),
    [
        (22_500, [0x30, 0x30], "too fast"),
        (400, [0x30, 0x34, 0x30], "pulse was too short"),
        (90_000, [0x30, 0x35], "no time to set up"),
        (90_000, [0x30, 0x34, 0x20], "data moved"),
        (90_000, [0x20, 0x24, 0x20], "reset sequence"),
    ],
)
def test_the_model_notices_bad_signals(byte_ns, pins, fault):
    rig = Rig(byte_ns=byte_ns)
    rig.writeto(0x27, [0xFB, *pins])
    assert fault in " ".join(rig.lcd.faults)
