"""A board.py that was spoilt on the device is named, and leaves no buzzer free to sound."""

import re

import pytest

from operation_tools.firmware.contents import device_files
from operation_tools.project import inspect

LOW = 'CONTACTS = [2]\nBUZZER_KIND = "active-low"\n'
XIAO_SCREEN = 'CONTACTS = ["D0"]\nDISPLAY = "ssd1306"\nSDA = "D4"\nSCL = "D5"\n'


@pytest.fixture
def check(on_micropython, tmp_path):
    def check(text, flashed=None, chip="rp2040"):
        (tmp_path / "board.py").write_bytes(text.encode() if isinstance(text, str) else text)
        if flashed:
            (tmp_path / "operation").mkdir()
            stored = device_files(inspect(flashed, None), source=True)["operation/board.json"]
            (tmp_path / "operation" / "board.json").write_bytes(stored)
        return on_micropython("edited_board.py", tmp_path, chip)

    return check


@pytest.mark.parametrize(
    ("text", "flashed", "notice", "pulls"),
    [
        (LOW + "BUZER = 16", None, "3: BUZER is not a setting", {"16": "up"}),
        (LOW + 'buzzer = "GP7"', None, "3: buzzer is not a setting", {"7": "up"}),
        (
            LOW + "BUZZER = 7\nBUZZER = 8",
            None,
            "4: BUZZER is set twice, here and on line 3",
            {"7": "up", "8": "up"},
        ),
        (LOW + "BUZZER = 7\nNOSE = 4\nNOSE = 5", None, "5: NOSE is set twice", {"7": "up"}),
        (LOW + "BUZZER = 7\nNOSE = 7", None, "3: BUZZER: pin 7 is used twice", {"7": "up"}),
        (LOW + 'BUZZER = "GPl6"', "pico", "3: .* is not a pin", {"16": "up"}),
        (LOW + "BUZZER = GP16", "pico", "3: NameError", {"16": "up"}),
        (LOW + 'BUZZER = 7\nBUZZER_KIND = "active"', None, "4: BUZZER_KIND is set twice", {"7": None}),
        ('CONTACTS = [2]\nBUZZER_KIN = "active-low"\nBUZZER = 7', None, "2: BUZZER_KIN is not", {"7": None}),
        (LOW.replace("-low", "") + "BUZER = 7", None, "3: BUZER", {"7": "down"}),
        (LOW + "HOLD = 25", None, "3: HOLD is not a setting", {}),
        (LOW + 'MODEL = "xiao-rp2040"\nBUZER = "D2"', None, "4: BUZER", {"28": "up"}),
    ],
)
def test_a_misspelt_or_repeated_setting(check, text, flashed, notice, pulls):
    result = check(text, flashed)
    [fault] = result["faults"]
    assert re.match(notice, fault)
    assert (result["buzzer"], result["pulls"]) == (None, pulls)


@pytest.mark.parametrize(
    "extra",
    [
        "# BUZZER = 8\n",
        '"""It was:\nBUZZER = 8\n"""\n',
        "if True:\n    BUZZER = 7\n",
        "EXTERNAL_PULL_UPS = range(2, 3)",
    ],
)
def test_what_only_looks_like_a_repeat_is_none(check, extra):
    result = check(LOW + "BUZZER = 7\n" + extra)
    assert (result["faults"], result["buzzer"]) == ([], 7)


@pytest.mark.parametrize(
    ("head", "notice"),
    [
        ('MODEL = "xaio"\n', "1: MODEL cannot be"),
        ('MODEL = "xiao-esp32-c3"\n', "1: this board's chip is an rp2040.*check MODEL"),
        ('CHIP = "esp32"\nMODEL = "xiao-rp2040"\n', "1: this board's chip is an rp2040"),
    ],
)
def test_the_screen_is_still_found_when_the_model_is_wrong(check, head, notice):
    result = check(head + XIAO_SCREEN, "xiao-rp2040")
    [fault] = result["faults"]
    assert re.match(notice, fault) and result["sda"] == 6


def test_a_file_from_windows_is_read(check):
    result = check((LOW + "BUZZER = 7  # é\n").replace("\n", "\r\n").encode("utf-8-sig"))
    assert (result["faults"], result["buzzer"]) == ([], 7)


@pytest.mark.parametrize(("encoding", "line"), [("cp1250", 3), ("utf-16", 1)])
def test_a_file_that_is_not_utf_8_is_refused_with_its_line(check, encoding, line):
    result = check((LOW + "# Żołądek\n").encode(encoding), "pico")
    assert result["faults"] == [f"{line}: this line is not UTF-8 text. save the file as UTF-8"]
    assert result["pulls"] == {"16": None}


def test_no_pin_of_an_unknown_chip_is_touched(check):
    result = check(LOW + "BUZZER = 7", chip="esp32-c6")
    assert "use a board that is supported" in result["faults"][0] and result["pulls"] == {}
