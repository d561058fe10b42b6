"""Records and the game in progress, when the deck or its language changes."""

from itertools import count, permutations

import pytest

from operation.config import classic_deck, deck_check
from operation.games import solo
from operation.storage import save_files
from operation_tools.locale import words
from toy import Toy, sweep

PAIRS = list(permutations(["en", "fr", "es", "de"], 2))
FEW_PAIRS = [("en", "fr"), ("de", "es")]
KEPT = "Old records are kept"
ROBOT = {"board": "pico-robot", "deck": "robot"}
CLEAR = {"solo": "back, back, back, ok, next, ok", "challenge": "back, back, back, ok, next, next, ok"}
FILES = {"solo": "records", "challenge": "challenge"}


@pytest.fixture
def deck(tmp_path):
    numbers = count()

    def write(language="en", **settings):
        path = tmp_path / f"deck{next(numbers)}.py"
        lines = [f"{name} = {value!r}\n" for name, value in (settings | {"LANGUAGE": language}).items()]
        path.write_text("".join(lines), encoding="utf-8")
        return str(path)

    return write


def classic(setting, language):
    return list(words.on_the_device()[language].CLASSIC_DECK.get(setting, getattr(classic_deck, setting)))


def new_card(language):
    with words.speaking(language):
        return words.say("Operation {number}", number=13), "Surgeon", "remove", 100, 200


def with_a_record(game, **options):
    """At the menu, after a game with every part out."""
    toy = Toy(game, limit_s=60, **options)
    toy.succeed(len(toy.deck.operations))
    toy.play("ok" if game == "solo" else "ok, next, ok, ok, ok, ok")
    assert toy.state == "menu"
    return toy


def record_in(toy, game):
    return Toy(game, limit_s=60, files=toy.files).game.record()


@pytest.mark.parametrize("old, new", [pair if pair in FEW_PAIRS else sweep(*pair) for pair in PAIRS])
@pytest.mark.parametrize("game", ["classic", "solo", "virus", "challenge"])
def test_a_game_carries_on_in_another_language(deck, game, old, new):
    before = Toy(game, limit_s=60, deck=deck(old))
    before.succeed(2)
    after = Toy(files=before.files, deck=deck(new))
    old_rules, rules = before.game.rules, after.game.rules
    assert (rules.snapshot(), rules.before) == (old_rules.snapshot(), old_rules.before) and not after.notices


@pytest.mark.parametrize("old, new", [("en", "fr"), ("fr", "de"), ("es", "en")])
@pytest.mark.parametrize("game", FILES)
@pytest.mark.parametrize("is_edited", [False, True])
def test_records_carry_on_in_another_language(deck, game, old, new, is_edited):
    def build(language):
        cards = [("My own", "Me", "remove", 1, 2), *classic("OPERATIONS", language)[1:], new_card(language)]
        return {"board": "pico-plate", "deck": deck(language, **{"OPERATIONS": cards} if is_edited else {})}

    before = with_a_record(game, **build(old))
    (record,) = save_files.decode(before.files[FILES[game]]).values()
    menu = Toy(files=before.files, **build(new))
    after = Toy(game, limit_s=60, files=menu.files, **build(new))
    assert after.game.record() == record and not menu.notices
    assert list(save_files.decode(after.files[FILES[game]]).values()) == [record]


@pytest.mark.parametrize("language", ["en", "fr", "de"])
def test_a_go_that_never_saw_the_other_languages_table_does_not_erase_it(deck, language):
    english, french = with_a_record("challenge"), Toy("challenge", limit_s=60, deck=deck("fr"))
    french.succeed()
    toy = Toy(files=english.files | french.files, deck=deck(language))
    assert toy.play("back, cut") == ["undo", "card", "resume", "card"]
    assert record_in(toy, "challenge") == [[2850, 52800, "A--"]]


def test_a_place_that_waits_for_its_initials_moves_down_the_combined_table(deck):
    english, french = with_a_record("challenge"), Toy("challenge", limit_s=60, deck=deck("fr"))
    french.play("ok, ok, ok, wait 61000")
    tables = save_files.decode(english.files["challenge"]) | save_files.decode(french.files["challenge"])
    toy = Toy(files=french.files | {"challenge": save_files.encode(tables)})
    toy.play("ok, back, ok, ok, ok, ok")
    assert record_in(toy, "challenge") == [[2850, 52800, "A--"], [*french.scores, 0, "Z--"]]


@pytest.mark.parametrize("game", FILES)
def test_another_deck_says_that_the_old_records_are_kept_until_a_press(game):
    toy = Toy(files=with_a_record(game).files, **ROBOT)
    toy.play("cut")  # as when it is unplugged after flashing
    assert toy.shows(KEPT)
    toy.play("ok, cut")
    assert not toy.shows(KEPT) and toy.notices.count("old records are kept") == 2
    back = Toy(files=toy.files)
    assert record_in(back, game) and "old records" not in back.notices


def test_it_says_so_again_when_a_deck_with_records_is_left_again():
    files = with_a_record("solo").files
    for build in (ROBOT, {}, ROBOT, {}):
        toy = Toy(files=files, **build)
        assert toy.shows(KEPT) == (build == ROBOT)
        toy.play("next")
        files = toy.files


def test_a_run_of_edits_gives_one_notice_of_each_kind_and_sets_one_game_aside(deck):
    files, notices = Toy("challenge", limit_s=60, files=with_a_record("challenge").files).files, []
    for fee in range(5):
        toy = Toy(files=files, board="pico-plate", deck=deck(OPERATIONS=[("Mine", "Me", "remove", fee, 9)]))
        toy.play("next, next")
        files = toy.files
        notices.append(len(toy.all("notice")))
    assert notices == [2, 0, 0, 0, 0] and set(files) == {"challenge", "settings", "game.aside1"}


def test_with_no_records_a_new_deck_says_and_writes_nothing():
    classic = Toy("classic")
    classic.play("menu, ok")
    classic.files["viruses"] = b"the page's own"
    robot = Toy(files=classic.files, **ROBOT)
    assert not robot.notices and robot.files == classic.files


@pytest.mark.parametrize("game", FILES)
def test_a_game_that_comes_back_mends_damaged_records(game):
    playing = Toy(game, limit_s=60, files=with_a_record(game).files)
    back = Toy(files=Toy(files=playing.files | {FILES[game]: b"junk"}, **ROBOT).files)
    assert list(save_files.decode(back.files[FILES[game]]).values()) == [playing.game.record()] != [None]


@pytest.mark.parametrize("change", ["language", "deck and back"])
def test_a_cut_between_the_two_writes_and_then_a_change_loses_no_place(deck, change):
    older = with_a_record("challenge").files
    toy = Toy("challenge", limit_s=60, files=dict(older))
    toy.play("ok, ok, ok, wait 61000")
    files = toy.files | {"challenge": older["challenge"]}
    if change == "language":
        after = Toy(files=files, deck=deck("fr"))
    else:
        after = Toy(files=Toy(files=files, **ROBOT).files)
    assert after.game.record() == [[2850, 52800, "A--"], [*toy.scores, 0, "---"]]
    assert after.game.rules.place == 2


def test_solo_accepts_the_records_of_the_largest_deck():
    assert solo.MOST_PARTS == deck_check.MOST_CARDS


def test_a_cut_between_the_two_writes_of_its_initials_gives_a_go_one_place():
    toy = Toy("challenge", limit_s=60)
    toy.succeed(12)
    unsigned = toy.files["challenge"]
    toy.play("ok, next, ok, ok, ok")
    back = Toy(files=Toy(files=toy.files | {"challenge": unsigned}, **ROBOT).files)
    assert back.game.record() == [[2850, 52800, "A--"]]


@pytest.mark.parametrize("game", FILES)
def test_a_cut_just_as_a_game_comes_back_loses_no_record_that_was_set_meanwhile(game):
    aside = Toy(game, limit_s=60)
    aside.succeed()
    toy, moments = with_a_record(game), []
    (record,) = save_files.decode(toy.files[FILES[game]]).values()
    toy.files["game.aside1"] = aside.files["game"]
    rename = toy.folder.rename
    toy.folder.rename = lambda *names: (rename(*names), moments.append(dict(toy.files)))
    toy.play("cut")
    assert moments and all(Toy(files=files).game.record() == record for files in moments)


def set_aside(game):
    """At the menu, with records, and a game that has a copy of them."""
    playing = Toy(game, limit_s=60, files=with_a_record(game).files)
    playing.fail()
    robot = Toy(files=playing.files, **ROBOT)
    robot.files["game"] = Toy("virus").files["game"]  # so that the other has to wait
    toy = Toy(files=robot.files)
    toy.play("menu, ok")
    return toy


@pytest.mark.parametrize("game", FILES)
def test_records_are_not_called_cleared_while_a_copy_cannot_be(game):
    def full(*_):
        raise OSError(28)

    toy = set_aside(game)
    toy.folder.write = full
    toy.play(CLEAR[game])
    assert "Cannot save" in toy.notices and "cleared" not in toy.notices and FILES[game] in toy.files


@pytest.mark.parametrize("game", FILES)
def test_a_game_that_was_set_aside_brings_no_cleared_record_back(game):
    toy = set_aside(game)
    toy.play(CLEAR[game])
    assert "cleared" in toy.notices and "game.aside1" in toy.files
    assert toy.play("cut, back, cut").count("undo") == 1
    assert toy.game.name == game and not toy.game.record() and FILES[game] not in toy.files


@pytest.mark.parametrize("game", FILES)
def test_nor_does_a_saved_game_behind_the_menu(game):
    toy = Toy("free", files=Toy(game, limit_s=60, files=with_a_record(game).files).files)
    toy.play(f"back, {CLEAR[game]}, cut")
    assert toy.game.name == game and not toy.game.record() and FILES[game] not in toy.files


@pytest.mark.parametrize("game", FILES)
def test_records_cleared_in_one_language_are_cleared_in_all(deck, game):
    french = Toy(files=with_a_record(game).files, deck=deck("fr"))
    french.play(CLEAR[game])
    assert not record_in(french, game)
