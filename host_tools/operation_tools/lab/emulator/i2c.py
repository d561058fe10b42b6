"""Joins a screen to the chip: to its I2C block, and to the bare pins that I2C.scan() and SoftI2C drive."""

from collections.abc import Callable
from typing import Any

from rp2040py.peripherals.i2c import R_TX_EMPTY

from operation.display.kinds import LCD, SCREENS
from operation_tools.lab.emulator.lcd import GroveLcd, Lcd
from operation_tools.lab.emulator.oled import Oled
from operation_tools.lab.emulator.pins import Pins
from operation_tools.lab.emulator.pio import CYCLE_NS
from operation_tools.virtual.lcd import GROVE_ADDRESS

_I2C_FUNCTION = 3


def screen_named(name: str, now_ns: Callable[[], int]) -> Oled | Lcd:
    """The model of the screen that a board file's DISPLAY names."""
    kind = SCREENS[name]
    if kind.family != LCD:
        return Oled(name)
    return Lcd(*kind.size, now_ns) if kind.has_backpack else GroveLcd(*kind.size, now_ns, GROVE_ADDRESS)


class I2cBlock:
    """Each byte takes nine clocks at the speed that the firmware set, so drawing is not free."""

    def __init__(
        self, chip: Any, screen: Oled | Lcd | None, sda: int, scl: int, now_ns: Callable[[], int]
    ) -> None:
        self._block = chip.i2c[sda // 2 % 2]
        self._pads = (chip.gpio[sda], chip.gpio[scl])
        self._screen = screen
        self._now_ns = now_ns
        self._alarm = chip.clock.create_alarm(lambda: self._finish())
        self._block.on_connect = lambda address, mode: self._after_a_byte(lambda: self._connect(address))
        if screen:
            self._block.on_write_byte = lambda byte: self._after_a_byte(lambda: self._write(screen, byte))
            self._block.on_read_byte = lambda ack: self._after_a_byte(
                lambda: self._block.complete_read(screen.status)
            )

    def _after_a_byte(self, finish: Callable[[], None]) -> None:
        self._finish = finish
        self._alarm.schedule(9 * (self._block.scl_low_period + self._block.scl_high_period) * CYCLE_NS)

    def _connect(self, address: int) -> None:
        wired = all(pad.function_select == _I2C_FUNCTION for pad in self._pads)
        if wired and self._screen and self._screen.answers(address):
            self._screen.begin()
            self._block.complete_connect(True)
        else:
            self._block.complete_connect(False)
            self._block.int_raw |= R_TX_EMPTY  # silicon says so after an abort; rp2040py would time out

    def _write(self, screen: Oled | Lcd, byte: int) -> None:
        screen.write(byte, self._now_ns())
        self._block.complete_write(True)


class I2cWires:
    """Decodes writes bit by bit."""

    def __init__(self, pins: Pins, screen: Oled | Lcd, sda: int, scl: int, now_ns: Callable[[], int]) -> None:
        self._pins, self._screen, self._sda, self._scl, self._now_ns = pins, screen, sda, scl, now_ns
        self._listening = self._addressed = False
        self._bits: list[bool] = []
        pins.watchers.update({sda: self._on_data, scl: self._on_clock})

    def _on_data(self, high: bool) -> None:
        if self._pins.levels[self._scl]:  # falling is a start, and rising is a stop
            self._listening, self._addressed, self._bits = not high, False, []

    def _on_clock(self, high: bool) -> None:
        if not self._listening:
            return
        if high:
            self._bits.append(self._pins.levels[self._sda])
        elif len(self._bits) == 8:
            self._listening = self._take(sum(bit << place for place, bit in enumerate(reversed(self._bits))))
            self._pins.ground(self._sda, self._listening)
        elif len(self._bits) == 9:
            self._bits = []
            self._pins.ground(self._sda, False)

    def _take(self, byte: int) -> bool:
        if self._addressed:
            self._screen.write(byte, self._now_ns())
        else:
            self._addressed = self._screen.answers(byte >> 1)
            self._screen.begin()
        return self._addressed
