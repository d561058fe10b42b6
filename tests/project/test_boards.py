"""Chips and models: the names of their pins, what is refused, and what is warned about."""

import json
import re

import pytest

from operation.battery import LEVELS_MV
from operation.config.board_check import read_board
from operation.config.chips import CHIPS
from operation.config.models import MODELS, read_label
from operation_tools import paths
from operation_tools.project import advice, inspect
from project.checking import said

XIAO = {"MODEL": "xiao-rp2040", "CONTACTS": ["D8"]}
SHIPPED = sorted(path.stem for path in paths.BOARDS.glob("*.py"))


def sound_board(**settings):
    board, faults = read_board({"CONTACTS": [4]} | settings)
    assert list(map(said, faults)) == []
    return board


def warnings(**settings):
    return [said(fault) for fault in advice.about_board(sound_board(**settings), settings)]


@pytest.mark.parametrize("name", SHIPPED)
def test_a_shipped_board_is_sound_and_can_be_stored_as_json(name):
    deck = name.removeprefix("pico-")
    project = inspect(name, deck if (paths.DECKS / f"{deck}.py").exists() else None)
    assert len(project.warnings) == {"esp32": 4}.get(name, 0)
    assert project.board.scanner == ("pio" if project.board.is_rp2() else "poll")
    assert json.loads(json.dumps(vars(project.board))) == vars(project.board)


@pytest.mark.parametrize(
    "name", ["esp32", "esp32-s3", "esp32-c3-supermini", "rp2040-zero", "xiao-rp2040", "other"]
)
def test_the_gauge_that_a_shipped_board_offers_can_be_switched_on(name, tmp_path):
    path = tmp_path / "own.py"
    path.write_text((paths.BOARDS / f"{name}.py").read_text().replace("# BATTERY", "BATTERY"))
    project = inspect(str(path), None)
    assert project.board.battery_pin is not None
    assert len(project.warnings) == len(inspect(name, None).warnings)


@pytest.mark.parametrize("name", MODELS)
def test_a_model_implies_its_chip_and_has_real_pins_once_each(name):
    model = MODELS[name]
    assert sound_board(MODEL=name).chip == model.chip
    for layout in model.layouts:
        pins = [read_label(word) for side in layout.sides for word in side.split()]
        gpios = [gpio for _, gpio in pins if gpio is not None]
        assert len(set(gpios)) == len(gpios) and all(CHIPS[model.chip].has(gpio) for gpio in gpios)


@pytest.mark.parametrize("chip", CHIPS)
def test_a_chip_implies_its_usual_model_and_other_takes_any_chip(chip):
    assert MODELS[sound_board(CHIP=chip).model].chip == chip
    other = sound_board(CHIP=chip, MODEL="other")
    assert (other.chip, other.vsys_pin, other.vbus_pin, other.has_radio) == (chip, None, None, False)


def test_only_the_first_pico_trusts_its_vbus_pin():
    assert [name for name in MODELS if sound_board(MODEL=name).vbus_pin is not None] == ["pico"]


@pytest.mark.parametrize(
    ("model", "names", "gpios"),
    [
        ("xiao-rp2040", [f"D{n}" for n in range(11)], [26, 27, 28, 29, 6, 7, 0, 1, 2, 4, 3]),
        ("xiao-rp2040", [" d0", "A3", "GP0", 1, "2"], [26, 29, 0, 1, 2]),
        ("xiao-esp32-c3", [f"D{n}" for n in range(11)], [2, 3, 4, 5, 6, 7, 21, 20, 8, 9, 10]),
        ("rp2040-zero", ["GP29", "0", 25, 23], [29, 0, 25, 23]),
        ("other", ["GP29", 23, 24, 25], [29, 23, 24, 25]),
        ("esp32-devkit", ["D4", "TX2", "RX2", "IO5", "D0"], [4, 17, 16, 5, 0]),
        ("pico", ["GP2", "D3"], [2, 3]),
    ],
)
def test_pins_go_by_the_names_on_the_model(model, names, gpios):
    assert sound_board(MODEL=model, CONTACTS=names).contacts == gpios


@pytest.mark.parametrize(
    ("model", "nose", "gpio", "is_on_board", "off_level"),
    [
        ("pico", "LED", 25, True, 0),
        ("pico2", 25, 25, True, 0),
        ("xiao-rp2040", "led", 25, True, 1),
        ("xiao-rp2040", 25, 25, True, 1),
        ("esp32-devkit", "LED", 2, True, 0),
        ("esp32-c3-supermini", "LED", 8, True, 1),
        ("esp32-c3-supermini", 8, 8, False, 0),  # an LED of your own, on the header
        ("other", 25, 25, False, 0),
    ],
)
def test_the_nose_can_be_the_boards_own_led(model, nose, gpio, is_on_board, off_level):
    board = sound_board(MODEL=model, NOSE=nose)
    assert (board.nose, board.nose_is_on_board, board.nose_off_level) == (gpio, is_on_board, off_level)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        (XIAO | {"NOSE": "D11"}, '"D11" is not a pin.*"D1"'),
        (XIAO | {"NOSE": 5}, 'GPIO 5 is not a pin of the Seeed Studio XIAO RP2040.*"D1"'),
        (XIAO | {"NOSE": 2}, "used twice"),
        (XIAO | {"BUZZER": "LED"}, "only NOSE"),
        (XIAO | {"DISPLAY": "ssd1306", "SDA": "D5", "SCL": "D4"}, "such as SDA = 6 and SCL = 7"),
        (XIAO | {"DISPLAY": "ssd1306", "SDA": "D9", "SCL": "D10"}, "such as SDA = 6 and SCL = 7"),
        (XIAO | {"BATTERY": "lipo", "BATTERY_PIN": "D4"}, "cannot measure"),
        (XIAO | {"MODEL": "xiao"}, 'MODEL cannot be "xiao".*"xiao-rp2040"'),
        (XIAO | {"CHIP": "esp32-c3"}, 'write CHIP = "rp2040"'),
        ({"CHIP": "pico", "DISPLAY": "ssd1306"}, 'write MODEL = "pico" instead'),
        ({"MODEL": "pico", "NOSE": 29}, "battery gauge"),
        ({"MODEL": "pico", "BATTERY": "lipo", "BATTERY_PIN": 26}, "by itself"),
        ({"MODEL": "pico-w", "NOSE": "LED"}, "no pin drives an LED"),
        ({"MODEL": "rp2040-zero", "NOSE": "LED"}, "no pin drives an LED"),
        ({"MODEL": "rp2040-zero", "NOSE": 16}, "NeoPixel"),
        ({"MODEL": "other", "CHIP": "esp32", "NOSE": 6}, "flash"),
        ({"TWEEZERS": 2}, "TWEEZERS: pin 2 is used twice, also in CONTACTS"),
        ({"TWEEZERS": 25}, "TWEEZERS: pin 25 is reserved"),
        ({"TWEEZERS": [3, 4]}, "is not a pin"),
        ({"CHIP": "esp32", "TWEEZERS": 34}, "pin 34 has no pull-up"),
        ({"BUTTONS_TO": "5v"}, '"gnd", "3v3"'),
        ({"BUTTONS_TO": "3v3", "BUTTON_OK": 3, "EXTERNAL_PULL_UPS": [3]}, "would always seem pressed"),
        ({"BUZZ_HZ": 99}, "from 100 to 10000"),
        ({"BUZZ_HZ": 10001}, "from 100 to 10000"),
        ({"SOUND": "quiet"}, '"loud", "soft", "off"'),
    ],
)
def test_a_mistake_gets_one_fault(settings, message):
    [fault] = read_board({"CONTACTS": [2]} | settings)[1]
    assert re.search(message, said(fault))


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"CHIP": "esp32-c3", "BUTTON_BACK": 20}, "Ctrl-C"),
        ({"CHIP": "esp32", "TWEEZERS": 0}, "TWEEZERS: pin 0 is a strapping pin"),
        ({"MODEL": "pico2", "BUTTON_OK": 10, "BUTTONS_TO": "3v3"}, "E9.*8.2 k.*to GND"),
        ({"CHIP": "esp32", "BUTTON_OK": 34, "BUTTONS_TO": "3v3"}, "pin 34 has no pull-down. fit 10 k"),
        ({"MODEL": "xiao-esp32-c3", "NOSE": "D6"}, "console's output"),
        ({"CHIP": "esp32-c3", "BUTTON_OK": 9}, "strapping pin"),
        ({"CONTACTS": ["D0", "D1"]}, '"D0" is taken for GPIO 0.*MODEL'),
        ({"BUZZER_KIND": "active", "BUZZ_HZ": 440}, "pitch of its own"),
        ({"MODEL": "rp2040-zero", "BATTERY": "lipo"}, "add BATTERY_PIN"),
        ({"MODEL": "other", "BATTERY": "3-alkaline", "BATTERY_PIN": 29, "BATTERY_DIVIDER": 1}, "4.8 V"),
    ],
)
def test_a_doubtful_choice_gets_one_warning(settings, message):
    [warning] = warnings(**settings)
    assert re.search(message, warning)


@pytest.mark.parametrize(("written", "level"), [("gnd", 0), ("GND", 0), ("3v3", 1), ("3V3", 1)])
def test_buttons_go_to_either_rail(written, level):
    board = sound_board(BUTTON_OK=10, BUTTONS_TO=written)
    assert (board.buttons_to, board.button_down_level) == (written.lower(), level)
    assert warnings(BUTTON_OK=10, BUTTONS_TO=written) == []


@pytest.mark.parametrize("cells", LEVELS_MV)
def test_two_equal_resistors_suit_every_battery(cells):
    assert warnings(CHIP="esp32", BATTERY=cells, BATTERY_PIN=34) == []


def test_a_magnetic_buzzer_is_played_like_a_piezo():
    piezo, magnetic = sound_board(), sound_board(BUZZER_KIND="magnetic")
    assert magnetic.plays_tunes() and magnetic.buzzer_off_level() == 0
    for volume in ("loud", "soft"):
        assert magnetic.buzzer_pulse(volume, 440) == piezo.buzzer_pulse(volume, 440)


@pytest.mark.parametrize(
    ("name", "warning"),
    [
        ("Cœur d'Æsop", None),
        ("Crème brûlée « Noël »", None),
        ("Złamane żebro", 'as "Zlamane zebro"'),
        ("Århus", 'as "Arhus"'),
        ("Ŋ", "font lacks Ŋ"),
    ],
)
def test_no_letter_of_a_name_is_changed_without_a_warning(tmp_path, name, warning):
    deck = tmp_path / "deck.py"
    deck.write_text(f"OPERATIONS = [({name!r}, 'Vet', 'remove', 1, 2)]", "utf-8")
    causes = [
        finding.cause for finding in inspect("pico-plate", str(deck)).warnings if "screen" in finding.cause
    ]
    assert [warning in cause for cause in causes] == [True] * bool(warning)
