"""Spare touches: choosing them, keeping them, and what they change besides the try itself."""

import runpy
from pathlib import Path

import pytest

from json_toy import JsonToy
from operation import games, rules
from operation.storage.save_files import decode, encode
from screen_walk import ONE_BUTTON, ONE_OF_EACH_SIZE, TO_SPARES
from toy import Toy

START_CLASSIC = "ok," * 6


def test_the_rules_count_down_the_spares_of_whoever_is_trying():
    game = rules.Classic([100, 100], [200, 200], 2, 0)
    game.holders, game.spares = [1, 1], [0, 2]
    assert [game.spares_left(touches) for touches in (0, 1)] == [0, -1]
    game.finish(False)
    assert game.by_specialist and [game.spares_left(touches) for touches in (0, 2, 3)] == [2, 0, -1]


@pytest.mark.parametrize("screen", ONE_OF_EACH_SIZE)
@pytest.mark.parametrize(
    ("buttons", "inputs"),
    [
        ({}, TO_SPARES + "next, ok, ok, back"),
        ({"BUTTON_BACK": None}, TO_SPARES + "next, ok, ok, menu"),
        (ONE_BUTTON, "menu," * 5 + "ok, menu, ok, ok, menu"),
    ],
    ids=["three buttons", "two", "one"],
)
def test_the_menu_sets_each_seats_and_remembers_them(buttons, inputs, screen):
    toy = Toy(DISPLAY=screen, **buttons)
    toy.play(inputs)
    assert toy.state == "menu" and toy.view.detail == "Set for 1 player"
    toy.play("cut," + START_CLASSIC)
    assert toy.state == "card" and toy.game.rules.spares == [0, 2]


def test_they_go_round_to_none_and_the_last_seat_leads_back_to_the_menu():
    toy = Toy()
    toy.play(TO_SPARES + "next," * 11 + "ok, ok, ok")
    assert toy.shows("Player 12") and toy.shows("3 spares")
    toy.play("ok")
    assert toy.shows("No spares")
    toy.play("next")
    assert toy.state == "menu"


@pytest.mark.parametrize("screen", ONE_OF_EACH_SIZE)
def test_a_spare_touch_buzzes_and_the_try_goes_on_until_there_are_none(screen):
    toy = Toy("virus", limit_s=60, spares=[2], DISPLAY=screen)
    toy.play("ok")
    for left in (1, 0):
        assert toy.play("touch 1") == ["touch", "spare"] and toy.shows(f"Spares: {left}")
        assert toy.last("spare") == {"event": "spare", "player": 1, "left": left}
    assert toy.play("touch 1") == ["touch", "result", "card"]


def test_each_try_has_them_all_and_pays_the_same():
    toy = Toy("challenge", limit_s=60, spares=[1])
    for _ in range(12):
        toy.play("ok, touch 1, ok")
    assert toy.scores == [2850] and toy.clock_ms == 60000 - 12 * 1200


def test_a_contact_that_bounces_uses_one():
    toy = Toy("virus", spares=[3])
    toy.play("ok")
    for contact in (0, 0, 1, 0):
        toy.set_contact(contact, True)
        toy.advance(20)
        toy.set_contact(contact, False)
        toy.advance(60)
    assert toy.play("wait 2000") == [] and len(toy.all("spare")) == 1


def test_staying_on_an_edge_uses_another_each_second():
    toy = Toy("virus", spares=[2])
    assert toy.play("ok, hold 1, wait 300") == ["begin", "touch", "spare"]
    assert toy.play("wait 1000") == ["spare"]
    assert toy.play("wait 200") == ["result", "card"]


@pytest.mark.parametrize(("before", "outcome"), [("", "success"), ("touch 1", "touch")])
def test_a_touch_just_before_ok_is_counted_first(before, outcome):
    toy = Toy("virus", spares=[1])
    toy.play("ok," + before)
    toy.set_contact(0, True)
    toy.set_contact(0, False)
    toy.play("ok")
    assert toy.last("result")["outcome"] == outcome and len(toy.all("spare")) == 1


def test_they_count_while_the_game_asks_whether_to_leave():
    toy = Toy("virus", spares=[1])
    assert toy.play("ok, menu, touch 1") == ["begin", "touch", "spare"]
    assert toy.play("touch 1") == ["touch", "result", "card"]


def test_a_makers_game_has_them_too(monkeypatch):
    teams = runpy.run_path(str(Path(__file__).parents[2] / "docs/recipes/teams.py"))["Teams"]
    monkeypatch.setattr(games, "GAMES", (*games.GAMES, teams))
    toy = Toy("teams", limit_s=10, spares=[1])
    toy.play("cut, ok, touch 1, wait 15000, ok")
    assert toy.last("result")["outcome"] == "success"


def test_a_player_who_has_any_gets_twice_the_time_and_the_card_says_so():
    toy = Toy("classic", 3, first=2, limit_s=20, spares=[0, 1])
    assert toy.shows("in 40 seconds, 1 spare") and toy.clock_ms == 40000
    assert toy.play("ok, wait 39000") == ["begin"]
    assert toy.play("ok") == ["result", "card"]
    assert toy.view.detail == "in 20 seconds" and toy.scores[1]


def test_challenge_uses_the_first_seats_and_gives_no_more_time():
    toy = Toy("challenge", limit_s=30, spares=[2, 3])
    assert toy.shows("2 spares") and toy.play("ok, wait 30000") == ["begin", "result", "over"]


def test_a_saved_game_keeps_its_own():
    toy = Toy("virus", spares=[3, 0, 1])
    toy.succeed()
    del toy.files["settings"]
    toy.play("cut, back")
    assert toy.game.rules.spares == [3, 0]


def test_a_solo_run_with_them_sets_no_record_and_spoils_none():
    plain = Toy("solo")
    plain.succeed(2)
    toy = Toy("solo", files=plain.files, spares=[1])
    toy.succeed(12)
    assert toy.shows("No record, 1 spare") and toy.last("over")["time_ms"] == 7200
    assert toy.files["records"] == plain.files["records"]


@pytest.mark.parametrize("name", ["game", "settings"])
@pytest.mark.parametrize("spares", [[4], [-1], [True], "2", None])
def test_a_save_with_impossible_ones_is_set_aside(name, spares):
    files = Toy("classic", spares=[1]).files
    files[name] = encode(decode(files[name]) | {"spares": spares})
    assert Toy(files=files).files[name + ".aside1"] == files[name]


def test_a_scoreboard_is_told_them():
    toy = JsonToy("classic", 3, first=2, spares=[0, 2])
    toy.play("ok, touch 1")
    assert (toy.ask()["spares"], toy.ask()["spares_left"]) == ([0, 2, 0], 1)
    assert b"Player 2 used a spare touch: 1 left." in toy.printed
