"""`operation doctor --report`."""

import re
from pathlib import Path

import pytest

from operation_tools.output import manifest
from operation_tools.usb import privacy

pytestmark = pytest.mark.usefixtures("direct")

PORT = "/dev/cu.Zofias-Pico"
BOARD_FILE = rb'''"""Built by Wanda Kowalska."""
CHIP = "rp2040"  # see /home/wanda/notes.txt
CONTACTS = [
    2,  # Wanda soldered this one
    3,
]
AUTHOR = "Wanda"
print("Wanda")
'''
LOG = r"""Traceback (most recent call last):
  File "operation/app.py", line 12, in step
  File "C:\Users\Wanda Kowalska\game\motor.py", line 3, in spin
OSError: no '/Users/Wanda Kowalska/ouch.wav' for JBLOGGS_2, so ask wanda@school.example
ValueError: see ~/Wanda's game/notes
"""
TIMES = {"filter_us": 10, "look_us": 2, "times": {"pio": [11, 12, 40]}}


@pytest.fixture
def board(desk, monkeypatch):
    monkeypatch.setenv("LOGNAME", "jbloggs")
    board = desk.plug_in()
    desk.serial_ports[0].device, desk.boards[PORT] = PORT, board
    game = {"board.py": BOARD_FILE, "operation/hardware/start.mpy": b"M", "hooks.py": b"", "wanda.py": b""}
    board.put(game | {manifest.PATH: manifest.write(manifest.entries_of(game))})
    board.put({"saves/errors.log": LOG.encode(), "wanda.py": b"edited"})
    board.timing = lambda: TIMES
    return board


@pytest.fixture
def report(operation, tmp_path):
    """Runs the doctor, and returns the sections of a report that names nobody."""

    def run(*options, status=0):
        assert "Wrote" in operation("doctor", "--report", tmp_path / "report.md", *options, status=status)
        text = (tmp_path / "report.md").read_text(encoding="utf-8")
        assert not re.search(r"(?i)wanda|kowalska|zofia|jbloggs|/dev|Users", text), text
        return dict(re.findall(r"## (.*?)\n\n````text\n(.*?)\n````", text, re.DOTALL))

    return run


def interrupt(*arguments):
    raise KeyboardInterrupt


def test_it_gathers_what_a_bug_report_needs(board, report):
    sections = report()
    for version in (
        "operation-game 1.",
        "mpremote 1.",
        "2e8a:0005",
        "MicroPython 1.23.0 on Raspberry Pi Pico",
    ):
        assert version in sections["Versions"]
    assert sections["Board file"].splitlines() == [
        "  2  CHIP = 'rp2040'",
        "  3  CONTACTS = [2, 3]",
        "  7  AUTHOR = (not a setting: left out)",
        "  8  (left out: only comments and NAME = value lines are allowed)",
    ]
    assert sections["Error log"].splitlines()[1:] == [
        '  File "operation/app.py", line 12, in step',
        '  File "motor.py", line 3, in spin',
        "OSError: no '<path>' for <name>_2, so ask <address>",
        "ValueError: see <path>",
    ]
    assert "were installed: 1 of the owner's" in sections["The game's files"]
    assert "board.py, hooks.py, 1 of the owner's" in sections["The game's files"]
    assert sections["Wiring test"] == "Wiring: done"
    assert "median 12" in sections["Timing"] and "missed 0 of 3" in sections["Timing"]
    assert (board.changes, board.restarts) == ([], 1)


def test_a_board_file_that_python_cannot_read(board, report):
    board.put({"board.py": BOARD_FILE.replace(b'"rp2040"', b'"rp2040')})
    assert report()["Board file"].startswith("  2  (left out: a ... is missing)\n  3  CONTACTS = [2, 3]\n")


def test_ctrl_c_in_the_wiring_test_goes_on_to_the_timing(board, report):
    board.wiring_test = lambda say: (say("Wiring: contact 1 works."), interrupt())
    sections = report()
    assert sections["Wiring test"] == "Wiring: contact 1 works.\nThe wiring test was stopped."
    assert "median" in sections["Timing"]


def test_ctrl_c_in_the_timing_keeps_the_rest(board, report):
    board.timing = interrupt
    sections = report(status=1)
    assert (sections["Wiring test"], sections["Timing"]) == ("Wiring: done", "Not reached.")
    assert "stopped" in sections["How it ended"] and board.restarts == 1


def test_a_board_that_cannot_be_timed(board, report):
    board.timing = lambda: {"refused": "nose"}
    assert "Not measured. The board file names no NOSE" in report()["Timing"]


def test_a_board_that_does_not_answer(board, report):
    board.answers = False
    sections = report(status=1)
    assert sections["How it ended"] == "MicroPython does not answer on <port>."
    assert "Python 3." in sections["Versions"]


def test_no_board_is_chosen(desk, board, report):
    desk.plug_in("wandas-other")
    assert report(status=1)["How it ended"] == "Several boards are plugged in: <port>, <port>."
    assert "<port>" in report("--port", "id:Wanda", status=1)["How it ended"]


def test_only_an_earlier_report_is_replaced(board, operation, tmp_path):
    (tmp_path / "deck.py").write_text("mine")
    assert "not written by this command" in operation(
        "doctor", "--report", tmp_path / "new/../deck.py", status=1
    )
    assert "Cannot write" in operation("doctor", "--report", tmp_path / "deck.py/report", status=1)
    assert (tmp_path / "deck.py").read_text() == "mine" and board.restarts == 0


@pytest.mark.parametrize("has_listing", [True, False])
def test_notes_in_an_earlier_report_are_kept(board, report, operation, tmp_path, has_listing):
    path = tmp_path / "report.md"
    report(), report()
    assert not (tmp_path / "kept").exists()
    path.write_bytes(noted := b"It buzzed twice.\n" + path.read_bytes())
    if not has_listing:
        (tmp_path / ".report.md.operation.txt").unlink()
    assert f"kept as {tmp_path / 'kept/report-1.md'}" in operation("doctor", "--report", path)
    assert [copy.read_bytes() for copy in (tmp_path / "kept").iterdir()] == [noted]
    assert b"Every step ran." in path.read_bytes()


@pytest.mark.parametrize(
    "text, scrubbed",
    [
        ("at /home/1wanda/x", "at <path>"),
        (r"at \\server\wanda", "at <path>"),
        ("in ../wanda/game", "in <path>"),
        ("port=socket://wandas-laptop:23", "port=<path>"),
        ("C:/2025 class/wanda", "<path>"),
        ("1/2 of 3 / 4 in saves/errors.log", "1/2 of 3 / 4 in saves/errors.log"),
    ],
)
def test_paths_however_they_are_written(text, scrubbed):
    assert privacy.scrub(text, []) == scrubbed


def test_the_issue_template_asks_for_a_command_that_works(board, operation, tmp_path, monkeypatch):
    template = (Path(__file__).parents[2] / ".github/ISSUE_TEMPLATE/real-board.yml").read_text()
    monkeypatch.chdir(tmp_path)
    operation(*re.search(r"operation (doctor .*)", template)[1].split())
    assert "Wiring: done" in Path("report.md").read_text()
