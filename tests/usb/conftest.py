"""No test here sees this computer's real ports, drives or cache, or the real download site."""

from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from operation_tools import paths
from operation_tools.cli import main
from operation_tools.firmware import images
from operation_tools.usb import blank_boards, link, ports, prompt
from usb.fake_board import DirectTransport, FakeBoard


class Desk:
    """What is plugged into the computer."""

    def __init__(self, folder):
        self.folder = folder
        self.serial_ports = []
        self.drives = []
        self.boards = {}

    def plug_in(self, port="ttyACM0", vid=0x2E8A, pid=5, **identity):
        details = {"vid": vid, "pid": pid, "manufacturer": None, "serial_number": f"{port}-serial"}
        self.serial_ports.append(SimpleNamespace(device=port, **details))
        self.boards[port] = FakeBoard(self.folder / port, **identity)
        return self.boards[port]

    def plug_in_blank_pico(self, name="RPI-RP2", board_id="RPI-RP2"):
        drive = self.folder / name
        drive.mkdir()
        (drive / "INFO_UF2.TXT").write_text(f"UF2 Bootloader v3.0\nBoard-ID: {board_id}\n")
        self.drives.append(str(drive))
        return drive


@pytest.fixture(autouse=True)
def desk(tmp_path, monkeypatch):
    desk = Desk(tmp_path)
    monkeypatch.setattr(ports.list_ports, "comports", lambda: desk.serial_ports)
    monkeypatch.setattr(ports, "_drive_roots", lambda: desk.drives)
    monkeypatch.setattr(images, "user_cache_path", lambda app: tmp_path / "cache")
    monkeypatch.setattr(images, "DOWNLOADS", (tmp_path / "no-site").as_uri())
    monkeypatch.setattr(blank_boards, "SETTLE_S", 0)
    return desk


@pytest.fixture
def firmware(tmp_path, monkeypatch):
    """A small firmware that a test can change, as a new release would."""
    folder = tmp_path / "firmware"
    (folder / "hardware").mkdir(parents=True)
    (folder / "__init__.py").write_text("")
    (folder / "rules.py").write_text(f"FEES = {list(range(2000))}")
    (folder / "hardware/start.py").write_text("def run(): pass")
    monkeypatch.setattr(paths, "FIRMWARE", folder)
    return folder


@pytest.fixture
def direct(desk, monkeypatch):
    """Reaches the desk's boards with no serial port, which is much quicker."""

    def wake(port):
        if not desk.boards[port].answers:
            raise prompt.NoMicroPython(port, own_usb=False, only_vanished=False)

    monkeypatch.setattr(link, "SerialTransport", lambda port, timeout: DirectTransport(desk.boards[port]))
    monkeypatch.setattr(prompt, "wake", wake)
    monkeypatch.setattr(prompt, "answers_now", lambda port: desk.boards[port].answers)


@pytest.fixture
def operation():
    """Runs the command and returns all that it said. A traceback fails the test."""

    def run(*arguments, answers="", status=0):
        result = CliRunner().invoke(main, list(map(str, arguments)), input=answers, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result.output

    return run
