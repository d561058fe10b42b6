"""Character LCDs in memory, with a backpack and without. lab/emulator/lcd.py adds their timings."""

import errno

from operation.display import accents, font
from operation.display.kinds import LCD, ScreenKind
from operation.display.lcd_letters import GAUGES, ROM, glyph

RS, RW, E, BACKLIGHT = 1, 2, 4, 8  # the backpack's pins. The other four are the top half of the data
GROVE_ADDRESS = 0x3E
_ONE_BYTE, _IS_DATA = 0x80, 0x40  # bits of a Grove LCD's control byte, which its datasheet calls Co and RS
_ACROSS, _DOWN = 6, 9  # dots from one letter to the next: 5 x 8, and a gap
_LINE, _SECOND_LINE = 40, 0x40  # the letters that the controller keeps for a line, and the second's address
_ROM_LETTERS = {code: chr(code) for code in range(0x20, 0x7E)}
_ROM_LETTERS.update({code: letter for letter, code in ROM.items()})
_drawn_letters: dict[bytes, str] = {}


def _letter_drawn_as(rows: bytes) -> str:
    if not _drawn_letters:
        for letter in accents.MARKED + font.EXTRA + GAUGES + "\\~":
            _drawn_letters[glyph(letter)] = letter
    return _drawn_letters.get(rows, "�")


class VirtualLcd:
    """An I2C bus with an HD44780 behind a PCF8574. The shapes of the letters in its ROM are our font's."""

    kind = LCD

    def __init__(self, columns: int, rows: int, address: int = 0x27) -> None:
        self.size = columns * _ACROSS - 1, rows * _DOWN - 1
        self.address = address
        self._columns = columns
        self._rows = rows
        self._picture: tuple[list[list[bytes | str]], bytes] = ([], b"")  # the last, as drawing is slow
        self.plug(True)

    def plug(self, plugged: bool) -> None:
        self.plugged = plugged
        self.lose_power()

    def lose_power(self) -> None:
        self.pins = 0xFF  # as a PCF8574 starts
        self.is_on = self.has_two_lines = self._is_four_bit = self._has_cursor = self._at_glyphs = False
        self._is_written_to = self._shifts = False
        self._high_half: int | None = None
        self._letters = bytearray(b" " * 128)
        self._glyphs = bytearray(range(64))  # real ones start as noise
        self._at = self._shift = 0
        self._direction = 1

    # What a player sees

    @property
    def backlight(self) -> bool:
        return self._is_written_to and bool(self.pins & BACKLIGHT)

    def cells(self) -> "list[list[bytes | str]]":
        """Row by row: each is a letter from the ROM, or the rows of a drawn one."""
        return [[self._cell(row, x) for x in range(self._columns)] for row in range(self._rows)]

    def _cell(self, row: int, x: int) -> "bytes | str":
        if not self.is_on or (row % 2 and not self.has_two_lines):
            return " "
        address = row % 2 * _SECOND_LINE + (row // 2 * self._columns + x + self._shift) % _LINE
        code = self._letters[address]
        if self._has_cursor and address == self._at:
            return "_"
        return bytes(self._glyphs[code % 8 * 8 :][:8]) if code < 16 else _ROM_LETTERS.get(code, "�")

    def lines(self) -> list[str]:
        return [
            "".join([cell if isinstance(cell, str) else _letter_drawn_as(cell) for cell in row])
            for row in self.cells()
        ]

    def pixels(self) -> bytes:
        """Its dark dots, laid out as an OLED's pixels are."""
        cells, (width, height) = self.cells(), self.size
        if cells != self._picture[0]:
            pixels = bytearray(width * ((height + 7) // 8))
            for row, line in enumerate(cells):
                for column, cell in enumerate(line):
                    for y, dots in enumerate(glyph(cell) if isinstance(cell, str) else cell, row * _DOWN):
                        for x in range(5 if dots else 0):
                            pixels[y // 8 * width + column * _ACROSS + x] |= (dots >> 4 - x & 1) << y % 8
            self._picture = cells, bytes(pixels)
        return self._picture[1]

    # What the bus does to it

    def writeto(self, address: int, data: bytes | bytearray) -> None:
        if not self.plugged or address != self.address:
            raise OSError(errno.ENODEV)
        self.begin()
        for byte in data:
            self.receive(byte)

    def begin(self) -> None:
        """A message's start means nothing to a backpack."""

    def receive(self, pins: int) -> None:
        before, self.pins, self._is_written_to = self.pins, pins, True
        if not before & ~pins & E:
            return
        if self._is_four_bit and self._high_half is None:
            self._high_half = before & 0xF0
            return
        # The four data pins that are not wired are pulled up.
        byte = before | 0x0F if self._high_half is None else self._high_half | before >> 4
        self._high_half = None
        if not before & RW:
            self.take(byte, bool(before & RS))

    def take(self, byte: int, is_data: bool) -> None:
        if not is_data:
            self._obey(byte)
        elif self._at_glyphs:
            self._glyphs[self._at % 64] = byte & 0x1F
            self._at += self._direction
        else:
            self._letters[self._at % 128] = byte
            self._at = {_LINE: _SECOND_LINE, _SECOND_LINE + _LINE: 0}.get(
                self._at + self._direction, self._at + self._direction
            )
            self._shift += self._direction * self._shifts

    def _obey(self, byte: int) -> None:
        """An instruction's highest bit says which it is."""
        if byte >= 0x40:
            self._at_glyphs = byte < 0x80
            self._at = byte & (0x3F if self._at_glyphs else 0x7F)
        elif byte >= 0x20:
            self._is_four_bit, self.has_two_lines = not byte & 0x10, bool(byte & 0x08)
        elif byte >= 0x18:
            self._shift += -1 if byte & 0x04 else 1
        elif byte >= 0x10:
            self._at += 1 if byte & 0x04 else -1
        elif byte >= 0x08:
            self.is_on, self._has_cursor = bool(byte & 0x04), bool(byte & 0x03)
        elif byte >= 0x04:
            self._direction, self._shifts = 1 if byte & 0x02 else -1, bool(byte & 0x01)
        elif byte:
            self._at = self._shift = 0
            self._at_glyphs = False
            if byte == 0x01:
                self._letters, self._direction = bytearray(b" " * 128), 1


class VirtualGroveLcd(VirtualLcd):
    """The controller is on the bus itself, and a control byte says what the bytes after it are."""

    _control: int | None = None

    @property
    def backlight(self) -> bool:
        return self.is_on  # a real one's is wired to its supply, but shows nothing while the letters are off

    def begin(self) -> None:
        self._control = None

    def receive(self, byte: int) -> None:
        if self._control is None:
            self._control = byte
            return
        self.take(byte, bool(self._control & _IS_DATA))
        if self._control & _ONE_BYTE:
            self._control = None


def lcd_of(kind: ScreenKind) -> VirtualLcd:
    return VirtualLcd(*kind.size) if kind.has_backpack else VirtualGroveLcd(*kind.size, GROVE_ADDRESS)
