"""Measures one try under the polling scanner. Most touches are aimed at the gaps between its bursts."""

from collections.abc import Callable
from dataclasses import dataclass

from operation.display.picture import TRY_TURN_MS
from operation_tools.lab.bench import heap
from operation_tools.lab.bench.setups import FILTER_US
from operation_tools.lab.bench.touches import GRAZE_US, NS_PER_MS, Span, Sweep, spread, sweep
from operation_tools.lab.emulator.branch import branch
from operation_tools.lab.emulator.flash_cache import FlashCache
from operation_tools.lab.emulator.game import EmulatedGame

BLIND_US = 5  # a longer wait between two reads of the pins ends a burst
OPENING_MS = 150  # from OK until the try's screen is up, with time to spare
COUNTDOWN_MS = TRY_TURN_MS + 50  # long enough for the clock's warning notes and a small screen's next frame
BETWEEN_MS, LCD_BETWEEN_MS = 600, 1500  # from a success to the scores
BOUNCES_US = (300, 700, 1500)  # after OK goes down, it opens for a moment at each of these
FOLLOW_EVERY = 59
_SHORTEST_BURST_US = 150  # a shorter run of reads is an interrupt handler's, or the I2C bus's
NOSE_TIMEOUT_MS = 1  # in a try
SPIKE_TIMEOUT_MS = 0.5
_MARGIN_NS = 30_000  # the two ends of a gap are worth trying too
_WARM_UP_MS = 100  # for the flash cache


@dataclass(frozen=True)
class PolledTry:
    """One try, from the press of OK on, and the moments after it."""

    in_try: Sweep
    spikes: Sweep  # at the same moments
    between: Sweep
    scanning_share: float
    collections: int


def press_ok(pico: EmulatedGame) -> None:
    """Arranges a press that bounces, as a real one does. No time passes here."""
    pico.tap("ok")
    for bounce_us in BOUNCES_US:
        open_ns = pico.now_ns + bounce_us * 1000
        pico.at(open_ns, lambda: pico.drive(pico.buttons["ok"], False))
        pico.at(open_ns + 100_000, lambda: pico.drive(pico.buttons["ok"], True))


def one_try(pico: EmulatedGame, trials: int, trials_between: int, between_ms: int = BETWEEN_MS) -> PolledTry:
    pico.flash_cache = FlashCache()
    pico.run_ms(_WARM_UP_MS)
    quarter = trials // 4
    opening, gaps, collections = branch(_rehearse, pico)
    press_ok(pico)
    countdown_ns = pico.now_ns + OPENING_MS * NS_PER_MS
    anywhere = spread([(countdown_ns, countdown_ns + COUNTDOWN_MS * NS_PER_MS)], quarter)
    longest = sorted(gaps, key=lambda gap: gap[0] - gap[1])[:10]
    aimed = spread(opening, quarter) + spread(longest, quarter) + spread(gaps, quarter)
    blind_ns = sum(end_ns - start_ns - 2 * _MARGIN_NS for start_ns, end_ns in gaps)
    return PolledTry(
        spikes=branch(sweep, pico, FILTER_US / 2, anywhere, aimed, SPIKE_TIMEOUT_MS),
        in_try=sweep(pico, GRAZE_US, anywhere, aimed, NOSE_TIMEOUT_MS, FOLLOW_EVERY),
        between=_between_tries(pico, max(2, trials_between), between_ms),
        scanning_share=1 - blind_ns / (COUNTDOWN_MS * NS_PER_MS),
        collections=collections,
    )


def _rehearse(pico: EmulatedGame) -> tuple[list[Span], list[Span], int]:
    """Plays the try with no touch, to learn the gaps in its opening and in its countdown."""
    found = []

    def play() -> None:
        press_ok(pico)
        pressed_ns = pico.now_ns
        opening = gaps_during(pico, lambda: pico.run_ms(OPENING_MS))
        found.append([(max(start_ns, pressed_ns), end_ns) for start_ns, end_ns in opening])
        found.append(gaps_during(pico, lambda: pico.run_ms(COUNTDOWN_MS)))

    collections = heap.collections(pico, play)
    return found[0], found[1], collections


def _between_tries(pico: EmulatedGame, count: int, span_ms: int) -> Sweep:
    """A success with its redraw, save and garbage collection; its tune; and the scores."""
    pico.flash_cache = None
    pico.tap("ok")
    pico.tap("next", 400)
    gaps = branch(gaps_during, pico, lambda: pico.run_ms(span_ms))
    anywhere = spread([(pico.now_ns, gaps[-1][1])], count // 2)
    return sweep(pico, GRAZE_US, anywhere, spread(gaps, count), follow_every=FOLLOW_EVERY)


def gaps_during(pico: EmulatedGame, play: Callable[[], None]) -> list[Span]:
    """Each stretch between two bursts, going by every read of the input register."""
    runs = [[pico.now_ns, pico.now_ns]]

    def on_look() -> None:
        now_ns = pico.now_ns
        if now_ns - runs[-1][1] > BLIND_US * 1000:
            runs.append([now_ns, now_ns])
        pico.idle_loop.on_look()
        runs[-1][1] = pico.now_ns  # later, if turns were skipped

    pico.pins.on_look = on_look
    play()
    bursts = runs[:1] + [run for run in runs[1:] if run[1] - run[0] > _SHORTEST_BURST_US * 1000]
    return [(before[1] - _MARGIN_NS, after[0] + _MARGIN_NS) for before, after in zip(bursts, bursts[1:])]
