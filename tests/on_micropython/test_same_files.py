"""What the host accepts, the device reads the same: numbers, ranges, letters and backslashes."""

import json

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from operation_tools.project import BadFiles
from project.checking import CLASSIC, PLATE, deck_with, read

LETTERS = [*"aN é€😀'#{", "\u00a0", "\u2028", "e\u0301", "1.000"]
ESCAPES = [
    *("\\" + letter for letter in "\\\"'\n abfnrtvé€d0"),
    *r"\x41 \xe9 \u20ac \ud800 \U0001f600 \101 \777".split(),
]
NUMBERS = (
    '{0} {0}. {0}.0 {0}.000 0{0} +{0} ({0}) {0}e0 {0}0E-1 {0}_0e-1 0X{0:x} 0b{0:b} 0o{0:o} "{0}" {0},000'
)
RANGES = ["range(2, 4)", "list(range(3, 1, -1))", "tuple(range(2,6,2))", "range(4)", "2, 3", "[2,\\\n3]"]


def quoted(*inside):
    scraps = st.lists(st.sampled_from(LETTERS + ESCAPES), max_size=2).map("".join)
    prefixes = st.sampled_from([""] * 6 + ["r", "u", "b", "f"])
    texts = st.tuples(scraps, st.sampled_from(inside), scraps).map("".join)
    return st.builds("{0}{1}{2}{1}".format, prefixes, st.sampled_from(['"', "'", '"""']), texts)


def numbers(value):
    return st.sampled_from([form.format(value) for form in NUMBERS.split()])


# Only one thing is odd in each pair of files, or the host would refuse nearly all of them.
BOARD_LINES = st.one_of(
    quoted("About my board"),
    (numbers(15) | quoted("15", "GP15")).map("NOSE = {}".format),
    (numbers(2) | numbers(150)).map("HOLD_MS = {}".format),
    quoted("poll").map("SCANNER = {}".format),
)
DECKS = st.one_of(
    quoted("Nut", "right arm").map(deck_with),
    (numbers(1) | numbers(200)).map(lambda fee: deck_with(fees=f"0, {fee}")),
    quoted("").map("CURRENCY = {}".format),
    quoted("left arm").map("VIRUS_CARDS = [({}, 2)]".format),
)
FILES = st.one_of(
    st.tuples(BOARD_LINES.map(PLATE.__add__), st.just(CLASSIC)),
    st.tuples(st.sampled_from(RANGES).map("CONTACTS = {}".format), st.just(deck_with())),
    st.tuples(st.just(PLATE), DECKS),
)


@pytest.fixture(scope="module")
def on_the_device(on_micropython, tmp_path_factory):
    folder = tmp_path_factory.mktemp("flash")

    def load(board, deck):
        (folder / "board.py").write_bytes(board.encode())
        (folder / "deck.py").write_bytes(deck.encode())
        return on_micropython("read_files.py", folder)

    return load


@pytest.mark.parametrize("examples", [40, pytest.param(400, marks=pytest.mark.sweep)])
def test_what_the_host_accepts_the_device_reads_the_same(on_the_device, examples):
    @settings(max_examples=examples)
    @given(FILES)
    @example((PLATE, deck_with(r'"Bras\épaule"')))
    @example((PLATE, deck_with(r'r"Bras\épaule"')))
    def check(files):
        compare(on_the_device, files)

    check()


def compare(on_the_device, files):
    try:
        project = read(*files)
    except BadFiles:
        return
    deck = project.deck
    on_the_host = [vars(project.board), deck.operations, deck.virus_cards, deck.currency]
    assert on_the_device(project.board_text, project.deck_text) == json.loads(json.dumps(on_the_host))


@pytest.mark.parametrize("pins", ["range(2, 14)", "list(range(2, 14))"])
def test_the_device_reads_a_range_of_pins(on_the_device, pins):
    assert on_the_device(f"CONTACTS = {pins}", CLASSIC)[0]["contacts"] == list(range(2, 14))


def test_the_device_refuses_a_fee_with_a_point_for_its_thousands(on_the_device):
    assert on_the_device(PLATE, deck_with(fees="1.000, 2.000")) is None
    assert on_the_device(PLATE, deck_with('"1.000"', "1.0, 2.0  # not 2.000\n"))[1][1][3:5] == [1, 2]
