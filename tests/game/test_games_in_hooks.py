"""A maker's games, listed in GAMES in hooks.py."""

import json

import pytest
from click.testing import CliRunner

from operation_tools.cli import main
from own_files import DOCS, OwnToy

TEAMS = (DOCS / "recipes/teams.py").read_text()
HOOKS = "from teams import Teams\n\nGAMES = [Teams]\n"
OURS = ["classic", "solo", "virus", "challenge"]
NEXT_LINE = TEAMS.count("\n") + 1
CHOOSE_TEAMS = "next, next, next, next, ok, ok, ok, ok, ok"


def with_teams(folder, more="", **options):
    return OwnToy(folder, {"hooks.py": HOOKS, "teams.py": TEAMS + more}, **options)


def sim(folder, options, inputs="", more=""):
    with_teams(folder, more)
    extras = [f"--extra={folder / name}" for name in ("hooks.py", "teams.py")]
    return CliRunner().invoke(main, ["sim", "--seed", "1", *extras, *options.split()], inputs)


def test_it_follows_ours_in_the_menu_with_undo_and_a_save(tmp_path):
    toy = with_teams(tmp_path)
    assert toy.games == [*OURS, "teams"]
    toy.play(CHOOSE_TEAMS + ", ok, touch 1, ok, ok")
    assert toy.play("cut") == ["resume", "card"] and sum(toy.scores) == 600
    assert toy.play("back") == ["undo", "card"] and toy.scores == [0, 0] and not toy.notices


def test_sim_plays_it_by_name(tmp_path):
    lines = sim(tmp_path, "--game Teams", "ok\ntouch 1\nok\nok\ncut\n").stdout.splitlines()
    assert lines[0].startswith("Start teams") and lines[-2].startswith("Resume teams") and "$600" in lines[5]
    last = json.loads(sim(tmp_path, "--game teams --json", "ok\n" * 24).stdout.splitlines()[-1])
    assert last["event"] == "over" and sum(last["scores"]) == 2850


@pytest.mark.parametrize(
    ("options", "more", "code", "said"),
    [
        ("--game teams --players 3", "", 1, "Teams is for 2 players."),
        ("--game tems", "", 2, "challenge, teams, free"),
        ("--game teams", "oops\n", 1, f"teams.py, line {NEXT_LINE}, from hooks.py, line 1: NameError"),
        ("--game teams", "    def fill_in(self, event): pass\n", 0, "KeyError: 'verb'. The game Teams is"),
        ("--game teams", "    def card_view(self): 1 / 0\n", 0, "left out until the next start.\nMenu."),
    ],
)
def test_sim_says_why_it_cannot(tmp_path, options, more, code, said):
    result = sim(tmp_path, options, more=more)
    assert result.exit_code == code and said in result.output


def test_the_hooks_wait_for_the_first_screen_unless_it_is_their_games(tmp_path):
    toy, was_up = with_teams(tmp_path, game="classic"), []
    load = toy.import_hooks
    toy.import_hooks = lambda: was_up.append(any(toy.screen)) or load()
    toy.play("cut, menu, ok, cut," + CHOOSE_TEAMS + ", cut")
    assert was_up == [True, True, False] and toy.game.name == "teams"


@pytest.mark.parametrize(
    ("more", "said"),
    [
        ('    name = "classic"', "another game is called 'classic'. In its class, write name = \"teams\""),
        ('    name = "Free"', "another game is called 'Free'"),
        ('    name = ""', "its name is ''"),
        ("    name = 5", "its name is 5"),
        ("    seats = 2", "such as (2,)"),
        ("    limits_s = ()", "such as (0,)"),
        ('    records_file = "game"', 'records_file = "teams_records"'),
        ('    title = staticmethod(lambda words: "Teams")', "title must return two texts"),
        ("from operation.games.game import Game\nclass Teams(Game): name = 'teams'", "it has no title"),
        ("Teams = 'teams'", "with no quotes"),
    ],
)
def test_one_that_is_wrongly_described_is_left_out(tmp_path, more, said):
    toy = with_teams(tmp_path, more)
    assert toy.games == OURS and toy.notices.startswith("hooks.py, line 3: ") and said in toy.notices


def test_the_second_of_two_with_one_name_is_left_out(tmp_path):
    toy = OwnToy(tmp_path, {"hooks.py": TEAMS + "class Again(Teams): pass\nGAMES = [Teams, Again]"})
    assert toy.games == [*OURS, "teams"] and 'name = "again". The game Again is left out' in toy.notices


@pytest.mark.parametrize("failure", ["1 / 0", "[][0]", "self.typo", "__import__('sys').exit()"])
@pytest.mark.parametrize("method", ["cards", "lay_out", "check", "fill_in", "card_view", "try_view", "news"])
def test_one_that_fails_is_named_and_its_save_waits_until_it_is_mended(tmp_path, method, failure):
    toy = with_teams(tmp_path, game="teams")
    toy.succeed()
    toy.write({"teams.py": TEAMS + f"    def {method}(self, *arguments): {failure}\n"})
    toy.play("cut")
    if toy.state == "card":
        toy.play("ok")
    if toy.state == "try":
        toy.play("touch 1")
    assert toy.state == "menu" and "Restarted" not in toy.notices
    if (method, failure) != ("check", "[][0]"):  # that is how a check refuses a damaged save
        assert toy.notices.startswith(f"teams.py, line {NEXT_LINE}: ") and toy.games == OURS
        assert toy.files["errors.log"].count(b"left out") == 1 and toy.shows(f"teams.py, line {NEXT_LINE}")
    toy.play("ok, ok, ok, ok, ok, ok, ok, ok, cut")
    assert toy.game.name == "classic"
    toy.write({"teams.py": TEAMS})
    toy.play("menu, ok, cut")
    assert toy.game.name == "teams" and toy.scores == [200, 0]


def test_a_save_waits_while_the_file_cannot_be_imported(tmp_path):
    toy = with_teams(tmp_path, game="teams")
    toy.succeed()
    toy.write({"teams.py": TEAMS + "oops"})
    toy.play("cut, cut")
    assert toy.state == "menu" and f"teams.py, line {NEXT_LINE}, from hooks.py, line 1" in toy.notices
    toy.write({"teams.py": TEAMS})
    assert toy.play("cut") == ["resume", "card"] and toy.scores == [200, 0]


def test_failing_games_cost_no_restart_and_spare_the_others(tmp_path):
    broken = "class Bad%d(Teams):\n    name, lay_out = 'bad%d', lambda *_: None\n"
    hooks = TEAMS + "".join(broken % (number, number) for number in range(5))
    toy = OwnToy(tmp_path, {"hooks.py": hooks + "GAMES = [Bad0, Bad1, Bad2, Bad3, Bad4, Teams]"})
    toy.play("next, next, next, next, ok, ok, ok," * 5 + CHOOSE_TEAMS)
    assert toy.game.name == "teams" and toy.notices.count(f"hooks.py, line {NEXT_LINE + 10}: ") == 5
