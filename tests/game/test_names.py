"""PLAYERS: names on the screen, on the console and for a scoreboard."""

import pytest

from json_toy import JsonToy
from operation.config import deck_check
from operation_tools.locale import words
from operation_tools.project import BadFiles, inspect
from toy import Toy

TEAMS = ["Red team", "Zoë"]
LONG = ["The Mighty Surgeons", "Grandma Josephine", "Jean-François", "Maximiliana"]


def deck_file(folder, players):
    (folder / "deck.py").write_text(f"PLAYERS = {players}\n", encoding="utf-8")
    return str(folder / "deck.py")


def test_a_deck_file_names_the_first_seats(tmp_path):
    toy = Toy(deck=deck_file(tmp_path, '(" Red   team ", "Zoë")'))
    toy.play("ok, next, ok")
    for name in ("Red team", "Zoë", "Player 3"):
        assert toy.shows(name)
        toy.play("next")


@pytest.mark.parametrize(
    ("players", "kind"),
    [
        (4, deck_check.NOT_NAMES),
        ("Ada, Ben", deck_check.NOT_NAMES),
        (list("ABCDEFGHIJKLM"), deck_check.PLAYER_COUNT),
        (["Ada", ""], deck_check.NOT_TEXT),
        (["Ada", 2], deck_check.NOT_TEXT),
        (["A" * 21], deck_check.NOT_TEXT),
        (["A\x07é"], deck_check.NOT_TEXT),
        (["Ada", "Ada "], deck_check.NAME_TWICE),
    ],
)
def test_what_is_not_a_list_of_names_is_a_fault(players, kind):
    _, faults = deck_check.read_deck({"PLAYERS": players}, words.on_the_device())
    assert [(fault.setting, fault.kind) for fault in faults] == [("PLAYERS", kind)]


def test_a_fault_gives_the_names_line_and_the_limit(tmp_path):
    with pytest.raises(BadFiles, match=r"(?s)3.*player's name cannot be.*1 to 20 letters"):
        inspect("pico", deck_file(tmp_path, '[\n"Ada",\n"Bartholomew the Magnificent",\n]'))


def test_the_card_the_try_the_news_and_the_winner_have_the_name():
    toy = Toy("classic", first=2, names=TEAMS)
    value = toy.card[3]
    assert toy.shows("Zoë") and toy.card[0] == 2
    toy.play("ok")
    assert toy.shows(f"Zoë, for ${value}")
    toy.play("ok")
    assert toy.shows(f"Zoë won ${value}") and toy.shows("Red team")
    toy.succeed(11)
    assert toy.view.banner == TEAMS[toy.last("over")["winners"][0] - 1]


def test_the_pages_list_every_score_and_every_hand_by_name():
    toy = Toy("classic", 8, names=TEAMS)
    scores, more_scores, *hands = toy.game.pages()
    names = TEAMS + [f"Player {number}" for number in range(3, 9)]
    assert [row[0] for row in scores.rows + more_scores.rows] == names
    lines = [line for page in hands for line in [page.title] + [row[1] for row in page.rows]]
    cards = {player: card for card, player in toy.last("start")["specialists"].items()}
    assert lines == [line for seat in range(8) for line in (f"{names[seat]}: Specialist", cards[seat + 1])]


def test_a_tie_names_its_winners():
    toy = Toy("virus", 4, names=LONG)
    toy.game.rules.scores = [3, 0, 0, 3]
    assert toy.game.winner_view().banner == "The Mighty Surgeons and Maximiliana"
    toy.game.rules.scores = [3] * 4
    assert toy.game.winner_view().detail == ", ".join(LONG[:3]) + " and Maximiliana"


def test_a_long_name_leaves_room_for_what_happened():
    toy = Toy("virus", limit_s=10, names=LONG)
    toy.play("ok, wait 10000")
    assert toy.shows("The Might… ran out of time")


def test_a_name_that_the_font_lacks_is_a_number_on_the_screen_and_whole_elsewhere():
    toy = JsonToy("classic", names=["小明", "Иван", "Unseated"])
    toy.succeed()
    assert toy.shows("Player 2") and "Иван (doctor)" in toy.printed.decode()
    assert toy.ask()["names"] == ["小明", "Иван"]


def test_the_console_has_them():
    toy = JsonToy("virus", 3, names=TEAMS)
    toy.succeed(12)
    lines = toy.printed.decode().splitlines()
    assert lines[1] == "Red team, right arm: success! Scores: Red team 3, Zoë 0, P3 0."
    assert lines[-1] == "Game over: Zoë wins! Scores: Red team 11, Zoë 13, P3 12."


@pytest.mark.parametrize("game", ["classic", "solo", "virus", "challenge"])
def test_naming_the_players_keeps_the_game_and_the_records(game):
    before = Toy(game, limit_s=60)
    before.succeed(12)
    after = Toy(files=before.files, names=TEAMS)
    assert after.scores == before.scores and after.files == before.files and not after.notices
