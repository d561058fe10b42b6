"""A slip is told its cause, on its line and nothing else, and doing as the fix says mends it."""

import re

import pytest

from operation.config.deck_check import read_deck
from operation.words import en
from operation_tools.locale import words
from project.checking import PLATE, deck_with, faults, findings, read, said

SIX_PINS = "CONTACTS = [2, 3, 4, 5, 6, 7]\n"
SIX_PARTS = f"OPERATIONS = {[(name, 'Fitter', 'remove', 1, 2) for name in 'abcdef']}\n"


def advised(finding):
    """The first value that a fix offers."""
    return re.search(r'"[^"]+"|\d+', finding.fix)[0]


@pytest.mark.parametrize(
    ("name", "typed", "meant"),
    [
        ("NOSE", "05", 5),
        ("NOSE", "GP15", 15),
        ("NOSE", "GP 15", 15),
        ("SOUND", "off", "off"),
        ("SOUND", "false", "loud"),
        ("CHIP", "esp32-s3", "esp32-s3"),
        ("BATTERY", "3-alkaline", "3-alkaline"),
        ("BUZZER_KIND", "active low", "active-low"),
        ("BUZZER_KIND", "piezo", "passive"),
        ("HOLD_MS", "1.000", 1000),
        ("HOLD_MS", "1,000", 1000),
        ("BUZZ_HZ", "2.500", 2500),
        ("SLEEP_S", "3 600", 3600),
    ],
)
def test_following_the_fix_mends_a_board_setting(name, typed, meant):
    (fault,) = findings(f"CONTACTS = [4]\n{name} = {typed}  # 1.000, “as it is”\n")
    assert fault.line == 2
    assert getattr(read(f"CONTACTS = [4]\n{name} = {advised(fault)}").board, name.lower()) == meant


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("1.000", 1000),
        ("1.500", 1500),
        ("10.000", 10000),
        ("1,000", 1000),
        ("1,050", 1050),
        ("1 000", 1000),
        ('"1,000"', 1000),
        ("200,00", 200),
        ("$200", 200),
        ("$1,000.00", 1000),
        ("€100", 100),
        ("100 €", 100),
        ("0200", 200),
    ],
)
def test_following_the_fix_mends_a_fee(typed, meant):
    (fault,) = findings(deck=deck_with(fees=f"0, {typed}"))
    assert fault.line == 3 and typed in fault.cause
    assert read(deck=deck_with(fees=f"0, {advised(fault)}")).deck.operations[1].specialist_fee == meant


def test_both_fees_with_commas_are_named():
    assert [advised(fault) for fault in findings(deck=deck_with(fees="1,000,2,000"))] == ["1000", "2000"]


@pytest.mark.parametrize("name", ["Zahnärztin", "Funny Bone", "Adam's Apple", "Adam’s Apple", "X-ray no. 2"])
def test_following_the_fix_mends_a_name_with_no_quotes(name):
    (fault,) = findings(deck=deck_with(name))
    assert fault.line == 3 and "needs quotes" in fault.cause
    assert read(deck=deck_with(advised(fault))).deck.operations[1].name == name


@pytest.mark.parametrize("typed", ['"Bob’s”', '“Bob’s"', "„Bob’s“", "«Bob’s»", "‘Bob’s’", "'Bob’s’"])
def test_following_the_fix_mends_curly_quotes(typed):
    (fault,) = findings(deck=deck_with(typed))
    assert fault.line == 3 and "curly quotes" in fault.cause
    quote = re.search(r"\((.)\)", fault.fix)[1]
    assert read(deck=deck_with(quote + typed[1:-1] + quote)).deck.operations[1].name == "Bob’s"


@pytest.mark.parametrize("name", ["Adam's Apple", "Pomme d'Adam", "L'os d'Adam", "As de l'élastique"])
def test_following_the_fix_mends_an_apostrophe_in_single_quotes(name):
    (fault,) = findings(deck=deck_with(f"'{name}'"))
    assert fault.line == 3 and "apostrophe" in fault.cause
    assert read(deck=deck_with(advised(fault))).deck.operations[1].name == name


@pytest.mark.parametrize("name", [r"Bras\épaule", r"left\right arm", r"Leg\Neck", r"Leg\Ulna", r"leg\foot"])
def test_following_the_fix_mends_a_backslash(name):
    (fault,) = findings(deck=deck_with(f'"{name}"'))
    assert fault.line == 3 and "/ in" in fault.fix
    name = name.replace("\\", "/")
    assert read(deck=deck_with(f'"{name}"')).deck.operations[1].name == name


@pytest.mark.parametrize(("line", "meant"), [("CURRENCY = €", "€"), ("CURRENCY = $", "$")])
def test_following_the_fix_mends_a_currency(line, meant):
    (fault,) = findings(deck=line)
    assert read(deck=f"CURRENCY = {advised(fault)}").deck.currency == meant


def test_a_misspelt_name_is_not_sent_to_one_that_is_taken():
    (fault,) = findings(PLATE + "BUZZER = 15\nBUZER = 16")
    assert fault.line == 3 and fault.fix.startswith("remove it")


@pytest.mark.parametrize(
    "name", ["TEAMS", "PRICES", "TITLE", "COLOURS", "SPEAKER", "SCREEN", "LED", "PINS", "PIN", "CARDS"]
)
def test_an_unknown_setting_gets_no_far_fetched_guess(name):
    for fault in faults(f"{PLATE}{name} = 1", f"{name} = 1"):
        assert fault.fix.startswith("remove it, or use one of")


HOLES = """# A patient

HOLES = [
    (60, 90, 30, 22),  # :)
    [(150, 80), (185, 85), (180, 120)],
    (100, 140, 26, 24, "heart"),
    [(10, 10), (50, 10), (50, 50)],
]
PARTS = ["key", "star", "heart", "bone"]
"""


@pytest.mark.sweep
def test_any_bracket_or_quote_that_is_deleted_is_named_on_its_line():
    deck = f"OPERATIONS = {[(name, 'Vet', 'remove', 1, 2) for name in 'abcd']}\n{HOLES}"
    for mark in re.finditer(r"""(?<!:)[][()"]""", deck):
        line = deck.count("\n", 0, mark.start()) + 1
        if (mark[0], line) == ("]", 9):
            line = 4  # where the list that was left open begins
        found = faults(deck=deck[: mark.start()] + deck[mark.end() :])
        assert [(fault.line, fault.cause) for fault in found] == [(line, f"a {mark[0]} is missing")]


@pytest.mark.parametrize(
    ("board", "deck", "line", "cause"),
    [
        (SIX_PINS, SIX_PARTS.replace("OPERATIONS", "OPERATION"), 1, "OPERATION is not a setting"),
        (SIX_PINS, SIX_PARTS.replace("OPERATIONS", "AILMENTS"), 1, "AILMENTS is not a setting"),
        (SIX_PINS, SIX_PARTS.replace(" =", ":"), 1, "NAME = value"),
        (SIX_PINS, SIX_PARTS.replace("]", ""), 1, "a ] is missing"),
        (SIX_PINS, PLATE, 1, "a board file, not a deck file"),
        (SIX_PARTS, None, 1, "a deck file, not a board file"),
        ('CHIP = "pico"\n' + PLATE, None, 1, "CHIP cannot be"),
        ('CHIPS = "esp32"\nCONTACTS = [32]', None, 1, "CHIPS is not a setting"),
        ('MODEL = "xiao-rp2040\nCONTACTS = [29]', None, 1, 'a " is missing'),
        ("CONTACT = [2]", None, 1, "CONTACT is not a setting"),
        (PLATE + "NOSE: 15\n", None, 2, "NAME = value"),
        (PLATE + "NOSE =\n", None, 2, "syntax error"),
        ("CONTACTS = [2-13]", None, 1, '"2-13" is not a pin'),
        (PLATE + "BUZZER = none", None, 2, '"none" is not a pin'),
        (PLATE, deck_with(fees="100; 200"), 3, "syntax error"),
        (PLATE, "HOLES = [\n(60, 90, 30, 22,\n(100, 90, 30, 22),\n]", 2, "a ) is missing"),
        (PLATE, "HOLES =\n(60, 90, 30, 22),\n(100, 90, 30, 22),\n]", 1, "a [ is missing"),
        ("CONTACTS = [2, 3 4]", None, 1, "comma"),
        (PLATE, 'PLAYERS = ["Ada" "Ben"]', 1, 'comma is missing between "Ada" and "Ben"'),
        (PLATE, 'PLAYERS = [\n"Ada",\n"Ben"  # red, too\n"Cy"]', 3, 'between "Ben" and "Cy"'),
        (PLATE, deck_with('"Nut'), 3, 'a " is missing'),
        (PLATE, deck_with("Adam's Apple\""), 3, 'a " is missing'),
        (PLATE, "NOSE_AT = (128mm, 30)", 1, "NOSE_AT cannot be"),
        (PLATE, deck_with("str(1)"), 3, "not a plain value"),
        (PLATE, "HOLES = [\n(60, 90, 30, 22)\n[(1, 2), (3, 4), (5, 6)]]", 2, "comma is missing"),
    ],
    ids=lambda value: str(value)[:16],
)
def test_only_the_cause_is_reported(board, deck, line, cause):
    (fault,) = findings(board, deck)
    assert fault.line == line and cause in fault.cause


@pytest.mark.parametrize("code", words.on_the_device())
def test_a_language_goes_by_its_code(code):
    (fault,) = faults(deck=f'LANGUAGE = "{code}-XX"')
    assert f'"{code}"' in fault.fix
    assert read(deck=f'LANGUAGE = "{code.upper()}"').deck.language == code


def test_a_board_asks_to_be_flashed_for_a_language_that_it_lacks():
    (fault,) = read_deck({"LANGUAGE": "fr"}, {"en": en})[1]
    assert said(fault).endswith('only "en". run `operation flash` with this deck')
