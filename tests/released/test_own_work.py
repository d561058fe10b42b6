"""What 6e628ad saved opens whole, and what its users wrote from its manual still runs."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from operation_tools import paths
from toy import Toy

RELEASE = Path(__file__).parent / "6e628ad"
ENGLISH_TABLE = [[2850, 52800, "BBB"], [1300, 0, "AAA"]]
BOTH_TABLES = [[2850, 52800, "BBB"], [1800, 0, "CCC"], [1300, 0, "AAA"]]
SOLO_RECORD = {"best_ms": 7200, "longest_run": 12}
# The release's docs/extending.md: "Add it at the end of `every_game`".
LISTING = "    from operation.games.teams import Teams\n\n    yield Teams\n"


def toy_with(saves, language, folder):
    (folder / "deck.py").write_text(f"LANGUAGE = {language!r}")
    files = {path.name: path.read_bytes() for path in (RELEASE / "saves" / saves).iterdir()}
    return Toy(files=files, deck=str(folder / "deck.py"), SOUND="soft")


@pytest.mark.parametrize("language", ["en", "fr", "es", "de"])
@pytest.mark.parametrize(
    "saves, money, left_ms, table",
    [("english", 300, 58800, ENGLISH_TABLE), ("then-french", 100, 59400, BOTH_TABLES)],
)
def test_its_saves_open_whole_in_any_language(tmp_path, language, saves, money, left_ms, table):
    toy = toy_with(saves, language, tmp_path)
    assert (toy.scores, toy.clock_ms, toy.game.record(), toy.volume) == ([money], left_ms, table, "soft")
    assert toy.play("cut, back")[-2:] == ["undo", "card"] and toy.game.record() == table
    toy.play("menu, ok, next, ok")
    assert toy.game.record() == SOLO_RECORD and not toy.notices


def test_a_go_that_it_set_aside_for_a_change_of_language_comes_back(tmp_path):
    toy = toy_with("then-french", "fr", tmp_path)
    toy.play("menu, ok, cut")
    assert (toy.scores, toy.game.record()) == ([300], BOTH_TABLES) and not toy.notices


def test_a_cut_before_its_two_tables_are_written_as_one_doubles_no_row(tmp_path):
    toy = toy_with("then-french", "fr", tmp_path)
    toy.files["challenge"] = (RELEASE / "saves/then-french/challenge").read_bytes()
    toy.play("cut")
    assert toy.game.record() == BOTH_TABLES


def sim(folder, inputs, *options):
    """In that folder, whose own copy of the firmware comes first if it has one."""
    done = subprocess.run(
        [sys.executable, "-m", "operation_tools", "sim", "--json", "--seed", "1", *options],
        input="\n".join(inputs).encode(),
        cwd=folder,
        env=os.environ | {"PYTHONPATH": os.pathsep.join([str(folder), *sys.path])},
        capture_output=True,
    )
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_its_hook_runs(tmp_path):
    sim(tmp_path, ["ok", "ok"], "--game", "classic", "--extra", RELEASE / "hooks.py")
    assert (tmp_path / "results.csv").read_text().splitlines()[1] == '1,"Ankle Bone to Knee Bone",success,200'


def test_its_teams_recipe_plays_and_is_saved(tmp_path):
    games = shutil.copytree(paths.FIRMWARE, tmp_path / "operation") / "games"
    shutil.copy(RELEASE / "teams.py", games)
    table = games / "__init__.py"
    table.write_text(table.read_text().replace("\n\ndef game_named", LISTING + "\n\ndef game_named"))
    inputs = ["ok", "touch 1", "ok", "ok", "cut"] + ["ok"] * 22
    events = sim(tmp_path, inputs, "--game", "teams", "--board", RELEASE / "boards/pico-lcd.py")
    assert [sum(event["scores"]) for event in events if event.get("event") == "resume"] == [600]
    assert events[-1]["event"] == "over" and sum(events[-1]["scores"]) == 2850 + 400
