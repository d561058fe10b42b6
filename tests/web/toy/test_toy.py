"""What the page is told, on a clock that the test turns."""

import pytest

from operation_tools import project
from operation_tools.web.toy import inputs
from operation_tools.web.toy.inputs import POWER, Hand, Switch
from operation_tools.web.toy.toy import Toy


class Bench:
    def __init__(self, board="pico"):
        self.now_s = 0.0
        self.toy = Toy(project.inspect(str(board), None), seed=3, clock_s=lambda: self.now_s)
        self.page = self.toy.news()

    def wait(self, seconds):
        self.now_s += seconds
        self.toy.catch_up()
        self.page |= self.toy.news()

    def work(self, switch, closed):
        self.toy.work(switch, closed)
        self.wait(0)

    def press(self, *buttons, held_s=0.05):
        for button in buttons:
            self.work(Switch("button", button), True)
            self.wait(held_s)
            self.work(Switch("button", button), False)
            self.wait(0.6)

    def succeed(self, piece=0):
        for hand in (Hand(piece, is_closed=True), Hand(piece, place="home")):
            self.toy.obey(hand)
            self.wait(0.6)
        self.wait(0.6)

    def start_game(self):
        while self.page["game"]["phase"] == "menu":
            self.press("ok")


def test_the_scoreboard_follows_results_undo_and_a_power_cut():
    bench = Bench()
    bench.start_game()
    dealt = bench.page["game"]
    assert len(dealt["specialists"]) == 12 and dealt["scores"] == ["$0", "$0"]
    bench.succeed()
    won = bench.page["game"]
    assert won["scores"] == [dealt["card"]["worth"], "$0"] and won["done"] == [dealt["card"]["name"]]
    bench.work(POWER, False)
    bench.work(POWER, True)
    assert bench.page["game"] == won | {"news": None}
    bench.press("back")
    assert bench.page["game"] == dealt | {"news": "undo"}


def test_parts_are_listed_in_the_order_that_they_came_out():
    bench, names = Bench(), []
    bench.start_game()
    for _ in range(12):
        names.append(bench.page["game"]["card"]["name"])
        bench.succeed()
    assert bench.page["game"]["done"] == names
    assert bench.page["game"]["phase"] == "over"


def test_an_idle_toy_has_no_news_until_it_falls_asleep():
    bench = Bench()
    for _ in range(119):
        bench.now_s += 1
        bench.toy.catch_up()
        assert bench.toy.news() == {}
    for _ in range(5):
        bench.wait(1)
    assert bench.page["asleep"]


def test_the_page_is_told_when_ok_would_leave_the_game():
    bench = Bench()
    bench.start_game()
    bench.press("back", held_s=0.7)
    assert bench.page["showing"] == "leaving"
    bench.press("back")
    assert bench.page["showing"] == "card"


@pytest.mark.parametrize(
    ("kind", "quiet", "sounding"), [("active", "0", "1"), ("active-low", "1", "0"), ("passive", "0", "Hz")]
)
def test_pin_levels(tmp_path, kind, quiet, sounding):
    board = tmp_path / "board.py"
    board.write_text(f'CHIP = "rp2040"\nCONTACTS = [2]\nNOSE = 15\nBUZZER = 16\nBUZZER_KIND = "{kind}"\n')
    bench = Bench(board)
    assert bench.page["levels"] == ["1", "0", quiet]
    bench.work(Switch("contact", 0), True)
    assert [level.split()[-1] for level in bench.page["levels"]] == ["0", "1", sounding]


def test_a_flood_is_slowed_to_the_limit_and_a_burst_is_not():
    throttle, now_s = inputs.Throttle(), 100.0
    assert not any(throttle.wait_s(now_s) for _ in range(inputs.MAX_PER_SECOND - 1))
    for _ in range(3 * inputs.MAX_PER_SECOND):
        now_s += throttle.wait_s(now_s)
    assert now_s == pytest.approx(103, abs=0.01)


def test_news_of_a_piece_that_comes_too_late_does_not_win_the_next_try():
    bench = Bench()
    bench.start_game()
    bench.press("ok", "next")
    bench.toy.obey(Hand(place="home"))
    bench.press("ok", "ok")
    assert bench.page["showing"] == "try" and bench.page["game"]["scores"] == ["$0", "$0"]


def test_two_presses_in_one_instant_both_count():
    bench = Bench()
    for button in ("next", "next", "back", "ok"):
        for down in (True, False):
            bench.work(Switch("button", button), down)
    assert bench.page["game"]["title"] == "Solo"


@pytest.mark.parametrize(
    ("missing", "won"), [(["BUTTON_BACK"], "Wrenched Ankle"), (["BUTTON_NEXT", "BUTTON_BACK"], None)]
)
def test_a_hand_plays_on_a_build_whose_buttons_count_as_they_come_up(board_with, missing, won):
    bench = Bench(board_with(**dict.fromkeys(missing)))
    bench.press("next")  # solo, where there is a NEXT to reach it with
    bench.start_game()
    due = bench.page["game"]["card"]["name"]
    bench.succeed(piece=2)
    assert bench.page["game"]["done"] == [won or due]
