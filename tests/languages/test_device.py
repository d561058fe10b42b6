"""The screen's translations are whole, they fit, and they change nothing but words."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest

from languages.slots import slots
from operation.config.deck_check import read_deck
from operation.display import font
from operation.display.canvas import GAUGE_WIDTH, WIDTH
from operation.events import describe
from operation.storage import same_deck
from operation.words import en
from operation_tools import paths
from operation_tools.firmware.contents import device_files
from operation_tools.locale import words
from operation_tools.project import inspect
from screen_walk import DETOURS, SCENES, text_faults
from toy import Toy

LCD_LETTERS = 16


def deck_of(language, **settings):
    deck, faults = read_deck({"LANGUAGE": language, **settings}, words.on_the_device())
    assert faults == []
    return deck


def names_in(module):
    return {name for name in vars(module) if not name.startswith("_")}


def shape(value):
    """What is left of a phrase, or of a group of them, without its words."""
    if isinstance(value, str):
        return slots(value) if value else "empty"
    if isinstance(value, dict):
        return {key: shape(phrase) for key, phrase in value.items()}
    return tuple(map(shape, value))


def test_the_firmware_uses_every_phrase_and_no_other():
    source = "".join(path.read_text(encoding="utf-8") for path in paths.FIRMWARE.rglob("*.py"))
    assert set(re.findall(r"(?<!\w)_?words\.([A-Z_]+|money|is_singular)\b", source)) == names_in(en)


def test_no_phrase_is_missing_or_left_over(theirs):
    missing, spare = sorted(names_in(en) - names_in(theirs)), sorted(names_in(theirs) - names_in(en))
    assert not missing + spare, f"{theirs.__file__} lacks {missing}, and has no use for {spare}"
    assert theirs.CODE == Path(theirs.__file__).stem


def test_slots_and_groups_are_as_in_english(theirs):
    names = [name for name in sorted(names_in(en) & names_in(theirs)) if name.isupper()]
    names.remove("CLASSIC_DECK")
    assert [name for name in names if shape(getattr(theirs, name)) != shape(getattr(en, name))] == []


@pytest.mark.sweep
def test_every_word_is_whole_on_every_screen(theirs):
    assert text_faults(theirs.CODE) == []


def test_a_question_fits_one_line_of_an_lcd(theirs):
    questions = theirs.HOW_MANY, theirs.WHO_FIRST, theirs.HOW_LONG, theirs.HOW_LONG_GO
    questions += theirs.WHAT_GAME, theirs.CLEARING[0], theirs.LEAVING[0]
    assert [question for question in questions if len(question) > LCD_LETTERS] == []


def test_the_longest_news_fits_beside_the_gauge(theirs):
    deck = deck_of(theirs.CODE)
    news = [
        phrase.format(player=theirs.PLAYER.format(12), amount=amount)
        for phrase in (theirs.TRYING, theirs.WON, *theirs.FAILED.values())
        for amount in (deck.money(2000), deck.count(4, theirs.POINTS))
    ]
    assert [line for line in news if font.width(line) > WIDTH - GAUGE_WIDTH] == []


def test_the_classic_deck_keeps_its_fees_its_band_and_its_points(theirs, deck_file):
    def rules_of(deck):
        fees = [(card.doctor_fee, card.specialist_fee, card.kind) for card in deck.operations]
        names = [path for path, _ in deck.virus_cards]
        return fees, [(names.index(path), points) for path, points in deck.virus_cards]

    assert rules_of(deck_of(theirs.CODE)) == rules_of(deck_of("en"))
    assert inspect("pico", deck_file).warnings == []


@pytest.mark.parametrize("language", words.on_the_device())
def test_the_saves_know_the_names_that_we_translate(language):
    deck = deck_of(language)
    names = dict.fromkeys(card[0] for card in deck.operations + deck.virus_cards)
    with words.speaking(language):
        line = (*names, words.say("Operation {number}", number=""))
    assert line in same_deck.NAMES, f"add {line} to NAMES in {same_deck.__file__}"


@pytest.mark.parametrize(
    ("currency", "written"),
    [
        (None, "1000_€"),
        ("$", "1000_$"),
        ("zł", "1000_zł"),
        ("Gold", "1000_Gold"),
        (" kr", "1000_kr"),
        ("", "1000"),
    ],
)
@pytest.mark.parametrize("language", ["fr", "es", "de"])
def test_the_currency_comes_after_the_amount(language, currency, written):
    deck = deck_of(language) if currency is None else deck_of(language, CURRENCY=currency)
    assert deck.money(1000) == written.replace("_", "\u00a0")


@pytest.mark.parametrize(
    ("language", "counted"),
    [
        ("fr", ["0 point", "1 point", "2 points"]),
        ("es", ["0 puntos", "1 punto", "2 puntos"]),
        ("de", ["0 Punkte", "1 Punkt", "2 Punkte"]),
    ],
)
def test_plurals_and_tenths_follow_the_language(language, counted):
    deck = deck_of(language)
    assert [deck.count(count, deck.words.POINTS) for count in range(3)] == counted
    assert deck.seconds(1250) == "1,2 s"


@pytest.mark.sweep
def test_events_and_the_console_are_english_but_for_the_cards(theirs, deck_file):
    ours, translated = deck_of("en"), deck_of(theirs.CODE)
    english = {theirs.PLATE: en.PLATE, theirs.REMOVE: en.REMOVE, theirs.CONNECT: en.CONNECT}
    cards = zip(translated.operations + translated.virus_cards, ours.operations + ours.virus_cards)
    for their_card, our_card in cards:
        english |= {word: ours for word, ours in zip(their_card, our_card) if isinstance(word, str)}
    card_words = re.compile(r"\b(%s)\b" % "|".join(map(re.escape, sorted(english, key=len, reverse=True))))

    def heard(deck, setup, inputs):
        toy = Toy(deck=deck, SLEEP_S=0, **setup)
        toy.play(inputs)
        return json.dumps([(describe(event, ours), event) for event in toy.events], ensure_ascii=False)

    for setup, inputs in [*SCENES.values(), *DETOURS]:
        said = card_words.sub(lambda found: english[found[0]], heard(deck_file, setup, inputs))
        # In any order, since the console lists the Specialists' cards by the alphabet.
        assert Counter(re.findall(r"\w+", said)) == Counter(re.findall(r"\w+", heard(None, setup, inputs)))


@pytest.mark.parametrize("source", [False, True])
def test_only_the_chosen_language_goes_on_the_board(theirs, deck_file, source):
    everything = b"".join(device_files(inspect("pico", deck_file), source).values())
    aboard = [code for code, other in words.on_the_device().items() if other.MIND.encode() in everything]
    assert aboard == [theirs.CODE]
