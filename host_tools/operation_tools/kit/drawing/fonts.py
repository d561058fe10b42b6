"""Finds a font for every letter, and measures and wraps text.

Latin, Greek and Cyrillic come from fonts that are installed with the kit, and the rest from this computer's.
"""

import re
import sys
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from math import ceil

from operation_tools.kit.drawing.sheet import Face

if sys.platform == "emscripten":  # on the site, where the browser draws the letters
    from operation_tools.kit.drawing.browser_fonts import FACES, letter_widths, system_fonts
else:
    from operation_tools.kit.drawing.font_files import FACES, letter_widths, system_fonts

STAND_IN = "?"
MOST_SHRINK = 0.65
# The scripts of India and South-East Asia, whose letters change shape and order with their neighbours.
SHAPED = (range(0x0900, 0x10A0), range(0x1780, 0x18B0))


@dataclass(frozen=True, eq=False)
class Font:
    """A font file, and the width of each letter that it has."""

    path: str
    ems: dict[str, float]


def runs(words: str, face: Face) -> list[tuple[Font, str]]:
    """Split text into pieces that each have one font."""
    words = re.sub(r"\s", " ", unicodedata.normalize("NFC", words))  # the title font has only one space
    if face == "title" and not all(_has(_load(FACES[face]), letter) for letter in words):
        face = "bold"  # a whole title in the plainer font looks better than a mixture
    letters = [letter if _font_for(letter, face) else STAND_IN for letter in words]
    pieces = groupby(letters, lambda letter: _font_for(letter, face))
    return [(font, "".join(piece)) for font, piece in pieces if font]


def unprintable(words: str) -> str:
    """The letters that will come out as STAND_IN, once each."""
    letters = dict.fromkeys(unicodedata.normalize("NFC", "".join(words.split())))
    return "".join(letter for letter in letters if not _font_for(letter, "plain"))


def width(words: str, size: float, face: Face = "plain") -> float:
    return size * sum(font.ems[letter] for font, piece in runs(words, face) for letter in piece)


def wrap(words: str, size: float, room: float, face: Face = "plain") -> list[str]:
    """Break text at spaces, and inside a word only if it would otherwise have to shrink a lot."""
    lines: list[str] = []
    for word in re.findall(r"[^ \t\r\n]+", words):  # not at a no-break space, as in "1 000 €" or "Prêt ?"
        if lines and width(f"{lines[-1]} {word}", size, face) <= room:
            lines[-1] += f" {word}"
        elif width(word, size, face) * MOST_SHRINK <= room:
            lines.append(word)
        else:
            letters = ceil(len(word) / ceil(width(word, size, face) / room))
            lines += [word[start : start + letters] for start in range(0, len(word), letters)]
    return lines


@cache
def _font_for(letter: str, face: Face) -> Font | None:
    # The PDF library sets letters one by one from the left, which would garble these scripts.
    if unicodedata.bidirectional(letter) in ("R", "AL") or any(ord(letter) in block for block in SHAPED):
        return None
    if not letter.isprintable():
        return None
    return next((font for font in _fonts(face) if _has(font, letter)), None)


def _fonts(face: Face) -> Iterator[Font | None]:
    yield _load(FACES[face])
    yield from map(_load, system_fonts())


def _has(font: Font | None, letter: str) -> bool:
    return font is not None and letter in font.ems


@cache
def _load(path: str) -> Font | None:
    ems = letter_widths(path)
    return None if ems is None else Font(path, ems)
