"""The benchmark's sums and verdicts, on made-up measurements."""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from click.testing import CliRunner

from operation_tools.cli import main
from operation_tools.errors import Problem
from operation_tools.lab.bench import browser, emulated, report
from operation_tools.lab.bench.emulated import Results, Run
from operation_tools.lab.bench.polling import Polling
from operation_tools.lab.bench.scenarios import FOLLOW_EVERY, Games, Pio, Sleep, Start
from operation_tools.lab.bench.setups import AS_AN_ESP32, HOOKED, PLAIN
from operation_tools.lab.bench.touches import TOUCHES, Sweep, Touch, spread
from operation_tools.lab.emulator.branch import CAN_BRANCH
from operation_tools.usb import reflex_timing
from operation_tools.usb.units import duration

MISS = Touch(None, None, None)


def sweep(*delays_us, name="Ours", aimed=()):
    return Sweep(name, 200, [Touch(us, us, True) if us else MISS for us in delays_us], aimed)


POLLING = Polling(sweep(50), sweep(11, 12, 300), sweep(None), sweep(11, 2000), 0.96, 0)
PIO = Pio(filtered=sweep(10.2, 11), unfiltered=sweep(0.2), spikes=sweep(None))
GAMES = Games([30, 70], 82_128, [50_000, 50_000, 49_984])
SLEEP = Sleep(0.0005, sweep(50))
RUN = Run(POLLING, GAMES, GAMES, PIO, Start(230, 240, 700, 700, 1500), SLEEP, SLEEP, 0.05)
GOOD = Results(
    micropython="1.23.0",
    usual=[sweep(None, None, name="Blind"), sweep(None, 20, 4000, name="Usual")],
    plain=RUN,
    hooked=RUN,
    as_an_esp32=replace(POLLING, before_the_screen=sweep(None), between=sweep(9000)),
    screens={"sh1106": POLLING, "lcd1602": POLLING},
    rules_bytes=2000,
)


def asked(*arguments):
    return arguments


def missed(results):
    return [row[0] for rows in report.tables(results, "none").values() for row in rows if row[-1] == "MISSED"]


@pytest.mark.parametrize("run", ["plain", "hooked"])
@pytest.mark.parametrize(
    "part, change, names",
    [
        ("pio", {}, []),
        ("pio", {"filtered": sweep(10.2, 11.01)}, ["nose, worst, 10 µs", "buzzer edge, worst, 10 µs"]),
        ("pio", {"filtered": sweep(10.2, None)}, ["missed by the nose or buzzer"]),
        ("pio", {"filtered": sweep(10.2, aimed=[Touch(10.2, None, None)])}, ["missed by the nose or buzzer"]),
        ("pio", {"filtered": sweep(10.2, aimed=[Touch(10.2, 10.2, False)])}, ["missed by the game"]),
        ("pio", {"unfiltered": sweep(None)}, ["no filter", "no filter", "missed by the nose or buzzer"]),
        ("pio", {"spikes": sweep(None, 5)}, ["half the filter"]),
        ("pio", {"spikes": sweep()}, ["half the filter"]),
        ("polling", {"scanning": 0.949, "allocated": 16}, ["scanning", "Allocated"]),
        ("polling", {"in_try": sweep(11, 11, 301)}, ["nose in a try, worst", "edge in a try, worst"]),
        ("polling", {"in_try": sweep(11, None), "spikes": sweep(5)}, ["in a try missed", "half the filter"]),
        ("polling", {"before_the_screen": sweep(None)}, ["between OK and"]),
        ("polling", {"between": sweep(2001, None)}, ["between tries, worst", "between tries missed"]),
        ("start", {"armed_poll": 251, "menu": 701, "resumed": 701}, ["armed, polling", "menu", "resumed"]),
        ("poll_games", {"screen_ms": [76]}, ["screen, polling"]),
        ("pio_games", {"most_heap": 82_129, "heap_after_each": [1, 17, 1]}, ["Heap in use", "Heap growth"]),
        ("poll_sleep", {"awake": 0.002, "waking": sweep(5001, None)}, ["asleep", "from sleep", "Waking"]),
    ],
)
def test_just_the_goals_that_are_missed_say_so(run, part, change, names):
    found = missed(replace(GOOD, **{run: replace(RUN, **{part: replace(getattr(RUN, part), **change)})}))
    assert len(found) == len(names) and all(name in figure for name, figure in zip(names, found))


def test_noise_with_any_one_screen_or_without_the_rp2_s_help_misses_a_goal():
    noisy = replace(POLLING, spikes=sweep(5))
    assert len(missed(replace(GOOD, screens=GOOD.screens | {"lcd1602": noisy}))) == 1
    assert len(missed(replace(GOOD, as_an_esp32=noisy))) == 1


def test_aimed_touches_count_for_the_worst_and_not_for_the_median():
    found = sweep(10, 11, 12, aimed=[Touch(900, 950, None)] * 5 + [MISS])
    assert (found.median_us, found.worst_us, found.worst_buzzer_us, found.missed) == (11, 900, 950, 1)


def test_touches_cover_the_whole_of_each_span_and_every_contact_is_followed():
    assert [ns // 1000 for ns in spread([(5000, 8000), (20_000, 22_000)], 5)] == [5, 6, 7, 20, 21]
    assert {index % 12 for index in range(0, TOUCHES, FOLLOW_EVERY)} == set(range(12))


@pytest.mark.parametrize(
    "us, text",
    [(None, "never"), (0.224, "0.22 µs"), (10.32, "10.3 µs"), (999.7, "1 ms"), (231_012, "231 ms")],
)
def test_durations(us, text):
    assert duration(us) == text


def test_the_command_writes_the_page_and_its_plot_even_with_no_browser(tmp_path, monkeypatch):
    def no_browser():
        raise Problem("Chromium is not on the PATH.", "Install it.")

    monkeypatch.setattr(emulated, "measure", lambda announce: replace(GOOD, rules_bytes=4321))
    monkeypatch.setattr(browser, "measure", no_browser)
    result = CliRunner().invoke(main, ["bench", "--out", str(tmp_path / "new")], catch_exceptions=False)
    page = (tmp_path / "new" / report.PAGE).read_text(encoding="utf-8")
    assert "| The rules module, compiled | 4,321 bytes | 4,321 bytes | ≤ 4,000 bytes | MISSED |" in page
    assert "| Usual | 200 µs | 1 of 3 | 2.01 ms | 4 ms |" in page
    assert "| Not measured | Chromium is not on the PATH. |" in page
    assert "4,321 bytes" in result.output and "the others are marked MISSED" in result.output
    assert (tmp_path / "new" / report.PLOT).read_bytes().startswith(b"\x89PNG")


@pytest.mark.skipif(not CAN_BRANCH, reason="needs fork")
def test_each_measurement_lands_in_its_own_place(monkeypatch):
    monkeypatch.setattr(emulated, "EmulatedGame", lambda files, installed: None)
    monkeypatch.setattr(emulated, "_version", lambda pico: "1.23.0")
    monkeypatch.setattr(emulated, "_RUN", {key: (key, asked, key) for key in emulated._RUN})
    monkeypatch.setattr(emulated.polling, "one_try", asked)
    monkeypatch.setattr(emulated.designs, "measure", asked)
    done = []
    results = emulated.measure(done.append)
    assert (results.plain.start, results.hooked.pio) == ((PLAIN, "start"), (HOOKED, "pio"))
    assert (
        results.screens["lcd1602"][0].settings == {"DISPLAY": "lcd1602"} and "ssd1306" not in results.screens
    )
    assert results.as_an_esp32 == (AS_AN_ESP32,) and "start, with hooks" in done


@pytest.mark.parametrize("name", ["docs", "docs/images", "docs/benchmarks.md"])
def test_a_file_in_the_way_is_named_before_the_long_run(tmp_path, monkeypatch, name):
    monkeypatch.delattr(emulated, "measure")
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text("mine")
    out = tmp_path / ("docs/new" if name == "docs" else "docs")
    result = CliRunner().invoke(main, ["bench", "--out", str(out)], catch_exceptions=False)
    assert result.exit_code == 1 and Path(name).name in result.output
    assert "Measuring" not in result.output and (tmp_path / name).read_text() == "mine"


def test_the_manuals_page_is_replaced_and_an_edited_one_is_kept(tmp_path, monkeypatch):
    docs = Path(__file__).parents[3] / "docs"
    (tmp_path / "images").mkdir()
    for name in (report.PAGE, report.PLOT, report.folder_at(docs).listing):
        shutil.copyfile(docs / name, tmp_path / name)
    page = tmp_path / report.PAGE
    page.write_bytes(noted := page.read_bytes() + b"My board: 12 us")
    monkeypatch.setattr(emulated, "measure", lambda announce: GOOD)
    monkeypatch.setattr(browser, "measure", lambda: "none")
    for _ in range(2):
        assert CliRunner().invoke(main, ["bench", "--out", str(tmp_path)]).exit_code == 0
    assert [copy.read_bytes() for copy in (tmp_path / "kept").iterdir()] == [noted]
    assert "| Usual | 200 µs |" in page.read_text(encoding="utf-8")


def test_a_real_board_s_misses_are_counted():
    lines = reflex_timing.describe({"filter_us": 10, "look_us": 0.1, "times": {"pio": [10, None, 12, 30]}})
    assert lines[1] == "Touch to nose, PIO scanner: median 12 µs, worst 30 µs, missed 1 of 4."
