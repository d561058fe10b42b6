"""Guesses what was meant by a name that is not quite right."""

import difflib
import re
import unicodedata
from collections.abc import Collection
from pathlib import Path

# In each of the game's languages. Any other language is still found by its code.
_LANGUAGE_NAMES = {
    "en": ("english", "anglais", "ingles", "englisch", "eng"),
    "fr": ("french", "francais", "frances", "franzosisch", "fra", "fre"),
    "es": ("spanish", "espagnol", "espanol", "castellano", "spanisch", "spa", "esp", "sp"),
    "de": ("german", "allemand", "aleman", "deutsch", "deu", "ger"),
}


def setting(name: str, known: Collection[str]) -> str | None:
    name = name.upper()
    same_words = [each for each in known if set(name.split("_")) <= set(each.split("_"))]
    very_close = difflib.get_close_matches(name, known, 1, 0.75)
    guesses = very_close or same_words or difflib.get_close_matches(name, known, 1)
    return guesses[0] if guesses else None


def language(value: object, codes: Collection[str]) -> str | None:
    """ "fr", for "French", "Français" or "fr-FR"."""
    plain = unicodedata.normalize("NFD", str(value)).encode("ascii", "ignore").decode().lower()
    word = re.split(r"[^a-z]", plain.strip())[0]
    return next((code for code in codes if word == code or word in _LANGUAGE_NAMES.get(code, ())), None)


def file_beside(path: Path) -> Path | None:
    """A file whose name differs only in its capitals, or in endings that Windows hides."""

    def bare(name: str) -> str:
        return re.sub(r"(\.(py|txt|rtf))+$", "", name.lower())

    try:
        alike = (each for each in sorted(path.parent.iterdir()) if bare(each.name) == bare(path.name))
        return next((each for each in alike if each.is_file()), None)
    except (OSError, ValueError):
        return None
