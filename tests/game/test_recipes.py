"""The examples in the manual are the files in docs/recipes, and do what it says."""

import csv
import runpy
import shutil
import struct
from itertools import pairwise
from pathlib import Path

import pytest
from click.testing import CliRunner

from operation_tools.cli import main
from operation_tools.virtual import stand_ins
from own_files import DOCS, OwnToy

RECIPES = sorted((DOCS / "recipes").rglob("*.py"))


def files_of(recipe):
    return {path.name: path.read_bytes() for path in (DOCS / "recipes" / recipe).glob("*.*")}


@pytest.fixture
def toy(monkeypatch, tmp_path, request):
    """A classic game with the recipe that the test is named for."""
    monkeypatch.chdir(tmp_path)
    return OwnToy(tmp_path, files_of(request.node.name.split("_")[1]), "classic")


@pytest.mark.parametrize("recipe", sorted(path.parent.name for path in DOCS.glob("recipes/*/hooks.py")))
def test_every_one_runs_in_sim(recipe, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    extras = [f"--extra={DOCS / 'recipes' / recipe / name}" for name in files_of(recipe)]
    inputs = "ok\ntouch 1\nok\nok\nwait 130000\nok\ntouch 2\ncut\n"
    result = CliRunner().invoke(main, ["sim", "--game", "classic", "--limit", "20", *extras], inputs)
    assert result.exit_code == 0 and "Asleep" in result.stdout and "Notice" not in result.stdout
    assert len(result.stderr.splitlines()) < 15


@pytest.mark.parametrize("path", RECIPES, ids=lambda path: path.parent.name)
def test_the_manual_shows_the_file(path):
    manual = "".join((DOCS / name).read_text(encoding="utf-8") for name in ("hooks.md", "extending.md"))
    assert path.read_text(encoding="utf-8") in manual


def test_heartbeat_speeds_up_and_stops_with_the_try(tmp_path):
    toy, beats_ms = OwnToy(tmp_path, files_of("heartbeat"), "classic", limit_s=20), []
    toy.report = lambda event: event["event"] == "tune" and beats_ms.append(toy.now_ms)
    toy.play("wait 2000")
    assert not beats_ms
    toy.play("ok" + ", wait 5000" * 5)
    gaps_ms = [later - earlier for earlier, later in pairwise(beats_ms)]
    assert gaps_ms[0] > 850 and min(gaps_ms) < 350 and beats_ms[-1] < 22_300


def test_lives_run_out_and_are_kept_by_undo_and_the_save(tmp_path):
    toy = OwnToy(tmp_path, files_of("lives"), "lives")
    toy.play("ok, touch 1, ok, ok," * 3)
    assert toy.game.rules.lives == [0, 3] and toy.card[0] == 2
    toy.play("ok, touch 1, ok, touch 1, cut")
    assert toy.card[0] == 2 and toy.shows("Lives 1")
    assert toy.fail()[-1] == "over" and toy.last("over")["winners"] == [2]
    assert toy.play("cut, back")[-2:] == ["undo", "card"] and toy.game.rules.lives == [0, 1]


def chunk(name, content):
    return name + struct.pack("<I", len(content)) + content + bytes(len(content) % 2)


def wav(*chunks):
    return chunk(b"RIFF", b"WAVE" + b"".join(chunks))


def form(coding=1, channels=1, bits=16, more=b""):
    return chunk(b"fmt ", struct.pack("<HHIIHH", coding, channels, 8000, 0, 0, bits) + more)


SOUND = bytes(range(250)) * 64
DATA, TAGS = chunk(b"data", SOUND), chunk(b"LIST", b"INFOdata!")


@pytest.mark.parametrize(
    ("file", "ms"),
    [
        (wav(form(), DATA), 1000),
        (wav(chunk(b"JUNK", bytes(28)), form(channels=2, more=bytes(2)), TAGS, DATA, TAGS), 500),
        (wav(form(0xFFFE, more=struct.pack("<HHIH", 22, 16, 4, 1) + bytes(14)), DATA), 1000),
        (wav(form(), b"data\xff\xff\xff\xff" + SOUND), 1000),
    ],
    ids=["plain", "with tags", "extensible", "streamed"],
)
def test_wav_plays_its_samples_and_nothing_else_at_each_touch(tmp_path, monkeypatch, file, ms):
    sent, write = bytearray(), stand_ins.I2S.write
    monkeypatch.setattr(stand_ins.I2S, "write", lambda i2s, data: sent.extend(data) or write(i2s, data))
    toy = OwnToy(tmp_path, files_of("wav") | {"ouch.wav": file})
    toy.play("touch 1, wait 130000, ok, touch 1, wait 1000")
    assert sent == SOUND * 2 and toy.part("I2S 0")["text"] == f"played {ms} ms of sound"


@pytest.mark.parametrize(
    ("file", "fix"),
    [
        (None, "another --extra"),
        (b"", "again, as WAV"),
        (b"ID3 an MP3 under another name", "again, as WAV"),
        (wav(form()), "again, as WAV"),
        (wav(form(bits=8), DATA), "as 16-bit PCM"),
        (wav(form(3, bits=32), DATA), "as 16-bit PCM"),
        (wav(form(channels=6), DATA), "mono or stereo"),
    ],
    ids=["missing", "empty", "mp3", "cut short", "8-bit", "float", "surround"],
)
def test_wav_that_cannot_be_played_names_the_fix(tmp_path, file, fix):
    files = {name: data for name, data in (files_of("wav") | {"ouch.wav": file}).items() if data is not None}
    assert fix in OwnToy(tmp_path, files).notices


def test_lights_flash_red_and_celebrate(toy, capsys):
    toy.play("touch 1")
    assert capsys.readouterr().err == "NeoPixels on pin 22: 8 x (60, 0, 0)\nNeoPixels on pin 22: off\n"
    toy.succeed(12)
    assert len({tuple(colour) for colour in toy.part("NeoPixels on pin 22")["colours"]}) == 4
    toy.play("wait 5000")
    assert toy.part("NeoPixels on pin 22")["text"] == "off"


def test_motor_shakes_for_a_moment(toy):
    toy.set_contact(0, True)
    toy.advance(300)
    assert toy.part("Pin 26")["level"] == 1
    toy.advance(200)
    assert toy.part("Pin 26")["level"] == 0


def test_servo_sits_up_until_the_next_try(toy):
    for inputs, pulse in (("touch 1", "1.00 ms"), ("ok, touch 1", "2.00 ms"), ("ok", "1.00 ms")):
        toy.play(inputs)
        assert toy.part("PWM on pin 27")["text"].startswith(f"50 Hz, {pulse}")


def test_ouch_plays_the_cavitys_own_file(toy, capsys):
    toy.play("touch 1, touch 12, touch 12")
    sent = [line.removeprefix("UART 0: sent ") for line in capsys.readouterr().err.splitlines()]
    assert sent == ["7e ff 06 12 00 00 01 fe e8 ef"] + ["7e ff 06 12 00 00 0c fe dd ef"] * 2


def test_log_has_a_row_for_each_result(toy):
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


def test_log_that_is_there_is_only_added_to(toy):
    shutil.copy(DOCS.parent / "tests/released/6e628ad/results.csv", ".")
    before = Path("results.csv").read_bytes()
    toy.succeed()
    assert Path("results.csv").read_bytes() == before + b'1,"Ankle Bone to Knee Bone",success,200\n'


def test_log_says_when_it_is_full(toy):
    Path("results.csv").write_bytes(b"x" * 100_000)
    toy.succeed()
    assert "results.csv is full" in toy.notices and Path("results.csv").stat().st_size == 100_000


def test_latch_cuts_the_power_and_the_game_carries_on(toy):
    toy.succeed()
    card = toy.card
    toy.play("wait 119000")
    assert toy.part("Pin 28")["text"] == "off"
    toy.play("wait 2000")
    assert toy.part("Pin 28")["text"] == "on" and toy.play("cut") == ["resume", "card"] and toy.card == card
