"""Telling a sleeping game from a blank board, with the real pyserial and mpremote on a pseudo-terminal."""

import os
import subprocess
from types import SimpleNamespace

import pytest
import serial

pytest.importorskip("tty", reason="needs a pseudo-terminal")

from firmware.fake_images import esp32_image
from operation_tools.usb import blank_boards, flashing, prompt
from usb.fake_board import ESP32, FakeBoard
from usb.fake_esp32 import BLANK, DOWNLOAD_MODE, STARTING, FakeEsp32

pytestmark = pytest.mark.usefixtures("firmware")

CP210X, ESPRESSIF = 0x10C4, 0x303A
RESUMING = b"Resume classic. Scores: 0, 200.\r\n"
BROWNOUT = b"Brownout detector was triggered\r\n"
ARDUINO = b"Hello from Arduino\r\n"
SAVES = {"saves/game": b"half played"}


@pytest.fixture
def esp32(desk, operation, tmp_path, monkeypatch):
    """It is deaf at first. `flash` says yes to any question, so only not asking saves the board."""
    for name, seconds in {"QUICK_S": 0.5, "RETRY_S": 0.05, "WAKE_S": 2, "START_S": 2}.items():
        monkeypatch.setattr(prompt, name, seconds)
    board = FakeBoard(tmp_path / "board", version=(1, 28, 0))
    board.answers = False

    def esptool(command, **options):
        esp32.erased_by.append(" ".join(command))
        esp32.wake()
        return subprocess.CompletedProcess(command, 0 if os.path.exists(esp32.port) else 2, b"Could not open")

    def flash(chip="esp32", maker=CP210X, status=0):
        board.machine, image = {
            "esp32": (ESP32, esp32_image()),
            "esp32-s3": ("Generic ESP32S3 module with ESP32S3", esp32_image(chip_id=9, offset=0)),
        }[chip]
        (tmp_path / "image.bin").write_bytes(image)
        desk.serial_ports.append(SimpleNamespace(device=esp32.port, vid=maker, pid=1, manufacturer=None))
        options = ("--board", chip, "--port", esp32.port, "--micropython", tmp_path / "image.bin")
        return operation("flash", *options, answers="y\n", status=status)

    monkeypatch.setattr(blank_boards.subprocess, "run", esptool)
    with FakeEsp32(board, tmp_path / "tty") as esp32:
        esp32.erased_by, esp32.flash = [], flash
        yield esp32


def wait_briefly(monkeypatch):
    """For a test in which every wait runs out."""
    for name in ("WAKE_S", "START_S"):
        monkeypatch.setattr(prompt, name, 0.3)


def wire_rts_to_reset(monkeypatch, on_reset):
    """A pseudo-terminal has no such lines. On a DevKit, RTS without DTR holds the chip in reset."""
    held = []

    def lines_changed(port):
        if port.rts and not port.dtr:
            held.append(True)
        elif held:
            held.clear()
            on_reset()

    monkeypatch.setattr(serial.Serial, "_update_rts_state", lines_changed)
    monkeypatch.setattr(serial.Serial, "_update_dtr_state", lines_changed)


def assert_updated_and_not_erased(esp32, said):
    assert "Erase" not in said and not esp32.erased_by
    assert "main.py" in esp32.board.files and esp32.board.restarts == 1


def test_pressing_ok_when_asked_is_enough(esp32, monkeypatch):
    echo = prompt.click.echo

    def do_as_told(message="", **options):
        echo(message, **options)
        if "press its OK button now" in message:
            esp32.on_lost = lambda count: count % 5 == 0 and esp32.wake()  # after a few more were lost

    monkeypatch.setattr(prompt.click, "echo", do_as_told)
    esp32.board.put(SAVES)
    assert_updated_and_not_erased(esp32, esp32.flash())
    assert SAVES.items() <= esp32.board.files.items()


def test_a_sleeping_devkit_is_woken_by_its_reset_line(esp32, monkeypatch):
    wire_rts_to_reset(monkeypatch, lambda: (esp32.say(STARTING), esp32.wake()))
    assert_updated_and_not_erased(esp32, esp32.flash())


def test_a_game_whose_port_drops_as_it_wakes(esp32):
    esp32.on_lost = lambda count: (esp32.vanish(comes_back=True), esp32.wake())
    assert_updated_and_not_erased(esp32, esp32.flash("esp32-s3", ESPRESSIF))


def test_a_devkit_that_restarts_when_mpremote_opens_the_port(esp32, monkeypatch):
    def deaf_once(port):
        wake(port)
        monkeypatch.setattr(prompt, "wake", wake)
        esp32.board.answers = False
        esp32.on_lost = lambda count: count == 2 and esp32.wake()

    wake = prompt.wake
    monkeypatch.setattr(prompt, "wake", deaf_once)
    esp32.wake()
    assert_updated_and_not_erased(esp32, esp32.flash())


def sweep(*values, id):
    return pytest.param(*values, id=id, marks=pytest.mark.sweep)


@pytest.mark.parametrize(
    "chip, maker, deed",
    [
        pytest.param("esp32", CP210X, lambda esp32: None, id="asleep"),
        sweep("esp32-s3", ESPRESSIF, lambda esp32: None, id="asleep on its own USB"),
        sweep("esp32", CP210X, lambda esp32: esp32.say(b"\xfe\x00noise"), id="noise"),
        pytest.param("esp32", CP210X, lambda esp32: esp32.say(STARTING + RESUMING), id="deaf game"),
        sweep("esp32", CP210X, lambda esp32: esp32.say(STARTING + BROWNOUT), id="weak supply"),
        pytest.param("esp32", None, FakeEsp32.vanish, id="unplugged"),
        sweep("esp32-s3", CP210X, FakeEsp32.vanish, id="S3 unplugged"),
    ],
)
def test_a_board_that_may_hold_the_game_is_never_offered_an_erase(esp32, monkeypatch, chip, maker, deed):
    wait_briefly(monkeypatch)
    esp32.on_lost = lambda count: deed(esp32)
    said = esp32.flash(chip, maker, status=1)
    assert "Erase" not in said and not esp32.erased_by
    assert "OK button" in said and "hold BOOT" in said


@pytest.mark.parametrize("options", [[], ["--game", "classic"], ["--board", "pico-minimal"]])
def test_the_first_line_that_the_game_prints_shows_that_it_is_there(operation, options):
    assert prompt._MAY_BE_OURS.search(operation("sim", *options).splitlines()[0].encode())


def test_a_board_that_answers_while_the_question_waits_is_not_erased(esp32, monkeypatch):
    esp32.on_lost = lambda count: esp32.say(DOWNLOAD_MODE)
    monkeypatch.setattr(flashing, "_agrees", lambda question: esp32.wake() or True)
    assert_updated_and_not_erased(esp32, esp32.flash())


@pytest.mark.parametrize(
    "words",
    [
        pytest.param(BLANK, id="blank"),
        sweep(DOWNLOAD_MODE, id="download"),
        sweep(STARTING + ARDUINO, id="Arduino"),
    ],
)
def test_a_devkit_that_starts_without_micropython_is_given_it(esp32, monkeypatch, words):
    wire_rts_to_reset(monkeypatch, lambda: esp32.say(words))
    assert "Erase everything" in esp32.flash()
    assert ["--after" in command for command in esp32.erased_by] == [False]
    assert "main.py" in esp32.board.files


@pytest.mark.sweep
def test_a_blank_chip_whose_port_comes_and_goes_is_given_it_and_leaves_download_mode(esp32):
    esp32.on_lost = lambda count: count in (2, 4, 6) and esp32.vanish(comes_back=True)
    said = esp32.flash("esp32-s3", ESPRESSIF)
    assert "BOOT button" in said and "Erase everything" in said
    assert ["--after watchdog-reset write-flash" in command for command in esp32.erased_by] == [True]
    assert "main.py" in esp32.board.files


def test_a_blank_chip_whose_port_stays_away_is_told_of_boot(esp32, monkeypatch):
    wait_briefly(monkeypatch)
    esp32.on_lost = lambda count: esp32.vanish()
    said = esp32.flash("esp32-s3", ESPRESSIF, status=1)
    assert "Erase everything" in said and "before you answer y, hold its BOOT button" in said


def test_doctor_wakes_a_sleeping_game_too(esp32, operation):
    esp32.on_lost = lambda count: count == 3 and esp32.wake()
    assert "The game is not on the board" in operation("doctor", "--port", esp32.port, status=1)
