"""An OLED module: what its controller makes of the bytes that it is sent."""

import random

WIDTH = 128
PAGES = 8
ADDRESS = 0x3C

# How many bytes follow each command. A controller takes the arguments of a command that it lacks for
# commands of their own, which is why a driver for the wrong one draws rubbish.
_SHARED = {0x81: 1, 0xA8: 1, 0xD3: 1, 0xD5: 1, 0xD9: 1, 0xDA: 1, 0xDB: 1, 0xAD: 1}
_SOLOMON = _SHARED | {0x20: 1, 0x21: 2, 0x22: 2, 0xA3: 2}
_ARGUMENTS = {
    "ssd1306": _SOLOMON | {0x26: 6, 0x27: 6, 0x29: 5, 0x2A: 5, 0x8D: 1},
    "ssd1309": _SOLOMON | {0xFD: 1},
    "sh1106": _SHARED,
}
# For each height of glass, what commands A8 and DA must say: its last row, and how its rows are wired.
_GLASS = {64: {0xA8: 63, 0xDA: 0x12}, 32: {0xA8: 31, 0xDA: 0x02}}
_HORIZONTAL, _VERTICAL, _PAGED = range(3)


class Oled:
    """`kind` is as a board file's DISPLAY."""

    def __init__(self, kind: str) -> None:
        self.plugged = True
        self.last_write_ns = 0  # when the last byte of pixels arrived
        self.last_change_ns = 0  # and the last that differed from what was there
        self.swap_for(kind)

    def swap_for(self, kind: str) -> None:
        self.controller = kind.removesuffix("-128x32")
        self._height = 64 if kind == self.controller else 32
        self._columns = 132 if kind == "sh1106" else WIDTH
        self.power_up()

    def power_up(self) -> None:
        self._ram = bytearray(random.Random(0).randbytes(self._columns * PAGES))  # real ones start as noise
        self._display_on = False
        self._pump_on = self.controller != "ssd1306"  # an SSD1309 has none: its module makes the voltage
        self._glass = dict(_GLASS[64])
        self._inverted = self._columns_remapped = self._rows_remapped = False
        self._mode = _PAGED
        self._column = self._page = 0
        self._column_range, self._page_range = (0, WIDTH - 1), (0, PAGES - 1)
        self._command: list[int] = []
        self.begin()

    def unplug(self) -> None:
        self.plugged = False
        self.power_up()

    def replug(self) -> None:
        """It has been without power, so it stays dark until it is set up again."""
        self.plugged = True

    @property
    def on(self) -> bool:
        return self._display_on and self._pump_on

    @property
    def screen(self) -> bytes:
        """What a player sees: pages of 128 columns, bit 0 on top. All dark when off."""
        count = self._height // 8
        if not self.on:
            return bytes(WIDTH * count)
        if self._glass != _GLASS[self._height]:
            return b"\x55" * WIDTH * count  # stands for rows that are missing or out of order
        margin = (self._columns - WIDTH) // 2
        pages = [self._ram[page * self._columns + margin :][:WIDTH] for page in range(count)]
        # The glass is mounted so that the picture is upright when both directions are remapped.
        if not self._columns_remapped:
            pages = [page[::-1] for page in pages]
        if not self._rows_remapped:
            pages = [bytearray(int(f"{byte:08b}"[::-1], 2) for byte in page) for page in reversed(pages)]
        return bytes(byte ^ 0xFF if self._inverted else byte for page in pages for byte in page)

    @property
    def status(self) -> int:
        """The byte that a read returns."""
        return 0 if self._display_on else 0x40

    def answers(self, address: int) -> bool:
        return self.plugged and address == ADDRESS

    def begin(self) -> None:
        """A transfer starts, with a control byte."""
        self._control: int | None = None

    def write(self, byte: int, now_ns: int) -> None:
        if not self.plugged:
            return
        if self._control is None:
            self._control = byte
            return
        if self._control & 0x40:
            self._draw(byte, now_ns)
            self.last_write_ns = now_ns
        else:
            self._command.append(byte)
            if len(self._command) > _ARGUMENTS[self.controller].get(self._command[0], 0):
                self._obey(*self._command)
                self._command = []
        if self._control & 0x80:  # this control byte covered one byte only
            self._control = None

    def _obey(self, command: int, *arguments: int) -> None:
        if command < 0x10:
            self._column = self._column & 0xF0 | command
        elif command < 0x20:
            self._column = self._column & 0x0F | (command & 0x0F) << 4
        elif command == 0x20 and arguments:
            self._mode = arguments[0] & 3
        elif command == 0x21 and arguments:
            self._column_range = (arguments[0] & 0x7F, arguments[1] & 0x7F)
            self._column = self._column_range[0]
        elif command == 0x22 and arguments:
            self._page_range = (arguments[0] & 7, arguments[1] & 7)
            self._page = self._page_range[0]
        elif command == 0x8D and arguments:
            self._pump_on = bool(arguments[0] & 4)
        elif command == 0xAD and self.controller == "sh1106":
            self._pump_on = bool(arguments[0] & 1)
        elif command in self._glass:
            self._glass[command] = arguments[0]
        elif command in (0xA0, 0xA1):
            self._columns_remapped = command == 0xA1
        elif command in (0xA6, 0xA7):
            self._inverted = command == 0xA7
        elif command in (0xAE, 0xAF):
            self._display_on = command == 0xAF
        elif 0xB0 <= command <= 0xB7:
            self._page = command & 7
        elif command in (0xC0, 0xC8):
            self._rows_remapped = command == 0xC8

    def _draw(self, byte: int, now_ns: int) -> None:
        address = self._page * self._columns + self._column
        if self._column < self._columns and self._ram[address] != byte:
            self._ram[address] = byte
            self.last_change_ns = now_ns
        if self._mode == _HORIZONTAL:
            self._column, wrapped = _next(self._column, self._column_range)
            if wrapped:
                self._page, _ = _next(self._page, self._page_range)
        elif self._mode == _VERTICAL:
            self._page, wrapped = _next(self._page, self._page_range)
            if wrapped:
                self._column, _ = _next(self._column, self._column_range)
        elif self.controller != "sh1106":
            self._column = (self._column + 1) % WIDTH
        else:
            self._column = min(self._column + 1, self._columns)


def _next(position: int, limits: tuple[int, int]) -> tuple[int, bool]:
    return (limits[0], True) if position >= limits[1] else (position + 1, False)
