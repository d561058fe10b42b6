"""Where the Design screen shows a fault, and in what words."""

import gc
import string

import pytest

from operation.config.fault import Kind
from operation_tools import project
from operation_tools.web.designer import form_words
from project.checking import sweep
from web.designer.conftest import Page


def cell(field, value):
    return {"kind": "cell", "card": 2, "field": field, "value": value}


def hole(*frame):
    return {"kind": "hole", "card": 1, "frame": list(frame)}


@pytest.fixture
def reword(monkeypatch):
    """Gives every kind of fault the same words, which name settings and holes to mislead any reader."""

    def reword():
        for kind in (one for one in gc.get_objects() if type(one) is Kind):
            monkeypatch.setattr(kind, "cause", 'hole 4 ("x") is too wide: the verb ... NOSE CONTACTS')
            monkeypatch.setattr(kind, "fix", "add PARTS, HOLES or OPERATIONS")

    return reword


def without_the_files_words(findings):
    return [finding | {"cause": "", "fix": ""} for finding in findings]


FAULTS = [
    (cell(0, ""), ["cell-2-0"], "Card 3 has no name. Type a name."),
    (cell(0, "Rotten Tooth"), ["cell-2-0"], "Type another name."),
    (cell(1, " "), ["cell-2-1"], "Type who does."),
    (cell(1, "x" * 61), ["cell-2-1"], "Type at most 60 letters."),
    (cell(2, "抓"), ["cell-2-2"], "cannot show 抓"),
    (cell(3, "1.000"), ["cell-2-3"], "with digits only."),
    (cell(4, "1"), ["cell-2-4"], "Type 150 or more."),
    ({"kind": "part", "card": 3, "value": "gone.png"}, ["cell-3-5"], "Press “Open…”"),
    (hole(90, 70, 20, 20), ["hole-1", "hole-0"], "Holes 1 and 2 are too close"),
    (hole(92, 108, 3, 22), ["hole-1"], "Hole 2 is too narrow"),
    (hole(92, 108, 600, 22), ["hole-1"], "at most 243 by 178 mm"),
    (hole(245, 108, 26, 22), ["hole-1"], "Drag it away from the edge."),
    (hole(600, 108, 26, 22), ["hole-1"], "Drag it away from the edge."),
    (hole(-20, 108, 26, 22), ["hole-1"], "Drag it away from the edge."),
    (hole(31, 43, 26, 22), ["hole-1", "nose"], "Drag it away from the nose."),
    ({"kind": "nose", "frame": [-900, 0]}, ["nose"], "Drag it away from the edge."),
    ({"kind": "patient", "value": "gone.png"}, ["patient"], "gone.png is missing"),
    ({"kind": "currency", "value": "dollars"}, ["currency"], "at most 4 letters"),
]


@pytest.mark.parametrize("fault", sweep(FAULTS, FAULTS[0], FAULTS[5], FAULTS[11]))
def test_a_fault_from_a_form_has_its_place_and_words_however_the_files_are_worded(dragon, reword, fault):
    edit, at, words = fault
    dragon.edit(**edit)
    view = dragon.look()
    (finding,) = view["findings"]
    assert finding["at"] == at and words in finding["form"] and not view["is_locked"]
    assert sum(bool(card["drawn"]) for card in view["cards"]) == 6 - (at == ["hole-1"])
    if "frame" in edit:  # the boxes keep what was typed
        assert (view["cards"][1] if "card" in edit else view["sheet"]["nose"])["frame"] == edit["frame"]
    reword()
    assert without_the_files_words(dragon.look()["findings"]) == without_the_files_words([finding])


@pytest.mark.sweep
def test_every_hole_on_the_bear_is_too_narrow_at_3_mm(classic):
    frames = [card["frame"] for card in classic.look()["cards"]]
    for card, (x, y, _, height) in enumerate(frames):
        classic.edit("hole", card=card, frame=[x, y, 3, height])
    view = classic.look()
    assert [finding["at"] for finding in view["findings"]] == [[f"hole-{card}"] for card in range(12)]
    assert [card["frame"] for card in view["cards"]] == [[x, y, 3, height] for x, y, _, height in frames]


def test_a_fault_that_only_the_text_can_have_keeps_the_files_words(classic):
    classic.change({"board.py": classic.text("board.py").replace("HOLD_MS = 150", "HOLD_MS = -1")})
    (finding,) = classic.look()["findings"]
    assert (finding["form"], finding["cause"]) == ("", "HOLD_MS cannot be -1")


def test_a_forms_words_use_only_values_that_the_files_words_have():
    def slots(text):
        return {name for _, name, _, _ in string.Formatter().parse(text) if name}

    for kind, words in form_words._WORDS.items():
        assert slots(words) <= slots(kind.cause + kind.fix) | {"lowest", "highest"}, words


@pytest.mark.parametrize(
    ("board", "deck"),
    [
        (
            'CONTACTS = [2]\nDISPLAY = "sh1106"\nSDA = 4\nSCL = = 5\nBUTON_OK = 6\nHOLD_MS = -1',
            "CURRENCY = $",
        ),
        (
            "CONTACTS = [2, 4]\nNOSE = GP15\nBUZZER = loud",
            'OPERATIONS = [(Nut, "Vet", "remove", $1, 2)]\nPARTS = [',
        ),
    ],
)
def test_rewording_changes_no_verdict(classic, reword, board, deck):
    classic.change({"board.py": board, "deck.py": deck})
    before = classic.look()["findings"]
    reword()
    after = classic.look()["findings"]
    assert before != after and without_the_files_words(before) == without_the_files_words(after)


def test_warnings_that_the_terminal_showed_stay_off_the_page_however_they_are_worded(reword):
    files = Page("esp32").session.files
    assert project.inspect("esp32", None).warnings
    reword()
    files.reload()
    assert files.faults == []
