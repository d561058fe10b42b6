"""An OLED module: what its controller makes of the bytes that it is sent.

The commands' numbers are from the datasheets, not from our driver, so that a mistake there shows here.
"""

import random

from operation.display.kinds import CHARGE_PUMP, SCREENS

PAGES = 8  # of memory, each eight rows tall
ADDRESS = 0x3C

# How many bytes follow the commands that all controllers have. A screen's record adds its own. A controller
# takes the arguments of any other for commands, which is why a driver for the wrong one draws rubbish.
_ARGUMENTS = {0x81: 1, 0xA8: 1, 0xD3: 1, 0xD5: 1, 0xD9: 1, 0xDA: 1, 0xDB: 1}
_ADDRESSING, _BY_PAGES = 0x20, 0x02
_LAST_ROW, _ROW_WIRING = 0xA8, 0xDA


class Oled:
    """`name` is as a board file's DISPLAY."""

    def __init__(self, name: str) -> None:
        self.plugged = True
        self.last_write_ns = 0  # when the last byte of pixels arrived
        self.last_change_ns = 0  # and the last that differed from what was there
        self.swap_for(name)

    def swap_for(self, name: str) -> None:
        self._kind = kind = SCREENS[name]
        width, height = kind.size
        self._columns = width + 2 * kind.first_column
        own = [command for command in (*kind.set_up, *kind.booster) if command]
        self._arguments = _ARGUMENTS | {command[0]: len(command) - 1 for command in own}
        # The picture is only right with these settings.
        self._needed = {_ADDRESSING: _BY_PAGES, _LAST_ROW: height - 1, _ROW_WIRING: 0x02 | (height > 32) << 4}
        self._needed |= {command[0]: command[-1] for command in own if command[0] == _ROW_WIRING}
        self.power_up()

    def power_up(self) -> None:
        self._ram = bytearray(random.Random(0).randbytes(self._columns * PAGES))  # real ones start as noise
        self._display_on = False
        self._booster_on = self._kind.booster != CHARGE_PUMP  # only that kind starts switched off
        self._settings = {_ADDRESSING: _BY_PAGES, _LAST_ROW: 63, _ROW_WIRING: 0x12}
        self._inverted = self._columns_remapped = self._rows_remapped = False
        self._column = self._page = 0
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
        return self._display_on and self._booster_on

    @property
    def screen(self) -> bytes:
        """What a player sees: pages of columns, bit 0 on top. All dark when off."""
        width, count = self._kind.size[0], self._kind.size[1] // 8
        if not self.on:
            return bytes(width * count)
        if self._settings != self._needed:
            return b"\x55" * width * count  # stands for rows that are missing or out of order
        pages = [self._ram[page * self._columns + self._kind.first_column :][:width] for page in range(count)]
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
        else:
            self._command.append(byte)
            if len(self._command) > self._arguments.get(self._command[0], 0):
                self._obey(*self._command)
                self._command = []
        if self._control & 0x80:  # this control byte covered one byte only
            self._control = None

    def _obey(self, command: int, *arguments: int) -> None:
        if (whole := bytes([command, *arguments])) in self._kind.booster:
            self._booster_on = whole == self._kind.booster[0]
        elif command < 0x10:
            self._column = self._column & 0xF0 | command
        elif command < 0x20:
            self._column = self._column & 0x0F | (command & 0x0F) << 4
        elif command in self._settings and arguments:
            self._settings[command] = arguments[0]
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
        self._column += 1
        self.last_write_ns = now_ns
