"""The Pico 2's built files on an emulated RP2350, known only by its pins, its screen and its console."""

from itertools import pairwise
from statistics import median

import pytest

from operation_tools import paths
from operation_tools.firmware.contents import device_files
from operation_tools.lab.emulator.pico2 import EmulatedPico2, what_is_missing
from operation_tools.project import inspect

MISSING = what_is_missing()

pytestmark = [pytest.mark.emulator, pytest.mark.skipif(bool(MISSING), reason=str(MISSING))]

HOLD_MS = 30


@pytest.fixture(params=["pio", "poll"])
def project(request, tmp_path):
    board_file = tmp_path / "board.py"
    quick = f"SCANNER = {request.param!r}\nHOLD_MS = {HOLD_MS}\nMIN_TRY_MS = 0\n"
    board_file.write_text((paths.BOARDS / "pico2.py").read_text() + quick)
    return inspect(str(board_file), None)


def test_it_starts_plays_and_resumes_after_a_power_cut(project):
    """One story, because this emulator takes many seconds to start and cannot be copied."""
    board = project.board
    ok = board.button_pins()[0]
    # Only a pin interrupt catches the brief tap, and the polling scanner holds those back as it scans.
    tap_us = 1000 if board.scanner == "pio" else 30_000
    # Under polling a card is followed by drawing its try, and the same button cannot count again till then.
    still_ns = 110e6 if board.scanner == "pio" else 300e6

    def press_ok(expect=""):
        picture = pico.oled.screen
        pico.pulse(ok, tap_us)
        pico.run_until(lambda: pico.oled.screen != picture)
        pico.run_until_text(expect)
        wait_for_the_picture()

    def wait_for_the_picture():
        pico.run_until(lambda: any(pico.oled.screen) and pico.now_ns - pico.oled.last_write_ns > still_ns)

    with EmulatedPico2(device_files(project)) as pico:
        pico.run_until_text("Menu.")
        wait_for_the_picture()
        for _ in range(5):  # Classic, two players, player 1 first, no time limit, the first Specialists
            press_ok()
        press_ok("Start classic for 2 players.")
        press_ok("Begin!")

        pico.pulse(board.contacts[4], 3)  # a spike, well under the filter
        pico.run_ms(40)
        assert not pico.edges(board.nose) and "Touch" not in pico.console
        press_ok("success! ")
        scores = pico.run_until_text("\n")
        assert scores != "Scores: 0, 0.\n"

        press_ok("Begin!")
        touched_ns = pico.now_ns
        pico.pulse(board.contacts[4], 200)
        pico.run_until_text("Touch on contact 5.")
        pico.run_until_text(f"BUZZ, a touch! {scores}")
        card = pico.run_until_text("\n")
        pico.run_until(lambda: not pico.level(board.nose))
        (lit_ns, _), (dark_ns, _) = pico.edges(board.nose)
        assert lit_ns - touched_ns >= board.filter_us * 1000 and dark_ns - lit_ns >= HOLD_MS * 1e6
        assert pico.edges(board.buzzer, touched_ns)[0][0] - lit_ns < 20_000
        rises = [ns for ns, high in pico.edges(board.buzzer, lit_ns) if high and ns < dark_ns]
        period_ns = median(after - before for before, after in pairwise(rises))
        assert len(rises) > 50 and 1e9 / period_ns == pytest.approx(board.buzz_hz, rel=0.02)

        wait_for_the_picture()
        assert "saves/game" in pico.files()
        pico.power_cut()
        pico.run_until_text(f"Resume classic. {scores}{card}")
        wait_for_the_picture()
        press_ok("Begin!")
