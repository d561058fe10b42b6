"""The emulated Pico knows that it sleeps from what MicroPython writes to SLEEP_EN0."""

import pytest

from operation_tools.lab.emulator.pico import EmulatedPico

pytestmark = pytest.mark.emulator


def test_it_follows_the_steps_of_lightsleep_in_micropython_1_28():
    """Not 1.28 itself: these are the reads and writes of its ports/rp2/modmachine.c, with USB in use."""
    pico = EmulatedPico({}, oled=None)
    pico.run_until_text(">>> ")
    pico.execute("from machine import mem32; SLEEP_EN0 = 0x400080A8; PLL_USB = 1 << 15")
    for _ in range(2):
        pico.execute("saved = mem32[SLEEP_EN0]; mem32[SLEEP_EN0] = 0; mem32[SLEEP_EN0] |= PLL_USB")
        assert pico.asleep
        assert pico.execute("print(mem32[SLEEP_EN0] == PLL_USB)") == "True\n"
        pico.execute("mem32[SLEEP_EN0] = saved")
        assert not pico.asleep
