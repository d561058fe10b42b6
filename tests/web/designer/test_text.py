"""Edits to a file's text, however that is laid out. Python itself says what the text means."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from operation_tools.web.designer.settings_text import SettingsText, Unreadable

WORDS = st.text("aé€龙🐉 #,\"'\\[](){}=“”’", max_size=6)
VALUES = st.one_of(st.integers(-99, 999), WORDS, st.none(), st.tuples(WORDS, st.integers(0, 999)))
GAPS = st.sampled_from(["", " ", "\n", "\n\n    ", "  # NOTE é, ]\n  ", '\n # NOTE "\n'])
EDITS = st.tuples(
    st.sampled_from(["set_item", "append", "remove", "move"]), st.integers(0, 9), st.integers(0, 9), VALUES
)


@st.composite
def written_lists(draw):
    items = draw(st.lists(VALUES, min_size=2, max_size=5))
    opening, closing = draw(st.sampled_from(["[]", "()"]))
    inside = ",".join(draw(GAPS) + repr(item) + draw(GAPS) for item in items) + draw(
        st.sampled_from(["", ","])
    )
    numbers = iter(range(99))
    return items, re.sub("NOTE", lambda _: f"note{next(numbers)}.", f"{opening}{inside}{closing}")


def run(text):
    exec(text, {}, values := {})
    return values


@pytest.mark.parametrize("examples", [40, pytest.param(300, marks=pytest.mark.sweep)])
def test_edits_mean_what_they_say_and_keep_the_rest(examples):
    cases = given(written_lists(), st.lists(EDITS, max_size=5))
    settings(deadline=None, max_examples=examples)(cases(check_edits))()


def check_edits(written, edits):
    items, source = written
    before, after = "# née\nCURRENCY = '€'  # sign\n\nPARTS = ", "  # the end\nOTHER=( 1,2 )\n"
    file, notes = SettingsText(before + source + after), set(re.findall(r"note\d+\.", source))
    for kind, index, to, value in edits:
        index, to = index % len(items), to % len(items)
        if kind == "set_item":
            file.set_item("PARTS", index, value)
            items[index] = value
        elif kind == "append":
            file.append("PARTS", value)
            items.append(value)
        elif kind == "move":
            file.move("PARTS", index, to)
            items.insert(to, items.pop(index))
        elif len(items) > 1:
            file.remove("PARTS", index)
            del items[index]
        assert list(run(file.text)["PARTS"]) == list(file.values["PARTS"]) == items
        assert file.text.startswith(before) and file.text.endswith(after)
        lost = {note for note in notes if note not in file.text}
        assert len(lost) <= (kind == "remove")  # the one on the removed item's own line
        notes -= lost


@settings(deadline=None, max_examples=30)
@given(written_lists(), st.integers(0, 9), st.integers(1000, 2000))
def test_a_number_that_is_changed_and_changed_back_leaves_the_text_as_it_was(written, first, second):
    text = f"HOLES = [ ({first},2) , # one\n  {written[1]}]\n"
    file = SettingsText(text)
    file.set_item("HOLES", 0, (second, 2))
    assert file.text == text.replace(str(first), str(second), 1)
    file.set_item("HOLES", 0, (first, 2))
    assert file.text == text


def test_a_card_takes_its_comments_along():
    file = SettingsText("A = [  # all\n    # first\n    1,  # one\n    2,\n    # (3, put aside)\n]\n")
    file.move("A", 0, 1)
    assert file.text == "A = [  # all\n    2,\n    # first\n    1,  # one\n    # (3, put aside)\n]\n"
    file.remove("A", 1)
    assert file.text == "A = [  # all\n    2,\n    # first\n    # (3, put aside)\n]\n"


@pytest.mark.parametrize(
    "source", ["range(2, 4)", "2, 3", "(2), (3)", "(2, 3)", "[2, \\\n 3]", "list(range(2, 4))"]
)
def test_a_list_grows_however_it_was_written(source):
    file = SettingsText(f"CONTACTS = {source}  # pins")
    file.append("CONTACTS", 4)
    assert run(file.text) == {"CONTACTS": [2, 3, 4]} and file.text.endswith("]  # pins")


@pytest.mark.parametrize("text", ["A = [1, 2", 'A = "open', "A = B", "import os", "A = “curly”", "%PDF-1.4"])
def test_text_with_a_mistake_is_not_edited(text):
    with pytest.raises(Unreadable):
        SettingsText(text)
