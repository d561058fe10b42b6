"""A hook's pins and lights on a virtual board."""

import re
from contextlib import nullcontext

import pytest

from operation import taken_pins
from operation_tools.project import load
from operation_tools.virtual import VirtualBoard, stand_ins
from operation_tools.virtual.stand_ins.bench import Bench
from operation_tools.virtual.stand_ins.clock import Clock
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
        ("Pin(26).On()", "pio", "Pin has no On. Check the spelling"),
        ("from machine import pin", "pio", "I2S. Check the spelling"),
        ("import my_teams", "pio", "give my_teams.py with another --extra"),
        ("import toy", "pio", "from operation import toy"),
    ],
)
def test_what_cannot_work_is_named_and_the_buzz_goes_on(hooked, code, scanner, said):
    toy = hooked(code, SCANNER=scanner)
    toy.play("hold 1")
    assert toy.notices.startswith("hooks.py, line 3: ") and said in toy.notices and toy.tone_hz == 2000


def test_pio_leaves_the_buzzers_slice_and_the_screens_bus_to_share(hooked):
    assert not hooked("PWM(Pin(0)); Pin(20); Pin(21)").notices


@pytest.mark.parametrize(
    ("board", "code", "said"),
    [
        ("esp32", "Pin(6, Pin.IN)", "pin 6 is reserved for the flash memory"),
        ("esp32", "Pin(36, Pin.OUT)", "pin 36 cannot be an output"),
        ("esp32", "PWM(Pin(36))", "pin 36 cannot be an output"),
        ("esp32", "UART(1, tx=36)", "pin 36 cannot be an output"),
        ("esp32", "UART(1, rx=36); ADC(Pin(39))", ""),
        ("pico-w", "Pin(23, Pin.OUT)", "pin 23 is reserved"),
        ("pico-w", "PWM(Pin(24))", "pin 24 is reserved"),
        ("pico-w", "Pin(29, Pin.OUT)", "pin 29 is reserved"),
        ("pico-w", "Pin(25, Pin.OUT)", 'use Pin("LED")'),
        ("pico-w", "PWM(Pin('LED'))", "only ever on or off"),
        ("pico-w", "Pin('LED', Pin.OUT).on(); ADC(29)", ""),
        ("pico", "Pin(25, Pin.OUT); Pin('LED', Pin.OUT); Pin(24, Pin.IN)", ""),
    ],
)
def test_a_pin_must_be_able_to_do_its_job(board, code, said):
    wiring = load(board.removesuffix("-w"), None)
    if board == "pico-w":
        wiring.board.model, wiring.board.has_radio = board, True
    virtual = VirtualBoard(wiring.board, wiring.deck, print)
    machine = stand_ins.modules(Bench(virtual), Clock(virtual))["machine"]
    with pytest.raises(ValueError, match=re.escape(said)) if said else nullcontext():
        exec(code, vars(machine))


def test_the_batterys_pin_is_the_games():
    board = load("esp32", None).board
    board.battery_pin = 35
    with pytest.raises(ValueError, match="pin 35 is the game's BATTERY_PIN"):
        taken_pins.check_pwm(board, 35)


@pytest.mark.parametrize("body", ["time.sleep(0.5)", "time.sleep_ms(0)", "time.ticks_ms()"])
@pytest.mark.parametrize("start", ["if True:", "def on_event(event):"])
def test_an_endless_loop_is_stopped_at_its_line(hooked, start, body):
    toy = hooked(f"import time\n{start}\n  while True: {body}")
    assert toy.notices.startswith("hooks.py, line 5: ") and "on_step(now_ms)" in toy.notices


@pytest.mark.parametrize("body", ["sleep_ms(1)", "pass"])
def test_a_short_wait_ends(hooked, capsys, body):
    wait = f"while ticks_diff(ticks_ms(), start) < 50: {body}"
    hooked(f"from time import *\nstart = ticks_ms()\n{wait}\nprint(ticks_ms() - start)")
    assert capsys.readouterr().err == "50\n"


def test_each_call_may_sleep_and_on_step_is_given_the_same_ticks(hooked):
    step = "def on_step(now_ms): assert now_ms == time.ticks_ms()"
    toy = hooked(f"import time\ndef on_event(event): time.sleep(6)\n{step}")
    toy.play("ok, touch 1")
    assert not toy.notices


def test_what_tunes_speed_and_memory_on_a_board_is_harmless(hooked):
    code = "import gc\n@micropython.native\ndef free(): return gc.mem_free()\ngc.collect(); assert free() > 0"
    assert not hooked(code).notices
