"""The code for each letter on a character LCD: one of its own, or one of the eight that we may draw."""

from operation.display import accents, font

SLOTS = 8
GAUGES = "▁▃▅█"  # in a line, these stand for the battery with 0 to 3 bars
# The usual ROM, "A00", has these besides ASCII. It has no backslash and no tilde.
ROM = {"ä": 0xE1, "ö": 0xEF, "ü": 0xF5, "ñ": 0xEE, "ß": 0xE2, "¥": 0x5C, "►": 0x7E, "□": 0xDB}
_NOT_IN_ROM = "\\~"
_COLUMNS, _ROWS = 5, 8


def _is_in_rom(letter: str) -> bool:
    return letter in ROM or (" " <= letter <= "~" and letter not in _NOT_IN_ROM)


def spell(text: str) -> str:
    """With one letter for each place on the screen: œ is oe, and what we cannot draw is a box."""
    return text if len(text.encode()) == len(text) else "".join([_spell(letter) for letter in text])


def _spell(letter: str) -> str:
    if letter <= "~" or letter in ROM or letter in font.EXTRA or letter in GAUGES:
        return letter
    plain = accents.plain(letter)
    return letter if plain and font.columns(letter) != font.render(plain) else plain or "□"


def _is_all_in_rom(text: str) -> bool:
    """A quick test that most texts pass, and so need not be gone through letter by letter."""
    codes = text.encode()
    return len(codes) == len(text) and min(codes) >= ord(" ") and "\\" not in text and "~" not in text


def to_draw(text: str) -> list[str]:
    """The letters of a spelt text that get a slot: signs first, then accents, and last the battery."""
    if _is_all_in_rom(text):
        return []
    letters: list[str] = []
    for letter in _NOT_IN_ROM + font.EXTRA + text:
        if letter >= " " and not _is_in_rom(letter) and letter in text and letter not in letters:
            letters.append(letter)
    gauges = [letter for letter in letters if letter in GAUGES]
    return ([letter for letter in letters if letter not in gauges] + gauges)[:SLOTS]


def encode(text: str, slots: list[str]) -> bytes:
    """A spelt text's codes, given the letter that is drawn in each slot."""
    return text.encode() if _is_all_in_rom(text) else bytes([_code(letter, slots) for letter in text])


def _code(letter: str, slots: list[str]) -> int:
    if letter in slots:
        return slots.index(letter)
    if not _is_in_rom(letter):
        letter = " " if letter in GAUGES else accents.plain(letter) or "□"
    return ROM.get(letter, ord(letter))


def glyph(letter: str) -> bytes:
    """Eight rows of five dots, with bit 4 on the left. It is the OLED's letter, made as wide as the LCD's."""
    if letter in GAUGES:
        bars = GAUGES.find(letter)
        return b"\x0e" + b"\x11\x11" * (3 - bars) + b"\x1f\x1f" * bars + b"\x1f"
    columns = font.columns(letter)
    if len(columns) == _COLUMNS - 1:
        # Of the two middle columns, doubling the emptier keeps the strokes thin.
        middle = 1 if bin(columns[1]).count("1") <= bin(columns[2]).count("1") else 2
        columns = columns[: middle + 1] + columns[middle:]
    first_bit = (_COLUMNS + len(columns)) // 2 - 1
    return bytes(
        [sum([(column >> y & 1) << first_bit - x for x, column in enumerate(columns)]) for y in range(_ROWS)]
    )
