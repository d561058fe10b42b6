"""What a program that asks for JSON is told, besides the game's own events."""

import pytest

from json_toy import JsonToy


def test_it_can_join_half_way_through_a_try():
    toy = JsonToy("classic", 3, limit_s=60)
    toy.succeed()
    toy.play("ok, wait 10000")
    state = toy.ask()
    assert (state["player"], state["role"], state["name"], state["value"]) == toy.card
    assert state["scores"] == toy.scores and state["amounts"] == [f"${score}" for score in toy.scores]
    assert state["in_try"] and state["clock_ms"] == toy.clock_ms == pytest.approx(50_000, abs=1000)
    assert (state["game"], state["title"], state["language"]) == ("classic", "Classic", "en")


def test_each_screen_but_a_try_is_reported_once():
    toy = JsonToy("classic")
    toy.ask()
    assert toy.play("ok, wait 3000") == ["begin"]
    assert toy.play("touch 2, wait 3000") == ["touch", "result", "card", "state", "open"]
    assert toy.last("state")["role"] == "specialist"


def test_nothing_is_added_until_it_is_asked_for():
    assert JsonToy("classic").play("ok, touch 2, wait 3000") == ["begin", "touch", "result", "card"]


def test_a_contact_is_closed_from_its_touch_until_a_touch_would_be_reported_again():
    toy = JsonToy(board="pico-minimal")
    toy.set_contact(0, True)
    toy.advance(8000)
    assert toy.ask() == {"event": "state", "mode": "free", "language": "en", "closed": [1]}
    assert not toy.all("open")
    toy.set_contact(0, False)
    toy.advance(10)
    assert toy.events[-1] == {"event": "open", "contacts": [1]}
    assert toy.play("touch 1, touch 1") == ["touch", "open"] * 2


def test_the_challenge_table_is_reported_at_the_menu_even_after_a_power_cut():
    toy = JsonToy("challenge", limit_s=60)
    toy.ask()
    toy.succeed()
    toy.play("ok, wait 61000, ok, next, ok, ok, ok")
    money = f"${toy.scores[0]}"
    assert (toy.last("state")["mode"], toy.last("state")["best"]) == ("table", [("1", "A-- <", money)])
    toy.play("ok, cut")
    state = toy.ask()
    assert (state["mode"], state["best"], state["limit_s"]) == ("menu", [("1", "A--", money)], 60)


@pytest.mark.parametrize("game, worth", [("solo", ""), ("virus", " points"), ("challenge", "0")])
def test_each_game_words_its_own_card(game, worth):
    state = JsonToy(game, limit_s=60 * (game == "challenge")).ask()
    assert state["worth"].endswith(worth) and bool(state["worth"]) == bool(worth)


def test_it_is_told_of_a_lead_that_was_out_before_it_asked():
    toy = JsonToy(TWEEZERS=28)
    toy.play("unplug")
    assert toy.ask()["lead_open"]
    toy.play("plug")
    assert "lead_open" not in toy.ask()
