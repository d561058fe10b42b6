"""The real mpremote, talking to a stand-in board on a loopback port; and ports that will not open."""

import errno
import os
import sys
import threading
from types import SimpleNamespace

import pytest
import serial
from serial.urlhandler import protocol_socket

from operation_tools.errors import Problem
from operation_tools.firmware.contents import device_files
from operation_tools.project import inspect
from operation_tools.usb import link, ports, prompt
from usb.fake_board import FakeBoard


@pytest.fixture
def board(tmp_path, monkeypatch):
    monkeypatch.setattr(protocol_socket, "time", SimpleNamespace(sleep=lambda seconds: None))  # on closing
    board = FakeBoard(tmp_path / "board")
    with board.on_loopback() as board.port:
        yield board


@pytest.mark.usefixtures("firmware")
def test_an_unplugged_flash_says_so_and_the_next_mends_it(board, operation):
    board.cut_power_after(3)
    assert "stopped answering" in operation("flash", "--port", board.port, status=1)
    operation("flash", "--port", board.port)
    assert board.files == device_files(inspect("pico", None))
    assert board.restarts == 1


@pytest.mark.usefixtures("firmware")
def test_full_storage(board, operation):
    def refuse(path):
        raise OSError(28)

    board.before_change = refuse
    assert "storage is full" in operation("flash", "--port", board.port, status=1)
    assert board.restarts == 1


@pytest.mark.usefixtures("firmware")
def test_a_board_that_hangs_in_a_script_is_given_up(board, operation, monkeypatch):
    monkeypatch.setattr(link, "SCRIPT_TIMEOUT_S", 0.2)
    monkeypatch.setattr(prompt, "QUICK_S", 0.2)
    given_up = threading.Event()
    board.before_change = lambda path: given_up.wait(60)
    assert "stopped answering" in operation("flash", "--port", board.port, status=1)
    given_up.set()


@pytest.mark.sweep  # mpremote itself waits ten seconds
def test_a_board_that_goes_silent_between_scripts_is_given_up(board, monkeypatch):
    monkeypatch.setattr(link, "PORT_TIMEOUT_S", 0.2)
    with pytest.raises(Problem, match="stopped answering"), link.Link(board.port) as connected:
        connected.load()
        board.answers = False
        monkeypatch.setattr(prompt, "QUICK_S", 0.01)
        connected.run("pass")


def test_an_error_on_the_board_is_passed_on_and_its_program_restarted(board):
    with pytest.raises(Problem, match="reported: ZeroDivisionError"), link.Link(board.port) as connected:
        connected.load()
        connected.run("1 / 0")
    assert board.restarts == 1


@pytest.mark.usefixtures("direct", "firmware")
@pytest.mark.parametrize(
    "victim, harm",
    [
        ("RP2040", lambda line: line[:20]),
        ("RP2040", lambda line: line.replace("RP2040", "RP2O40")),
        ('"deck.py"', lambda line: line.replace("deck", "dock")),
        ('"deck.py"', lambda line: ""),
        (r"\n", lambda line: line.replace('@"', '@"A')),
        (r"\n", lambda line: line[1:]),
        ("@", lambda line: "" if line[1:].isdigit() else line),
    ],
    ids=["cut", "changed", "wrong file", "lost file", "bad base64", "lost @", "lost checksum"],
)
def test_a_garbled_answer_is_never_acted_on(desk, operation, victim, harm):
    board = desk.plug_in()
    board.put(device_files(inspect("pico", None)) | {"deck.py": b"# a week's work"})
    board.garble = lambda line: harm(line) if victim in line else line
    assert "garbled" in operation("flash", status=1)
    assert board.changes == []


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_port_that_thonny_holds(operation, monkeypatch):
    monkeypatch.setattr(prompt, "QUICK_S", 0)
    ends = os.openpty()
    with serial.Serial(os.ttyname(ends[1]), exclusive=True) as thonny:
        assert "Close Thonny" in operation("flash", "--port", thonny.port, status=1)
    for end in ends:
        os.close(end)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize("opener", [prompt.opened, link.Link])
def test_a_port_is_left_as_chrome_needs_it(opener, monkeypatch):
    import termios

    monkeypatch.setattr(prompt, "wake", lambda port: None)
    monkeypatch.setattr(link.Link, "_restart", lambda self: None)
    ends = os.openpty()
    with opener(os.ttyname(ends[1])):
        pass
    assert termios.tcgetattr(ends[1])[6][termios.VMIN] == 1
    for end in ends:
        os.close(end)


@pytest.mark.parametrize(
    "listed, found",
    [
        ({"usbserial-0001": "20-1", "SLAB_USBtoUART": "20-1"}, ["SLAB_USBtoUART"]),
        ({"wchusbserial5": "20-1", "usbmodem5": "20-1"}, ["wchusbserial5"]),
        ({"usbserial-0001": "20-1", "SLAB_USBtoUART": "20-2"}, ["SLAB_USBtoUART", "usbserial-0001"]),
        ({"usbserial-0001": "20-1", "usbserial-4": "20-2"}, ["usbserial-0001", "usbserial-4"]),
    ],
)
def test_a_devkit_that_macos_lists_under_two_drivers_is_one_board(desk, listed, found):
    devkit = {"vid": 0x10C4, "pid": 0xEA60, "manufacturer": None, "serial_number": "0001"}
    for name, socket in listed.items():
        desk.serial_ports.append(SimpleNamespace(device=f"/dev/cu.{name}", location=socket, **devkit))
    assert list(ports.board_ports()) == [f"/dev/cu.{name}" for name in found]


@pytest.mark.parametrize(
    "error, advice",
    [
        (serial.SerialException(errno.EACCES, "could not open port"), "dialout"),
        (serial.SerialException(errno.EBUSY, "could not open port"), "Close Thonny"),
        (
            serial.SerialException("could not open port 'COM3': PermissionError(13, 'Access is denied.')"),
            "Thonny",
        ),
        (serial.SerialException(errno.ENOENT, "could not open port"), "give auto"),
    ],
)
def test_each_reason_for_a_closed_port_has_its_fix(error, advice):
    assert advice in prompt.explain_closed_port("port", error).fix


@pytest.mark.parametrize(
    "given, meant",
    [("auto", None), ("a1", "/dev/ttyACM1"), ("c12", "COM12"), ("port:auto", "auto"), ("COM3", "COM3")],
)
def test_mpremotes_names_for_ports(given, meant):
    assert ports.resolve(given) == meant
