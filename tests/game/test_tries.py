"""What holds in every game: beginning and ending a try, undo, the buttons and the clock."""

import pytest

from operation import tunes
from operation.config.board import BUZZ_HZ
from operation.display.kinds import SCREENS
from toy import Toy


def outcomes(toy):
    return [result["outcome"] for result in toy.all("result")]


def tones_during(toy, ms):
    heard = []
    for _ in range(ms // 10):
        toy.advance(10)
        heard.append(toy.tone_hz)
    return [hz for hz, before in zip(heard, [0, *heard]) if hz and hz != before]


@pytest.mark.parametrize("inputs", ["", "ok", "ok, ok, ok, ok, ok, ok", "next, ok," + "ok," * 24], ids=len)
def test_a_touch_buzzes_at_any_time_for_at_least_the_hold(inputs):
    toy = Toy()
    toy.play(inputs + ", wait 2000")
    toy.set_contact(4, True)
    toy.set_contact(4, False)
    assert toy.nose and toy.tone_hz == BUZZ_HZ
    toy.advance(150)
    assert toy.nose
    toy.advance(40)
    assert not toy.nose and not toy.tone_hz and outcomes(toy) in ([], ["success"] * 12)


def test_putting_a_part_back_costs_the_next_player_nothing():
    toy = Toy("classic")
    toy.play("touch 3, ok, ok")
    assert outcomes(toy) == ["success"]


def test_the_garbage_of_putting_a_part_back_is_collected_before_the_try():
    toy, collections = Toy("classic"), []
    toy.collect_garbage = lambda: collections.append(toy.state)
    for inputs in ("touch 3", "wait 1000", "ok", "wait 3000", "menu", "back"):
        toy.play(inputs)
        toy.app.tidy()
    assert toy.state == "try" and collections == ["card"]


@pytest.mark.parametrize("contact", range(1, 13))
def test_any_edge_fails_the_try(contact):
    toy = Toy("classic")
    toy.play(f"ok, touch {contact}")
    assert outcomes(toy) == ["touch"] and toy.last("touch")["contacts"] == [contact]


def test_next_gives_up_and_back_does_nothing():
    toy = Toy("classic")
    assert toy.play("ok, back") == ["begin"]
    toy.play("next")
    assert outcomes(toy) == ["pass"]


@pytest.mark.parametrize("late_ms", [0, 10, 5000])
def test_a_touch_before_the_press_wins_however_late_the_program_hears(late_ms):
    toy = Toy("classic")
    toy.play("ok")
    toy.set_contact(0, True)
    toy.set_contact(0, False)
    toy.set_button("ok", True)
    toy.jump(late_ms)
    toy.advance(100)
    assert outcomes(toy) == ["touch"]
    assert len(toy.all("begin")) == 1  # nor does that press begin the next try


def test_a_touch_still_inside_the_filter_at_the_press_wins_too():
    toy = Toy("classic")
    toy.play("ok")
    toy.scanner.settle = lambda: toy.set_contact(0, True)
    toy.play("ok")
    assert outcomes(toy) == ["touch"]


def test_a_double_press_wins_nothing():
    toy = Toy("classic")
    for down in (True, False, True, False):
        toy.set_button("ok", down)
        toy.advance(100)
    assert len(toy.all("begin")) == 1 and outcomes(toy) == []


@pytest.mark.parametrize(("button", "item"), [("next", "Solo"), ("back", "Wiring test")])
def test_a_bouncing_button_is_one_press(button, item):
    toy = Toy()
    for down, ms in [(1, 1), (0, 2), (1, 3), (0, 9), (1, 90), (0, 5), (1, 2), (0, 12), (1, 1), (0, 200)]:
        toy.set_button(button, bool(down))
        toy.advance(ms)
    assert toy.shows(item)


def test_a_button_that_is_stuck_from_power_on_blocks_nothing():
    toy = Toy("classic")
    toy.set_button("back", True)
    assert toy.play("cut, wait 2000, ok, ok") == ["resume", "card", "begin", "result", "card"]


@pytest.mark.parametrize("before_wrap_ms", [1, 300, 5000])
def test_the_clock_wrapping_changes_nothing(before_wrap_ms):
    toy = Toy("classic", limit_s=10)
    toy.now_ms = 2**30 - before_wrap_ms
    assert toy.play("cut, ok, wait 9000") == ["resume", "card", "begin"]
    assert toy.now_ms < 20000
    assert toy.play("wait 400") == ["result", "card"]


@pytest.mark.parametrize("game", ["classic", "solo", "virus"])
@pytest.mark.parametrize("mistake", ["ok, ok", "ok, touch 1", "ok, next"])
def test_undo_takes_back_the_last_result_and_only_that(game, mistake):
    toy = Toy(game)
    toy.succeed(2)
    card, scores = toy.card, toy.scores
    toy.play(mistake)
    assert toy.play("back, back") == ["undo", "card"]
    assert (toy.card, toy.scores) == (card, scores)


def test_undo_works_once_the_game_is_over():
    toy = Toy("classic")
    toy.succeed(12)
    assert toy.play("back, ok, ok") == ["undo", "card", "begin", "result", "over"]


def test_ok_still_begins_from_the_scores():
    toy = Toy("classic")
    toy.play("next")
    assert toy.shows("Scores, 12 to go")
    assert toy.play("ok") == ["begin"]


@pytest.mark.parametrize("before", ["", "ok"])
def test_leaving_asks_first(before):
    toy = Toy("classic")
    toy.play(before)
    assert toy.play("menu") == [] and toy.shows("Leave game?")
    assert toy.play("back") == [] and not toy.shows("Leave game?")
    assert toy.play("menu, ok, cut") == ["menu", "menu"]


@pytest.mark.parametrize("ending", ["ok", "touch 1", "wait 10000"])
def test_any_edge_counts_from_the_moment_that_a_try_ends_and_not_before(ending):
    toy, trust = Toy("classic", limit_s=10), []
    toy.scanner.expect_pauses = trust.append
    toy.play("ok")
    toy.play("back, menu, next")
    assert not any(trust)
    finish, while_scoring = toy.game.rules.finish, []
    toy.game.rules.finish = lambda *result: (while_scoring.append(trust[-1]), finish(*result))
    toy.play(ending)
    assert while_scoring == [True]


def test_the_question_is_no_shelter_from_a_touch():
    toy = Toy("classic")
    toy.play("ok, menu, touch 2")
    assert outcomes(toy) == ["touch"] and not toy.shows("Leave game?")


def test_the_menu_sets_up_the_game():
    toy = Toy()
    toy.play("ok, next, next, ok, next, ok, next, ok")
    assert toy.shows("Specialists, page 1 of 2")
    assert toy.play("ok, ok") == ["start", "card"]
    start = toy.last("start")
    assert (start["game"], start["players"], start["limit_s"], toy.card[0]) == ("classic", 4, 60, 2)


def test_tunes_mark_success_the_last_seconds_and_the_win():
    toy = Toy("virus", limit_s=10, deck="robot", board="pico-robot")
    toy.play("ok")
    assert tones_during(toy, 9000) == [tunes.LAST_SECONDS[0]] * 5
    for tune in [tunes.SUCCESS] * 5 + [tunes.WIN]:
        toy.set_button("ok", True)
        assert tones_during(toy, 2000) == [hz for hz in tune[::2] if hz]
        toy.set_button("ok", False)
        toy.play("wait 100, ok")


def test_a_tune_never_masks_the_buzz():
    toy = Toy("classic")
    toy.play("ok")
    toy.set_button("ok", True)
    toy.advance(10)
    toy.set_contact(0, True)
    assert tones_during(toy, 500) == [BUZZ_HZ]


def test_sound_can_be_soft_or_off_and_the_nose_still_lights():
    toy = Toy()
    toy.play("back, back, ok")
    assert toy.volume == "soft"
    toy.play("ok, cut, hold 1")
    assert toy.volume == "off" and toy.nose and not toy.tone_hz


@pytest.mark.parametrize("button", ["ok", "next"])
@pytest.mark.parametrize("ending", ["touch", "ok"])
def test_a_press_just_too_late_does_not_act_on_the_next_card(ending, button):
    toy = Toy("classic")
    toy.play("ok")
    for down in (True, False):
        toy.set_contact(0, down) if ending == "touch" else toy.set_button("ok", down)
        toy.advance(50)
    screen = toy.screen
    assert toy.play(button) == [] and toy.screen == screen
    assert toy.play("ok") == ["begin"]


def test_back_going_down_during_a_try_does_not_undo_its_result():
    toy = Toy("classic")
    toy.play("ok")
    toy.set_button("back", True)
    toy.advance(50)
    toy.set_contact(0, True)
    toy.advance(50)
    toy.set_button("back", False)
    assert toy.play("wait 1000") == [] and outcomes(toy) == ["touch"]


@pytest.mark.parametrize(
    ("held", "absent"), [("next", ["BUTTON_BACK"]), ("ok", ["BUTTON_BACK", "BUTTON_NEXT"])]
)
def test_with_fewer_buttons_the_last_one_is_held_to_leave(held, absent):
    toy = Toy("classic", **dict.fromkeys(absent))
    assert toy.succeed() == ["begin", "result", "card"] and not toy.shows("undo")
    for asks in (True, False, True):
        for down in (True, False):
            toy.set_button(held, down)
            toy.advance(600)
        assert toy.shows("Leave game?") == asks
    assert toy.play("ok") == ["menu"]


@pytest.mark.parametrize("played", [1, 12])
@pytest.mark.parametrize("pages", [1, 2])
def test_back_on_the_scores_goes_back_and_undoes_nothing(played, pages):
    toy = Toy("classic")
    toy.succeed(played)
    screen = toy.screen
    assert toy.play("next," * pages + "back") == [] and toy.screen == screen


@pytest.mark.parametrize(
    ("absent", "how_to_stay"),
    [(["BUTTON_BACK"], "stay"), (["BUTTON_BACK", "BUTTON_NEXT"], "Hold OK to stay")],
)
def test_sims_menu_holds_whichever_button_the_board_uses(absent, how_to_stay):
    toy = Toy("classic", **dict.fromkeys(absent))
    toy.play("menu")
    assert toy.shows("Leave game?") and toy.shows(how_to_stay)


def test_the_board_file_sets_the_pitch_and_the_sound_until_the_menu_changes_it():
    toy = Toy(SOUND="soft", BUZZ_HZ=440)
    toy.play("hold 1")
    assert (toy.volume, toy.tone_hz) == ("soft", 440)
    toy.play("release 1, back, back, ok, ok, cut")
    assert toy.volume == "loud" == Toy(files=toy.files, SOUND="soft").volume
    assert Toy(files=toy.files, SOUND="off").volume == "off"  # the newer choice


def test_a_build_with_no_menu_can_be_made_soft_whatever_was_saved():
    played = Toy()
    played.play("ok, next, ok, ok, ok, ok, ok")
    assert Toy(board="pico-minimal", files=played.files, SOUND="soft").volume == "soft"


@pytest.mark.parametrize("screen", SCREENS)
def test_a_polled_try_is_drawn_before_ok_and_looks_the_same(screen):
    plain, polled = (Toy("classic", limit_s=30, DISPLAY=screen) for _ in range(2))
    polled.scanner.needs_processor = True
    polled.play("next, back")
    polled.app.tidy()
    polled.scanner.expect_pauses = polled.app.system.display.draw = None  # so that calling either fails
    for inputs in ("ok", "wait 1200", "menu", "wait 1000", "back"):
        assert plain.play(inputs) == polled.play(inputs)
        assert plain.screen == polled.screen and plain.state == polled.state
    assert polled.state == "try"


@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.parametrize("text", ["Hurry!", "Schön ruhig"])
def test_a_notice_in_a_try_covers_one_line_for_three_seconds(screen, text):
    plain, toy = (Toy("classic", limit_s=30, DISPLAY=screen) for _ in range(2))
    for each in (plain, toy):
        each.play("ok")
    toy.app.system.display.add_notice("A longer one, that no screen has room for in a line")
    toy.app.system.display.add_notice(text)
    for each in (plain, toy):
        each.play("wait 2900")
    assert toy.shows(text)
    for each in (plain, toy):
        each.play("wait 200")
    assert toy.screen == plain.screen


def test_a_spike_on_a_contact_does_not_block_the_try():
    toy = Toy("classic")
    toy.scanner.closed = lambda: 1  # it reads closed, but has not passed the filter
    assert toy.play("ok") == ["begin"]
