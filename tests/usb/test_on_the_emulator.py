"""Installing the whole game, with stock MicroPython on the emulated Pico."""

import pytest

from operation_tools.firmware.chips import FLASH_START
from operation_tools.firmware.contents import device_files
from operation_tools.firmware.uf2 import read_blocks
from operation_tools.lab.emulator.pico import EmulatedPico, find_image
from operation_tools.project import inspect

pytestmark = [
    pytest.mark.emulator,
    pytest.mark.skipif(not find_image(), reason="no MicroPython image: run `make emulator`"),
]


def assert_the_game_runs(pico):
    board = inspect("pico", None).board
    pico.run_until_text("Menu.", 20_000)
    pico.run_until(lambda: any(pico.oled.screen))
    assert not pico.level(board.nose)
    pico.pulse(board.contacts[4], 50)
    assert pico.level(board.nose)
    pico.run_until_text("Touch on contact 5.")


@pytest.mark.parametrize(
    "options", [[], pytest.param(["--source"], marks=pytest.mark.slow)], ids=["mpy", "py"]
)
def test_the_one_file_boots_a_blank_pico_into_the_game(operation, tmp_path, options):
    operation("build", "--uf2", tmp_path / "game.uf2", "--micropython", find_image(), *options)
    assert_the_game_runs(EmulatedPico(None, image=tmp_path / "game.uf2"))


BLINKER = "import time\nwhile True:\n    time.sleep_ms(500)\n"


def test_the_one_file_cures_a_boot_py_that_never_ends(operation, tmp_path):
    pico = EmulatedPico({"boot.py": BLINKER.encode(), "main.py": b"print('main')"})
    pico.run_ms(600)
    assert not pico.console
    operation("build", "--uf2", tmp_path / "game.uf2", "--micropython", find_image())
    for block in read_blocks((tmp_path / "game.uf2").read_bytes()):  # as the boot ROM does
        offset = block.address - FLASH_START
        pico.chip.flash[offset : offset + block.size] = block.payload
    pico.power_cut()
    assert_the_game_runs(pico)
    assert "boot.py" not in pico.files()


def test_a_boot_py_that_was_saved_since_power_on_is_named(operation):
    pico = EmulatedPico({})
    pico.run_until_text(">>> ")
    pico.execute(f"with open('boot.py', 'w') as file: file.write({BLINKER!r})")
    with pico.serve() as port:
        said = operation("doctor", "--port", port, status=1)
    assert "boot.py on it that never ends" in said and "build --uf2" in said


@pytest.mark.slow
def test_mpremote_installs_the_game_over_a_running_program(operation, tmp_path):
    (tmp_path / "sons").mkdir()
    (tmp_path / "sons/aïe.wav").write_bytes(b"\x04\xff")
    blink = b"import time\nwhile True:\n    time.sleep_ms(100)\n"
    expected = device_files(inspect("pico", None), extras={"sons/aïe.wav": b"\x04\xff"})
    expected |= {"kept/main-1.py": blink, "notes.txt": b"mine"}
    pico = EmulatedPico({"main.py": blink, "notes.txt": b"mine"})
    pico.run_ms(50)
    with pico.serve() as port:
        assert "kept/main-1.py" in operation("flash", "--port", port, "--extra", tmp_path / "sons")
    assert pico.files() == expected
    assert_the_game_runs(pico)


@pytest.mark.slow
def test_doctor_stops_the_game_tests_the_wiring_and_restarts_it(operation, tmp_path):
    project = inspect("pico-minimal", None)
    pico = EmulatedPico(device_files(project) | {"saves/errors.log": b"ValueError: earlier\n"}, oled=None)
    pico.run_until_text("Start free play.", 5000)

    def tap_during_the_test():
        pin = project.board.contacts[0]
        if "Wiring: done" in pico.console:
            return pico.drive(pin, False)
        if "Wiring:" in pico.console:
            pico.drive(pin, pico.level(pin))
        pico.at(pico.now_ns + 300_000_000, tap_during_the_test)

    tap_during_the_test()
    pico.at(pico.now_ns + 10_000_000_000, lambda: pico.type(b"\x03"))  # a test that never ends must fail
    with pico.serve() as port:
        said = operation("doctor", "--port", port, "--report", tmp_path / "report.md")
    assert "ValueError: earlier" in said and "Wiring: done" in said
    report = (tmp_path / "report.md").read_text()
    assert "MicroPython 1." in report and "CONTACTS = " in report and "Touch to nose" in report
    pico.run_until_text("Wiring: done")
    pico.run_until_text("Start free play.", 5000)
