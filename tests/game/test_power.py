"""Sleep and the battery gauge."""

import pytest

from toy import Toy

DARK = bytes(1024)


def test_it_sleeps_after_sleep_s_and_the_waking_press_does_nothing_else():
    toy = Toy("classic")
    toy.succeed()
    screen = toy.screen
    assert toy.play("wait 119000") == []
    assert toy.play("wait 2000") == ["sleep"] and toy.screen == DARK
    for button in ("ok", "next", "back", "menu"):
        assert toy.play(f"wait 86400000, {button}")[-1:] == ["wake"]
        assert toy.screen == screen
    assert toy.play("ok") == ["begin"]


def test_a_touch_wakes_it_and_buzzes():
    toy = Toy()
    assert toy.play("wait 130000, hold 2") == ["sleep", "touch", "wake"] and toy.nose


@pytest.mark.parametrize("needs_processor", [False, True])
def test_it_never_sleeps_during_a_try(needs_processor):
    toy = Toy("classic")
    toy.scanner.needs_processor = needs_processor
    assert toy.play("ok, wait 590000, ok, wait 110000") == ["begin", "result", "card"]


def test_zero_never_sleeps():
    assert Toy(SLEEP_S=0).play("wait 600000") == []


@pytest.mark.parametrize("sleep_s", [1, 120])
def test_a_stuck_contact_or_button_does_not_keep_it_awake(sleep_s):
    toy = Toy(SLEEP_S=sleep_s)
    toy.set_button("next", True)
    assert toy.play("hold 1, wait 130000") == ["touch", "stuck", "sleep"]
    assert not toy.nose and not toy.tone_hz
    assert toy.play("ok") == ["wake"]


def test_a_computer_keeps_it_awake_and_wakes_it():
    toy = Toy()
    toy.computer = True
    assert toy.play("wait 600000") == []
    toy.computer = False
    assert toy.play("wait 122000") == ["sleep"]
    toy.computer = True
    assert toy.play("wait 10") == ["wake"]


@pytest.mark.parametrize(
    ("cells", "mv", "bars"),
    [
        ("3-alkaline", 4500, 3),
        ("3-alkaline", 3500, 1),
        ("2-alkaline", 2700, 2),
        ("3-nimh", 3300, 0),
        ("lipo", 3450, 0),
    ],
)
def test_the_gauge_goes_by_the_kind_of_cells(cells, mv, bars):
    toy = Toy(BATTERY=cells)
    plain = toy.screen
    toy.cells_mv = mv
    toy.play("wait 3000")
    assert toy.app.battery.bars == bars and toy.screen != plain
    assert toy.shows("Battery low!") == (bars == 0)


def test_the_buzzers_load_sets_off_no_warning():
    toy = Toy()
    toy.battery_mv = lambda: 3000 if toy.tone_hz else 3600
    toy.play("cut, wait 3000, hold 1, wait 4000, release 1, wait 3000")
    assert toy.app.battery.bars == 1 and "low" not in toy.notices


def test_cells_at_the_limit_warn_once_and_usb_power_clears_it():
    toy = Toy()
    for toy.cells_mv in (3390, 3420, 3390, 3450, 3380):
        toy.play("wait 4000")
    assert toy.notices.count("battery is low") == 1
    toy.cells_mv = 0
    toy.play("wait 1000")
    assert toy.screen == Toy().screen


@pytest.mark.parametrize("game", ["classic", "solo", "virus"])
@pytest.mark.parametrize("behind", ["", "menu"])
def test_a_try_left_alone_for_ten_minutes_is_announced_again_and_the_toy_sleeps(game, behind):
    toy = Toy(game)
    toy.succeed()
    card, scores = toy.card, toy.scores
    assert toy.play(f"ok, {behind}, wait 598000") == ["begin"]
    assert toy.play("wait 5000") == ["card", "sleep"] and (toy.card, toy.scores) == (card, scores)
    assert toy.play("ok, ok") == ["wake", "begin"]


def test_a_try_with_a_long_limit_gets_all_of_it():
    assert Toy("classic", limit_s=999).play("ok, wait 998000") == ["begin"]


def test_the_batterys_notice_never_takes_the_place_of_another():
    toy = Toy(files={"game": b"damaged"})
    toy.cells_mv = 3000
    toy.play("wait 4000")
    assert toy.shows("Battery low!")
    toy.cells_mv = 0
    toy.play("wait 1000")
    assert toy.shows("A save was set aside")


def test_each_press_dismisses_one_notice():
    toy = Toy(files={"game": b"damaged"})
    toy.cells_mv = 3000
    toy.play("wait 4000, next")
    assert toy.shows("A save was set aside")
    toy.play("next")
    assert not toy.view.news
