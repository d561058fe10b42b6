"""Lessons 1 and 2 as main.py, with stock MicroPython on the emulated Pico."""

import pytest

from lessons.pages import read, with_settings
from operation_tools.lab.emulator.pico import EmulatedPico, find_image
from operation_tools.project import inspect

pytestmark = [
    pytest.mark.emulator,
    pytest.mark.skipif(not find_image(), reason="no MicroPython image: run `make emulator`"),
]
BOARD = inspect("pico-minimal", None).board
FOIL = BOARD.contacts[0]


def test_a_touch_lights_and_buzzes_and_ctrl_c_ends_both():
    pico = EmulatedPico({"main.py": read("circuit.py").encode()}, oled=None)
    pico.run_until_text("Foil: 1")
    assert not pico.level(BOARD.nose) and not pico.edges(BOARD.buzzer)

    pico.drive(FOIL, True)
    pico.run_until_text("Foil: 0")
    pico.run_ms(5)
    assert pico.level(BOARD.nose)
    rises_ns = [ns for ns, high in pico.edges(BOARD.buzzer) if high]
    assert rises_ns[-1] - rises_ns[-2] == pytest.approx(1e6, rel=0.01)

    pico.type(b"\x03")
    pico.run_until_text(">>>")
    pico.run_ms(2)
    stopped_ns = pico.now_ns
    pico.run_ms(3)
    assert not pico.level(BOARD.nose) and not pico.level(BOARD.buzzer)
    assert not pico.edges(BOARD.buzzer, stopped_ns)


def test_polling_misses_a_short_touch_that_the_interrupt_counts():
    program = with_settings(read("polling.py"), GAP_MS=10, TOUCHES=3, QUIET_MS=5)
    pico = EmulatedPico({"main.py": program.encode()}, oled=None)
    pico.run_until_text("3 times.")
    # The looks come at about 10, 20, 30, 40 and 50 ms, so two fall in the long touch and none in the others.
    for wait_ms, touch_ms in ((3, 0.2), (12, 20), (9, 0.2)):
        pico.run_ms(wait_ms)
        pico.drive(FOIL, True)
        pico.run_ms(touch_ms)
        pico.drive(FOIL, False)
    assert "polling saw 1 of 3" in pico.run_until_text(">>>", 50)
