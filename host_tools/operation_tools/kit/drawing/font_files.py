"""Reads the fonts that are installed with the kit. They have Latin, Greek and Cyrillic letters."""

import font_fredoka_one  # type: ignore[import-untyped]
import font_roboto  # type: ignore[import-untyped]
from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

FACES = {
    "plain": font_roboto.font_files["Roboto"],
    "bold": font_roboto.font_files["RobotoBold"],
    "title": font_fredoka_one.font_files["FredokaOne"],
}


def letter_widths(path: str) -> dict[str, float]:
    """In ems: one em is the font's size."""
    with TTFont(path) as font:
        advances, em = font["hmtx"], font["head"].unitsPerEm
        return {chr(code): advances[name][0] / em for code, name in font.getBestCmap().items()}


WIDTHS = {face: letter_widths(path) for face, path in FACES.items()}
