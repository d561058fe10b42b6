"""The Pico W's one-file install, with its own MicroPython, on an emulated RP2040 that has no radio."""

import pytest

from operation_tools.lab.emulator.images import find_image
from operation_tools.lab.emulator.pico import EmulatedPico
from operation_tools.project import inspect

IMAGE = find_image("pico-w")

pytestmark = [
    pytest.mark.emulator,
    pytest.mark.skipif(not IMAGE, reason="no MicroPython image for the Pico W: run `make emulator`"),
]


def test_the_one_file_boots_a_blank_pico_w_into_a_game_that_sees_a_touch(operation, tmp_path):
    board = inspect("pico-w", None).board
    operation("build", "--board", "pico-w", "--uf2", tmp_path / "game.uf2", "--micropython", IMAGE)
    pico = EmulatedPico(None, image=tmp_path / "game.uf2")
    pico.run_until_text("Menu.", 4000)
    pico.run_until(lambda: any(pico.oled.screen))
    assert not pico.edges(board.nose)
    pico.pulse(board.contacts[4], 50)
    assert pico.level(board.nose)
    pico.run_until_text("Touch on contact 5.")
