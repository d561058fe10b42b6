"""Text of several lines. It wraps and shrinks, but never loses a word."""

from collections.abc import Iterable

from operation_tools.kit.drawing import fonts
from operation_tools.kit.drawing.sheet import INK, Anchor, Face, Sheet

LEADING = 1.3
TIGHT_LEADING = 1.15


def paragraph(
    sheet: Sheet, x: float, top: float, words: str, size: float, room: float, colour: str = INK
) -> float:
    """Wrap text, and return the y beneath it."""
    for line in fonts.wrap(words, size, room):
        sheet.text(x, top + size * LEADING / 2, line, _fitting(line, size, room, "plain"), colour=colour)
        top += size * LEADING
    return top


def numbered(
    sheet: Sheet, x: float, top: float, items: Iterable[str], size: float, room: float, colour: str = INK
) -> float:
    """A paragraph for each item, beside its number. Returns the y beneath the last."""
    radius, indent = size * 0.55, size * 1.6
    for number, item in enumerate(items, 1):
        sheet.badge(x + radius, top + size * LEADING / 2, str(number), colour, radius)
        top = paragraph(sheet, x + indent, top, item, size, room - indent) + size * 0.4
    return top


def caption(
    sheet: Sheet,
    x: float,
    y: float,
    words: str,
    size: float,
    room: tuple[float, float],
    face: Face = "bold",
    colour: str = INK,
    anchor: Anchor = "middle",
) -> None:
    """Text centred on y, wrapped and made smaller until it fits a space of this width and height."""
    width, height = room
    while len(lines := fonts.wrap(words, size, width, face)) * size * TIGHT_LEADING > height:
        size *= 0.95
    for row, line in enumerate(lines):
        line_y = y + (row - (len(lines) - 1) / 2) * size * TIGHT_LEADING
        sheet.text(x, line_y, line, _fitting(line, size, width, face), anchor, face, colour)


def _fitting(line: str, size: float, room: float, face: Face) -> float:
    """The size at which a line fits: a long word is squeezed a little rather than broken."""
    return size * room / max(room, fonts.width(line, size, face))
