"""Talks to the controller of a Grove LCD: an AiP31068, which is an HD44780 with I2C built in.

Each message starts with a control byte, which says whether an instruction or data follows.
"""

from operation.display.hd44780 import OFF, RESET_US, TWO_LINES, Hd44780

_INSTRUCTION, _DATA = 0x80, 0x40


class Aip31068(Hd44780):
    """It takes whole bytes, and has no pins for a backlight."""

    addresses = (0x3E,)
    _hello = _pause = b"\0"  # a control byte with nothing after it only takes time
    _head_bytes = _letter_bytes = 1

    def _reset(self) -> None:
        self.send(TWO_LINES)
        self._wait(RESET_US)
        self.send(TWO_LINES)
        self.send(TWO_LINES)

    def power_down(self) -> None:
        self.send(OFF)

    def send(self, instruction: int, data: bytes | bytearray = b"", start: int = 0, count: int = 0) -> None:
        buffer = self._buffer
        buffer[0], buffer[1] = _INSTRUCTION, instruction
        self._write(self._messages[1])
        if count:
            buffer[0] = _DATA
            for index in range(count):
                buffer[1 + index] = data[start + index]
            self._write(self._messages[count])
