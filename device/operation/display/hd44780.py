"""Talks to a character LCD's controller through its PCF8574 backpack, and copes with its being unplugged.

Each byte on the bus sets the backpack's eight pins: four for data, and the ones below. The controller takes
half a byte each time that E falls. There is no clock here, so every wait is counted in bytes on the bus.
One takes at least 90 µs at 100 kHz, which is longer than any instruction but HOME.
"""

from operation.interfaces import Any, Bus

ON, OFF, AT_GLYPH, AT_LETTER = 0x0C, 0x08, 0x40, 0x80  # instructions. An address is added to the last two
_HOME, _RIGHTWARDS, TWO_LINES = 0x02, 0x06, 0x28
_EIGHT_BITS, _FOUR_BITS = 0x30, 0x20
_RS, _E, _BACKLIGHT = 0x01, 0x04, 0x08  # RS is high for data, and low for an instruction
_BYTE_US = 90
_POWER_ON_US, RESET_US, _HOME_US = 40_000, 4100, 2200


class Hd44780:
    """The half of a driver that talks to the controller. Only `connect` and `power_down` may allocate."""

    addresses: tuple[int, ...] = (0x27, 0x3F)
    _hello = bytes([0xFF ^ _E])  # the pins start high, and E must fall before the others move
    _pause = bytes([_BACKLIGHT] * 12)
    _head_bytes, _letter_bytes = 6, 4  # in a message

    def __init__(self, bus: Bus, longest: int) -> None:
        """`longest` is the most data that one `send` will carry."""
        self._bus = bus
        sizes = [self._head_bytes + self._letter_bytes * count for count in range(longest + 1)]
        self._buffer = bytearray(sizes[-1])
        whole = memoryview(self._buffer)
        self._messages: list[Any] = [whole[:size] for size in sizes]
        self._half = bytearray(3)
        self._has_looked = False
        self.address = 0  # 0 while no screen answers

    def connect(self) -> int:
        # At the start it has had power for as long as we have, and MicroPython takes longer than it does.
        is_just_plugged_in = self._has_looked and not self.address
        self._has_looked = True
        for address in self.addresses:
            self.address = address
            self._write(self._hello)
            if self.address:
                self._wait(_POWER_ON_US * is_just_plugged_in)
                self.set_up()
                break
        return self.address

    def set_up(self) -> None:
        """It works from any state, and clears nothing."""
        self._reset()
        self.send(TWO_LINES)
        self.send(_RIGHTWARDS)
        self.send(_HOME)  # noise may have shifted the picture sideways
        self._wait(_HOME_US)

    def _reset(self) -> None:
        """The datasheet's, which works even in mid-byte."""
        self._send_half(_EIGHT_BITS)
        self._wait(RESET_US)
        self._send_half(_EIGHT_BITS)
        self._send_half(_EIGHT_BITS)
        self._send_half(_FOUR_BITS)

    def power_down(self) -> None:
        self.send(OFF)
        self._write(b"\0")  # the backlight

    def send(self, instruction: int, data: bytes | bytearray = b"", start: int = 0, count: int = 0) -> None:
        """An instruction, and then `count` bytes of data from `start`."""
        buffer = self._buffer
        for index in range(count):
            self._put(6 + 4 * index, data[start + index], _BACKLIGHT | _RS)
        # RS has to settle before E rises, so each change of it gets a byte to itself.
        buffer[0] = _BACKLIGHT
        self._put(1, instruction, _BACKLIGHT)
        buffer[5] = _BACKLIGHT | _RS
        self._write(self._messages[count])

    def _put(self, at: int, byte: int, pins: int) -> None:
        for shift in (0, 4):  # the high half, and then the low
            half = byte << shift & 0xF0 | pins
            self._buffer[at], self._buffer[at + 1] = half | _E, half
            at += 2

    def _send_half(self, byte: int) -> None:
        half = self._half
        half[0] = half[2] = byte | _BACKLIGHT
        half[1] = byte | _BACKLIGHT | _E
        self._write(half)

    def _wait(self, us: int) -> None:
        while us > 0:
            self._write(self._pause)
            us -= (1 + len(self._pause)) * _BYTE_US  # the address is a byte too

    def _write(self, message: bytes | bytearray) -> None:
        if self.address:
            try:
                self._bus.writeto(self.address, message)
            except OSError:
                self.address = 0
