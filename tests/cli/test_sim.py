"""`operation sim`, piped and at a terminal."""

import io
import json
import sys

import pytest
from click.testing import CliRunner
from rich.text import Text

from operation_tools.cli import main, terminal
from toy import Toy


def sim(arguments, script=""):
    return CliRunner().invoke(main, ["sim", *arguments.split()], input=script)


def test_json_echoes_each_input_before_what_it_causes():
    result = sim("--game classic --players 3 --first 2 --limit 5 --json", "ok\n\n# a note\nwait 5000\ncut\n")
    lines = [json.loads(line) for line in result.stdout.splitlines()]
    kinds = [line.get("event", line.get("input")) for line in lines]
    assert kinds == ["start", "card", "ok", "begin", "wait 5000", "result", "card", "cut", "resume", "card"]
    assert (lines[0]["players"], lines[1]["player"], lines[5]["outcome"]) == (3, 2, "timeout")


def test_every_event_is_one_readable_line():
    result = sim("--game classic --seed 1", "ok\nok\nback\nok\ntouch 3\ncut\nhold 1\nok\n")
    assert result.stdout.splitlines()[1:] == [
        "Player 1 (doctor): connect Ankle Bone to Knee Bone for $200.",
        "Begin!",
        "Player 1, Ankle Bone to Knee Bone: success! Scores: 200, 0.",
        "Player 2 (doctor): remove Adam's Apple for $100.",
        "Undo. Scores: 0, 0.",
        "Player 1 (doctor): connect Ankle Bone to Knee Bone for $200.",
        "Begin!",
        "Touch on contact 3.",
        "Player 1, Ankle Bone to Knee Bone: BUZZ, a touch! Scores: 0, 0.",
        "Player 2 (specialist): connect Ankle Bone to Knee Bone for $400.",
        "Resume classic. Scores: 0, 0.",
        "Player 2 (specialist): connect Ankle Bone to Knee Bone for $400.",
        "Touch on contact 1.",
        "Stuck: contact 1 (Adam's Apple) stays closed.",
    ]


def test_the_same_seed_and_inputs_give_the_same_output():
    first, again, other = (sim(f"--seed {seed}", "ok\n" * 40 + "screen\n").stdout for seed in (7, 7, 8))
    assert first == again != other and "Game over" in first and "█" in first


def test_spare_gives_each_player_their_touches():
    lines = sim(
        "--game classic --players 3 --spare 0,2,0 --json", "ok\nok\nok\ntouch 1\n"
    ).stdout.splitlines()
    assert json.loads(lines[-1]) == {"event": "spare", "player": 2, "left": 1}


def test_a_script_saved_on_windows():
    assert "success" in sim("--game solo", "OK\r\nok  # aïe\r\n".encode("utf-8-sig")).stdout


@pytest.mark.parametrize("encoding, line", [("utf-16", 1), ("cp1252", 2)])
def test_a_script_that_is_not_utf_8_is_refused(encoding, line):
    result = sim("--game solo", "ok\r\nok  # aïe\r\n".encode(encoding))
    assert result.exit_code == 1 and f"line {line}:" in result.stderr and "Save it as UTF-8" in result.stderr


@pytest.mark.parametrize("line", ["jump", "touch", "touch 0", "touch 13", "wait -1", "wait soon", "ok ok"])
def test_a_bad_line_is_named_with_the_valid_inputs(line):
    result = sim("--game free", f"ok\n{line}\nok\n")
    assert result.exit_code == 1
    assert f'line 2, "{line}"' in result.stderr and "hold N, release N" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "fix"),
    [
        ("--players 3", "Add --game"),
        ("--game classic --players 1", "--game solo"),
        ("--game solo --players 2", "Leave out --players"),
        ("--game virus --first 3", "from 1 to 2"),
        ("--game classic --board pico-minimal", "BUTTON_OK"),
        ("--spare 0,4", "from 0 to 3"),
        ("--spare 1,,1", "from 0 to 3"),
        ("--game classic --spare 0,2,0", "change --players"),
        ("--game free --spare 1", "Leave out --spare"),
        ("--deck robot", "one pin for each operation"),
    ],
)
def test_bad_options_name_the_fix(arguments, fix):
    result = sim(arguments)
    assert result.exit_code == 1 and fix in result.stderr and not result.stdout


def test_at_a_terminal_enter_is_ok_and_a_slip_is_forgiven(monkeypatch, capsys):
    toy = Toy("classic")
    typed = iter(["", "oops", "t", "q", ""])
    monkeypatch.setattr("builtins.input", lambda *prompt: next(typed))
    terminal.play(toy, [], sys.stdout, io.StringIO())
    shown = capsys.readouterr().out
    assert [event["outcome"] for event in toy.all("result")] == ["touch"] and len(toy.all("begin")) == 1
    assert terminal.HELP in shown and '"oops"' in shown and terminal.braille_lines(toy.screen)[3] in shown


@pytest.mark.parametrize("rows", [24, 50])
def test_at_a_terminal_what_a_hook_does_shows_under_the_screen(tmp_path, monkeypatch, capsys, rows):
    hooks = "from machine import *\ndef on_event(e):\n if e['event'] == 'touch': Pin(26, 1); print('[b]Ow')"
    (tmp_path / "hooks.py").write_text(hooks)
    typed = iter(["touch 1", "q"])
    monkeypatch.setenv("LINES", str(rows))
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setattr("builtins.input", lambda *prompt: next(typed))
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    for stream in (sys.stdin, sys.stdout):
        monkeypatch.setattr(stream, "isatty", lambda: True)
    main(["sim", "--game", "free", "--extra", str(tmp_path / "hooks.py")], standalone_mode=False)
    shown, errors = capsys.readouterr()
    last = Text.from_ansi(shown).plain.split("> ")[-2].splitlines()
    assert last[-3:] == ["Pin 26: off", "[b]Ow", terminal.HELP] and len(last) < rows and not errors


def test_challenge_takes_60_seconds_unless_told_and_needs_a_limit():
    assert [
        json.loads(sim(f"--game challenge --json {limit}").stdout.splitlines()[0])["limit_s"]
        for limit in ("", "--limit 7")
    ] == [60, 7]
    assert "needs a time limit" in sim("--game challenge --limit 0").output
    assert "is for one player" in sim("--game challenge --players 2").output
