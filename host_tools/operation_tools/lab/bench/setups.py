"""The builds of the game that are measured, and how to start one on the emulated Pico."""

from dataclasses import dataclass, field

from operation.events import describe
from operation_tools.lab.emulator.game import LOAD_MS, EmulatedGame, default_project, firmware, saved_game

FILTER_US = 10
PLAYERS = 12
_LIMIT_S = 6  # so that the clock's first change comes with a warning note
_COUNT_PIN, _COLLECT_PIN, _HOOK_PIN = 22, 26, 27

# This goes at the top of main.py. Grounding a spare pin then prints how much of the heap is in use.
_HEAP_PROBE = f"""
import gc
from machine import Pin
def count(pin):
    print("heap", gc.mem_alloc())
def collect(pin):
    gc.collect()
    count(pin)
Pin({_COUNT_PIN}, Pin.IN, Pin.PULL_UP).irq(count, Pin.IRQ_FALLING)
Pin({_COLLECT_PIN}, Pin.IN, Pin.PULL_UP).irq(collect, Pin.IRQ_FALLING)
"""

HOOKS = f"""\
from machine import Pin

lamp = Pin({_HOOK_PIN}, Pin.OUT)
blinking = False


def on_event(event):
    global blinking
    blinking = event["event"] == "begin"


def on_step(now_ms):
    lamp.value(blinking and now_ms // 250 % 2)
"""

_ONLY_SOFT_INTERRUPTS = """
from operation.hardware.polling import burst, poll_scanner
assert poll_scanner.HAS_HARD_INTERRUPTS and burst.Burst.allow_interrupts
poll_scanner.HAS_HARD_INTERRUPTS = False
burst.Burst.allow_interrupts = lambda burst, allow: None
"""


def line_for(event: str, **details: object) -> str:
    """The console's line for an event. Asking it for JSON would change the timing and the heap."""
    return describe({"event": event, **details}, default_project().deck) + "\n"


BEGIN = line_for("begin")
RESUME = line_for("resume", game="classic", scores=[0] * PLAYERS)


@dataclass(frozen=True)
class Setup:
    """What differs from a plain install of boards/pico.py, and how many touches a try is given."""

    trials: int = 200
    files: dict[str, bytes] = field(default_factory=dict)
    display: str = "ssd1306"
    prelude: str = ""  # runs before the game

    def power_on(self, files: dict[str, bytes] | None = None, **settings: object) -> EmulatedGame:
        return EmulatedGame(self.files | (files or {}), installed=True, DISPLAY=self.display, **settings)

    def first_card(self, scanner: str, **settings: object) -> EmulatedGame:
        """A twelve-player game with its first try announced."""
        main = (_HEAP_PROBE + self.prelude).encode() + firmware()["main.py"]
        usual = {"SCANNER": scanner, "FILTER_US": FILTER_US, "MIN_TRY_MS": 0}
        pico = self.power_on(saved_game(PLAYERS, _LIMIT_S) | {"main.py": main}, **usual | settings)
        pico.run_until_text(RESUME, LOAD_MS)
        pico.run_ms(100)
        return pico


PLAIN = Setup(1000)
HOOKED = Setup(400, {"hooks.py": HOOKS.encode()})
AS_AN_ESP32 = Setup(1000, prelude=_ONLY_SOFT_INTERRUPTS)


def heap_bytes(pico: EmulatedGame, collect: bool) -> int:
    pico.pulse(_COLLECT_PIN if collect else _COUNT_PIN, 10)
    pico.run_until_text("heap ")
    return int(pico.run_until_text("\n"))
