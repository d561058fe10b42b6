"""What the real firmware is put through on the emulated Pico, but for the polling scanner's try."""

import random
from dataclasses import dataclass
from functools import partial

from operation_tools.lab.bench.setups import FILTER_US, PLAYERS, Setup, heap_bytes
from operation_tools.lab.bench.touches import GRAZE_US, PATIENCE_MS, Sweep, at_each, spread, touch
from operation_tools.lab.emulator.branch import branch
from operation_tools.lab.emulator.game import LOAD_MS, EmulatedGame, default_project, firmware, saved_game

GAMES = 3
STILL_MS = 3000
ASLEEP_MS = 60_000
BUSY_MS = 550
FOLLOW_EVERY = 23  # it shares no factor with 12, so the touches that are followed fall on every contact
_MS = 1_000_000  # ns


@dataclass(frozen=True)
class Start:
    """Milliseconds from power-on."""

    armed_pio: float
    armed_poll: float
    menu: float
    resumed: float
    edited: float


@dataclass(frozen=True)
class Pio:
    """The PIO scanner, while the processor is at its busiest."""

    filtered: Sweep
    unfiltered: Sweep
    spikes: Sweep


@dataclass(frozen=True)
class Games:
    """Whole games, press by press."""

    screen_ms: list[float]
    most_heap: int
    heap_after_each: list[int]


@dataclass(frozen=True)
class Sleep:
    """The share of the time that the processor is awake, and touches that wake it."""

    awake: float
    waking: Sweep


def start(setup: Setup) -> Start:
    edited = {name: firmware()[name] + b"\n# edited\n" for name in ("board.py", "deck.py")}
    return Start(
        armed_pio=_armed_ms(setup.power_on(SCANNER="pio")),
        armed_poll=_armed_ms(setup.power_on(SCANNER="poll")),
        menu=_first_screen_ms(setup.power_on(), "Menu."),
        resumed=_first_screen_ms(setup.power_on(saved_game(PLAYERS)), "(doctor)"),
        edited=_first_screen_ms(setup.power_on(saved_game(PLAYERS) | edited), "(doctor)"),
    )


def _armed_ms(pico: EmulatedGame) -> float:
    """Until a touch lights the nose, with a touch every millisecond."""
    while not pico.level(pico.nose):
        if pico.now_ns > LOAD_MS * _MS:
            raise TimeoutError(f"The scanner was never armed.\n{pico.console}")
        pico.pulse(pico.contacts[0], GRAZE_US)
        pico.run_ms(1 - GRAZE_US / 1000)
    return pico.edges(pico.nose)[0][0] / _MS


def _first_screen_ms(pico: EmulatedGame, text: str) -> float:
    """Until the screen is lit, and shows the picture that goes with the console's first words."""
    screen = pico.oled
    assert screen is not None
    pico.run_until(lambda: screen.on, LOAD_MS, step_ms=0.5)
    lit_ns = pico.now_ns
    pico.run_until_text(text, LOAD_MS)
    return max(lit_ns, screen.last_change_ns) / _MS


def pio(setup: Setup) -> Pio:
    pico, name = setup.first_card("pio"), f"PIO scanner, {FILTER_US} µs filter"
    return Pio(
        filtered=branch(_while_busy, pico, name, FILTER_US + 2),
        spikes=_while_busy(pico, name, FILTER_US / 2),
        unfiltered=_while_busy(setup.first_card("pio", FILTER_US=0), "PIO scanner, no filter", 2),
    )


def _while_busy(pico: EmulatedGame, name: str, width_us: float) -> Sweep:
    """A success with its tune and save, the scores while the tune plays, and the next try's start."""
    pico.press("ok", "Begin!")
    for after_ms, button in ((0, "ok"), (200, "next"), (400, "ok")):
        pico.tap(button, after_ms)
    # The PIO loop keeps no edge for later, so it answers at once or never.
    trial = partial(touch, pico, width_us=width_us, patience_ms=0.2, follow_every=FOLLOW_EVERY)
    return Sweep(name, width_us, at_each(pico, spread([(pico.now_ns, pico.now_ns + BUSY_MS * _MS)]), trial))


def whole_games(setup: Setup, scanner: str, count: int) -> Games:
    """The game in progress to its end, and then more from the menu."""
    pico, dice = setup.first_card(scanner), random.Random(0)
    screen_ms, in_play, after_each = [], [], []

    def press(button: str, expect: str = "") -> None:
        pico.run_ms(dice.uniform(0, 20))  # so that presses fall all through the game's loop
        screen_ms.append(pico.press(button, expect))

    for button, expect in (("ok", "Begin!"), ("next", "pass."), ("back", "Undo.")):
        press(button, expect)
    for _ in range(4):  # the scores, two pages of Specialists, and the card again
        press("next")
    for _ in range(count):
        for card in range(len(default_project().deck.operations)):
            press("ok", "Begin!")
            press("ok", "success!")
            if card % 4 == 3 or not card:
                in_play.append(heap_bytes(pico, collect=True))
        press("ok", "Menu.")
        after_each.append(heap_bytes(pico, collect=True))
        for _ in range(5):  # Classic, players, first player, time limit, first page of Specialists
            press("ok")
        press("ok", "(doctor)")
        pico.run_ms(50)  # the deal is a long step, and the game has yet to see that press end
    return Games(screen_ms, max(in_play), after_each)


def awake_while_still(setup: Setup) -> float:
    return _awake_share(setup.first_card("pio"), STILL_MS)


def sleep(setup: Setup, scanner: str) -> Sleep:
    pico = setup.first_card(scanner, SLEEP_S=1)
    pico.run_until_text("Asleep.", 3000)
    pico.run_until(lambda: pico.asleep)
    awake = _awake_share(pico, ASLEEP_MS)
    # The chip gets up for a moment between two naps, and a touch just then is the hardest to catch.
    up_ns, down_ns = branch(_next_waking, pico)
    between = spread([(up_ns - 100_000, down_ns + 100_000)], 120)
    napping = spread([(down_ns + _MS, down_ns + 1000 * _MS)], 12)
    trial = partial(touch, pico, width_us=GRAZE_US, patience_ms=PATIENCE_MS, follow_every=FOLLOW_EVERY)
    found = at_each(pico, napping + between, trial)
    return Sleep(awake, Sweep("From sleep", GRAZE_US, found[: len(napping)], found[len(napping) :]))


def _next_waking(pico: EmulatedGame) -> tuple[int, int]:
    pico.run_until(lambda: pico.asleep)
    pico.run_until(lambda: not pico.asleep, ASLEEP_MS, step_ms=0.2)
    up_ns = pico.now_ns - 200_000
    pico.run_until(lambda: pico.asleep, step_ms=0.05)
    return up_ns, pico.now_ns


def _awake_share(pico: EmulatedGame, span_ms: int) -> float:
    before_ns = pico.awake_ns
    pico.run_ms(span_ms)
    return (pico.awake_ns - before_ns) / (span_ms * _MS)
