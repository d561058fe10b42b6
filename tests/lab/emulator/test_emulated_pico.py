"""The emulator's own checks: small programs whose right behaviour on a Pico is known."""

import subprocess
import sys
import textwrap

import pytest

from operation_tools.lab.emulator.pico import EmulatedPico, find_image

pytestmark = [
    pytest.mark.emulator,
    pytest.mark.skipif(not find_image(), reason="no MicroPython image: run `make emulator`"),
]

WAIT = """
@micropython.asm_thumb
def wait():
    wfi()
print("ready")
time.sleep_ms(1)
while True:
    wait()
"""


def boot(program, ending="print('ready')", **options):
    wait_for_usb = "import time\ntime.sleep_ms(5)\n"
    pico = EmulatedPico({"main.py": (wait_for_usb + textwrap.dedent(program) + ending).encode()}, **options)
    pico.run_until_text("ready\n")
    return pico


def ask(pico, expression):
    pico.type(f"print('<' + '<', {expression}, '>' + '>')\r".encode())
    pico.run_until_text("<< ")
    return pico.run_until_text(" >>").removesuffix(" >>")


def test_pins_and_power_read_as_on_silicon():
    pico = boot(
        "from machine import ADC, Pin\nled = Pin(15, Pin.OUT, value=1)\npad = Pin(2, Pin.IN, Pin.PULL_UP)\n"
    )
    assert pico.level(15)
    assert ask(pico, "led(), pad(), Pin(24, Pin.IN)()") == "1 1 1"
    pico.drive(2, True)
    pico.set_vbus(False)
    pico.set_vsys(2.4)
    assert ask(pico, "pad(), Pin(24, Pin.IN)(), round(ADC(Pin(29)).read_u16() * 9.9 / 65535, 1)") == "0 0 2.4"


@pytest.mark.parametrize("ending", [WAIT, "print('ready')\nwhile True: pass"], ids=["waiting", "busy"])
def test_pio_keeps_true_time_when_run_finely(ending):
    program = """
        import micropython, rp2
        from machine import Pin
        @rp2.asm_pio(set_init=rp2.PIO.OUT_LOW)
        def square():
            set(pins, 1)
            nop()
            set(pins, 0)
            nop()
        rp2.StateMachine(0, square, set_base=Pin(16)).active(1)
    """
    pico = boot(program, ending)
    with pico.finely():
        pico.run_ms(1.1)
        start_ns = pico.now_ns
        pico.run_ms(0.1)
    times = [ns for ns, _ in pico.edges(16, start_ns)]
    assert {later - earlier for earlier, later in zip(times, times[1:])} == {16}


def test_a_waiting_core_is_not_counted_as_awake():
    pico = boot("import micropython\n", WAIT)
    before_ns = pico.awake_ns
    pico.run_ms(1000)
    assert pico.awake_ns - before_ns < 5_000_000 < before_ns


@pytest.mark.parametrize("controller, first_column", [("ssd1306", 0), ("sh1106", 2)])
def test_the_screen_shows_what_is_sent_until_it_is_unplugged(controller, first_column):
    program = f"""
        from machine import I2C, Pin
        bus = I2C(0, sda=Pin(20), scl=Pin(21), freq=400_000)
        def draw():
            try:
                bus.writeto(0x3C, bytes([0, 0x8D, 0x14, 0xA1, 0xC8, 0xAF, 0xB1, 0x10, {first_column}]))
                return bus.writeto(0x3C, b"\\x40" + bytes(range(128)))
            except OSError as error:
                return error
    """
    pico = boot(program, oled=controller)
    assert ask(pico, "bus.scan()") == "[60]"
    start_ns = pico.now_ns
    assert ask(pico, "draw()") == "129"
    assert pico.oled.screen[128:256] == bytes(range(128))
    assert pico.oled.last_write_ns - start_ns > 129 * 22_000
    pico.oled.unplug()
    assert "EIO" in ask(pico, "draw()")
    pico.oled.replug()
    assert not any(pico.oled.screen)
    assert ask(pico, "draw()") == "129"
    assert pico.oled.on


def test_files_outlast_a_power_cut():
    pico = boot("with open('boots', 'a') as file: file.write('x')\n")
    pico.power_cut()
    pico.run_until_text("ready\n")
    assert ask(pico, "6 * 7") == "42"
    assert pico.files()["boots"] == b"xx"


def test_mpremote_can_use_the_console():
    pico = boot("")
    with pico.serve() as port:
        command = [sys.executable, "-m", "mpremote", "connect", port, "exec", "print(6 * 7)"]
        assert subprocess.run(command, capture_output=True, text=True, timeout=60).stdout.strip() == "42"
