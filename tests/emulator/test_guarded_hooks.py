"""Own code on real MicroPython: what is refused, what a beat allocates, a large library, and an own game."""

import pytest

from operation_tools.firmware.contents import device_files
from operation_tools.lab.emulator.game import LOAD_MS, EmulatedGame, default_project, firmware
from own_files import DOCS, OwnToy
from toy import sweep

pytestmark = pytest.mark.emulator

LARGE = "".join(f"def part_{number}(x):\n    return x / {number}  # one of many\n" for number in range(800))
FAILING_TEAMS = "    def news(self, *details):\n        return large.part_0(1)\nimport large\n"
HOOKS = """
import gc, machine, rp2
from machine import PWM, Pin
from operation import toy
from teams import Teams
GAMES = [Teams, Pin]

@rp2.asm_pio(set_init=rp2.PIO.OUT_LOW)
def blink():
    set(pins, 1)
    set(pins, 0)

class Servo(PWM):
    def __init__(self, number):
        super().__init__(Pin(number), freq=50)
        self.duty_u16(65535)

for code in (
    "PWM(Pin(16))", "PWM(Pin(16, Pin.OUT))", "PWM(Pin(0), freq=50)", "PWM('GP15')", "Servo(2)",
    "rp2.StateMachine(0, blink)", "rp2.PIO(0).state_machine(1, blink)", "rp2.StateMachine(4, blink)",
    "Servo(22)", "isinstance(PWM(Pin(14)), PWM)", "machine.freq() > 0",
):
    try:
        print(code, "gives", eval(code))
    except ValueError as error:
        print(code, "is refused:", error)

BEAT = ((220, 50), (0, 70), (180, 50))
def on_event(event):
    if event["event"] == "begin":
        toy.play(BEAT)
        before = gc.mem_alloc()
        toy.play(BEAT)
        toy.time_left_ms()
        print("A beat takes", gc.mem_alloc() - before, "bytes")
        toy.show("Hurry!")
"""


@pytest.fixture(scope="module", params=["pio", sweep("poll")])
def pico(request, tmp_path_factory):
    teams = (DOCS / "recipes/teams.py").read_text()
    files = {"hooks.py": "from teams import Teams\nGAMES = [Teams]", "teams.py": teams}
    saves = OwnToy(tmp_path_factory.mktemp("own"), files, "teams", limit_s=60).files
    extras = {"hooks.py": HOOKS, "teams.py": teams + FAILING_TEAMS, "lib/large.py": LARGE}
    built = device_files(default_project(), extras={name: text.encode() for name, text in extras.items()})
    own = {name: built[name] for name in built.keys() - firmware().keys()}
    own |= {f"saves/{name}": content for name, content in saves.items()}
    pico = EmulatedGame(own, SCANNER=request.param, HOLD_MS=30, MIN_TRY_MS=0)
    pico.scanner = request.param
    pico.run_until(lambda: "(doctor)" in pico.console or "Menu." in pico.console, LOAD_MS)
    pico.run_ms(100)
    return pico


def test_what_the_game_uses_is_refused_and_the_buzz_goes_on(pico):
    said = [
        "PWM(Pin(16)) is refused: pin 16 is the game's BUZZER. For sounds use toy.play",
        "PWM(Pin(16, Pin.OUT)) is refused",
        "PWM('GP15') is refused: pin 15 is the game's NOSE",
        "Servo(2) is refused",
        "StateMachine(4, blink) gives",
        "PWM) gives True",
        "freq() > 0 gives True",
    ]
    if pico.scanner == "pio":
        said += ["(0, blink) is refused: state machine 0 is in PIO 0", "(1, blink) is refused", "=50) gives"]
    else:
        said += ["(0, blink) gives", "=50) is refused: PWM on pin 0 would change the buzz"]
    assert [text for text in said if text not in pico.console] == [] and pico.level(22)
    before = len(pico.edges(pico.buzzer))
    pico.pulse(pico.contacts[0], 5000)
    pico.run_ms(20)
    assert pico.level(pico.nose) and len(pico.edges(pico.buzzer)) - before > 40


def test_an_own_game_resumes_and_a_beat_makes_no_garbage(pico):
    assert "Resume teams" in pico.console and "Menu." not in pico.console
    assert "hooks.py, line 6: TypeError: list subclasses of Game" in pico.console
    before = len(pico.edges(pico.buzzer))
    pico.press("ok", "Notice: Hurry!")
    assert "A beat takes 0 bytes" in pico.console and len(pico.edges(pico.buzzer)) - before > 10


def test_a_game_that_fails_in_a_compiled_library_is_named_and_its_save_is_kept(pico):
    saved = pico.files()["saves/game"]
    pico.press("ok", "Begin!")
    pico.press("next", "Menu.")
    assert "lib/large.py, line 2: ZeroDivisionError" in pico.console and "The game Teams is" in pico.console
    assert pico.files()["saves/game.aside1"] == saved and "Unexpected" not in pico.console
