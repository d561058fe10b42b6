"""The search for phrases, on which the test of each translation rests."""

import pytest

from languages import phrases


def test_python_phrases_are_found_however_they_are_said():
    source = """
TITLES = [phrase("Cards")]
say(TITLES[0]), words.say("Cut " "here"), say("Left" if left else "Right {n}", n="3"), self.say("English")
say_count(len(holes), "{count} hole", "{count} holes")
"""
    expected = {"Cards", "Cut here", "Left", "Right {n}", "{count} hole", "{count} holes"}
    assert set(phrases.in_python(source)) == expected


def test_javascript_phrases_are_found_but_not_in_comments():
    source = """
// say("An example")
const NEWS = { pass: phrase("Passed.") };
say(NEWS[news]) + say(
  "Player {number}", { number: solo ? "1" : 2 }) + sayCount(faults.length, "{count} fault", "{count} faults");
"""
    expected = {"Passed.", "Player {number}", "{count} fault", "{count} faults"}
    assert set(phrases.in_javascript(source)) == expected


def test_html_text_and_labels_are_found():
    source = '<meta><p aria-label="Advice">Go\n  on <kbd translate="no"><b>N</b></kbd> now</p><i>♪</i>'
    assert phrases.in_html(source) == ["Advice", "Go on", "now"]


@pytest.mark.parametrize(
    ("find", "source"),
    [
        (phrases.in_python, 'say(f"Player {number}")'),
        (phrases.in_python, 'say("Player " + number)'),
        (phrases.in_javascript, "say(`Player ${number}`)"),
        (phrases.in_javascript, 'say("Player " + number)'),
        (phrases.in_javascript, 'say(won ? "Yes" : "No")'),
    ],
)
def test_a_phrase_that_would_be_missed_is_refused(find, source):
    with pytest.raises(ValueError, match="cannot be translated"):
        list(find(source))


def test_the_project_is_searched():
    assert {"web/toy/wiring.py", "web/page/coach.js", "web/page/index.html"} <= set(
        phrases.all_phrases().values()
    )
