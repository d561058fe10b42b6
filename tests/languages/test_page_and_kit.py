"""The page's and the kit's translations are whole."""

import ast
import re
from pathlib import Path

import pytest

from languages.phrases import all_phrases
from languages.slots import slots
from operation_tools.locale import words

FILES = {path.stem: path for path in Path(words.__file__).parent.glob("??.py")}
each_language = pytest.mark.parametrize("language", sorted(FILES))


@pytest.fixture(scope="module")
def in_use():
    return all_phrases()


def test_each_file_has_its_twin_on_the_device():
    assert {"fr", "es", "de"} <= set(FILES) <= set(words.on_the_device())


@each_language
def test_no_phrase_is_missing(language, in_use):
    missing = [english for english in in_use if not words.phrases(language).get(english)]
    if missing:
        lines = "".join(f'\n    {english!r}: "",  # {in_use[english]}' for english in missing)
        pytest.fail(f"Translate these, at the end of {FILES[language]}:{lines}", pytrace=False)


@each_language
def test_no_phrase_is_left_over_or_there_twice(language, in_use):
    source = ast.parse(FILES[language].read_text(encoding="utf-8"))
    [table] = [node for node in ast.walk(source) if isinstance(node, ast.Dict)]
    keys = [key.value for key in table.keys]
    spare = [english for at, english in enumerate(keys) if english not in in_use or english in keys[:at]]
    if spare:
        lines = "".join(f"\n    {english!r}" for english in spare)
        pytest.fail(f"Take these out of {FILES[language]}:{lines}", pytrace=False)


@each_language
def test_slots_and_buttons_keep_their_names(language):
    def kept(text):
        return slots(text), set(re.findall(r"\b(?:OK|NEXT|BACK)\b", text))

    table = words.phrases(language)
    assert [english for english, theirs in table.items() if kept(theirs) != kept(english)] == []


@each_language
def test_the_page_names_things_as_the_screen_does(language):
    english, theirs = words.on_the_device()["en"], words.on_the_device()[language]
    with words.speaking(language):
        for game in ("CLASSIC", "SOLO", "VIRUS", "CHALLENGE", "FREE"):
            assert words.say(getattr(english, game)[0]) == getattr(theirs, game)[0]
        assert words.say("SPECIALIST") == theirs.SPECIALIST.upper()
        assert words.say("OUT") in words.say("Follow the arrows to OUT.")


@pytest.mark.parametrize(
    ("language", "counted"),
    [
        ("en", ["0 points", "1 point", "2 points"]),
        ("fr", ["0 point", "1 point", "2 points"]),
        ("de", ["0 Punkte", "1 Punkt", "2 Punkte"]),
    ],
)
def test_plurals_follow_the_language(language, counted):
    with words.speaking(language):
        assert [words.say_count(count, "{count} point", "{count} points") for count in range(3)] == counted


def test_no_line_can_break_at_french_punctuation():
    with words.speaking("fr"):
        assert words.say("Well done!") == "Bravo\u00a0!"
        assert "«\u00a0Os rigolo\u00a0»" in words.say("Grab {name} to begin.", name="Os rigolo")
