"""Screens as text art. After a change on purpose, run with UPDATE_SCREENS=1 and read the diff."""

import os
import re
from pathlib import Path

import pytest

from operation.config import classic_deck
from operation.display import View, font
from operation.display.canvas import WIDTH
from operation.display.kinds import ALWAYS_ON, DC_DC, OLED, SCREENS, ScreenKind, open_screen
from operation.words import en
from operation_tools.lab.emulator.i2c import screen_named
from screen_walk import (
    ONE_OF_EACH_SIZE,
    SCENES,
    every_view,
    faults_of,
    frames,
    shown_on,
    text_faults,
    texts_of,
)
from toy import Toy, sweep

SNAPSHOTS = Path(__file__).parent / "screens"


def picture_of(kind, setup, inputs):
    """Its frames: an LCD's side by side, and an OLED's one below another."""
    toy = Toy(DISPLAY=kind, **setup)
    toy.play(inputs)
    toy.app.system.display.is_stale = True  # back to the first frame
    toy.advance(0)
    seen = [
        [f"|{line}|" for line in glass.lines()] for glass in frames(toy.app.system.display.screen, toy.bus)
    ]
    if toy.screen_kind == "lcd":
        return "\n".join(" ".join(row) for row in zip(*seen))
    return "\n\n".join("\n".join(lines) for lines in seen)


@pytest.mark.parametrize("kind", ONE_OF_EACH_SIZE)
def test_every_scene_looks_as_it_did(kind):
    art = "\n".join(f"# {name}\n{picture_of(kind, *scene)}\n" for name, scene in SCENES.items())
    if os.environ.get("UPDATE_SCREENS"):
        (SNAPSHOTS / f"{kind}.txt").write_text(art, encoding="utf-8")
    assert art.splitlines() == (SNAPSHOTS / f"{kind}.txt").read_text(encoding="utf-8").splitlines()


def test_every_word_is_whole_on_every_screen():
    assert text_faults("en") == []


def english_phrases():
    for name, value in vars(en).items():
        if name.isupper() and name not in ("CODE", "CLASSIC_DECK", "REMOVE", "CONNECT"):
            group = (
                [value] if isinstance(value, str) else value.values() if isinstance(value, dict) else value
            )
            yield from (phrase for phrase in group if phrase + "s" not in group)  # a plural does for both


def test_the_walk_meets_every_phrase():
    seen = "\n".join(text for view in every_view() for text in texts_of(view, "ssd1306"))
    patterns = {
        phrase: ".+".join(map(re.escape, re.split(r"\{\w*\}", phrase))) for phrase in english_phrases()
    }
    assert [phrase for phrase, pattern in patterns.items() if not re.search(pattern, seen)] == []


@pytest.mark.parametrize("kind", ONE_OF_EACH_SIZE)
def test_the_walk_reports_a_word_that_does_not_fit_and_a_letter_that_is_missing(kind):
    assert "cut, split or missing" in next(faults_of(View(large="Donaudampfschifffahrtsgesellschaft"), kind))
    assert "cannot be drawn" in next(faults_of(View(large="心"), kind))


@pytest.mark.parametrize("text", ["", " ", "i", "Adam's Apple", "Côte 心", "".join(map(chr, range(32, 127)))])
def test_a_text_measures_as_wide_as_it_is_drawn(text):
    assert font.width(text) == len(font.render(text))


def test_every_classic_name_fits_beside_its_holder():
    assert max(font.width(operation[0]) for operation in classic_deck.OPERATIONS) <= WIDTH - 17


@pytest.mark.parametrize("kind", ["sh1106", "ssd1309"])
def test_another_controller_shows_the_same_picture(kind):
    assert Toy(DISPLAY=kind).screen == Toy().screen != bytes(1024)


class EmulatedBus:
    """The emulator's model of a screen, with no chip."""

    def __init__(self, name):
        self.model, self.messages = screen_named(name, lambda: 0), []

    def writeto(self, address, data):
        self.messages.append(bytes(data).hex(" "))
        self.model.begin()
        for byte in data:
            self.model.write(byte, 0)


def shown_by(driver, on, view):
    bus = EmulatedBus(on)
    screen = open_screen(bus, driver)
    screen.connect()
    screen.show(screen.draw(view, None, False))
    return screen, bus


@pytest.mark.parametrize(
    "height, like, own",
    [
        (64, "ssd1306", {}),
        (64, "ssd1306", {"first_column": 4, "set_up": (b"\xfd\x12", b"\xda\x02"), "booster": ALWAYS_ON}),
        (32, "ssd1306-128x32", {"first_column": 2, "set_up": (), "booster": DC_DC}),
    ],
)
def test_a_new_oled_needs_only_its_record(monkeypatch, height, like, own):
    monkeypatch.setitem(SCREENS, "lcd-lookalike", ScreenKind(OLED, (128, height), (30, 30), (25, 15), **own))
    view = View("Title", large="Wish Bone")
    view.clock_s = 42
    screen, bus = shown_by("lcd-lookalike", "lcd-lookalike", view)
    picture = next(shown_on(like, view)).pixels()
    assert bus.model.screen == next(shown_on("lcd-lookalike", view)).pixels() == picture and any(picture)
    screen.power_down()
    assert not bus.model.on


@pytest.mark.parametrize("driver, on", [("sh1106", "ssd1306"), ("ssd1306", "sh1106")])
def test_the_emulator_shows_no_good_picture_with_another_controllers_driver(driver, on):
    view = View(large="Wish Bone")
    assert shown_by(driver, on, view)[1].model.screen != shown_by(on, on, view)[1].model.screen


@pytest.mark.parametrize(
    "name, set_up, off",
    [
        ("ssd1306", "a8 3f da 12 20 02 8d 14", "00 ae 8d 10"),
        ("sh1106", "a8 3f da 12 ad 8b", "00 ae ad 8a"),
        ("ssd1306-128x32", "a8 1f da 02 20 02 8d 14", "00 ae 8d 10"),
        ("ssd1309", "a8 3f da 12 20 02 d5 a0 d9 d3 db 20", "00 ae"),
    ],
)
def test_each_oled_gets_its_own_commands(name, set_up, off):
    screen, bus = shown_by(name, name, View())
    screen.power_down()
    assert (bus.messages[0], bus.messages[-1]) == (f"00 d5 80 d3 00 40 a1 c8 81 bf a4 a6 {set_up}", off)


@pytest.mark.parametrize(
    "text, widths, lines",
    [
        ("", [5], []),
        ("a  b cd efg", [4], ["a b", "cd", "efg"]),
        ("a\xa0b c", [3], ["a\xa0b", "c"]),
        ("abcdefg hi", [5], ["abcde", "fg hi"]),
        ("ab-cdef", [5], ["ab-", "cdef"]),
        ("abcd ef g", [2, 4], ["", "abcd", "ef", "g"]),
    ],
)
def test_wrapping(text, widths, lines):
    assert font.wrap(text, *widths, measure=len) == lines


def test_the_running_clock_matches_a_full_redraw():
    toy = Toy("classic", limit_s=120)
    toy.play("ok, wait 111000")
    screen = toy.screen
    toy.app.system.display.is_stale = True
    toy.advance(0)
    assert toy.screen == screen


def test_accents_show_as_well_as_the_font_allows():
    assert len({font.render(text) for text in ("e", "é", "è", "ê", "ë")}) == 5
    assert font.render("Łódź") == font.render("Lódź")
    assert font.render("心") == font.render("□") and not font.has("心") and font.has("Ñandú €")


@pytest.mark.parametrize("name", ["Сердце", "心臓 🙂", "W" * 60, "Très long " * 6, "ß"])
@pytest.mark.parametrize("game", ["classic", sweep("solo"), sweep("virus")])
@pytest.mark.parametrize("kind", ONE_OF_EACH_SIZE)
def test_no_name_crashes_or_spills_off_the_screen(name, game, kind, tmp_path):
    deck = tmp_path / "deck.py"
    cards = [(f"{n}{name}"[:60], name, name, 100000, 100000) for n in range(24)]
    deck.write_text(
        f"CURRENCY = 'WWWW'\nOPERATIONS = {cards}\nVIRUS_CARDS = [({name!r}, 100000)]", encoding="utf-8"
    )
    toy = Toy(game, 12, limit_s=999, board="pico-plate", deck=str(deck), DISPLAY=kind)
    assert toy.play("next, next, ok, touch 1, ok, ok, hold 1, ok").count("result") == 2
    if toy.screen_kind == "oled":
        assert WIDTH * len(toy.app.system.display.screen.picture.frames[0].stripes) == len(toy.screen)


@pytest.mark.parametrize(("text", "spelt"), [("Cœur", "Coeur"), ("Æsop", "AEsop"), ("Þór", "Thór")])
def test_a_letter_that_stands_for_two_is_spelt_with_both(text, spelt):
    assert font.render(text) == font.render(spelt)
