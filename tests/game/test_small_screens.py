"""Screens that show a view in turns: the two LCDs and the 128 x 32 OLED."""

import io
import sys
from collections import Counter

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from operation.display import View, accents, font
from operation.display.layout import Layout
from operation.display.lcd import TAGS
from operation.display.lcd_letters import spell
from operation.display.picture import TRY_TURN_MS, TURN_MS
from operation_tools.cli import main, terminal
from screen_walk import shown_on
from toy import Toy

SMALL = ["lcd1602", "lcd2004", "ssd1306-128x32"]
small = pytest.mark.parametrize("kind", SMALL)


def comes_to_show(toy, text):
    """As a player would see it: by waiting."""
    for _ in range(12):
        if toy.shows(text):
            return True
        toy.advance(TURN_MS)
    return False


def lcd_text(view, bars=None, kind="lcd2004"):
    return "\n".join(line for glass in shown_on(kind, view, bars) for line in glass.lines())


@small
def test_twelve_scores_can_be_read(kind):
    toy = Toy("classic", 12, DISPLAY=kind)
    toy.succeed(12)
    toy.play("next")
    assert all(comes_to_show(toy, f"P{player}:${score}") for player, score in enumerate(toy.scores, 1))


@small
def test_the_answer_that_next_changes_is_shown_at_once(kind):
    toy = Toy(DISPLAY=kind)
    toy.play(f"ok, wait {TURN_MS}, next")
    assert toy.shows("How many play?") and toy.shows("3 players")
    toy = Toy("solo", DISPLAY=kind)
    for _ in range(12):
        toy.play(f"wait {TURN_MS}, next")
        assert toy.shows(toy.card[2].split()[0]) and toy.shows("0 of 12")


@small
def test_turning_frames_and_the_running_clock_match_a_full_redraw(kind, tmp_path):
    deck = tmp_path / "deck.py"
    deck.write_text(
        f"OPERATIONS = [({'WWWWWWWWW MMMMMMMMM ' * 2 + 'WWWWWWWWW mmmmmmmmm'!r}, 'x', 'y', 1, 2)]"
    )
    toy = Toy("classic", limit_s=120, DISPLAY=kind, board="pico-plate", deck=str(deck))
    toy.play("ok, wait 111000")
    screen, frame = toy.app.system.display.screen, toy.app.system.display.screen.picture.at
    assert len(screen.picture.frames) > 1
    for turn in range(frame, frame + len(screen.picture.frames)):
        redrawn = [glass.pixels() for glass in shown_on(kind, toy.view)]
        assert toy.screen == redrawn[turn % len(redrawn)]
        screen.step(TRY_TURN_MS)


@pytest.mark.parametrize("kind", SMALL[:2])
def test_the_clock_is_on_every_frame(kind):
    toy = Toy("classic", limit_s=60, DISPLAY=kind)
    toy.play("ok")
    for seconds in range(60, 0, -1):
        assert toy.screen_lines[0].endswith(f" {seconds}")
        toy.play("wait 1000")


@small
def test_sleep_darkens_it_and_a_press_brings_it_back(kind):
    toy = Toy(DISPLAY=kind, SLEEP_S=5)
    picture, is_lcd = toy.screen, toy.screen_kind == "lcd"
    assert toy.backlight == is_lcd
    assert toy.play("wait 20000") == ["sleep"] and not any(toy.screen) and not toy.backlight
    assert toy.play("ok") == ["wake"] and toy.screen == picture and toy.backlight == is_lcd


@small
@pytest.mark.parametrize("inputs", ["", "ok"])
def test_play_goes_on_while_it_is_unplugged(kind, inputs):
    toy, twin = Toy("classic", limit_s=60, DISPLAY=kind), Toy("classic", limit_s=60, DISPLAY=kind)
    twin.play(inputs + ", wait 5000, ok, ok, touch 1")
    toy.play(inputs)
    toy.bus.plug(False)
    toy.play("wait 5000, ok, ok, touch 1")
    assert "stopped answering" in toy.notices and toy.card == twin.card
    toy.bus.plug(True)
    toy.play("wait 600")
    assert toy.notices.endswith("The screen answers.")
    assert toy.screen == next(shown_on(kind, twin.view)).pixels()


def test_an_lcd_draws_the_accents_that_it_lacks():
    for text in ("äöüñß ¥", "éèàç €£¿✓", "a\\b~c", "ÄÖÜ É ê…"):
        assert text in lcd_text(View(large=text))
    for letter in accents.MARKED + font.EXTRA:
        assert lcd_text(View(large=f"({letter})")).startswith(f"({spell(letter)})")
    assert "Coeur Lódź □" in lcd_text(View(large="Cœur Łódź 心"))


def test_past_eight_drawn_letters_accents_are_left_off_but_no_sign_is():
    assert lcd_text(View(large="áéíóú àè €£"), bars=3).strip() == "áéíóú àe €£"


def test_the_battery_shows_where_there_is_room_and_covers_nothing():
    assert [lcd_text(View(large="Solo"), bars)[19] for bars in (None, 0, 1, 2, 3)] == list(" ▁▃▅█")
    assert lcd_text(View(large="W" * 20), 3).startswith("W" * 20 + "\n")


_TEXTS = st.text("abé -:", max_size=70)


@given(
    st.sampled_from([(16, 2), (20, 4)]),
    st.sampled_from([0, 3, 4]),
    st.lists(_TEXTS, min_size=10, max_size=10),
    st.lists(st.tuples(_TEXTS, _TEXTS | st.just(""), _TEXTS), max_size=12),
)
def test_no_letter_is_lost_and_none_lies_on_another_or_on_the_clock(size, corner, texts, rows):
    (width, height), view = size, View("", *texts[:3])
    view.news, view.banner, view.aside, view.hints, view.rows = *texts[3:5], texts[5:7], texts[7:], rows
    seen = Counter()
    for frame in Layout(width, height, len, 2, TAGS).frames(view, (corner, 1)):
        assert len(frame) == height
        for row, line in enumerate(frame):
            end = 0
            for x, text in line:
                assert x >= end
                end = x + len(text)
                seen.update(text)
            assert end <= width - corner * (row == 0)
    assert not Counter("".join(texts + [text for row in rows for text in row]).replace(" ", "")) - seen


def test_sim_shows_an_lcd_as_its_lines_when_piped_and_at_a_terminal(monkeypatch, capsys):
    piped = CliRunner().invoke(main, ["sim", "--board", "pico-lcd"], input="screen\n")
    assert piped.stdout.splitlines()[1:] == ["Choose a game   ", "Classic         "]
    monkeypatch.setattr("builtins.input", lambda *prompt: "q")
    terminal.play(Toy(DISPLAY="lcd1602"), [], sys.stdout, io.StringIO())
    assert "│Choose a game   │" in capsys.readouterr().out
