"""The game may be cut out and wired already, so no edit may disturb another card's hole or pin."""

import math
import random
from typing import NamedTuple

import pytest

from operation_tools import art, paths
from operation_tools.art import design_check, parts
from operation_tools.art.design import read_design
from operation_tools.art.offsets import simplified
from operation_tools.web.designer import board_edits, holes
from operation_tools.web.designer.draft import Draft
from project.checking import sweep
from web.designer.conftest import LESSONS

CLASSIC = paths.CLASSIC_DECK.read_text(encoding="utf-8")
ROBOT = (paths.DECKS / "robot.py").read_text(encoding="utf-8")
FOUR = (
    f"OPERATIONS = {[(f'Sore {name}', 'Vet', 'remove', len(name), 900) for name in 'a bb cc ddd'.split()]}\n"
)
DECKS = {
    "bear": CLASSIC,
    "bear in thought": (paths.DECKS / "thirteen.py").read_text(encoding="utf-8"),
    "robot": ROBOT,
    "blank": ROBOT + 'PATIENT = "blank"\n',
    "picture": FOUR + 'PATIENT = "dragon.jpg"\nPARTS = ["tooth.png", "dragon.jpg", None, "pencil"]\n',
    "dragon": (LESSONS / "deck.py").read_text(encoding="utf-8"),
    "robot with round holes": FOUR + f"HOLES = {[(x, y, 26, 22) for x in (100, 150) for y in (75, 130)]}\n",
    "nose pushed aside": FOUR
    + f'PATIENT = "blank"\nHOLES = {[(x, y, 26, 22) for x in (125, 170) for y in (28, 130)]}\n',
}
ROUNDING_MM = 0.2  # the text has tenths of a millimetre


class Card(NamedTuple):
    hole: art.Polygon
    pin: int


def draft_of(deck):
    draft = Draft((paths.BOARDS / "pico.py").read_text(), DECKS.get(deck, deck), LESSONS)
    draft.share_foil(False)
    return draft


def cards_of(draft):
    pins = board_edits.board_of(draft.board).contacts
    return [Card(*pair) for pair in zip(draft.sketch().outlines(), pins, strict=True)]


def apart_mm(one, other):
    if one == other:
        return 0
    pairs = ((one, other), (other, one))
    return max(
        abs(art.depth(edge, corner)) for edge, corners in pairs for corner in simplified(corners, 0.05)
    )


def faults_of(draft):
    sketch = draft.sketch()
    return [fault.words() for fault in read_design(draft.deck.values, sketch.deck, LESSONS)[1]]


def looks_of(draft):
    patient = draft.sketch().patient()
    return patient.kind, patient.nose, patient.decoration


@pytest.fixture(autouse=True)
def no_warnings(monkeypatch):
    """They lay out the foil, which is slow, and these tests ask only about faults."""
    monkeypatch.setattr(design_check, "warnings", lambda deck, design: ())


def edit_at_random(draft, cards, dice):
    """Does to `cards` what the edit should do. Returns the edit's name."""
    index, to = dice.randrange(len(cards)), dice.randrange(len(cards))
    edits = ["move", "name", "verb", "fee", "part", "language", "foil", "add", "remove"]
    match edit := dice.choice(edits[: -1 if len(cards) < 3 else None]):
        case "move":
            draft.move_card(index, to)
            cards.insert(to, cards.pop(index))
        case "remove":
            draft.remove_card(index)
            del cards[index]
        case "add":
            draft.add_card()
            cards.append(cards_of(draft)[-1])
        case "name":
            draft.set_cell(index, 0, "")  # as it is while being retyped
            draft.set_cell(
                index, 0, dice.choice(["Wish-Bone", "Sore Key", "Hiccups"]) + "!" * dice.randrange(40)
            )
        case "verb":
            draft.set_cell(index, 2, dice.choice(["connect", "remove", "tickle"]))
        case "fee":
            draft.set_cell(index, 3, str(dice.randrange(200)))
        case "part":
            draft.note = ""
            draft.set_part(index, dice.choice([None, "pencil", "heart", "tooth.png"]))
            if draft.note:
                cards[index] = cards[index]._replace(hole=cards_of(draft)[index].hole)
        case "language":
            draft.choose_language(dice.choice(["en", "fr", "de", "es"]))
        case "foil":
            draft.share_foil(True)
            draft.move_card(index, to)
            cards.insert(to, cards.pop(index))
            draft.share_foil(False)
    return edit


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 6))])
@pytest.mark.parametrize("deck", sweep(DECKS, "bear"))
def test_each_card_keeps_its_hole_and_pin_through_any_edits(deck, seed):
    draft, dice = draft_of(deck), random.Random(f"{deck} {seed}")
    cards, before, edits = cards_of(draft), draft.sketch(), []
    for _ in range(6):
        edits.append(edit_at_random(draft, cards, dice))
        for now, then in zip(cards_of(draft), cards, strict=True):
            assert now.pin == then.pin and apart_mm(now.hole, then.hole) < ROUNDING_MM, edits
    assert (draft.sketch().kind, draft.sketch().nose_at()) == (before.kind, before.nose_at()), edits
    assert faults_of(draft) == [], edits


@pytest.mark.parametrize(
    "deck", sweep(["bear", "robot", "robot with round holes", "nose pushed aside"], "robot")
)
def test_the_patient_looks_the_same_when_cards_go(deck):
    draft = draft_of(deck)
    before = looks_of(draft)
    for _ in range(3):
        draft.remove_card(0)
    assert looks_of(draft) == before


@pytest.mark.parametrize("deck", sweep(["bear in thought", "robot", "picture"], "robot"))
def test_a_dragged_hole_and_all_the_others_keep_their_shapes_and_parts(deck):
    draft = draft_of(deck)
    before, looks = draft.sketch().patient().sites, looks_of(draft)
    x, y, width, height = holes.frame_of(before[1].cavity)
    draft.place_hole(1, (x + 2, y, width, height))
    for index, (now, then) in enumerate(zip(draft.sketch().patient().sites, before, strict=True)):
        for outline, old in ((now.cavity, then.cavity), (now.part, then.part)):
            assert apart_mm(outline, tuple((x + 2 * (index == 1), y) for x, y in old)) < ROUNDING_MM
        assert all(
            math.dist((a.x, a.y), (b.x, b.y)) < 0.2 for a, b in zip(now.posts, then.posts, strict=True)
        )
    assert looks_of(draft) == looks and faults_of(draft) == []
    assert len(draft.deck.text) < len(DECKS[deck]) + 100 + 50 * len(before)


def test_a_resized_hole_is_stretched():
    draft = draft_of("bear")
    draft.place_hole(1, (170, 84, 30, 20))
    assert '    (170, 84, 30, 20, "heart", 3.5),\n' in draft.deck.text
    assert holes.frame_of(draft.sketch().outlines()[1]) == (170, 84, 30, 20)


def test_holes_are_not_written_out_while_they_would_stay_anyway():
    draft = draft_of("bear")
    draft.move_card(0, 5)
    draft.remove_card(1)
    draft.set_cell(2, 1, "Vet")
    draft.choose_language("fr")
    draft.add_card()
    assert "HOLES" not in draft.deck.values


def test_a_new_card_takes_a_freed_place_and_then_the_robot_grows():
    draft = draft_of("robot")
    freed, looks = draft.sketch().patient().sites[1].centre, looks_of(draft)
    draft.remove_card(1)
    draft.add_card()
    assert (
        holes.frame_of(draft.sketch().outlines()[-1])[:2] == holes.tidy(*freed) and looks_of(draft) == looks
    )
    draft.add_card()
    assert draft.deck.values["PATIENT"] == "robot 9"


def test_another_patient_keeps_the_holes_and_the_same_one_changes_nothing():
    draft = draft_of("robot")
    draft.remove_card(0)
    draft.remove_card(0)
    text, outlines = draft.deck.text, draft.sketch().outlines()
    draft.choose_patient("robot")
    assert draft.deck.text == text
    draft.choose_patient("bear")
    draft.choose_patient("robot")
    assert draft.sketch().outlines() == outlines and draft.deck.values["PATIENT"] == "robot 5"


@pytest.mark.parametrize(("deck", "part"), [("bear", "tooth.png"), ("bear", "band"), ("picture", "key")])
def test_another_part_is_fitted_to_the_same_hole(deck, part):
    draft = draft_of(deck)
    before = draft.sketch().outlines()[1]
    draft.set_part(1, part)
    assert apart_mm(draft.sketch().outlines()[1], before) < ROUNDING_MM and not draft.note


def test_a_hole_that_is_too_narrow_for_another_part_takes_its_shape():
    draft = draft_of("bear")
    draft.place_hole(8, (211, 85, 20, 19))
    assert faults_of(draft) == []
    draft.set_part(8, "heart")
    assert draft.deck.values["HOLES"][8][4] == "heart" and "did not fit" in draft.note
    assert faults_of(draft) == []


@pytest.mark.parametrize("picture", ["tooth.png", "missing.png"])
def test_a_verb_never_displaces_a_picture(picture):
    draft = draft_of("dragon")
    draft.set_part(1, picture)
    draft.set_cell(1, 2, "connect")
    assert draft.deck.values["PARTS"][1] == picture


def test_connect_brings_the_band_only_to_a_hole_with_room_for_it():
    draft = draft_of(FOUR + f"HOLES = {[(x, 90, x / 5, 14) for x in (70, 110, 150, 200)]}\n")
    draft.set_cell(3, 2, "connect")
    assert draft.sketch().places[3].part is parts.BAND and not draft.note
    draft.set_cell(0, 2, "connect")
    assert draft.sketch().parts[0] == "star" and "no room" in draft.note and faults_of(draft) == []


def test_a_hole_follows_its_card_though_the_text_lists_too_few():
    draft = draft_of(FOUR + "HOLES = [(60, 90, 30, 22)]\n")
    draft.move_card(0, 3)
    assert draft.deck.values["HOLES"][3] == (60, 90, 30, 22) and faults_of(draft) == []
