"""Files as people save and write them, and files that are something else."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from operation.config import board_check, deck_check
from operation_tools.errors import Problem
from operation_tools.project import BadFiles, inspect
from operation_tools.project.findings import MOST_SHOWN
from operation_tools.project.literals import parse_settings
from project.checking import PLATE, deck_with, findings, read, sweep

DESIGN = """PATIENT = "my dragon.jpg"
NOSE_AT = (128, -30.5)
HOLES = [
    (60,100,30.000,22),
    [(150, 80), (185, 85),
     (180, 120)],
    (-1, 2, 3, 4),
]
PARTS = ["tooth.png", None]
"""


@pytest.mark.parametrize(
    ("name", "encoding", "line"),
    [
        ("Żołądek", "cp1250", 3),
        ("Cœur brisé", "cp1252", 3),
        ("Zahnärztin", "mac-roman", 3),
        ("Nut", "utf-16", 1),
        ("Nut", "utf-16-le", 1),
    ],
)
@pytest.mark.parametrize("line_end", ["\r\n", "\r"], ids=["CRLF", "CR"])
def test_a_file_that_is_not_utf_8_gets_one_fault_with_its_line(name, encoding, line, line_end):
    (fault,) = findings(deck=deck_with(f'"{name}"').replace("\n", line_end).encode(encoding))
    assert fault.line == line and "save it as UTF-8" in fault.fix


def test_a_declared_encoding_is_used_and_the_text_can_be_saved_again_as_utf_8():
    polish = read(deck=("# -*- coding: cp1250 -*-\n" + deck_with('"Żołądek"')).encode("cp1250"))
    for loaded in (polish, read(deck=polish.deck_text)):
        assert loaded.deck.operations[1].name == "Żołądek"


@pytest.mark.parametrize("declared", ["utf-8", "ascii", "utf-16", "hex", "nonsense"])
def test_a_wrong_coding_line_harms_only_a_file_that_is_not_utf_8(declared):
    text = f'# coding: {declared}\nCURRENCY = "€"'
    assert read(deck=text).deck.currency == "€"
    assert findings(deck=text.encode("cp1252"))


@pytest.mark.parametrize("pins", ["range(2, 14)", "list(range(2, 14))", "tuple(range(2, 14, 1))"])
def test_a_range_of_pins(pins):
    assert read(f"CONTACTS = {pins}").board.contacts == list(range(2, 14))


@pytest.mark.parametrize("fees", ["100.0, 200.00", "100,200", "1_00, 2e2", '"100", 200.  # not 200.000\n'])
def test_a_fee_that_can_mean_only_one_thing(fees):
    assert read(deck=deck_with('"Room 200.000"', fees)).deck.operations[1][3:5] == (100, 200)


def test_three_decimals_that_cannot_be_thousands():
    board = read(PLATE + "NOSE = 15.000\nHOLD_MS = 200.000\nBATTERY_DIVIDER = 1.500").board
    assert (board.nose, board.hold_ms, board.battery_divider) == (15, 200, 1.5)


@pytest.mark.parametrize(
    ("typed", "name"),
    [(r'"Wish\nBone"', "Wish Bone"), (r'r"a\right"', r"a\right"), (r'"a\\N"', r"a\N"), (r'"\xe9"', "é")],
)
def test_a_backslash_that_does_as_it_was_meant(typed, name):
    loaded = read('"""From C:\\Élèves\\boards."""\n' + PLATE, deck_with(typed))
    assert (loaded.deck.operations[1].name, loaded.warnings) == (name, [])


def test_a_backslash_that_may_have_eaten_a_letter_is_warned_of():
    (warning,) = read(deck=deck_with(r'"left\thumb"')).warnings
    assert warning.line == 3 and "backslash starts a code" in warning.cause


def test_the_patients_settings_are_read_with_a_line_for_each_item():
    file = parse_settings(Path("deck.py"), DESIGN.encode())
    assert file.values == {
        "PATIENT": "my dragon.jpg",
        "NOSE_AT": (128, -30.5),
        "HOLES": [(60, 100, 30, 22), [(150, 80), (185, 85), (180, 120)], (-1, 2, 3, 4)],
        "PARTS": ["tooth.png", None],
    }
    assert [file.line_of("HOLES", item) for item in range(3)] == [4, 5, 7]
    assert not file.findings and not file.slips


@pytest.mark.parametrize(
    "content",
    [
        "name,title,verb,doctor,specialist\nFunny Bone,Giggle Doctor,remove,100,200\n",
        '{\n  "CURRENCY": "$"\n}',
        "<!DOCTYPE html>\n<html>",
        b"PK\x03\x04" + bytes(100_000),
        b"\xff\xd8\xff\xe0",
    ],
    ids=["csv", "json", "html", "zip", "jpeg"],
)
def test_another_kind_of_file_gets_one_fault(content):
    assert len(findings("CONTACTS = [2, 3]", content)) == 1


@pytest.mark.parametrize(
    ("given", "saved"), [("my_board.py", "my_board.py.txt"), ("my_board", "my_board.py")]
)
def test_a_file_with_a_hidden_ending_is_pointed_out(tmp_path, given, saved):
    (tmp_path / saved).write_text(PLATE)
    with pytest.raises(Problem, match=f"but there is .*{saved}"):
        inspect(str(tmp_path / given), None)


@pytest.mark.parametrize("name", ["~my_board.py", "", "x" * 5000, "a\0b/c", "/"], ids=range(5))
def test_any_name_that_is_no_file_gets_a_message(name):
    with pytest.raises(Problem, match="board file"):
        inspect(name, None)


def test_of_thousands_of_faults_the_first_are_shown_with_a_count(monkeypatch):
    guessed = []
    monkeypatch.setattr(
        "operation_tools.project.findings.guess_setting", lambda name, known: guessed.append(name)
    )
    with pytest.raises(BadFiles) as caught:
        read(PLATE + "".join(f"A{number}=1\n" for number in range(2000)))
    assert [fault.line for fault in caught.value.findings] == list(range(2, MOST_SHOWN + 2))
    assert caught.value.message.startswith("2000 faults") and caught.value.message.endswith("And 1950 more.")
    assert len(guessed) == MOST_SHOWN  # guessing is the slow part


@pytest.mark.parametrize(
    "name", sweep(["NOSE", "HOLD_MS", "CONTACTS", "OPERATIONS", "HOLES", "NOSE_AT", "CURRENCY"], "CONTACTS")
)
def test_a_number_of_thousands_of_digits_is_a_fault_wherever_it_is(name):
    for number in ("9" * 6000, "0x" + "f" * 6000, "-0x" + "f" * 6000, "1e999"):
        for value in (number, f"[{number}]", f"[(1, 2, 3, {number})]", f"range({number})"):
            line = f"{name} = {value}"
            found = findings(deck=line) if name in deck_check.SETTINGS else findings(f"{line}\n{PLATE}")
            assert all(len(str(finding)) < 1000 for finding in found)


SCRAPS = [
    *"()[]{},=:;.-*\"'“”’\\#\n\t $é²٣",
    "0",
    "15",
    "1e9",
    "1j",
    "None",
    "True",
    "b''",
    "f'{1}'",
    "range",
    "...",
]
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=4) | st.binary(max_size=2),
    lambda inner: st.lists(inner, max_size=5) | st.lists(inner, max_size=5).map(tuple),
).map(repr) | st.lists(st.sampled_from(SCRAPS)).map("".join)


def files_of(names):
    lines = st.dictionaries(st.sampled_from(names), VALUES, max_size=4)
    return lines.map(lambda values: "".join(map("%s = %s\n".__mod__, values.items()))) | st.binary()


@pytest.mark.parametrize("examples", [15, pytest.param(500, marks=pytest.mark.sweep)])
def test_whatever_the_files_hold_the_verdict_can_be_printed(examples):
    @settings(max_examples=examples)
    @given(files_of(board_check.SETTINGS), files_of(deck_check.SETTINGS))
    def check(board, deck):
        try:
            found = read(board, deck).warnings
        except BadFiles as error:
            found = error.findings
        assert all(str(finding).isprintable() and finding.line >= 1 for finding in found)

    check()
