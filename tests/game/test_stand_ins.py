"""A hook's pins and lights on a virtual board."""

import pytest

from own_files import OwnToy


@pytest.fixture
def hooked(tmp_path):
    def make(code, **settings):
        hooks = f"from machine import *\nGAMES = []\n{code}"
        return OwnToy(tmp_path, {"hooks.py": hooks}, "classic", **settings)

    return make


def test_only_changes_are_written(hooked, capsys):
    code = "Pin(26, Pin.OUT).off(); Pin('GP26').toggle(); Pin(26)(1)"
    toy = hooked(code + "; print(Pin(14, Pin.IN, Pin.PULL_UP).value()); print(ADC(27).read_u16())")
    assert capsys.readouterr().err.splitlines() == [
        "Pin 26: off",
        "Pin 26: on",
        "Pin 14: an input, reading 1",
        "1",
        "ADC on pin 27: reads 32768, half way",
        "32768",
    ]
    toy.power_off()
    assert toy.own.parts() == []


def test_a_fade_is_no_flood_and_its_end_is_written(hooked, capsys):
    toy = hooked("led = PWM(Pin(26), freq=50)\ndef on_step(ms): led.duty_ns(min(ms, 1500) * 1000)")
    toy.play("wait 5000")
    lines = capsys.readouterr().err.splitlines()
    assert len(lines) < 30 and lines[-1].startswith("PWM on pin 26: 50 Hz, 1.50 ms pulses")


@pytest.mark.parametrize(
    ("code", "scanner", "said"),
    [
        ("PWM(Pin(16))", "pio", "pin 16 is the game's BUZZER. For sounds use toy.play"),
        ("PWM(16)", "poll", "pin 16 is the game's BUZZER"),
        ("PWM(Pin(0))", "poll", "pins 0, 1, 16, 17 share one PWM slice"),
        (
            "Pin(5, Pin.OUT)",
            "pio",
            "pin 5 is the game's CONTACTS. Use a pin that the board file does not name",
        ),
        ("Pin(20, Pin.OUT)", "pio", "the game's SDA"),
        ("Pin(20)", "poll", "the game's SDA"),
        ("UART(1, tx=4)", "pio", "the game's CONTACTS"),
        ("import rp2; rp2.StateMachine(0)", "pio", "Use state machine 4, 5, 6 or 7"),
        ("import rp2; rp2.StateMachine(4)", "pio", "runs no PIO programs"),
        ("Pin(99)", "pio", "has no pin 99"),
        ("from machine import SPI", "pio", "no machine.SPI, only Pin, PWM, ADC, UART, I2S"),
        ("import machine; machine.freq()", "pio", "no machine.freq"),
        ("import network", "pio", "no network module"),
        ("UART(0).sendbreak()", "pio", "UART has no sendbreak"),
    ],
)
def test_what_cannot_work_is_named_and_the_buzz_goes_on(hooked, code, scanner, said):
    toy = hooked(code, SCANNER=scanner)
    toy.play("hold 1")
    assert toy.notices.startswith("hooks.py, line 3: ") and said in toy.notices and toy.tone_hz == 2000


def test_pio_leaves_the_buzzers_slice_and_the_screens_bus_to_share(hooked):
    assert not hooked("PWM(Pin(0)); Pin(20); Pin(21)").notices
