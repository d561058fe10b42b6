"""The builds of the game that are measured, and how to start one on the emulated Pico."""

from dataclasses import dataclass

from operation.events import describe
from operation_tools.lab.bench import heap
from operation_tools.lab.emulator.game import LOAD_MS, EmulatedGame, default_project, firmware, saved_game

FILTER_US = 10
PLAYERS = 12
_LIMIT_S = 6  # so that the clock's first change comes with a warning note
_HOOK_PIN, _LEAD_PIN = 27, 14
_SETTLE_MS = 400  # for the try to be drawn ahead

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

ACTING_HOOKS = """\
from operation import toy

BEAT = [(110, 60), (0, 60), (90, 60)]
due_ms = 0


def on_event(event):
    global due_ms
    due_ms = 5800


def on_step(now_ms):
    global due_ms
    left_ms = toy.time_left_ms()
    if left_ms and left_ms < due_ms:
        toy.play(BEAT)
        due_ms = left_ms - 500
        if left_ms < 5400:
            toy.show("Hurry!")
"""

_ONLY_SOFT_INTERRUPTS = """
from operation.hardware.polling import burst
from operation.hardware.scanner import Scanner
assert Scanner.has_hard_interrupts and burst.Burst.allow_interrupts
Scanner.has_hard_interrupts = False
burst.Burst.allow_interrupts = lambda burst, allow: None
"""


def line_for(event: str, **details: object) -> str:
    return describe({"event": event, **details}, default_project().deck) + "\n"


BEGIN = line_for("begin")
RESUME = line_for("resume", game="classic", scores=[0] * PLAYERS)


@dataclass(frozen=True)
class Setup:
    """What differs from a plain install of boards/pico.py, and how many touches a try is given."""

    trials: int = 1000
    hooks: str = ""
    display: str = "ssd1306"
    wants_json: bool = False
    spares: tuple[int, ...] = ()

    def power_on(self, files: dict[str, bytes] | None = None, **settings: object) -> EmulatedGame:
        own = {"hooks.py": self.hooks.encode()} if self.hooks else {}
        pico = EmulatedGame(own | (files or {}), installed=True, DISPLAY=self.display, **settings)
        pico.drive(_LEAD_PIN, True)
        return pico

    def first_card(self, scanner: str, prelude: str = "", **settings: object) -> EmulatedGame:
        """A twelve-player game with its first try announced. `prelude` runs before it."""
        main = (heap.PROBE + prelude).encode() + firmware()["main.py"]
        usual = {"SCANNER": scanner, "FILTER_US": FILTER_US, "MIN_TRY_MS": 0}
        pico = self.power_on(
            saved_game(PLAYERS, _LIMIT_S, self.spares) | {"main.py": main}, **usual | settings
        )
        pico.run_until_text(RESUME, LOAD_MS)
        if self.wants_json:
            pico.type(b"json\n")
            pico.run_until_text('"event": "state"')
        pico.run_ms(_SETTLE_MS)
        return pico

    def first_card_as_an_esp32(self) -> EmulatedGame:
        """With only soft interrupts, and little of the heap free."""
        pico = self.first_card("poll", _ONLY_SOFT_INTERRUPTS, TWEEZERS=_LEAD_PIN)
        heap.fill(pico)
        pico.press("next")  # the scores and back, so that the card is made ready in that heap
        pico.run_ms(_SETTLE_MS)
        pico.press("back")
        pico.run_ms(_SETTLE_MS)
        if "MemoryError" in pico.console:
            raise MemoryError(pico.console)
        return pico


PLAIN = Setup()
HOOKED = Setup(400, HOOKS)
