"""Nothing is lost to a power cut, a bad save, a loose screen or a bug."""

import json
from binascii import crc32
from pathlib import Path

import pytest

from operation import games, supervisor
from operation.modes.match import Card
from operation.storage import error_log, save_files
from toy import Toy

SAMPLES = Path(__file__).parent / "saves_v1"


def sample(name):
    return {path.name: path.read_bytes() for path in (SAMPLES / name).iterdir()}


def test_version_1_classic_save_opens_whole():
    toy = Toy(files=sample("classic"))
    resume = toy.last("resume")
    assert (resume["game"], resume["limit_s"], toy.scores, toy.volume) == (
        "classic",
        60,
        [200, 100, 0],
        "soft",
    )
    assert toy.card == (1, "specialist", "Butterflies in Stomach", 200) and len(resume["specialists"]) == 12
    toy.play("back")
    assert toy.card[:2] == (3, "doctor") and not toy.notices


def test_version_1_solo_save_and_records_open_whole():
    toy = Toy(files=sample("solo"))
    assert toy.scores == [2] and toy.shows("1.2 s")
    toy.play("menu, ok, next, ok")
    assert toy.shows("Best time 7.2 s") and not toy.notices


def test_version_1_virus_save_opens_whole():
    toy = Toy(files=sample("virus"))
    assert (toy.scores, toy.card) == ([3, 4, 0], (1, "doctor", "left leg", 3)) and not toy.notices


@pytest.mark.parametrize("game", ["classic", "solo", "virus"])
def test_a_try_cut_short_is_announced_again_and_undo_still_works(game):
    toy = Toy(game)
    first = toy.card
    toy.succeed()
    second, scores = toy.card, toy.scores
    assert toy.play("ok, cut") == ["begin", "resume", "card"]
    assert (toy.card, toy.scores) == (second, scores)
    toy.play("back")
    assert toy.card == first


def test_a_finished_game_comes_back_as_finished():
    toy = Toy("virus")
    toy.succeed(12)
    assert toy.play("cut, ok, cut") == ["resume", "over", "menu", "menu"]


def test_the_menu_remembers_players_and_limit():
    toy = Toy()
    toy.play("ok, next, ok, ok, next, ok, ok, ok, menu, ok, cut, next, next, ok, ok, ok, ok")
    start = toy.last("start")
    assert (start["game"], start["players"], start["limit_s"]) == ("virus", 3, 60)


def test_it_writes_only_between_tries_and_only_what_changed():
    toy = Toy("classic", limit_s=30)
    writes = []
    write = toy.folder.write
    toy.folder.write = lambda name, data: (writes.append(data), write(name, data))
    toy.play("next, next, touch 1, cut, wait 200000, ok, ok, wait 9000, menu, back")
    assert writes == []
    toy.play("ok")
    assert len(writes) == 1 and len(writes[0]) < 512


def resealed(content, change):
    data = save_files.decode(content)
    change(data)
    return save_files.encode(data)


SPOILED = {
    "empty": lambda content: b"",
    "cut short": lambda content: content[:-1],
    "one digit changed": lambda content: content.replace(b"200", b"300"),
    "not text": lambda content: bytes(range(255, 0, -1)),
    "not a game": lambda content: save_files.encode([1, 2]),
    "null": lambda content: save_files.encode(None),
    "unknown card": lambda content: resealed(content, lambda save: save["state"].update(pile=[40])),
    "unknown player": lambda content: resealed(content, lambda save: save["undo"].update(turn=7)),
    "text for a score": lambda content: resealed(
        content, lambda save: save["state"].update(scores=["a"] * 3)
    ),
}


@pytest.mark.parametrize("spoil", SPOILED.values(), ids=SPOILED)
def test_a_damaged_game_is_set_aside_and_the_records_live(spoil):
    damaged = spoil(sample("classic")["game"])
    toy = Toy(files={"game": damaged, "game.aside1": b"older", "records": sample("solo")["records"]})
    assert "is damaged" in toy.notices and toy.shows("A save was set aside") and toy.all("menu")
    toy.play("next, ok")
    assert toy.shows("Best time 7.2 s")
    assert (toy.files["game.aside1"], toy.files["game.aside2"]) == (b"older", damaged)


@pytest.mark.parametrize("name", ["game", "settings", "records"])
def test_a_newer_save_is_set_aside(name):
    body = json.dumps({"future": True}).encode()
    newer = b"OPERATION 2 %08x\n" % crc32(body) + body
    toy = Toy(files={name: newer})
    toy.play("next, ok, ok, ok")
    assert "newer version" in toy.notices and toy.files[f"{name}.aside1"] == newer


def test_a_game_for_another_deck_is_set_aside_and_each_deck_keeps_its_records():
    robot = Toy(files=sample("solo"), board="pico-robot", deck="robot")
    assert "another deck" in robot.notices and robot.files["game.aside1"] == sample("solo")["game"]
    robot.play("next, ok")
    robot.succeed(6)
    assert robot.shows("Your best time!")
    robot.play("ok")
    classic = Toy("solo", files=robot.files)
    assert classic.shows("Best time 7.2 s")


def refuse(*arguments):
    raise OSError(28)


def test_a_bad_save_that_cannot_be_moved_is_not_overwritten():
    toy = Toy()
    toy.files["game"] = b"precious"
    rename, toy.folder.rename = toy.folder.rename, refuse
    toy.play("cut")
    toy.folder.rename = rename
    toy.play("next, ok, ok, ok, menu, ok")
    assert toy.files["game"] == b"precious"


def test_with_full_storage_play_goes_on_with_one_warning():
    toy = Toy("classic")
    toy.folder.write = refuse
    assert toy.succeed(12)[-1] == "over"
    assert toy.notices.count("Cannot save") == 1


@pytest.mark.parametrize("change", ["remove", "write"])
def test_a_game_can_be_left_when_its_save_cannot_be_changed(change):
    toy = Toy("classic")
    setattr(toy.folder, change, refuse)
    assert toy.play("menu, ok")[-1] == "menu"


@pytest.mark.parametrize("away_ms", [0, 3000])
def test_an_unplugged_screen_does_not_stop_play_and_comes_back(away_ms):
    toy, twin = Toy("classic"), Toy("classic")
    toy.bus.plug(False)
    if away_ms:
        assert toy.succeed(2).count("result") == twin.succeed(2).count("result")
    toy.bus.plug(True)
    toy.play("wait 8000")
    assert toy.screen == twin.screen


def broken(*arguments):
    raise ZeroDivisionError("a bug")


def test_an_error_silences_the_buzzer_is_logged_and_restarts_into_the_saved_game():
    toy = Toy("classic")
    toy.succeed()
    card = toy.card
    toy.app.mode.step = broken
    toy.set_contact(0, True)
    toy.set_contact(0, False)
    toy.jump(10)
    assert not toy.nose and not toy.tone_hz
    toy.advance(10)
    assert toy.all("resume") and toy.card == card
    assert b"ZeroDivisionError: a bug" in toy.files["errors.log"]


def test_errors_that_keep_coming_end_in_free_play_and_a_bounded_log(monkeypatch):
    toy = Toy("classic")
    save = toy.files["game"]
    monkeypatch.setattr(Card, "view", broken)
    for _ in range(5):
        toy.power_on()
        toy.advance(1000)
    assert toy.last("start")["game"] == "free" and len(toy.errors) == 5 * supervisor.RESTARTS
    assert 1000 < len(toy.files["errors.log"]) <= error_log.LOG_BYTES
    assert toy.files["game"] == save
    toy.errors.clear()
    assert toy.play("back") == ["menu"]  # not back into the game that fails


@pytest.mark.parametrize("fails", ["import", "traceback"])
def test_the_game_restarts_even_with_no_memory_for_the_log(monkeypatch, fails):
    def no_memory(_):
        raise MemoryError

    toy = Toy("classic")
    if fails == "import":
        monkeypatch.delattr("operation.storage.error_log")
        monkeypatch.setattr("operation.storage.__getattr__", no_memory, raising=False)
    else:
        toy.traceback = no_memory
    toy.buttons_down = broken
    toy.advance(10)
    del toy.buttons_down
    toy.advance(10)
    assert toy.all("resume") and "errors.log" not in toy.files


def test_if_even_free_play_fails_the_reflex_still_works():
    toy = Toy()
    toy.buttons_down = broken
    toy.advance(1000)
    toy.set_contact(0, True)
    toy.advance(10)
    assert toy.nose
    toy.set_contact(0, False)
    toy.advance(300)
    assert not toy.nose and len(toy.errors) == supervisor.RESTARTS + 1


def test_a_game_that_was_set_aside_comes_back_with_its_deck():
    classic = Toy("classic")
    classic.succeed(2)
    robot = Toy("virus", files=classic.files, board="pico-robot", deck="robot")
    robot.succeed()
    again = Toy(files=robot.files)
    assert (again.card, again.scores) == (classic.card, classic.scores)
    assert Toy(files=again.files, board="pico-robot", deck="robot").scores == robot.scores


def test_but_not_over_a_newer_game_and_never_twice():
    older, newer = sample("classic")["game"], sample("virus")["game"]
    toy = Toy(files={"game": newer, "game.aside1": older, "game.aside2": b"damaged", "game.aside-x": b""})
    assert toy.last("resume")["game"] == "virus"
    assert toy.play("menu, ok, cut, menu, ok, cut") == ["menu", "resume", "card", "menu", "menu"]
    assert set(toy.files) == {"game.aside2", "game.aside-x", "settings"}


def test_a_save_of_a_game_that_is_not_installed_is_set_aside():
    toy = Toy(files={"game": resealed(sample("classic")["game"], lambda save: save.update(game="teams"))})
    assert "not installed" in toy.notices and "game.aside1" in toy.files


def test_such_a_game_keeps_its_save_records_and_settings_while_others_are_played(monkeypatch):
    class Sprint(games.Challenge):
        name, records_file, limit_setting = "sprint", "sprints", "sprint_s"

    with monkeypatch.context() as installed:
        installed.setattr(games, "GAMES", (*games.GAMES, Sprint))
        own = Toy()
        own.play("next," * 4 + "ok, next, ok," + "ok," * 26 + "next, ok, ok")
    without = Toy(files=own.files)
    without.play("next," * 3 + "ok, ok," + "ok," * 27 + "cut")
    assert without.state == "menu" and "challenge" in without.files

    monkeypatch.setattr(games, "GAMES", (*games.GAMES, Sprint))
    mended = Toy(files=without.files)
    assert (mended.game.name, mended.scores, mended.game.best()) == ("sprint", own.scores, own.game.best())
    mended.play("menu, ok," + "next," * 4 + "ok")
    assert mended.shows("45 seconds")


@pytest.mark.parametrize("inputs", ["", "ok"])
def test_a_jammed_bus_is_left_alone_for_most_of_the_time(inputs):
    toy, jammed_ms = Toy("classic", SLEEP_S=0), 0
    toy.play(inputs)

    def jam(address, data):
        nonlocal jammed_ms
        jammed_ms += 1000
        toy.now_ms += 1000
        raise OSError(116)

    writeto, toy.bus.writeto = toy.bus.writeto, jam
    toy.play("wait 300000")
    assert 0 < jammed_ms < 0.05 * 300_000
    toy.bus.writeto = writeto
    toy.play("next, wait 61000")
    assert toy.notices.endswith("The screen answers.")


@pytest.mark.parametrize("screen", ["ssd1306", None])
@pytest.mark.parametrize("between", ["soft", "loud"])
def test_each_change_of_the_board_files_sound_wins_over_the_menus(between, screen):
    toy = Toy(SOUND="off")
    toy.play("back, back, ok, cut")
    assert toy.volume == "loud"
    toy = Toy(files=toy.files, SOUND=between, DISPLAY=screen)
    assert toy.volume == between
    assert Toy(files=toy.files, SOUND="off").volume == "off"
