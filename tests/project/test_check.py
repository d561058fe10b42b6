"""Board and deck files: what just works, and what each mistake is told."""

import re

import pytest
from click.testing import CliRunner

from operation.config.board import chip_in
from operation.display.kinds import SCREENS
from operation_tools import paths
from operation_tools.cli import main
from operation_tools.project import inspect
from project.checking import PLATE, faults, read

PICO = (paths.BOARDS / "pico.py").read_text()
SCREEN = (paths.BOARDS / "pico-plate.py").read_text()
ESP32 = 'CHIP = "esp32"\nCONTACTS = [4]\n'
CARD = '("Cog", "Fitter", "remove", 100, 200)'


@pytest.mark.parametrize(
    "content",
    [
        PICO.encode("utf-8-sig"),
        PICO.replace("\n", "\r\n"),
        PICO.replace("\n", "\r"),
        ("# coding: cp1252\n# café\n" + PICO).encode("cp1252"),
        PICO.replace("= 15\n", '= "GP15"\n').replace("= 16", '= "16"').replace("= 17", '= "gpio17"'),
        PICO.replace('"ssd1306"', '"SSD1306"').replace('"rp2040"', '"RP2040"').replace("= 150", "= 150.0"),
        PICO.replace("[", "(").replace("]", ")"),
        PICO.replace("\nNOSE", "\n\\\nNOSE"),
        PICO.replace(" = ", "\u00a0=\u00a0"),
        PICO.replace("\n", "\n\f\u2009 "),
        '"""My “best” board."""\n' + PICO,
    ],
    ids=range(11),
)
def test_files_as_people_save_and_type_them(content):
    project = read(content)
    assert vars(project.board) == vars(inspect("pico", None).board)
    assert "\r" not in project.board_text and "\ufeff" not in project.board_text


def test_left_out_settings_take_defaults_and_left_out_parts_are_absent():
    board = read("CONTACTS = 2").board
    assert (board.chip, board.filter_us, board.hold_ms, board.min_try_ms, board.sleep_s) == (
        "rp2040",
        10,
        150,
        500,
        120,
    )
    assert (board.nose, board.buzzer, board.display, board.button_ok, board.battery) == (None,) * 5


@pytest.mark.parametrize(
    ("board", "line", "message"),
    [
        (PLATE + "NOSE = 2", 2, "pin 2 is used twice, also in CONTACTS"),
        (PLATE + "NOSE = 30", 2, "rp2040 has no pin 30"),
        (PLATE + "NOSE = -1", 2, "has no pin -1"),
        (PLATE + "BUZZER = 23", 2, "reserved"),
        (PLATE + 'MODEL = "pico-w"\nNOSE = 25', 3, "reserved"),
        (PLATE + "NOSE = True", 2, "is not a pin"),
        (PLATE + "NOSE = GP15", 2, 'write "GP15"'),
        (PLATE + "NOSE = 0x" + "f" * 9000, 2, "far too large"),
        (ESP32 + "BUTTON_OK = 34", 3, "no pull-up.*EXTERNAL_PULL_UPS"),
        (ESP32 + "NOSE = 35", 3, "cannot be an output"),
        (ESP32 + "NOSE = 6", 3, "flash"),
        (ESP32 + 'BUZZER = 12\nBUZZER_KIND = "active-low"', 3, "cannot start"),
        (ESP32 + 'BATTERY = "lipo"\nBATTERY_PIN = 13', 4, "cannot measure"),
        (ESP32 + "BATTERY_PIN = 34", 3, "cells are not named"),
        (ESP32 + "BATTERY_DIVIDER = 0.5", 3, "from 1 to 10"),
        (PLATE + 'DISPLAY = "sh1106"\nSDA = 21\nSCL = 20', 3, "not an I2C pair.*SDA = 20 and SCL = 21"),
        (PLATE + 'DISPLAY = "sh1106"\nSDA = 4\nSCL = 7', 3, "not an I2C pair"),
        (PLATE + 'DISPLAY = "sh1106"\nSDA = 4', 2, "no SCL pin"),
        (PLATE + 'DISPLAY = "lcd"', 2, '"ssd1306", .*, None'),
        (PLATE + "BUZER = 16", 2, "did you mean BUZZER\\?"),
        (PLATE + "nose = 16", 2, "did you mean NOSE\\?"),
        (PLATE + "OK_BUTTON = 16", 2, "did you mean BUTTON_OK\\?"),
        (PLATE + "NOSE = 15\nNOSE = 14", 3, "set twice, here and on line 2"),
        (PLATE + "HOLD_MS = -5", 2, "from 0 to 5000"),
        (PLATE + 'FILTER_US = "ten"', 2, "whole number"),
        (PLATE + "NOSE = = 15", 2, "syntax error"),
        (PLATE + "SCANNER = “pio”", 2, "curly quotes \\(“ ”\\)"),
        (PLATE + "NOSE = 15\nBUZZER = NOSE", 3, "not a plain value"),
        (PLATE + 'MODEL = "pico2"\nCHIP = "rp2040"', 2, 'write CHIP = "rp2350"'),
        (PLATE + "import os", 2, "only comments and NAME = value"),
        ('CHIP = "arduino"\nCONTACTS = [40]\nNOSE = 41', 1, '"rp2040", '),
        ("CHIP = esp32\nCONTACTS = [32]", 1, 'write "esp32"'),
        ("CONTACTS = [2, 3\nNOSE = 15", 1, "a ] is missing"),
        ("CONTACTS = [pin for pin in range(2, 14)]", 1, "not a plain range"),
        ("CONTACTS = range(1000000000)", 1, "not a plain range"),
        ("CONTACTS = [2] * 12", 1, "not a plain value"),
        ("CONTACTS = [2, 3, 4]", 1, "3 pins, but the deck has 12"),
        ("CONTACTS = " + "[" * 5000 + "]" * 5000, 1, "syntax error"),
        ("", 1, "lists 0 pins"),
        (PLATE + "#" * 70000, 1, "over 64 kB"),
        (b"PK\x03\x04\0\0\0", 1, "save it as UTF-8"),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_a_board_fault_has_its_line_cause_and_fix(board, line, message):
    (fault,) = faults(board)
    assert re.search(f"board.py:{line}: error: .*{message}", str(fault))


@pytest.mark.parametrize(
    ("deck", "line", "message"),
    [
        (
            f'OPERATIONS = [\n{CARD},\n("Nut", "Fitter", "remove", 300, 200),\n]',
            3,
            "Specialist's fee is below",
        ),
        (f"OPERATIONS = [\n{CARD},\n{CARD},\n]", 3, "listed twice"),
        (f"OPERATIONS = [\n{CARD}\n{CARD},\n]", 2, "comma is missing"),
        ('OPERATIONS = [\n("Cog", 100, 200)]', 2, "not a whole card"),
        ('OPERATIONS = [("Cog", "Fitter", "remove", "$100", 200)]', 1, "Doctor's fee cannot be"),
        ('OPERATIONS = [(" ", "Fitter", "remove", 100, 200)]', 1, "name cannot be"),
        ('OPERATIONS = [("\\ud800", "Fitter", "remove", 100, 200)]', 1, "name cannot be"),
        ("OPERATIONS = []", 1, "list 1 to 24"),
        (f"OPERATIONS = [{(CARD + ',') * 25}]", 1, "lists 25 cards"),
        ("CURRENCY = 5", 1, "up to 4 letters"),
        (f"VIRUS_CARDS = {[(path, 2) for path in 'abcde']}", 1, "too many paths: a, b, c, d, e"),
        ("OPERATION = []", 1, "did you mean OPERATIONS"),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_a_deck_fault_has_its_line_cause_and_fix(deck, line, message):
    (fault,) = faults(PLATE, deck)
    assert re.search(f"deck.py:{line}: error: .*{message}", str(fault))
    str(fault).encode()  # it can be printed


def test_every_fault_is_reported_at_once():
    board = "CONTACTS = [\n2,\n2]\nNOSE = = 1\nBUZZER = 99\nHOLD = 1\n"
    found = [(fault.path.name, fault.line) for fault in faults(board, "CURRENCY = 1")]
    assert found == [("board.py", line) for line in (1, 3, 4, 5, 6)] + [("deck.py", 1)]


@pytest.mark.parametrize(
    ("board", "deck", "message"),
    [
        (PICO.replace("13]", "22]"), None, "polling scanner takes over"),
        (ESP32 + 'SCANNER = "pio"', None, "no PIO"),
        (ESP32 + "NOSE = 2", None, "strapping pin"),
        (SCREEN, f"OPERATIONS = [{CARD.replace('Cog', 'Сердце')}]", "font lacks С е р д ц"),
        (SCREEN, f"OPERATIONS = [{CARD.replace('Cog', 'W' * 50)}]", "too long"),
        (PICO.replace("BUTTON_BACK", "#"), None, "no undo"),
        (PICO.replace("BUTTON_NEXT", "#"), None, "add BUTTON_NEXT"),
        (ESP32 + 'BATTERY = "lipo"', None, "no gauge"),
        (ESP32 + 'BATTERY = "lipo"\nBATTERY_PIN = 34\nBATTERY_DIVIDER = 1', None, "4.2 V on BATTERY_PIN"),
        (
            SCREEN,
            f"CURRENCY = 'CHF '\nOPERATIONS = [{CARD.replace('200', '100000')}]",
            "CHF 100000 is too wide",
        ),
        (PLATE, "", "the classic deck is used"),
    ],
)
def test_warnings(board, deck, message):
    (warning,) = read(board, deck and deck + "\nPARTS = [None]").warnings
    assert message in str(warning)


@pytest.mark.parametrize(
    ("display", "is_cut"),
    [(kind, kind in ("ssd1306", "sh1106", "ssd1309")) for kind in (*SCREENS, None)],
)
def test_a_deck_is_warned_about_only_what_its_own_screen_would_spoil(display, is_cut):
    board = SCREEN.replace('DISPLAY = "ssd1306"', f"DISPLAY = {display!r}")
    cards = CARD.replace("Cog", "W" * 50).replace("200", "100000"), CARD.replace("Cog", "Сердце")
    deck = f"CURRENCY = 'CHF '\nOPERATIONS = [{', '.join(cards)}]\nPARTS = [None, None]"
    said = str([str(warning) for warning in read(board, deck).warnings])
    assert ("too long" in said, "too wide" in said, "font lacks" in said) == (is_cut, is_cut, bool(display))


def test_pio_covers_a_run_of_pins_in_any_order():
    assert read(PICO.replace("[2, 3, 4", "[4, 2, 3")).board.scanner == "pio"
    assert read(PICO.replace("13]", "22]")).board.scanner == "poll"


def test_an_external_pull_up_allows_an_input_only_pin():
    assert read(ESP32 + "BUTTON_OK = 35\nEXTERNAL_PULL_UPS = [35]").board.button_ok == 35


def test_the_host_never_runs_a_file(tmp_path):
    marker = tmp_path / "ran"
    assert len(faults(PLATE + f"open({str(marker)!r}, 'w')\nNOSE = open({str(marker)!r}, 'w')")) == 2
    assert not marker.exists()


def test_check_exits_with_the_verdict():
    assert CliRunner().invoke(main, ["check"]).exit_code == 0
    assert CliRunner().invoke(main, ["check", "--deck", "robot"]).exit_code == 1
    result = CliRunner().invoke(main, ["check", "--board", "piko"])
    assert result.exit_code == 1 and "Did you mean pico?" in result.output


@pytest.mark.parametrize(
    ("machine", "chip"),
    [
        ("Raspberry Pi Pico W with RP2040", "rp2040"),
        ("Raspberry Pi Pico2 with RP2350-RISCV", "rp2350"),
        ("Generic ESP32 module with SPIRAM with ESP32", "esp32"),
        ("Generic ESP32-D2WD module with ESP32-D2WD", "esp32"),
        ("TinyPICO with ESP32-PICO-D4", "esp32"),
        ("Generic ESP32S3 module with Octal-SPIRAM with ESP32S3", "esp32-s3"),
        ("FeatherS3 with ESP32-S3", "esp32-s3"),
        ("TinyS3 with ESP32-S3-FN8", "esp32-s3"),
        ("ESP32C3 module with ESP32C3", "esp32-c3"),
        ("LOLIN_C3_MINI with ESP32-C3FH4", "esp32-c3"),
        ("ESP32C6 module with ESP32C6", "esp32-c6"),
    ],
)
def test_the_chip_is_known_by_micropythons_name_for_the_board(machine, chip):
    assert chip_in(machine) == chip


@pytest.mark.parametrize(
    ("name", "warning"), [("心", "shows the player's number"), ("W" * 20, "cuts it short"), ("Zoé", None)]
)
def test_a_players_name_that_the_screen_cannot_show_gets_a_warning(name, warning):
    warnings = read(PICO, f"PLAYERS = [{name!r}]").warnings
    assert [warning in found.cause for found in warnings] == ([True] if warning else [])
