"""The classic game, one rule at a time."""

from collections import Counter

import pytest

from json_toy import JsonToy
from toy import Toy

FEES = {
    "Adam's Apple": 100,
    "Broken Heart": 100,
    "Wrenched Ankle": 100,
    "Butterflies in Stomach": 100,
    "Water on the Knee": 150,
    "Spare Ribs": 200,
    "Funny Bone": 200,
    "Charley Horse": 200,
    "Writer's Cramp": 200,
    "Ankle Bone to Knee Bone": 200,
    "Wish Bone": 300,
    "Bread Basket": 1000,
}


def dealt_so_that(holder_of_first_card, players=3):
    """A game in which that player, or nobody, holds the first operation's Specialist card."""
    games = (Toy("classic", players, seed=seed) for seed in range(100))
    return next(
        toy for toy in games if toy.last("start")["specialists"].get(toy.card[2]) == holder_of_first_card
    )


def test_there_is_one_doctor_card_for_each_operation():
    toy = Toy("classic")
    toy.succeed(12)
    assert sorted((card["name"], card["value"]) for card in toy.all("card")) == sorted(FEES.items())


@pytest.mark.parametrize(
    ("players", "each"), [(2, 6), (3, 4), (4, 3), (5, 2), (6, 2), (7, 1), (11, 1), (12, 1)]
)
def test_all_players_hold_equally_many_specialist_cards(players, each):
    hands = Counter(Toy("classic", players).last("start")["specialists"].values())
    assert hands == {player: each for player in range(1, players + 1)}


def test_with_fewer_cards_than_players_none_is_dealt_and_the_screen_says_so():
    toy = Toy("classic", 7, board="pico-robot", deck="robot")
    assert toy.last("start")["specialists"] == {}
    assert toy.shows("No Specialist cards dealt")


def test_both_piles_are_shuffled():
    games = [Toy("classic", 12, seed=seed) for seed in range(12)]
    assert len({toy.card[2] for toy in games}) > 4
    assert len({toy.last("start")["specialists"]["Wish Bone"] for toy in games}) > 4


def test_success_pays_the_doctor_and_ends_the_turn():
    toy = Toy("classic", 3)
    name = toy.card[2]
    assert toy.succeed() == ["begin", "result", "card"]
    assert toy.scores == [FEES[name], 0, 0]
    assert toy.card[:2] == (2, "doctor") and toy.card[2] != name


def test_after_a_failure_the_specialist_may_earn_the_higher_fee():
    toy = dealt_so_that(3)
    name = toy.card[2]
    toy.fail()
    assert toy.card == (3, "specialist", name, 2 * FEES[name])
    toy.succeed()
    assert toy.scores == [0, 0, 2 * FEES[name]]
    assert toy.last("card")["done"] == [name]


def test_the_specialist_may_decline():
    toy = dealt_so_that(3)
    toy.fail()
    assert toy.play("next") == ["result", "card"]
    assert toy.last("result")["outcome"] == "pass"
    assert toy.card[:2] == (2, "doctor")


def test_if_nobody_holds_the_card_there_is_no_second_try():
    toy = dealt_so_that(None, players=7)
    toy.fail()
    assert toy.card[:2] == (2, "doctor")


def test_a_doctor_who_holds_the_card_gets_both_tries():
    toy = dealt_so_that(1)
    _, _, name, fee = toy.card
    toy.fail()
    assert toy.card == (1, "specialist", name, 2 * fee)


def test_if_nobody_succeeds_the_card_goes_to_the_bottom_and_the_specialist_keeps_theirs():
    toy = dealt_so_that(3)
    name = toy.card[2]
    toy.fail()
    toy.fail()
    toy.succeed(11)
    assert toy.card[1:3] == ("doctor", name)
    toy.fail()
    assert toy.card[:3] == (3, "specialist", name)


@pytest.mark.parametrize("specialist", [1, 2, 3])
@pytest.mark.parametrize("second_try", ["ok, ok", "ok, touch 2", "next"])
def test_the_next_turn_follows_whoever_drew(specialist, second_try):
    toy = dealt_so_that(specialist)
    toy.fail()
    toy.play(second_try)
    assert toy.card[:2] == (2, "doctor")


def test_turns_go_round_from_the_chosen_first_player():
    toy = Toy("classic", 3, first=3)
    toy.succeed(3)
    assert [card["player"] for card in toy.all("card")] == [3, 1, 2, 3]


def test_there_is_no_time_limit_unless_one_is_set():
    assert Toy("classic").play("ok, wait 590000, back, wait 590000") == ["begin"]


def test_each_try_gets_the_whole_limit():
    toy = Toy("classic", limit_s=60)
    for _doctor_then_specialist in range(2):
        assert toy.play("wait 5000, ok, wait 59000") == ["begin"]
        assert toy.play("wait 400") == ["result", "card"]
        assert toy.last("result")["outcome"] == "timeout"


def test_the_game_ends_when_every_operation_is_done_and_the_most_money_wins():
    toy = Toy("classic", 12)
    assert "over" not in toy.succeed(11)
    assert toy.succeed() == ["begin", "result", "over"]
    assert toy.last("over")["winners"] == [toy.scores.index(1000) + 1]


def test_only_the_rubber_band_is_connected():
    toy = Toy("classic")
    toy.succeed(12)
    verbs = {card["name"]: card["verb"] for card in toy.all("card")}
    assert verbs == dict.fromkeys(FEES, "remove") | {"Ankle Bone to Knee Bone": "connect"}


def test_a_specialist_who_declines_did_not_give_up():
    toy = JsonToy("classic")
    toy.play("ok, next")
    assert toy.shows("Player 1 gave up") and toy.printed.count(b"gave up.") == 1
    toy.play("next")
    assert toy.shows("declined") and toy.printed.count(b"declined.") == 1
    assert [result["outcome"] for result in toy.all("result")] == ["pass", "pass"]
