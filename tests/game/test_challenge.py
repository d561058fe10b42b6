"""The challenge game, its table, and clearing records."""

import pytest

from operation.storage import save_files
from toy import Toy

CLEAR = "back, back, back, ok"


def go(limit_s=60, **options):
    return Toy("challenge", limit_s=limit_s, **options)


def table(toy):
    return [row for rows in save_files.decode(toy.files["challenge"]).values() for row in rows]


def run_out(toy, successes=0):
    toy.succeed(successes)
    toy.play("ok, wait 200000, wait 0" if toy.game.limit_s > 100 else "ok, wait 61000")
    assert toy.state == "over"


def test_success_pays_the_doctors_fee_and_the_clock_runs_only_in_tries():
    toy = go()
    fee = toy.card[3]
    toy.play("wait 100000, ok, wait 1400, ok, wait 100000")
    assert toy.scores == [fee] and toy.last("result")["left_ms"] == 58000 == toy.clock_ms
    assert toy.card[:2] == (1, "doctor") and toy.last("start")["players"] == 1


@pytest.mark.parametrize("failure", ["touch 2", "next"])
def test_a_failure_costs_five_seconds_and_the_card_goes_to_the_bottom(failure):
    toy = go()
    first = toy.card
    toy.play(f"ok, {failure}")
    assert toy.last("result")["left_ms"] == 60000 - 600 - 5000 and toy.scores == [0]
    toy.succeed(11)
    assert toy.card == first


def test_the_go_ends_when_the_time_is_out():
    toy = go(10)
    toy.succeed()
    assert toy.play("ok, wait 8700") == ["begin"]
    assert toy.play("wait 200") == ["result", "over"]
    assert (toy.last("result")["outcome"], toy.last("over")["time_ms"]) == ("timeout", 10000)


def test_a_penalty_can_end_it():
    toy = go(5)
    assert toy.fail() == ["begin", "touch", "result", "over"] and toy.last("result")["left_ms"] == 0


def test_the_go_ends_when_every_operation_is_done():
    toy = go()
    toy.succeed(12)
    assert (toy.scores, toy.last("over")["time_ms"], table(toy)) == ([2850], 7200, [[2850, 52800, "---"]])


def test_solo_reports_its_time_too():
    toy = Toy("solo")
    toy.succeed(12)
    assert toy.last("over")["time_ms"] == 7200


@pytest.mark.parametrize(
    ("presses", "initials"),
    [
        ("next, ok, back, ok, next, next, ok", "AZB"),
        ("ok", "---"),
        ("next, ok, ok, ok", "A--"),
        ("next, ok, menu, back, ok, back, ok, back, ok", "ZZZ"),
    ],
    ids=["three", "skipped", "one", "begun again"],
)
def test_initials(presses, initials):
    toy = go()
    run_out(toy, 1)
    toy.play(f"ok, {presses}")
    assert toy.state == "table" and toy.shows(initials + " <") and table(toy)[0][2] == initials
    assert toy.play("ok, cut") == ["menu", "menu"]


def test_more_money_ranks_higher_then_more_time_then_the_earlier_and_five_are_kept():
    toy = go()
    for letter, (successes, wait_ms) in enumerate(
        [(1, 0), (12, 3000), (12, 0), (12, 3000), (1, 0), (11, 0)], 1
    ):
        if successes < 12:
            run_out(toy, successes)
        else:
            toy.play(f"ok, wait {wait_ms}, ok")
            toy.succeed(11)
        toy.play("ok," + "next," * letter + "ok, ok, ok, next")
    assert [row[2][0] for row in table(toy)] == list("CBDFA")
    run_out(toy)
    assert toy.shows("Not on the table this time")
    toy.play("ok")
    assert toy.state == "table" and len(toy.view.rows) == 5


def test_a_cut_while_the_initials_are_entered_keeps_the_place():
    toy = go()
    run_out(toy, 2)
    assert toy.play("ok, next, ok, cut") == ["resume", "over"] and table(toy) == [[*toy.scores, 0, "---"]]
    toy.play("ok, next, ok, next, ok, next, ok, cut, ok")
    assert toy.state == "table" and len(table(toy)) == 1 and toy.shows("AAA <")


def test_undo_takes_the_place_back():
    toy = go()
    toy.succeed(12)
    toy.play("back")
    assert "challenge" not in toy.files and toy.clock_ms == 60000 - 12 * 600


@pytest.mark.parametrize("result", ["ok", "touch 1", "next"])
@pytest.mark.parametrize("cut", ["", "cut,"])
def test_undo_takes_back_the_result_and_its_five_seconds_but_not_the_trys_time(result, cut):
    toy = go()
    first = toy.card
    toy.play(f"ok, wait 49400, {result}, {cut} back")
    assert (toy.card, toy.scores, toy.clock_ms) == (first, [0], 10000)


def test_a_penalty_that_ended_the_go_can_be_undone_but_running_out_of_time_cannot():
    toy = go(5)
    toy.succeed()
    toy.play("ok, touch 1, back")
    assert (toy.state, toy.clock_ms) == ("card", 3800) and "challenge" not in toy.files
    assert toy.play("ok, wait 4000, back") == ["begin", "result", "over"] and len(table(toy)) == 1


def test_a_go_that_earned_nothing_takes_no_place():
    toy = go()
    run_out(toy)
    assert toy.shows("Not on the table this time") and "challenge" not in toy.files
    toy.play("ok")
    assert toy.shows("Nobody yet")


@pytest.mark.parametrize(
    ("inputs", "spares", "marks", "key"),
    [
        ("ok, wait 50000, cut", [], "*", "*resumed"),
        ("ok, ok, cut, back", [], "*", "*resumed"),
        ("", [1], "+", "+spares"),
        ("cut", [1], "*+", "*resumed  +spares"),
    ],
)
def test_a_resumed_go_and_one_with_spare_touches_are_marked(inputs, spares, marks, key):
    toy = go(spares=spares)
    toy.play(inputs)
    run_out(toy, 1)
    toy.play("ok, next, ok, ok, ok")
    assert toy.shows(f"A--{marks} <") and toy.shows(key)
    assert go(files=toy.files).game.best()[0][1] == "A--" + marks


def test_the_next_go_is_not_marked_for_a_cut_in_the_last():
    toy = go()
    toy.play("cut")
    run_out(toy, 1)
    toy.play("ok, ok, next")
    toy.succeed(12)
    assert [row[3:] for row in table(toy)] == [[], ["*"]]


@pytest.mark.parametrize("gap_ms", [100, 400])
@pytest.mark.parametrize(("successes", "state"), [(1, "initials"), (0, "table")])
def test_a_double_click_at_the_end_of_a_go_counts_once(successes, state, gap_ms):
    toy = go()
    run_out(toy, successes)
    for _ in range(2):
        toy.set_button("ok", True)
        toy.advance(50)
        toy.set_button("ok", False)
        toy.advance(gap_ms - 50)
    assert toy.state == state


def test_each_deck_and_limit_has_its_own_table():
    toy = go()
    run_out(toy, 1)
    toy.play("ok, ok, ok")
    assert len(go(files=toy.files).game.best()) == 1
    assert not go(30, files=toy.files).game.best()
    assert not go(files=toy.files, board="pico-robot", deck="robot").game.best()


def test_the_menu_offers_60_seconds_and_remembers_its_limit_apart_from_a_trys():
    toy = Toy()
    toy.play("next, next, next, ok")
    assert toy.shows("60 seconds")
    toy.play("next, ok, menu, ok, cut, next, next, next, ok, ok")
    assert toy.last("start")["limit_s"] == 45
    toy.play("menu, ok, ok, ok, ok")
    assert toy.shows("No limit")


@pytest.mark.parametrize(
    "rows",
    [[[1, 0, "A"]], [["1", 0, "AAA"]], [[1, 0, "AAA"]] * 6, "x", [[1, 0, [1, 2, 3]]], [[1, 0, "AAA", "?"]]],
)
def test_a_damaged_table_is_set_aside(rows):
    damaged = save_files.encode({f"{go().game.deck_id} 60": rows})
    toy = go(files={"challenge": damaged})
    assert "is damaged" in toy.notices and toy.files["challenge.aside1"] == damaged


def with_records(**options):
    toy = go(**options)
    run_out(toy, 1)
    toy.play("ok, ok, ok, next, ok, ok, ok, menu, ok")
    return toy


@pytest.mark.parametrize(
    ("answer", "left"),
    [
        ("ok", {"records", "challenge"}),
        ("next, back", {"records", "challenge"}),
        ("next, ok", {"challenge"}),
        ("next, next, ok", {"records"}),
    ],
)
def test_the_menu_clears_records_after_asking(answer, left):
    toy = with_records()
    toy.play(CLEAR)
    assert toy.shows("Clear records?") and toy.shows("Keep them")
    toy.play(f"{answer}, cut")
    assert {"records", "challenge"} & set(toy.files) == left


def test_clearing_spares_another_decks_records():
    robot = with_records(files=with_records().files, board="pico-robot", deck="robot")
    robot.play(f"{CLEAR}, next, next, ok")
    assert len(table(robot)) == 1 and go(files=robot.files).game.best()


@pytest.mark.parametrize("cut", ["", "cut,"])
def test_the_next_in_the_queue_cannot_undo_a_signed_place(cut):
    toy = go()
    run_out(toy, 1)
    toy.play(f"ok, next, ok, ok, ok, {cut} back, back, menu, ok")
    assert table(toy)[0][2] == "A--" and not toy.all("undo")


@pytest.mark.parametrize("game", ["solo", "challenge"])
def test_a_game_that_returns_from_being_set_aside_spares_newer_records(game):
    older, newer = Toy(game, limit_s=60), Toy(game, limit_s=60)
    older.succeed()
    newer.succeed(12)
    name = newer.game.records_file
    toy = Toy(files={"game.aside1": older.files["game"], name: newer.files[name]})
    assert toy.scores == older.scores and toy.files[name] == newer.files[name]
    toy.play("back")
    assert toy.files[name] == newer.files[name]


def test_with_full_storage_the_table_lasts_until_the_power_goes():
    def refuse(*arguments):
        raise OSError(28)

    toy = go()
    toy.folder.write = refuse
    for _ in range(3):
        run_out(toy, 1)
        toy.play("ok, ok, next")
    assert len(toy.game.best()) == 3
