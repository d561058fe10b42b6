"""`operation bench --port`, with the emulated Pico as the real board."""

import re

import pytest
from click.testing import CliRunner

from operation_tools.cli import main
from operation_tools.lab.emulator.game import LOAD_MS, EmulatedGame

pytestmark = [pytest.mark.emulator, pytest.mark.slow]


def bench(pico):
    pico.set_vbus(True)
    pico.run_until_text("Menu.", LOAD_MS)
    with pico.serve() as port:
        result = CliRunner().invoke(main, ["bench", "--port", port], catch_exceptions=False)
    pico.run_until_text("Menu.", LOAD_MS)
    return result


@pytest.mark.parametrize("scanner, where", [("pio", "PIO scanner"), ("poll", "in the polling loop")])
def test_a_board_times_itself_in_silence_and_plays_on(scanner, where):
    pico = EmulatedGame(SCANNER=scanner, FILTER_US=40)
    result = bench(pico)
    assert result.exit_code == 0, result.output
    median_us = float(re.search(where + r": median (\S+) µs, worst \S+ µs, missed 0 of 48", result.output)[1])
    assert median_us == pytest.approx(40, abs=2)
    assert "never" not in result.output and not pico.edges(pico.buzzer)
    pico.pulse(pico.contacts[3], 200)
    pico.run_until_text("Touch on contact 4.")


def test_a_closed_contact_is_refused_and_the_game_restarts():
    pico = EmulatedGame()
    pico.drive(pico.contacts[0], True)
    result = bench(pico)
    assert result.exit_code == 1 and "A contact is closed.\nFix: Lift the tweezers" in result.output
