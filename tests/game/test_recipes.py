"""The examples in the manual are the files in docs/recipes, and do what it says."""

import csv
import json
import os
import re
import runpy
import shutil
import subprocess
import sys
from pathlib import Path
from unittest.mock import MagicMock, call

import pytest

from operation_tools import paths
from operation_tools.cli.own_hooks import hooks_in
from operation_tools.virtual import script
from toy import Toy

DOCS = Path(__file__).parents[2] / "docs"
RECIPES = sorted((DOCS / "recipes").rglob("*.py"))


class Strip(list):
    shown = []

    def __init__(self, pin, count):
        super().__init__([None] * count)

    def write(self):
        self.shown.append(set(self))


@pytest.fixture
def cooking(monkeypatch, tmp_path, request):
    """A classic game with the recipe that the test is named for, and the `machine` that it talks to."""
    toy, machine = Toy("classic"), MagicMock()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setitem(sys.modules, "machine", machine)
    monkeypatch.setitem(sys.modules, "neopixel", MagicMock(NeoPixel=Strip))
    monkeypatch.setattr(Strip, "shown", [])
    recipe = DOCS / "recipes" / request.node.name.split("_")[1] / "hooks.py"
    with hooks_in({"hooks.py": recipe.read_bytes()}, lambda: toy.now_ms) as toy.import_hooks:
        toy.power_on()
        yield toy, machine


@pytest.mark.parametrize("path", RECIPES, ids=lambda path: path.parent.name)
def test_the_manual_shows_the_file(path):
    manual = "".join((DOCS / name).read_text(encoding="utf-8") for name in ("hooks.md", "extending.md"))
    assert path.read_text(encoding="utf-8") in manual


def test_lights_flash_red_and_celebrate(cooking):
    toy, _ = cooking
    toy.play("touch 1")
    assert Strip.shown == [{(60, 0, 0)}] * 3 + [{(0, 0, 0)}]
    toy.succeed(12)
    assert len(Strip.shown[-1]) == 4
    toy.play("wait 5000")
    assert Strip.shown[-1] == {(0, 0, 0)} and len(Strip.shown) == 44


def test_motor_shakes_for_a_moment(cooking):
    toy, machine = cooking
    toy.set_contact(0, True)
    toy.advance(300)
    assert machine.Pin().method_calls[-1] == call.on()
    toy.advance(200)
    assert machine.Pin().method_calls[-1] == call.off()


def test_servo_sits_up_until_the_next_try(cooking):
    toy, machine = cooking
    toy.play("touch 1, ok, touch 1, ok")
    assert machine.PWM().duty_ns.call_args_list == [call(1_000_000), call(2_000_000), call(1_000_000)]


def test_ouch_plays_the_cavitys_own_file(cooking):
    toy, machine = cooking
    toy.play("touch 1, touch 12")
    sent = [write.args[0].hex(" ") for write in machine.UART().write.call_args_list]
    assert sent == ["7e ff 06 12 00 00 01 fe e8 ef", "7e ff 06 12 00 00 0c fe dd ef"]


def test_log_has_a_row_for_each_result(cooking):
    toy, _ = cooking
    toy.play("ok, ok, cut, ok, touch 1")
    assert list(csv.reader(Path("results.csv").read_text(encoding="utf-8-sig").splitlines())) == [
        ["player", "operation", "outcome", "score"],
        ["1", "Ankle Bone to Knee Bone", "success", "200"],
        ["2", "Adam's Apple", "touch", "0"],
    ]


def logged(*names):
    """The log's names, once the recipe has started and has had a result for each of these."""
    on_event = runpy.run_path(str(DOCS / "recipes/log/hooks.py"))["on_event"]
    for name in names:
        on_event({"event": "result", "player": 1, "name": name, "outcome": "success", "scores": [1]})
    text = Path("results.csv").read_text(encoding="utf-8")
    assert text.startswith("\ufeffplayer,") and text.count("\ufeff") == 1
    return [row[1] for row in csv.reader(text.splitlines()[1:])]


def test_the_logs_names_are_text_in_a_spreadsheet(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    assert logged("Cœur", '"A", B') == ["Cœur", '"A", B']
    assert logged("=1+1", "+1", "-1", "@A1", "1/2")[2:] == ["'=1+1", "'+1", "'-1", "'@A1", "'1/2"]


def test_log_that_is_there_is_only_added_to(cooking):
    toy, _ = cooking
    shutil.copy(DOCS.parent / "tests/released/6e628ad/results.csv", ".")
    before = Path("results.csv").read_bytes()
    toy.succeed()
    assert Path("results.csv").read_bytes() == before + b'1,"Ankle Bone to Knee Bone",success,200\n'


def test_log_says_when_it_is_full(cooking):
    toy, _ = cooking
    Path("results.csv").write_bytes(b"x" * 100_000)
    for word in ("ok", "ok"):
        script.perform(toy, word)
    assert "results.csv is full" in toy.notices and Path("results.csv").stat().st_size == 100_000


def test_latch_cuts_the_power_and_the_game_carries_on(cooking):
    toy, machine = cooking
    toy.succeed()
    card = toy.card
    machine.Pin().on.side_effect = toy.power_off
    toy.play("wait 119000")
    assert toy.powered
    toy.play("wait 2000")
    assert not toy.powered and toy.play("cut") == ["resume", "card"] and toy.card == card


@pytest.mark.sweep
def test_a_new_game_needs_only_its_file_and_its_place_in_the_table(tmp_path):
    games = shutil.copytree(paths.FIRMWARE, tmp_path / "operation") / "games"
    shutil.copy(DOCS / "recipes/teams.py", games)
    listing = (DOCS / "extending.md").read_text(encoding="utf-8").split("```python\n")[-1].split("```")[0]
    table = games / "__init__.py"
    table.write_text(re.sub(r"(?m)^GAMES = .*", listing, table.read_text()))

    def sim(presses, *options):
        command = [
            sys.executable,
            "-m",
            "operation_tools",
            "sim",
            "--seed",
            "1",
            "--board",
            paths.BOARDS / "pico.py",
        ]
        path = os.pathsep.join([str(tmp_path), *sys.path])
        inputs = presses.replace(",", "\n").encode()
        done = subprocess.run(
            [*command, *options], input=inputs, env=os.environ | {"PYTHONPATH": path}, capture_output=True
        )
        assert done.returncode == 0, done.stderr
        return done.stdout.decode().splitlines()

    from_the_menu = sim("next," * 4 + "ok," * 5 + "ok, touch 1, ok, ok, cut")
    assert "(specialist): connect Ankle Bone to Knee Bone for $600." in from_the_menu[-6]
    assert from_the_menu[-2] in ("Resume teams. Scores: 600, 0.", "Resume teams. Scores: 0, 600.")
    whole = list(map(json.loads, sim("ok," * 24, "--game", "teams", "--json")))
    assert whole[-1]["event"] == "over" and sum(whole[-1]["scores"]) == 2850
