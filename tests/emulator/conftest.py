"""Booting takes many seconds, so each Pico here boots once, and every test gets its own copy of it."""

import inspect

import pytest

from operation_tools.lab.emulator.branch import CAN_BRANCH, branch
from operation_tools.lab.emulator.game import LOAD_MS, EmulatedGame, board_file, saved_game
from operation_tools.lab.emulator.pico import find_image

QUICK = {"HOLD_MS": 30, "MIN_TRY_MS": 0, "SLEEP_S": 1}
LOAD_ONLY = b"""
import gc
from operation.hardware.start import COLLECT_EVERY_BYTES, run
gc.threshold(COLLECT_EVERY_BYTES)
from operation.config import board_check
from operation.hardware import loop
from operation.startup import config_files, edited_files
from operation.hardware.polling import poll_scanner
from operation.hardware.rp2 import pio_scanner, power
from operation.hardware.scanner import outputs_off
gc.threshold(-1)
"""


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    names = inspect.signature(pyfuncitem.obj).parameters
    branch(pyfuncitem.obj, *(pyfuncitem.funcargs[name] for name in names))
    return True


@pytest.fixture(scope="session", autouse=True)
def needs_the_emulator():
    if not find_image():
        pytest.skip("no MicroPython image: run `make emulator`")
    if not CAN_BRANCH:
        pytest.skip("these tests copy a running emulator: on Windows, use WSL")


def first_card(scanner):
    pico = EmulatedGame(saved_game(3), SCANNER=scanner, **QUICK)
    pico.run_until_text("(doctor)", LOAD_MS)
    pico.run_ms(10)
    return pico


@pytest.fixture(scope="session")
def pio_game():
    """A three-player classic game, with its first try announced."""
    return first_card("pio")


@pytest.fixture(scope="session")
def poll_game():
    return first_card("poll")


@pytest.fixture(params=["pio", "poll"])
def game(request):
    return request.getfixturevalue(f"{request.param}_game")


class AtThePrompt(EmulatedGame):
    """The game's modules are loaded, and nothing runs."""

    def write(self, files):
        self.execute("import os\nif 'saves' not in os.listdir(): os.mkdir('saves')")
        for name, content in files.items():
            self.execute(f"with open({name!r}, 'wb') as file: file.write({content!r})")

    def play(self, call="run()", **settings):
        lines = board_file(**QUICK | settings).splitlines()
        self.write({"board.py": b"\n".join(line.partition(b"#")[0] for line in lines)})
        self.start(call)


@pytest.fixture(scope="session")
def prompt():
    pico = AtThePrompt({"main.py": LOAD_ONLY})
    pico.run_until_text(">>> ", LOAD_MS)
    pico.execute("board = config_files.load_board()[0]")
    return pico
