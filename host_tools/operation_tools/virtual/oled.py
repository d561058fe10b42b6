"""An OLED that exists only in memory."""

import errno

from operation.display.canvas import HEADER_BYTES, WIDTH
from operation.display.kinds import OLED, ScreenKind
from operation.display.oled import ADDRESSES, AT_COLUMN_HIGH, AT_STRIPE, COMMANDS, OFF, ON


class VirtualOled:
    """An I2C bus with an OLED on it, which understands just what our driver sends."""

    kind = OLED
    backlight = False

    def __init__(self, kind: ScreenKind) -> None:
        self.size = kind.size
        self._first_column = kind.first_column
        self.plug(True)

    def plug(self, plugged: bool) -> None:
        self._plugged = plugged
        self.lose_power()

    def lose_power(self) -> None:
        self._is_on = False
        self._memory = bytearray(WIDTH * self.size[1] // 8)

    def pixels(self) -> bytes:
        return bytes(self._memory) if self._is_on else bytes(len(self._memory))

    def lines(self) -> list[str]:
        """The picture in half-height blocks: two rows of pixels to a line."""
        pixels = self.pixels()
        return [
            "".join(" ▀▄█"[column >> shift & 3] for column in pixels[start : start + WIDTH])
            for start in range(0, len(pixels), WIDTH)
            for shift in (0, 2, 4, 6)
        ]

    def writeto(self, address: int, data: bytes | bytearray) -> None:
        if not self._plugged or address != ADDRESSES[0]:
            raise OSError(errno.ENODEV)
        if not data:
            return  # a scan of the bus
        if data[0] == COMMANDS:
            self._is_on = data[1] == ON or (self._is_on and data[1] != OFF)
            return
        stripe, column = data[1] - AT_STRIPE, data[3] + (data[5] - AT_COLUMN_HIGH) * 16
        start = stripe * WIDTH + column - self._first_column
        self._memory[start : start + len(data) - HEADER_BYTES] = data[HEADER_BYTES:]
