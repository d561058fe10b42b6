"""`operation bench`, from its measurements to its page."""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from click.testing import CliRunner

from operation_tools.cli import main
from operation_tools.lab.bench import baselines, browser, emulated, report, scenarios
from operation_tools.lab.bench.figures import Column, Figure, size
from operation_tools.lab.bench.setups import HOOKED, PLAIN
from operation_tools.lab.bench.touches import Sweep, Touch
from operation_tools.lab.emulator.branch import CAN_BRANCH
from operation_tools.lab.emulator.images import find_image

pytestmark = pytest.mark.skipif(not CAN_BRANCH, reason="needs fork: on Windows, use WSL")
needs_an_image = pytest.mark.skipif(not find_image(), reason="no MicroPython image: run `make emulator`")


def bench(out):
    return CliRunner().invoke(main, ["bench", "--out", str(out)], catch_exceptions=False)


def made_up_baseline(name):
    return Sweep(200, [Touch(us, us, None) for us in (None, 20, 4000)])


def made_up_column(setup):
    figures = [size("Trials", setup.trials, 500), size("Hooks", len(setup.hooks), 999), Figure("Aside", "7")]
    return Column(figures, {"Ours": Sweep(setup.trials, [Touch(10, 10, True)])})


@pytest.fixture
def made_up(monkeypatch):
    """Measurements that take no time, on a computer with no browser."""
    monkeypatch.setattr(emulated, "micropython_version", lambda: "1.23.0")
    monkeypatch.setattr(emulated, "TABLES", {"Sizes": (made_up_column, {"Plain": PLAIN, "Hooked": HOOKED})})
    monkeypatch.setattr(baselines, "measure", made_up_baseline)
    monkeypatch.setenv("PATH", "")


def test_it_replaces_the_manuals_page_and_keeps_an_edited_one(tmp_path, made_up):
    docs = Path(__file__).parents[3] / "docs"
    (tmp_path / "images").mkdir()
    for name in (report.PAGE, report.PLOT, report.folder_at(docs).listing):
        shutil.copyfile(docs / name, tmp_path / name)
    page = tmp_path / report.PAGE
    page.write_bytes(noted := page.read_bytes() + b"My board: 12 us")

    printed = bench(tmp_path).output
    assert [copy.read_bytes() for copy in (tmp_path / "kept").iterdir()] == [noted]
    lines = page.read_text(encoding="utf-8").splitlines()
    assert "| Tight Python loop | 200 µs | 1 of 3 | 2.01 ms | 4 ms |" in lines
    assert "| Ours | 1 ms | 0 of 1 | 10 µs | 10 µs |" in lines
    assert "| Trials | 1,000 bytes **MISSED** | 400 bytes | ≤ 500 bytes |" in lines
    assert "| Not measured | Chromium is not on the PATH. |  |" in lines
    assert "1,000 bytes MISSED" in printed and "1 of 2 goals are met." in printed
    assert (tmp_path / report.PLOT).read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize("name", ["docs", "docs/images", "docs/benchmarks.md"])
def test_a_file_in_the_way_is_named_before_the_long_run(tmp_path, monkeypatch, name):
    monkeypatch.delattr(emulated, "measure")
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text("mine")
    result = bench(tmp_path / ("docs/new" if name == "docs" else "docs"))
    assert result.exit_code == 1 and Path(name).name in result.output
    assert "Measuring" not in result.output and (tmp_path / name).read_text() == "mine"


@needs_an_image
@pytest.mark.emulator
@pytest.mark.slow
def test_every_measurement_runs_with_a_few_touches(tmp_path, monkeypatch):
    for title, (scenario, setups) in emulated.TABLES.items():
        heading, setup = list(setups.items())[-1]
        monkeypatch.setitem(emulated.TABLES, title, (scenario, {heading: replace(setup, trials=8)}))
    monkeypatch.setattr(scenarios, "GAMES", 2)
    monkeypatch.setattr(scenarios, "TOUCHES", 4)
    monkeypatch.setattr(baselines, "TOUCHES", 4)
    monkeypatch.setattr(browser, "_TOUCHES", 3)
    monkeypatch.setattr(browser, "_VISITS", 2)
    monkeypatch.setattr(browser, "_IDLE_MS", 300)
    assert bench(tmp_path).exit_code == 0
    page = (tmp_path / report.PAGE).read_text(encoding="utf-8")
    assert "| Missed by nose or buzzer while busy | 0 of 8 | 0 |" in page
    assert "| Missed by the game in a try | 0 of 1 | 0 |" in page
