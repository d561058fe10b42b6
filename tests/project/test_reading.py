"""Files as people save and write them, and files that are something else."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from operation.config import board_check, deck_check
from operation_tools import project
from operation_tools.errors import Problem
from operation_tools.project import BadFiles, hints, inspect
from operation_tools.project.findings import MOST_SHOWN
from operation_tools.project.literals import parse_settings
from project.checking import PLATE, deck_with, findings, read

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
    ("name", "encoding"),
    [
        ("Cœur brisé", "Windows-1252"),
        ("CASSÉ’S Fuß", "Windows-1252"),
        ("Cœur brisé", "Mac Roman"),
        ("Zahnärztin", "Mac Roman"),
        ("Сердце", "Windows-1251"),
    ],
)
def test_a_guess_at_the_encoding_is_announced(name, encoding):
    loaded = read(deck=deck_with(f'"{name}"').encode(encoding))
    assert loaded.deck.operations[1].name == name
    warning = loaded.warnings[0]
    assert warning.line == 3 and encoding in warning.cause and name in warning.cause
    assert "UTF-8" in warning.fix


@pytest.mark.parametrize("start", [b"# caf\xe9\n", b'"""Caf\xe9."""\n'])
def test_a_stray_byte_in_a_comment_harms_nothing(start):
    loaded = read(deck=start + deck_with('"Épaule"').encode().replace(b"),\n]", b"),  # \xe9\n]"))
    assert (loaded.deck.operations[1].name, loaded.warnings) == ("Épaule", [])


def test_a_stray_byte_in_one_name_spoils_no_other():
    loaded = read(deck=deck_with('"Épaule"').encode().replace(b"Cog", b"Caf\xe9"))
    assert [operation.name for operation in loaded.deck.operations] == ["Café", "Épaule"]


def test_a_declared_encoding_is_used_unless_it_makes_no_sense():
    polish = ("# -*- coding: cp1250 -*-\n" + deck_with('"Kość"')).encode("cp1250")
    assert read(deck=polish).deck.operations[1].name == "Kość"
    for wrong in ("latin-1", "utf-8", "utf-16", "hex", "nonsense"):
        assert read(deck=f'# coding: {wrong}\nCURRENCY = "€"'.encode("cp1252")).deck.currency == "€"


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
    assert warning.line == 3 and "the t is lost" in warning.cause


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
    ("content", "found"),
    [
        ('name,title,verb,doctor,specialist\nAdam\'s Apple,"Ear, nose",remove,100,200\n', "CSV"),
        ("sep=;\r\nCog;Fitter;remove;100;200\r\nNut;Fitter;remove;100;200\r\n".encode("utf-8-sig"), "CSV"),
        ("Cog\tFitter\tremove\t100\t200\n".encode("utf-16"), "CSV"),
        ('{\n  "CURRENCY": "$"\n}', "JSON"),
        ("<!DOCTYPE html>\n<html>", "web page"),
        ("{\\rtf1\\ansi", "rich text"),
        (b"PK\x03\x04" + bytes(100_000), "spreadsheet"),
        (b"\xff\xd8\xff\xe0", "picture"),
    ],
    ids=range(8),
)
def test_another_kind_of_file_is_named(content, found):
    (fault,) = findings("CONTACTS = [2, 3]", content)
    assert found in fault.cause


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
    monkeypatch.setattr(hints, "setting", lambda name, known: guessed.append(name))
    with pytest.raises(BadFiles) as caught:
        read(PLATE + "".join(f"A{number}=1\n" for number in range(8000)))
    assert [fault.line for fault in caught.value.findings] == list(range(2, MOST_SHOWN + 2))
    assert caught.value.message.startswith("8000 faults") and caught.value.message.endswith("And 7950 more.")
    assert len(guessed) == MOST_SHOWN  # guessing is the slow part


@pytest.mark.parametrize("name", board_check.SETTINGS + deck_check.SETTINGS)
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


@settings(max_examples=300)
@given(files_of(board_check.SETTINGS), files_of(deck_check.SETTINGS))
def test_whatever_the_files_hold_the_verdict_can_be_printed(board, deck):
    try:
        found = read(board, deck).warnings
    except BadFiles as error:
        found = error.findings
    assert all(str(finding).isprintable() and finding.line >= 1 for finding in found)


def test_an_error_in_a_check_is_a_message_too(monkeypatch):
    monkeypatch.setattr(project, "read_design", lambda *arguments: 1 / 0)
    with pytest.raises(Problem, match="ZeroDivisionError"):
        inspect("pico", None)
