"""The check of the tweezers' lead, and the virtual board's `unplug` and `plug`."""

import pytest

from operation_tools.virtual import script
from toy import Toy


def test_unplugged_tweezers_close_no_contact_even_after_a_power_cut():
    toy = Toy("free", TWEEZERS=28)
    assert "touch" not in toy.play("unplug, touch 1, hold 2, cut") and toy.is_lead_open() and not toy.nose
    assert "touch" in toy.play("plug") and toy.last("touch")["contacts"] == [2]


@pytest.mark.parametrize("word", ["unplug", "plug"])
def test_they_need_the_pin(word):
    with pytest.raises(script.BadInput, match="needs TWEEZERS in the board file"):
        Toy().play(word)


def test_no_try_begins_while_it_is_out_and_the_screen_says_why():
    toy = Toy("classic", TWEEZERS=28)
    assert toy.play("unplug, ok, next, ok, ok") == ["tweezers"] and toy.shows("Lead is out")
    assert toy.play("plug, ok") == ["tweezers", "begin"]
    assert [event["connected"] for event in toy.all("tweezers")] == [False, True]


def test_a_try_that_it_interrupts_is_announced_again():
    toy = Toy("classic", TWEEZERS=28)
    card = toy.card
    assert toy.play("ok, unplug, touch 1, ok") == ["begin", "tweezers", "card"] and toy.card == card


@pytest.mark.parametrize(("break_ms", "state"), [(40, "try"), (70, "card")])
def test_a_short_break_is_ignored(break_ms, state):
    toy = Toy("classic", TWEEZERS=28)
    toy.play("ok")
    toy.set_lead(False)
    toy.advance(break_ms)
    toy.set_lead(True)
    toy.advance(200)
    assert toy.state == state


def test_the_player_hears_and_sees_why_a_try_was_called_off():
    toy = Toy("classic", TWEEZERS=28)
    toy.play("ok")
    toy.set_lead(False)
    toy.advance(70)
    toy.set_lead(True)
    toy.advance(100)
    assert toy.state == "card" and toy.tone_hz and toy.shows("Lead was out")


def test_pulling_it_wins_back_no_time_in_challenge_even_with_undo():
    toy = Toy("challenge", limit_s=60, TWEEZERS=28)
    toy.play("ok, ok, ok, wait 48740, unplug, plug")
    assert toy.clock_ms == 10000
    toy.play("back")
    assert (toy.scores, toy.clock_ms) == ([0], 10000)
