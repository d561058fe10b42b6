"""Finds and reads font files. The site brings their letters' widths ready made, and has its own of this."""

import os
from functools import cache

import font_fredoka_one  # type: ignore[import-untyped]
import font_roboto  # type: ignore[import-untyped]
from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

FACES = {
    "plain": font_roboto.font_files["Roboto"],
    "bold": font_roboto.font_files["RobotoBold"],
    "title": font_fredoka_one.font_files["FredokaOne"],
}
SYSTEM_FOLDERS = (
    "/usr/share/fonts",
    "/usr/local/share/fonts",
    "~/.local/share/fonts",
    "~/.fonts",
    "/System/Library/Fonts",
    "/Library/Fonts",
    "~/Library/Fonts",
    os.environ.get("WINDIR", "C:/Windows") + "/Fonts",
)
# Fonts with many scripts, best first. Trying every font on a computer would take minutes.
SYSTEM_FONTS = (
    "dejavusans.ttf",
    "arial unicode.ttf",
    "segoeui.ttf",
    "msyh.ttc",
    "yugothr.ttc",
    "malgun.ttf",
    "seguisym.ttf",
    "droidsansfallbackfull.ttf",
    "wqy-microhei.ttc",
    "wqy-zenhei.ttc",
    "nanumgothic.ttf",
)
NO_EMBEDDING_MASK = 0x0302  # in a font's fsType: its licence keeps it out of a PDF


@cache
def system_fonts() -> list[str]:
    found = {
        name.lower(): os.path.join(folder, name)
        for top in SYSTEM_FOLDERS
        for folder, _, names in os.walk(os.path.expanduser(top))
        for name in names
    }
    return [found[name] for name in SYSTEM_FONTS if name in found]


def letter_widths(path: str) -> dict[str, float] | None:
    """In ems. None for a font that a PDF cannot hold."""
    try:
        with TTFont(path, fontNumber=0, lazy=True) as font:
            if "glyf" not in font or font["OS/2"].fsType & NO_EMBEDDING_MASK:
                return None
            advances, em = font["hmtx"], font["head"].unitsPerEm
            return {chr(code): advances[name][0] / em for code, name in font.getBestCmap().items()}
    except Exception:  # a damaged font fails in many different ways
        return None
