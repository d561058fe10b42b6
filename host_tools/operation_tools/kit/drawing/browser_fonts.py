"""Takes the place of `kit/font_files.py` on the site, where the browser draws the letters."""

import json
from pathlib import Path
from unicodedata import east_asian_width

from operation_tools.kit.drawing.svg import LETTER_EM

_WIDTHS: dict[str, dict[str, float]] = json.loads(Path(__file__).with_name("widths.json").read_bytes())
FACES = {face: face for face in _WIDTHS}


class _AnyLetter(dict[str, float]):
    """A guess at whichever font the browser finds."""

    def __contains__(self, letter: object) -> bool:
        return True

    def __missing__(self, letter: str) -> float:
        return 1 if east_asian_width(letter) in "WF" else LETTER_EM


def system_fonts() -> list[str]:
    return ["any"]


def letter_widths(path: str) -> dict[str, float]:
    return _WIDTHS.get(path, _AnyLetter())
