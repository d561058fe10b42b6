"""What the polling scanner is put through. Most trials are aimed at the gaps between its bursts."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from operation.display.layout import TRY_TURN_MS
from operation_tools.lab.bench.setups import FILTER_US, Setup, heap_bytes
from operation_tools.lab.bench.touches import (
    GRAZE_US,
    PATIENCE_MS,
    Span,
    Sweep,
    Touch,
    at_each,
    spread,
    touch,
)
from operation_tools.lab.emulator.branch import branch
from operation_tools.lab.emulator.game import EmulatedGame, default_project

BLIND_US = 5  # a longer wait between two looks ends a burst
COUNTDOWN_MS = (
    TRY_TURN_MS + 200
)  # takes in changes of the clock, their notes, and a small screen's next frame
FOLLOW_EVERY = 59
_LEAST_BURST_US = 150  # a shorter run of looks is a handler's, or the bus reading its own wires
_IN_TRY_PATIENCE_MS = 1
_MARGIN_NS = 30_000  # the two ends of a gap are worth trying too


@dataclass(frozen=True)
class Polling:
    """One try, and its result."""

    before_the_screen: Sweep  # from OK being noticed to the first byte of the try's screen
    in_try: Sweep  # from that byte on
    spikes: Sweep  # at the same moments
    between: Sweep
    scanning: float
    allocated: int


def one_try(setup: Setup) -> Polling:
    pico, quarter = setup.first_card("poll"), setup.trials // 4

    pico.tap("ok")
    start_ns, end_ns = _longest(branch(_gaps, pico, partial(_run_past, pico, "Begin!")))
    first_byte_ns = branch(_first_byte_ns, pico, start_ns)
    graze = partial(touch, pico, width_us=GRAZE_US, patience_ms=_IN_TRY_PATIENCE_MS)
    early = at_each(pico, spread([(start_ns, first_byte_ns)], quarter // 2), graze)
    first_grazes, first_spikes = _try_both(pico, spread([(first_byte_ns, end_ns)], quarter))
    _run_past(pico, "Begin!")

    whole = (pico.now_ns, pico.now_ns + COUNTDOWN_MS * 1_000_000)
    gaps = branch(_gaps, pico, partial(pico.run_ms, COUNTDOWN_MS))
    allocated = branch(_allocated, pico)
    moments = spread([whole], quarter) + spread([_longest(gaps)], quarter) + spread(gaps, quarter)
    grazes, spikes = _try_both(pico, moments)
    blind_ns = sum(end_ns - start_ns - 2 * _MARGIN_NS for start_ns, end_ns in gaps)

    return Polling(
        before_the_screen=Sweep("Before the screen", GRAZE_US, early),
        in_try=Sweep(
            "Polling scanner, in a try", GRAZE_US, grazes[:quarter], grazes[quarter:] + first_grazes
        ),
        spikes=Sweep("Spikes", FILTER_US / 2, first_spikes + spikes),
        between=_between_tries(pico, quarter),
        scanning=1 - blind_ns / (whole[1] - whole[0]),
        allocated=allocated,
    )


def _try_both(pico: EmulatedGame, moments_ns: list[int]) -> tuple[list[Touch], list[Touch]]:
    """A graze and a spike at each moment."""

    def trial(number: int) -> Touch:
        is_spike, index = divmod(number, len(moments_ns))
        if is_spike:
            return touch(pico, index, FILTER_US / 2, _IN_TRY_PATIENCE_MS)
        return touch(pico, index, GRAZE_US, _IN_TRY_PATIENCE_MS, FOLLOW_EVERY)

    found = at_each(pico, moments_ns * 2, trial)
    return found[: len(moments_ns)], found[len(moments_ns) :]


def _between_tries(pico: EmulatedGame, count: int) -> Sweep:
    """A success with its redraw, save and collection; its tune; and the scores."""
    start_ns = pico.now_ns
    pico.tap("ok")
    pico.tap("next", 250)
    gaps = branch(_gaps, pico, partial(pico.run_ms, 400))
    anywhere = spread([(start_ns, gaps[-1][1])], count // 2)
    trial = partial(touch, pico, width_us=GRAZE_US, patience_ms=PATIENCE_MS, follow_every=FOLLOW_EVERY)
    found = at_each(pico, anywhere + spread(gaps, count), trial)
    return Sweep("Polling scanner, between tries", GRAZE_US, found[: len(anywhere)], found[len(anywhere) :])


def _run_past(pico: EmulatedGame, text: str) -> None:
    pico.run_until_text(text)
    pico.run_ms(5)  # into the next burst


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
    bursts = runs[:1] + [run for run in runs[1:] if run[1] - run[0] > _LEAST_BURST_US * 1000]
    return [(before[1] - _MARGIN_NS, after[0] + _MARGIN_NS) for before, after in zip(bursts, bursts[1:])]


def _first_byte_ns(pico: EmulatedGame, since_ns: int) -> int:
    clock_pin = default_project().board.scl
    assert clock_pin is not None
    pico.run_until(lambda: pico.edges(clock_pin, since_ns))
    return pico.edges(clock_pin, since_ns)[0][0]


def _allocated(pico: EmulatedGame) -> int:
    before = heap_bytes(pico, collect=False)
    pico.run_ms(COUNTDOWN_MS)
    return heap_bytes(pico, collect=False) - before
