import threading

import pytest

from operation_tools.output import manifest
from operation_tools.usb.doctor import WIRING_TEST
from operation_tools.usb.link import Link
from usb.fake_board import FakeBoard

GAME = {"board.py": b"CHIP", "main.py": b"run()", "operation/hardware/start.mpy": b"M"}
GAME[manifest.PATH] = manifest.write(manifest.entries_of(GAME))


@pytest.mark.usefixtures("direct")
def test_it_shows_the_log_and_the_edits_then_tests_the_wiring(desk, operation):
    board = desk.plug_in()
    log = "ValueError: café\n" * 100
    board.put(GAME | {"saves/errors.log": log.encode(), "board.py": b"edited"})
    (board.root / "main.py").unlink()
    said = operation("doctor")
    assert log in said and "installed: board.py\n" in said and "flash`: main.py\n" in said
    assert "Wiring: done" in said
    assert (board.changes, board.restarts) == ([], 1)


@pytest.mark.usefixtures("direct")
def test_ctrl_c_still_restarts_the_game(desk, operation):
    def interrupted(say):
        raise KeyboardInterrupt

    board = desk.plug_in()
    board.put(GAME)
    board.wiring_test = interrupted
    assert "logged no errors" in operation("doctor")
    assert board.restarts == 1


@pytest.mark.usefixtures("direct")
def test_a_board_without_the_game(desk, operation):
    desk.plug_in()
    assert "Run `operation flash`" in operation("doctor", status=1)


def test_lines_arrive_while_the_test_is_still_running(tmp_path):
    heard = threading.Event()
    board = FakeBoard(tmp_path / "board")
    board.wiring_test = lambda say: (say("Wiring: touch 1"), say(f"heard: {heard.wait(10)}"))
    lines = []
    with board.on_loopback() as port, Link(port) as link:
        link.load()
        link.run(WIRING_TEST, lambda line: (lines.append(line), heard.set()))
    assert lines == ["Wiring: touch 1", "heard: True"]


def test_a_pico_that_is_showing_its_drive_is_not_called_missing(desk, operation):
    desk.plug_in_blank_pico()
    assert "no button held" in operation("doctor", status=1)
