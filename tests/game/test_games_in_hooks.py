"""A maker's games, listed in GAMES in hooks.py."""

import json

import pytest
from click.testing import CliRunner

from operation import games
from operation.config.deck import Deck
from operation.words import fr
from operation_tools.cli import main
from own_files import DOCS, OwnToy
from toy import Toy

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


def own_game(parent, body="", rules=""):
    """A hooks.py with the game Mine, and the rules Mines. `body` starts on line 11."""
    return f"""from operation import rules
from operation.games import Challenge, Classic, Game, Solo, Virus
from operation.games.challenge import ChallengeRules
from operation.modes import Mode
class Halved:
    def cards(self): return [(card[0], 37.5) + card[2:] for card in super().cards()[:2]]
class Mine({parent}):
    name = "mine"
    title = staticmethod(lambda words: ("Mine", "My own"))

    {body}
class Mines(rules.Game):
    {rules or "pass"}
GAMES = [Mine]
"""


def choose(toy, place=4):
    toy.play("next, " * place + "ok")
    while toy.state == "setup":
        toy.play("ok")
    return toy


def from_menu(folder, hooks, place=4):
    return choose(OwnToy(folder, {"hooks.py": hooks}), place)


def aside(toy):
    return [name for name in toy.files if "aside" in name]


def test_one_that_fails_after_its_opening_pages_is_named(tmp_path):
    toy = OwnToy(tmp_path, {"hooks.py": HOOKS, "teams.py": TEAMS.replace("().value()", "().valeu()")})
    toy.play(CHOOSE_TEAMS)
    assert toy.notices.startswith("teams.py, line 11: AttributeError") and "Restarted" not in toy.notices
    assert toy.state == "menu" and toy.games == OURS


@pytest.mark.parametrize("ending", ["Mode(over.system)", "'the end'"])
def test_one_whose_ending_fails_is_named(tmp_path, ending):
    toy = from_menu(tmp_path, own_game("Game", f"def ending(self, over): return {ending}"))
    toy.succeed(12)
    toy.play("ok")
    assert "The game Mine is left out" in toy.notices and (toy.state, toy.games) == ("menu", OURS)


def test_it_is_not_blamed_for_an_error_once_it_has_been_left(tmp_path):
    toy = from_menu(tmp_path, own_game("Game"))
    toy.play("menu, ok")
    toy.app.mode.view = lambda: 1 / 0
    Toy.play(toy, "next")
    assert "Unexpected error" in toy.notices and toy.games == [*OURS, "mine"]


@pytest.mark.parametrize("failure", ["[][0]", "self.typo", "int('x')"])
def test_a_bug_in_its_recall_leaves_our_table_alone(tmp_path, failure):
    toy = from_menu(tmp_path, own_game("Challenge", f"def recall(self, record): {failure}"), place=3)
    toy.succeed(12)
    toy.play("ok, ok, ok, cut")
    table = toy.files["challenge"]
    choose(toy)
    assert toy.notices.startswith("hooks.py, line 11: ") and toy.games == OURS
    assert toy.files["challenge"] == table and not aside(toy)


@pytest.mark.parametrize(
    ("failure", "files"), [("record['typo']", []), ("raise ValueError", ["mine.aside1"])]
)
def test_only_a_value_error_sets_its_own_records_aside(tmp_path, failure, files):
    body = f"records_file, record = 'mine', lambda self: [1]\n    def recall(self, record): {failure}"
    toy = from_menu(tmp_path, own_game("Game", body))
    toy.play("menu, ok, cut")
    choose(toy)
    assert aside(toy) == files and ("hooks.py, line 12: TypeError" in toy.notices) == (not files)


def test_a_record_that_would_spoil_our_table_is_refused(tmp_path):
    toy = from_menu(tmp_path, own_game("Halved, Challenge"))
    toy.succeed(2)
    assert 'Write records_file = "mine_records"' in toy.notices and "challenge" not in toy.files


LAY_OUT = "def lay_out(self, players, first): return Mines([150] * 12, players, first)"


@pytest.mark.parametrize(
    ("change", "score", "shown"),
    [("-= 200", -50, "-$50"), ("/= 2", 75, "$75"), ("/= -4", -37.5, "-$37.50")],
)
def test_penalties_and_fractions_are_saved_and_read_well(tmp_path, change, score, shown):
    rules = f"def move_on(self, success, took_ms): self.scores[self.turn] {change}"
    toy = from_menu(tmp_path, own_game("Game", LAY_OUT, rules))
    toy.succeed()
    assert toy.play("cut, next") == ["resume", "card"] and toy.scores == [score, 0] and not toy.notices
    assert toy.view.rows[0][2] == shown


@pytest.mark.parametrize("parent", ["Classic", "Virus", "Challenge"])
def test_any_of_ours_can_be_given_fractions(tmp_path, parent):
    toy = from_menu(tmp_path, own_game("Halved, " + parent, "records_file = 'mine'"))
    toy.succeed(2)
    assert toy.play("cut") == ["resume", "over"] and sum(toy.scores) == 75 and not toy.notices


def test_a_fraction_follows_the_language():
    assert Deck([], [], "€", fr).money(-37.5) == "-37,50\u00a0€"


def test_rules_whose_state_lacks_their_parents_are_named_with_the_fix(tmp_path):
    toy = from_menu(tmp_path, own_game("Game", LAY_OUT, "STATE, lives = ('lives',), 3"))
    assert "lacks 'pile'" in toy.notices and "STATE = rules.Game.STATE + (" in toy.notices
    assert toy.games == OURS and "game" not in toy.files


def test_a_game_added_to_the_firmware_keeps_its_name_and_needs_no_hooks(tmp_path, monkeypatch):
    class Added(games.Game):
        name, title = "mine", staticmethod(lambda words: ("Added", "In a copy of the project"))

    monkeypatch.setattr(games, "GAMES", (*games.GAMES, Added))
    toy, was_up = from_menu(tmp_path, own_game("Game")), []
    assert "another game is called 'mine'" in toy.notices
    load = toy.import_hooks
    toy.import_hooks = lambda: was_up.append(any(toy.screen)) or load()
    toy.play("cut")
    assert was_up == [True] and type(toy.game) is Added


FILLS_THE_MEMORY = "def on_event(event):\n    if event['event'] == 'result': raise MemoryError\n"


def test_one_of_ours_plays_on_when_a_hook_fills_the_memory(tmp_path):
    toy = from_menu(tmp_path, own_game("Game") + FILLS_THE_MEMORY, place=3)
    assert "resume" not in toy.play("ok, ok, wait 100, ok, ok, menu, ok, wait 100")
    assert (toy.state, toy.games) == ("menu", OURS)


def test_they_leave_the_menu_when_a_hook_fills_the_memory(tmp_path):
    toy = from_menu(tmp_path, own_game("Game") + FILLS_THE_MEMORY)
    toy.play("ok, ok, wait 100")
    assert (toy.state, toy.games) == ("menu", OURS) and "Restarted" not in toy.notices
    toy.write({"hooks.py": own_game("Game")})
    assert toy.play("cut") == ["resume", "card"] and sum(toy.scores) > 0


def test_one_whose_rules_ignore_its_seats_is_named(tmp_path):
    toy = from_menu(tmp_path, own_game("Challenge", "seats = (2,)"))
    assert "lay_out must make rules for 2 players" in toy.notices and toy.games == OURS


def test_its_own_limit_shows_everywhere_even_if_it_is_a_fraction(tmp_path):
    toy = from_menu(tmp_path, own_game("Game", "def allowed_ms(self): return 10_001 / 2"))
    assert toy.shows("5 seconds") and toy.clock_ms == 5000
    assert toy.play("ok, wait 5100") == ["begin", "result", "card"] and not toy.notices


def test_a_challenge_that_ends_in_debt_takes_no_place(tmp_path):
    body = "def cards(self): return [(card[0], -50) for card in super().cards()[:1]]"
    toy = from_menu(tmp_path, own_game("Challenge", body))
    toy.succeed()
    assert toy.state == "over" and toy.scores == [-50] and toy.game.best() == []
