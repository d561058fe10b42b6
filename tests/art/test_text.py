"""The one word-wrapper, for labels and for the kit."""

import pytest

from operation_tools.art.text import wrap


@pytest.mark.parametrize(
    ("text", "shrink", "lines"),
    [
        ("a bb ccc dd", 1, ["a bb", "ccc", "dd"]),
        ("a 1\u00a0000", 1, ["a", "1\u00a0000"]),
        ("a bbbbbbb c", 1, ["a", "bbbbb", "bb c"]),
        ("a bbbbbbb c", 0.65, ["a", "bbbbbbb", "c"]),
        ("", 1, [""]),
    ],
)
def test_lines_break_at_spaces_and_only_a_long_word_is_split(text, shrink, lines):
    assert wrap(text, 5, len, shrink) == lines
