"""The small screens on the emulated Pico. The PIO scanner uses the I2C block, and the polling one SoftI2C."""

import pytest

from operation.display.picture import TURN_MS
from operation_tools.lab.emulator.game import LOAD_MS, EmulatedGame, board_file, saved_game
from operation_tools.virtual.script import perform
from toy import Toy

pytestmark = pytest.mark.emulator

SAVES = saved_game(12, 60)


def check_against_the_virtual_board(pico, kind):
    """The card, and then the try with its clock."""
    twin = Toy(files={name.removeprefix("saves/"): content for name, content in SAVES.items()}, DISPLAY=kind)
    pico.set_vbus(True)  # like the virtual board, so that neither has a gauge
    pico.run_until_text("(doctor)", LOAD_MS)
    assert pico.oled.screen == twin.screen
    pico.press("ok")
    perform(twin, "ok")
    assert pico.oled.screen == twin.screen


@pytest.mark.parametrize(("kind", "scanner"), [("lcd1602", "pio"), ("lcd2004", "poll")])
def test_an_lcd_gets_the_right_picture_with_no_timing_broken(kind, scanner):
    pico = EmulatedGame(SAVES, SCANNER=scanner, DISPLAY=kind)
    check_against_the_virtual_board(pico, kind)
    assert pico.oled.faults == []


@pytest.mark.parametrize("kind", ["ssd1306-128x32", "ssd1309"])
def test_another_oled_gets_the_right_picture(prompt, kind):
    prompt.oled.swap_for(kind)
    prompt.write(SAVES)
    prompt.play(DISPLAY=kind)
    check_against_the_virtual_board(prompt, kind)


@pytest.mark.slow
@pytest.mark.parametrize("scanner", ["pio", "poll"])
def test_an_lcd_is_plugged_in_again_and_sleeps_with_its_backlight_off(scanner):
    pico = EmulatedGame(DISPLAY="lcd1602", SCANNER=scanner, SLEEP_S=2)
    pico.run_until_text("Menu.", LOAD_MS)
    pico.oled.unplug()
    pico.run_until_text("The screen has stopped answering.")
    pico.oled.replug()
    pico.run_until_text("The screen answers.")
    assert pico.oled.backlight and pico.oled.lines()[0].startswith("Choose a game")
    pico.run_until(lambda: pico.asleep)
    assert not pico.oled.on
    pico.press("ok", "Awake.")
    assert pico.oled.backlight and pico.oled.lines()[0].startswith("Choose a game") and pico.oled.faults == []


def test_a_board_file_s_fault_is_turned_until_ctrl_c():
    pico = EmulatedGame({"board.py": board_file(DISPLAY="lcd1602", NOSE=16)}, DISPLAY="lcd1602")
    pico.run_until_text("error:", LOAD_MS)
    pico.run_until(lambda: "Fix board.py" in pico.oled.lines()[0])
    pico.run_until(lambda: "pin 16" in "".join(pico.oled.lines()), TURN_MS + 500)
    assert ">>>" not in pico.console and pico.oled.faults == []
    pico.type(b"\x03")
    pico.run_until_text(">>> ")
    assert "Traceback" not in pico.console
