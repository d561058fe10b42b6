"""Which pictures a deck's text names, and what the page asks about a design that is not open."""

import pytest

from operation_tools.web.designer import pictures
from operation_tools.web.designer.thumbnail import thumbnail
from web.designer.conftest import LESSONS

NAMES = ["me.jpg", "art/tooth.png", "picture-1.jpg"]


@pytest.mark.parametrize(
    ("deck", "used"),
    [
        ('PATIENT = "robot"  # was "me.jpg"', []),
        ('PATIENT = "not me.jpg"', []),
        ('PATIENT = " ME.JPG"\nPARTS = ["art\\\\tooth.png"]', ["me.jpg", "art/tooth.png"]),
        ("PARTS = ['picture-1.jpg' 'me.jpg'", ["me.jpg", "picture-1.jpg"]),
        ('# "me.jpg"\nPATIENT = "picture-1.jpg', ["picture-1.jpg"]),
        ("PATIENT = “picture-1.jpg”", ["picture-1.jpg"]),
        ("PATIENT = «me.jpg»", ["me.jpg"]),
        ('PATIENT = "name.jpg"\nHOLES = [', []),
    ],
)
def test_a_picture_is_used_if_the_deck_names_it_even_with_a_slip(deck, used):
    assert pictures.usage(deck.encode(), NAMES)["used"] == used


def test_renaming_changes_only_the_names():
    deck = "# 'me.jpg' is me\nPATIENT = 'Me.jpg'\nPARTS = [\"not me.jpg\", 'me.jpg',\n"
    expected = '# \'me.jpg\' is me\nPATIENT = "picture-2.jpg"\nPARTS = ["not me.jpg", "picture-2.jpg",\n'
    assert pictures.renamed(deck.encode(), {"me.jpg": "picture-2.jpg"}).decode() == expected
    as_saved = deck.replace("\n", "\r\n").encode("utf-8-sig")
    assert pictures.renamed(as_saved, {"you.jpg": "picture-2.jpg"}) == as_saved


@pytest.mark.parametrize("deck", ["PATIENT = {}", 'PATIENT = "{}', "PATIENT = „{}“", 'PARTS = ["key", {}]'])
def test_a_name_that_has_lost_its_quotes_is_renamed_too(deck):
    after = pictures.renamed(deck.format("Me.jpg").encode(), {"me.jpg": "picture-2.jpg"})
    assert after.decode() == deck.format("picture-2.jpg")


def test_a_thumbnail_has_the_patient_and_its_holes():
    dragon = thumbnail((LESSONS / "deck.py").read_bytes(), ["tooth.png", "dragon.jpg"])
    assert (dragon["picture"], dragon["shapes"], len(dragon["holes"])) == ("dragon.jpg", [], 6)
    robot = thumbnail(b'PATIENT = "robot"', ["dragon.jpg"])
    assert robot["picture"] is None and robot["shapes"] and len(robot["holes"]) == 12
    assert thumbnail(b"OPERATIONS = 5", [])["holes"] == []


def test_new_works_while_the_open_design_has_a_mistake(dragon):
    board = dragon.text("board.py")
    dragon.change({"deck.py": "OPERATIONS = ["})
    dragon.edit("new")
    assert dragon.faults() == [] and len(dragon.look()["cards"]) == 4 and dragon.text("board.py") == board
