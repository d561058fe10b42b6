"""Games that a maker writes, as subclasses of ours."""

import pytest

from operation import games
from operation.games.challenge import Challenge
from operation.games.game import Game
from toy import Toy


@pytest.fixture
def install(monkeypatch):
    return lambda game: monkeypatch.setattr(games, "GAMES", (*games.GAMES, game))


@pytest.mark.parametrize("parent", [Game, *games.GAMES])
def test_next_picks_another_card_in_any_game_that_allows_it(install, parent):
    class Mine(parent):
        name, any_order, seats = "mine", True, parent.seats[:1]

    install(Mine)
    toy = Toy("mine", Mine.seats[0], limit_s=60)
    first, second = toy.game.rules.pile[:2]
    assert toy.view.hints[1] == "other" and toy.play("next, cut") == ["card", "resume", "card"]
    assert toy.card[2] == toy.game.names[second] and toy.game.rules.pile[-1] == first
    toy.succeed(12)
    assert toy.state == "over"


class Sprint(Challenge):
    name = "sprint"

    def cards(self):
        return super().cards()[:2]


def test_a_subclass_of_challenge_goes_again_as_itself(install):
    install(Sprint)
    toy = Toy("sprint", 1, limit_s=30)
    toy.succeed(2)
    toy.play("ok, ok, next")
    assert [(start["game"], start["limit_s"]) for start in toy.all("start")] == [("sprint", 30)] * 2
    assert len(toy.game.best()) == 1


def test_its_records_are_not_taken_for_another_decks(install):
    install(Sprint)
    toy = Toy("sprint", 1, limit_s=30)
    toy.succeed(2)
    assert toy.play("cut") == ["resume", "over"]


def test_a_game_with_its_own_choice_of_cards_gets_their_verbs(install):
    class LastThreeTwice(Game):
        name = "last"

        def cards(self):
            return super().cards()[-3:] * 2

    install(LastThreeTwice)
    toy = Toy("last")
    toy.succeed(6)
    connected = {card["name"] for card in toy.all("card") if card["verb"] == "connect"}
    assert connected == {"Ankle Bone to Knee Bone"}


def test_the_menu_remembers_as_many_players_as_a_game_seats(install):
    class Crowd(Game):
        name, seats, limits_s = "crowd", (20, 30), (0,)
        title = staticmethod(lambda words: ("Crowd", "The whole class"))

    install(Crowd)
    toy = Toy()
    toy.play("next, next, next, next, ok, next, ok, ok, cut")
    assert toy.last("resume")["players"] == 30 and not toy.notices
