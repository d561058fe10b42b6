"""What is measured on the emulated Pico, and each figure's goal.

Booting is slow, so the measurements of one build each run on a copy of the same booted Pico.
"""

import random
import statistics

from operation.display.kinds import SCREENS
from operation_tools.lab.bench import heap
from operation_tools.lab.bench.figures import Column, Figure, counted, delay, missed, share, size
from operation_tools.lab.bench.polling import (
    BETWEEN_MS,
    COUNTDOWN_MS,
    LCD_BETWEEN_MS,
    OPENING_MS,
    PolledTry,
    one_try,
)
from operation_tools.lab.bench.setups import BEGIN, FILTER_US, PLAYERS, RESUME, Setup, line_for
from operation_tools.lab.bench.touches import GRAZE_US, NS_PER_MS, TOUCHES, Span, Sweep, spread, sweep
from operation_tools.lab.emulator.branch import branch
from operation_tools.lab.emulator.flash_cache import FlashCache
from operation_tools.lab.emulator.game import LOAD_MS, EmulatedGame, default_project, firmware, saved_game
from operation_tools.usb.units import MS, duration

GAMES = 3
STILL_MS = 3000
ASLEEP_MS = 60_000
BUSY_MS = 550
AHEAD_MS = 200  # under polling, a card is followed by drawing its try and collecting garbage
FOLLOW_EVERY = 23  # it shares no factor with 12, so the touches that are followed fall on every contact


def pio(setup: Setup) -> Column:
    pico = setup.first_card("pio")
    filtered = branch(_while_busy, pico, FILTER_US + 2)
    unfiltered = _while_busy(setup.first_card("pio", FILTER_US=0), 2)
    figures = [
        delay("Touch to nose, worst", filtered.worst_us, FILTER_US + 1),
        delay("Touch to buzzer, worst", filtered.worst_buzzer_us, FILTER_US + 1),
        delay("Touch to nose, no filter, worst", unfiltered.worst_us, 0.5),
        delay("Touch to buzzer, no filter, worst", unfiltered.worst_buzzer_us, 0.5),
        *missed("while busy", filtered.every + unfiltered.every),
        counted(branch(_while_busy, pico, FILTER_US / 2)),
        share("Processor awake, on a still screen", branch(_awake_share, pico, STILL_MS), 0.1),
        *_sleep(setup.first_card("pio", SLEEP_S=1)),
        *_whole_games(pico, GAMES),
        size("The rules module, compiled", len(firmware()["operation/rules.mpy"]), 4000),
    ]
    plotted = {f"PIO scanner, {FILTER_US} µs filter": filtered, "PIO scanner, no filter": unfiltered}
    return Column(figures, plotted)


def poll(setup: Setup) -> Column:
    pico = setup.first_card("poll")
    found = branch(one_try, pico, setup.trials, setup.trials // 4)
    figures = [
        delay("Touch to nose in a try, median", found.in_try.median_us, FILTER_US + 3),
        *_polled(found),
        delay("Touch to nose between tries, worst", found.between.worst_us, 2 * MS),
        share("Time spent scanning in a try", found.scanning_share, 0.95, at_least=True),
        size("Allocated during the countdown", branch(_allocated_bytes, pico), 0),
        *_sleep(setup.first_card("poll", SLEEP_S=1)),
        *_whole_games(pico, 1, AHEAD_MS),
    ]
    plotted = {"Polling scanner, in a try": found.in_try, "Polling scanner, between tries": found.between}
    return Column(figures, plotted)


def poll_as_an_esp32(setup: Setup) -> Column:
    between_ms = LCD_BETWEEN_MS if SCREENS[setup.display].bus_hz < 400_000 else BETWEEN_MS
    # Between tries a soft interrupt waits for a whole collection, which is slow to emulate. So those are few.
    found = one_try(setup.first_card_as_an_esp32(), setup.trials, setup.trials // 20, between_ms)
    between = delay("Touch to nose between tries, worst", found.between.worst_us, 50 * MS)
    return Column([*_polled(found), between])


def _allocated_bytes(pico: EmulatedGame) -> int:
    pico.tap("ok")
    pico.run_ms(OPENING_MS)
    before = heap.used_bytes(pico, collect=False)
    pico.run_ms(COUNTDOWN_MS)
    return heap.used_bytes(pico, collect=False) - before


def _polled(found: PolledTry) -> list[Figure]:
    return [
        delay("Touch to nose in a try, worst", found.in_try.worst_us, 300),
        delay("Touch to buzzer in a try, worst", found.in_try.worst_buzzer_us, 300),
        counted(found.spikes),
        *missed("in a try", found.in_try.every),
        Figure("Collections in a try", str(found.collections), "0", not found.collections),
        *missed("between tries", found.between.every),
    ]


def power_on(setup: Setup) -> Column:
    saved, menu = saved_game(PLAYERS), line_for("menu")
    edited = {name: firmware()[name] + b"\n# edited\n" for name in ("board.py", "deck.py")}
    edited_us = _first_screen_us(setup.power_on(saved | edited), RESUME)
    figures = [
        delay("To armed, PIO", _armed_us(setup.power_on(SCANNER="pio")), 250 * MS),
        delay("To armed, polling", _armed_us(setup.power_on(SCANNER="poll")), 250 * MS),
        delay("To the menu", _first_screen_us(setup.power_on(), menu), 1100 * MS),
        delay("To a resumed game", _first_screen_us(setup.power_on(saved), RESUME), 1100 * MS),
        Figure("The same, with board.py and deck.py edited", duration(edited_us)),
        Figure("To armed, PIO, with the flash cache", duration(_armed_us(_cached(setup.power_on())))),
        Figure(
            "To the menu, with the flash cache", duration(_first_screen_us(_cached(setup.power_on()), menu))
        ),
    ]
    return Column(figures)


def _cached(pico: EmulatedGame) -> EmulatedGame:
    pico.flash_cache = FlashCache()
    return pico


def _armed_us(pico: EmulatedGame) -> float:
    """Until a touch lights the nose, with a touch every millisecond."""
    while not pico.level(pico.nose):
        if pico.now_ns > LOAD_MS * NS_PER_MS:
            raise TimeoutError(f"The scanner was never armed.\n{pico.console}")
        pico.pulse(pico.contacts[0], GRAZE_US)
        pico.run_ms(1 - GRAZE_US / 1000)
    return pico.edges(pico.nose)[0][0] / 1000


def _first_screen_us(pico: EmulatedGame, line: str) -> float:
    """Until the screen is lit, and shows the picture that goes with this line on the console."""
    screen = pico.oled
    assert screen is not None
    pico.run_until(lambda: screen.on, LOAD_MS, step_ms=0.5)
    lit_ns = pico.now_ns
    pico.run_until_text(line, LOAD_MS)
    return max(lit_ns, screen.last_change_ns) / 1000


def _while_busy(pico: EmulatedGame, width_us: float) -> Sweep:
    """A success with its tune and save, the scores while the tune plays, and the next try's start."""
    pico.press("ok", BEGIN)
    for after_ms, button in ((0, "ok"), (200, "next"), (400, "ok")):
        pico.tap(button, after_ms)
    moments_ns = spread([(pico.now_ns, pico.now_ns + BUSY_MS * NS_PER_MS)], TOUCHES)
    # The PIO loop keeps no edge for later, so it answers at once or never.
    return sweep(pico, width_us, moments_ns, timeout_ms=0.2, follow_every=FOLLOW_EVERY)


def _whole_games(pico: EmulatedGame, count: int, wait_ms: int = 0) -> list[Figure]:
    """The game in progress to its end, and then more from the menu."""
    dice = random.Random(0)
    delays_us, heap_in_play, heap_at_menu = [], [], []

    def press(button: str, expect: str = "") -> None:
        pico.run_ms(wait_ms + dice.uniform(0, 20))  # so that presses fall all through the game's loop
        delays_us.append(pico.press(button, expect) * MS)

    press("ok", BEGIN)
    press("next", "\n")  # give up, and wait for the result's line
    press("back", line_for("undo", scores=[0] * PLAYERS))
    for _ in range(4):  # the scores, two pages of Specialists, and the card again
        press("next")
    for _ in range(count):
        for card in range(len(default_project().deck.operations)):
            press("ok", BEGIN)
            press("ok", "\n")
            if card % 4 == 3 or not card:
                heap_in_play.append(heap.used_bytes(pico, collect=True))
        press("ok", line_for("menu"))
        # A reading that falls inside a step includes that step's own objects.
        heap_at_menu.append(min(heap.used_bytes(pico, collect=True) for _ in range(3)))
        for _ in range(5):  # Classic, players, first player, time limit, first page of Specialists
            press("ok")
        press("ok", "\n")
        pico.run_ms(50)  # the deal is a long step, and the game has yet to see that press end
    figures = [
        delay(f"Button to screen, worst of {len(delays_us)}", max(delays_us), 75 * MS),
        Figure("Button to screen, median", duration(statistics.median(delays_us))),
        Figure("Heap in use", f"{max(heap_in_play):,} bytes"),
    ]
    if count > 1:
        figures.append(size(f"Heap growth over {count} games", max(heap_at_menu) - heap_at_menu[0], 0))
    return figures


def _sleep(pico: EmulatedGame) -> list[Figure]:
    pico.run_until_text(line_for("sleep"), 3000)
    pico.run_until(lambda: pico.asleep)
    awake_share = _awake_share(pico, ASLEEP_MS)
    # The chip wakes for a moment between two sleeps, and a touch just then is the hardest to catch.
    woke_ns, slept_ns = branch(_next_waking, pico)
    asleep = spread([(slept_ns + NS_PER_MS, slept_ns + 1000 * NS_PER_MS)], 12)
    between = spread([(woke_ns - 100_000, slept_ns + 100_000)], 120)
    found = sweep(pico, GRAZE_US, asleep, between, follow_every=FOLLOW_EVERY)
    return [
        share("Processor awake, asleep", awake_share, 0.001),
        delay("Touch to buzzer from sleep, worst", found.worst_buzzer_us, 5 * MS),
        *missed("from sleep", found.every),
    ]


def _next_waking(pico: EmulatedGame) -> Span:
    pico.run_until(lambda: pico.asleep)
    pico.run_until(lambda: not pico.asleep, ASLEEP_MS, step_ms=0.2)
    woke_ns = pico.now_ns - 200_000
    pico.run_until(lambda: pico.asleep, step_ms=0.05)
    return woke_ns, pico.now_ns


def _awake_share(pico: EmulatedGame, span_ms: int) -> float:
    before_ns = pico.awake_ns
    pico.run_ms(span_ms)
    return (pico.awake_ns - before_ns) / (span_ms * NS_PER_MS)
