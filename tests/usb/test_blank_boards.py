"""`operation flash` on boards that lack MicroPython."""

import subprocess

import pytest

from firmware.fake_images import esp32_image, pico_image
from operation.config.chips import CHIPS
from operation_tools.errors import Problem
from operation_tools.usb import blank_boards, ports
from usb.fake_board import ESP32

pytestmark = pytest.mark.usefixtures("direct", "firmware")


@pytest.fixture
def uf2(desk, tmp_path, monkeypatch):
    """An image. A blank Pico that has been given it turns into a serial port."""
    image = tmp_path / "image.uf2"
    image.write_bytes(pico_image("pico"))

    def comports():
        for file in tmp_path.glob("*/micropython.uf2"):
            if file.read_bytes() == image.read_bytes() and f"{file.parent.name}-port" not in desk.boards:
                desk.plug_in(f"{file.parent.name}-port")
        return desk.serial_ports

    monkeypatch.setattr(ports.list_ports, "comports", comports)
    return image


@pytest.fixture
def esp32(desk, monkeypatch):
    board = desk.plug_in("ttyUSB0", vid=0x1A86, machine=ESP32)
    board.answers, board.esptool_calls, board.esptool_status = False, [], 0

    def esptool(command, **options):
        board.esptool_calls.append(command[3:])
        board.answers = not board.esptool_status
        return subprocess.CompletedProcess(command, board.esptool_status, b"Failed to connect to ESP32")

    monkeypatch.setattr(blank_boards.subprocess, "run", esptool)
    board.image = desk.folder / "image.bin"
    board.image.write_bytes(esp32_image())
    return board


def test_blank_picos_get_micropython_then_the_game_after_one_question(desk, operation, uf2):
    desk.plug_in_blank_pico("first")
    desk.plug_in_blank_pico("second")
    said = operation("flash", "--all", "--micropython", uf2, answers="y\n")
    assert "2 of 2 boards" in said and said.count("[y/N]") == 1
    assert ["main.py" in board.files for board in desk.boards.values()] == [True, True]


@pytest.mark.parametrize("answers", ["n\n", "\n", ""], ids=["no", "enter", "nobody"])
def test_nothing_is_installed_without_a_yes(desk, operation, uf2, esp32, answers):
    drive = desk.plug_in_blank_pico()
    assert "answer y" in operation("flash", "--micropython", uf2, answers=answers, status=1)
    assert "answer y" in operation("flash", "--board", "esp32", answers=answers, status=1)
    assert not (drive / "micropython.uf2").exists() and not esp32.esptool_calls


def test_a_blank_pico_2_is_not_given_a_picos_image(desk, operation, uf2):
    desk.plug_in_blank_pico("RP2350", "RP2350")
    assert "--board pico2" in operation("flash", "--micropython", uf2, answers="y\n", status=1)


def test_another_makers_boot_drive_is_ignored(desk, operation):
    desk.plug_in_blank_pico("FEATHERBOOT", "SAMD21G18A-Feather-v0")
    assert "No board" in operation("flash", status=1)


def test_a_pico_that_does_not_come_back(desk, operation, uf2, monkeypatch):
    monkeypatch.setattr(blank_boards, "COMEBACK_S", 0)
    monkeypatch.setattr(ports.list_ports, "comports", list)
    desk.plug_in_blank_pico()
    said = operation("flash", "--micropython", uf2, answers="y\n", status=1)
    assert "has not come back" in said and "boot.py" in said and "build --uf2" in said


@pytest.mark.parametrize("command", ["flash", "doctor"])
def test_a_pico_with_no_port_may_have_a_boot_py_that_never_ends(operation, command):
    said = operation(command, status=1)
    assert "No board" in said and "boot.py" in said and "build --uf2" in said


def test_a_drive_that_refuses_the_file_is_reported_at_once(desk, operation, uf2, monkeypatch):
    monkeypatch.setattr(blank_boards, "COMEBACK_S", 0)
    monkeypatch.setattr(ports.list_ports, "comports", list)
    (desk.plug_in_blank_pico() / "micropython.uf2").mkdir()
    assert "write to USB drives" in operation("flash", "--micropython", uf2, answers="y\n", status=1)


def test_a_blank_esp32_gets_micropython_then_the_game(operation, esp32):
    said = operation("flash", "--board", "esp32", "--micropython", esp32.image, answers="y\n")
    assert "Erase everything" in said
    words = "--chip esp32 --port ttyUSB0 --baud 460800 write-flash --erase-all 0x1000".split()
    assert esp32.esptool_calls == [[*words, str(esp32.image)]]
    assert "main.py" in esp32.files


def test_a_port_that_is_away_at_the_first_look_is_found(desk, operation, esp32, monkeypatch):
    looks = iter([[], []])
    monkeypatch.setattr(ports.list_ports, "comports", lambda: next(looks, desk.serial_ports))
    operation("flash", "--board", "esp32", "--micropython", esp32.image, answers="y\n")
    assert "main.py" in esp32.files


def test_esptools_failure_is_passed_on_with_a_fix(operation, esp32):
    esp32.esptool_status = 2
    said = operation("flash", "--board", "esp32", "--micropython", esp32.image, answers="y\n", status=1)
    assert "Failed to connect" in said and "BOOT button" in said


@pytest.mark.parametrize(
    "image, fault",
    [
        (esp32_image(chip_id=9, offset=0), "not MicroPython for an ESP32"),
        (esp32_image(chip_id=9), "not MicroPython for an ESP32"),
        (pico_image("pico"), "not MicroPython for an ESP32"),
        (esp32_image()[:-1], "cut off"),
        (esp32_image()[:-500], "cut off"),
        (esp32_image()[:0xF004], "cut off"),
        (esp32_image()[:100], "cut off"),
    ],
    ids=range(7),
)
def test_an_esp32_is_not_erased_for_a_bad_image(operation, esp32, image, fault):
    esp32.image.write_bytes(image)
    assert fault in operation(
        "flash", "--board", "esp32", "--micropython", esp32.image, answers="y\n", status=1
    )
    assert not esp32.esptool_calls


@pytest.mark.parametrize("own_usb", [pytest.param(False, marks=pytest.mark.sweep), True])
def test_the_real_esptool_understands_the_command(tmp_path, monkeypatch, own_usb):
    monkeypatch.setenv("ESPTOOL_OPEN_PORT_ATTEMPTS", "1")
    (tmp_path / "image.bin").write_bytes(esp32_image(chip_id=9, offset=0))
    with pytest.raises(Problem, match="(?i)could not open"):
        blank_boards.install_by_esptool(
            str(tmp_path / "no-port"), CHIPS["esp32-s3"], tmp_path / "image.bin", own_usb
        )


def test_without_esptool(operation, esp32, monkeypatch):
    monkeypatch.setattr("operation_tools.firmware.images.find_spec", lambda name: None)
    assert "pip install esptool" in operation("flash", "--board", "esp32", answers="y\n", status=1)
