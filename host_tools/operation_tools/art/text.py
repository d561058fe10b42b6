"""Estimates how wide text is, and wraps it into lines."""

import re
from collections.abc import Callable
from unicodedata import east_asian_width


def estimated_ems(text: str) -> float:
    """About how wide the text is in a bold sans-serif font. One em is the font's size."""
    return sum(map(_letter_ems, text))


def _letter_ems(letter: str) -> float:
    if east_asian_width(letter) in "WF" or letter in "MWmwŒœÆæ":
        return 1.0
    if letter in " '.,!iljtfrI":
        return 0.34
    return 0.74 if letter.isupper() else 0.6


def wrap(text: str, room: float, width_of: Callable[[str], float], shrink: float = 1) -> list[str]:
    """Breaks at spaces. A word is split only if it is too wide for a line even at `shrink` times its size."""
    lines: list[str] = []
    for word in re.split(r"[ \t\r\n]+", text.strip()):  # not at a no-break space, as in "1 000 €"
        if lines and width_of(f"{lines[-1]} {word}") <= room:
            lines[-1] += f" {word}"
        elif width_of(word) * shrink <= room:
            lines.append(word)
        else:
            lines.append(word[0])
            for letter in word[1:]:
                if width_of(lines[-1] + letter) > room:
                    lines.append("")
                lines[-1] += letter
    return lines
