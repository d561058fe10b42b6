"""Flashing over a release's install leaves none of its modules behind, and the saved game carries on."""

from functools import cache
from pathlib import Path

import pytest

from usb.conftest import desk, direct, operation  # noqa: F401
from operation.storage.save_files import decode
from operation_tools.lab.emulator.pico import EmulatedPico, find_image
from operation_tools.output import manifest
from operation_tools.firmware.contents import device_files
from operation_tools.project import inspect

pytestmark = pytest.mark.usefixtures("direct")

HERE = Path(__file__).parent
SAMPLES = {"e446608": HERE.parent / "game/saves_v1/classic", "6e628ad": HERE / "6e628ad/saves/then-french"}


def saves(release):
    return {f"saves/{path.name}": path.read_bytes() for path in SAMPLES[release].iterdir()}


def released(release, form):
    """The release's files by name. Each one fails if it is run, so none can be left to do the work."""
    paths = manifest.paths_in(manifest.read((HERE / release / f"installed-{form}.txt").read_bytes()))
    files = {path: f"raise SystemExit('the released {path}')".encode() for path in paths}
    return files | {manifest.PATH: manifest.write(manifest.entries_of(files))}


@cache
def todays(form):
    return device_files(inspect("pico", None), source=form == "source")


@pytest.fixture
def upgrade(desk, operation):  # noqa: F811
    def run(release, old, new, edits=None):
        board = desk.plug_in()
        board.put(released(release, old) | saves(release) | (edits or {}))
        operation("flash", *["--source"] * (new == "source"))
        return board

    return run


@pytest.mark.parametrize("new", ["compiled", "source"])
@pytest.mark.parametrize("old", ["compiled", "source"])
@pytest.mark.parametrize("release", SAMPLES)
def test_the_moved_modules_go_and_the_saves_stay(upgrade, release, old, new):
    board = upgrade(release, old, new)
    assert board.files == todays(new) | saves(release)
    assert all(any(folder.iterdir()) for folder in board.root.rglob("*") if folder.is_dir())


def test_an_edited_module_that_has_moved_is_kept(upgrade):
    board = upgrade(
        "e446608", "source", "source", {"operation/games.py": b"mine", "operation/oled.py": b"mine too"}
    )
    kept = {"kept/games-1.py": b"mine", "kept/oled-1.py": b"mine too"}
    assert board.files == todays("source") | saves("e446608") | kept


@pytest.mark.emulator
@pytest.mark.skipif(not find_image(), reason="no MicroPython image: run `make emulator`")
@pytest.mark.parametrize(
    "old, new", [("source", "compiled"), pytest.param("compiled", "source", marks=pytest.mark.slow)]
)
def test_the_flashed_files_resume_the_game_on_the_emulated_pico(upgrade, old, new):
    pico = EmulatedPico(upgrade("e446608", old, new).files)
    pico.run_until_text("Resume classic. Scores: 200, 100, 0.", 20_000)
    pico.run_until_text("Player 1 (specialist): remove Butterflies in Stomach")


@pytest.mark.emulator
@pytest.mark.skipif(not find_image(), reason="no MicroPython image: run `make emulator`")
def test_a_french_go_and_two_tables_open_as_one_in_english_on_the_emulated_pico(upgrade):
    pico = EmulatedPico(upgrade("6e628ad", "compiled", "compiled").files)
    pico.run_until_text("Resume challenge. Scores: 100.", 20_000)
    (table,) = decode(pico.files()["saves/challenge"]).values()
    assert [initials for _, _, initials in table] == ["BBB", "CCC", "AAA"] and "Notice" not in pico.console
