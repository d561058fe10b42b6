"""Measures text in the kit's fonts."""

import json
import re
import sys
import unicodedata
from pathlib import Path
from typing import Literal

from operation_tools.art.text import estimated_ems

if sys.platform == "emscripten":  # the site has no font files, so its build saves their widths
    WIDTHS = json.loads(Path(__file__).with_name("widths.json").read_bytes())
else:
    from operation_tools.kit.drawing.font_files import WIDTHS

Face = Literal["plain", "bold", "title"]


def prepared(words: str, face: Face) -> tuple[str, Face]:
    """With plain spaces and each accent joined to its letter, in bold if the title font lacks a letter."""
    words = re.sub(r"\s", " ", unicodedata.normalize("NFC", words))
    return words, "bold" if face == "title" and not set(words) <= WIDTHS[face].keys() else face


def missing_letters(words: str) -> str:
    """Those that the fonts lack, once each. A browser can draw them in its own fonts, but the PDF cannot."""
    words, face = prepared(words, "plain")
    return "".join(letter for letter in dict.fromkeys(words) if letter not in WIDTHS[face])


def width(words: str, size: float, face: Face = "plain") -> float:
    words, face = prepared(words, face)
    ems = WIDTHS[face]
    return size * sum(ems[letter] if letter in ems else estimated_ems(letter) for letter in words)
