"""Measures one try under the polling scanner. Most touches are aimed at the gaps between its bursts."""

from collections.abc import Callable
from dataclasses import dataclass

from operation.display.picture import TRY_TURN_MS
from operation_tools.lab.bench.setups import BEGIN, FILTER_US, heap_bytes
from operation_tools.lab.bench.touches import GRAZE_US, NS_PER_MS, Span, Sweep, spread, sweep
from operation_tools.lab.emulator.board import SCL
from operation_tools.lab.emulator.branch import branch
from operation_tools.lab.emulator.game import EmulatedGame

BLIND_US = 5  # a longer wait between two reads of the pins ends a burst
COUNTDOWN_MS = TRY_TURN_MS + 200  # long enough for the clock's warning notes and a small screen's next frame
FOLLOW_EVERY = 59
_SHORTEST_BURST_US = 150  # a shorter run of reads is an interrupt handler's, or the I2C bus's
_IN_TRY_TIMEOUT_MS = 1
_MARGIN_NS = 30_000  # the two ends of a gap are worth trying too


@dataclass(frozen=True)
class PolledTry:
    """One try, and the moments after it."""

    before_the_screen: Sweep  # from OK being noticed to the first byte of the try's screen
    in_try: Sweep  # from that byte on
    spikes: Sweep  # at the same moments
    between: Sweep
    scanning_share: float
    allocated_bytes: int


def one_try(pico: EmulatedGame, trials: int) -> PolledTry:
    quarter = trials // 4
    pico.tap("ok")
    layout, first_screen, countdown, gaps, allocated_bytes = branch(_rehearse, pico)
    anywhere = spread([countdown], quarter)
    aimed = spread([first_screen], quarter) + spread([_longest(gaps)], quarter) + spread(gaps, quarter)
    blind_ns = sum(end_ns - start_ns - 2 * _MARGIN_NS for start_ns, end_ns in gaps)
    return PolledTry(
        before_the_screen=sweep(pico, GRAZE_US, spread([layout], quarter // 2), (), _IN_TRY_TIMEOUT_MS),
        spikes=branch(sweep, pico, FILTER_US / 2, anywhere, aimed, _IN_TRY_TIMEOUT_MS),
        in_try=sweep(pico, GRAZE_US, anywhere, aimed, _IN_TRY_TIMEOUT_MS, FOLLOW_EVERY),
        between=_between_tries(pico, quarter),
        scanning_share=1 - blind_ns / (COUNTDOWN_MS * NS_PER_MS),
        allocated_bytes=allocated_bytes,
    )


def _rehearse(pico: EmulatedGame) -> tuple[Span, Span, Span, list[Span], int]:
    """Plays the try with no touch, to learn when each part of it comes."""

    def begin() -> None:
        pico.run_until_text(BEGIN)
        pico.run_ms(5)  # into the next burst

    start_ns, end_ns = _longest(_gaps(pico, begin))
    first_byte_ns = pico.edges(SCL, start_ns)[0][0]
    countdown = (pico.now_ns, pico.now_ns + COUNTDOWN_MS * NS_PER_MS)
    allocated_bytes = branch(_allocated_bytes, pico)
    gaps = _gaps(pico, lambda: pico.run_ms(COUNTDOWN_MS))
    return (start_ns, first_byte_ns), (first_byte_ns, end_ns), countdown, gaps, allocated_bytes


def _between_tries(pico: EmulatedGame, count: int) -> Sweep:
    """A success with its redraw, save and garbage collection; its tune; and the scores."""
    pico.tap("ok")
    pico.tap("next", 250)
    gaps = branch(_gaps, pico, lambda: pico.run_ms(400))
    anywhere = spread([(pico.now_ns, gaps[-1][1])], count // 2)
    return sweep(pico, GRAZE_US, anywhere, spread(gaps, count), follow_every=FOLLOW_EVERY)


def _longest(gaps: list[Span]) -> Span:
    return max(gaps, key=lambda gap: gap[1] - gap[0])


def _gaps(pico: EmulatedGame, play: Callable[[], None]) -> list[Span]:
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


def _allocated_bytes(pico: EmulatedGame) -> int:
    before = heap_bytes(pico, collect=False)
    pico.run_ms(COUNTDOWN_MS)
    return heap_bytes(pico, collect=False) - before
