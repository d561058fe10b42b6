"""Solo, virus and free play."""

from operation import games
from operation.games.classic import Classic
from operation.games.solo import Solo
from toy import Toy


def test_solo_operations_can_be_done_in_any_order():
    toy = Toy("solo")
    toy.play("next, next")
    toy.succeed()
    assert toy.last("card")["done"] == ["Wrenched Ankle"]
    assert toy.scores == [1]


def test_one_solo_failure_puts_every_part_back():
    toy = Toy("solo")
    toy.succeed(5)
    toy.fail()
    assert toy.scores == [0] and toy.last("card")["done"] == []
    assert toy.shows("Longest run 5")


def test_one_clean_run_wins_and_only_a_faster_one_takes_the_record():
    toy = Toy("solo")
    toy.play("ok, wait 1400, ok")
    toy.succeed(11)
    assert toy.last("over")["winners"] == [1] and toy.scores == [12]
    assert toy.shows("8.6 s") and toy.shows("Your best time!")
    toy.play("ok, next, ok, ok, wait 5000, ok")
    toy.succeed(11)
    assert toy.shows("Best time 8.6 s")
    toy.play("ok, next, ok")
    toy.succeed(12)
    assert toy.shows("7.2 s") and toy.shows("Your best time!")


def test_undoing_a_win_takes_its_record_back():
    toy = Toy("solo")
    toy.succeed(12)
    toy.play("back, menu, ok, cut, next, ok")
    assert toy.shows("Longest run 11")


def test_each_virus_path_has_one_card_of_each_value():
    toy = Toy("virus")
    toy.succeed(12)
    cards = [(card["name"], card["value"]) for card in toy.all("card")]
    paths = ("left arm", "left leg", "right arm", "right leg")
    assert sorted(cards) == [(path, points) for path in paths for points in (2, 3, 4)] != cards


def test_after_a_touch_the_next_player_carries_on_for_the_same_card():
    toy = Toy("virus", 3, first=2)
    _, _, path, points = toy.card
    toy.fail()
    assert toy.card == (3, "doctor", path, points)
    toy.succeed()
    assert toy.scores == [0, 0, points] and toy.card[0] == 1


def test_virus_offers_the_time_limit():
    toy = Toy("virus", limit_s=10)
    toy.play("ok, wait 10000")
    assert toy.last("result")["outcome"] == "timeout" and toy.card[0] == 2


def test_equal_top_scores_share_the_win():
    toy = Toy("virus", 12)
    toy.succeed(12)
    assert toy.last("over")["winners"] == [player for player in range(1, 13) if toy.scores[player - 1] == 4]
    assert len(toy.last("over")["winners"]) == 4


def test_free_play_buzzes_and_keeps_no_score():
    toy = Toy("free")
    assert toy.play("ok, next, hold 6") == ["touch"]
    assert toy.nose and toy.tone_hz and toy.shows("Last touch: Spare Ribs")
    assert toy.play("release 6, back") == ["menu"]


def test_with_no_screen_it_starts_in_free_play_and_says_why():
    toy = Toy(board="pico-minimal")
    assert toy.last("start")["game"] == "free"
    assert "names no screen" in toy.notices


def test_with_a_screen_that_does_not_answer_it_plays_free_until_it_does():
    toy = Toy("classic")
    toy.succeed()
    card = toy.card
    toy.bus.plug(False)
    assert toy.play("cut, ok, ok, back") == ["notice", "start"]
    assert "does not answer on SDA 20 and SCL 21" in toy.notices
    toy.bus.plug(True)
    assert toy.play("wait 1000") == ["notice", "resume", "card"]
    assert toy.card == card


def test_the_settings_outlast_a_table_of_games_with_fewer_seats(monkeypatch):
    toy = Toy()
    toy.play("ok, next, next, ok, ok, ok, ok, ok, menu, ok")
    assert toy.last("start")["players"] == 4
    monkeypatch.setattr(Classic, "seats", (2, 3))
    monkeypatch.setattr(games, "GAMES", (Classic,))
    toy.play("cut, ok, ok, ok, ok, ok, ok")
    assert toy.last("start")["players"] == 2 and not toy.notices


def test_a_makers_cards_may_be_lists_in_any_language(monkeypatch, tmp_path):
    monkeypatch.setattr(Solo, "cards", lambda game: [[card.name, 1] for card in game.deck.operations])
    toy = Toy("solo")
    toy.succeed(12)
    (tmp_path / "deck.py").write_text('LANGUAGE = "fr"')
    french = Toy("solo", deck=str(tmp_path / "deck.py"), files=toy.files)
    assert french.game.record() == toy.game.record() and not french.errors


def test_only_the_first_card_is_called_the_first(monkeypatch):
    monkeypatch.setattr(games.Virus, "news", lambda *_: "")
    toy = Toy("virus")
    assert toy.shows("First card")
    toy.succeed()
    assert not toy.shows("First card")
