"""Touches at chosen moments. Each is tried on its own copy of the emulator, so none disturbs the next."""

import random
import statistics
from bisect import bisect
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import accumulate

from operation_tools.lab.bench.setups import line_for
from operation_tools.lab.emulator.branch import branch
from operation_tools.lab.emulator.game import EmulatedGame

TOUCHES = 264
GRAZE_US = 200
NS_PER_MS = 1_000_000
_REPORT_MS = 2000  # the longest wait for the console to name a touch

Span = tuple[int, int]  # its start and end, in ns


@dataclass(frozen=True)
class Touch:
    """The delays are None where the output never came."""

    nose_us: float | None
    buzzer_us: float | None
    reported: bool | None  # whether the game named the right contact; None if it was not followed that far


@dataclass(frozen=True)
class Sweep:
    """Touches of one length, at many moments."""

    width_us: float
    touches: list[Touch]  # at random moments
    aimed: Sequence[Touch] = ()  # at the worst moments, so they count towards everything but the median

    @property
    def every(self) -> list[Touch]:
        return [*self.touches, *self.aimed]

    @property
    def delays_us(self) -> list[float]:
        return [touch.nose_us for touch in self.every if touch.nose_us is not None]

    @property
    def missed(self) -> int:
        return len(self.every) - len(self.delays_us)

    @property
    def median_us(self) -> float | None:
        seen = [touch.nose_us for touch in self.touches if touch.nose_us is not None]
        return statistics.median(seen) if seen else None

    @property
    def worst_us(self) -> float | None:
        return max(self.delays_us, default=None)

    @property
    def worst_buzzer_us(self) -> float | None:
        return max((touch.buzzer_us for touch in self.every if touch.buzzer_us is not None), default=None)


def spread(spans: list[Span], count: int) -> list[int]:
    """A random moment in each equal slice of the spans, laid end to end, so that no part goes untried."""
    ends_ns = list(accumulate(end_ns - start_ns for start_ns, end_ns in spans))
    dice, moments_ns = random.Random(0), []
    for index in range(count):
        along_ns = int((index + dice.random()) * ends_ns[-1] / count)
        which = bisect(ends_ns, along_ns)
        moments_ns.append(spans[which][1] - ends_ns[which] + along_ns)
    return moments_ns


def sweep(
    pico: EmulatedGame,
    width_us: float,
    random_ns: list[int],
    aimed_ns: Sequence[int] = (),
    timeout_ms: float = 100,
    follow_every: int = 0,
) -> Sweep:
    """Runs `pico` on to the last of these moments. At each, a copy of it gets a touch.

    One touch in `follow_every` is followed until the game reports it. With 0, only the nose is watched.
    """
    moments_ns, found = [*random_ns, *aimed_ns], {}
    for index, moment_ns in sorted(enumerate(moments_ns), key=lambda pair: pair[1]):
        pico.run_ms(max(0, moment_ns - pico.now_ns) / NS_PER_MS)
        found[index] = branch(_touch, pico, index, width_us, timeout_ms, follow_every)
    touches = [found[index] for index in sorted(found)]
    return Sweep(width_us, touches[: len(random_ns)], touches[len(random_ns) :])


def _touch(pico: EmulatedGame, index: int, width_us: float, timeout_ms: float, follow_every: int) -> Touch:
    contact, start_ns = index % len(pico.contacts), pico.now_ns
    if pico.level(pico.nose):
        raise RuntimeError("The nose was lit before the touch.")
    pico.pulse(pico.contacts[contact], width_us)

    def delay_us(pin: int, not_before_us: int = 0) -> float | None:
        since_ns = start_ns + not_before_us * 1000
        if not _happens(pico, lambda: pico.edges(pin, since_ns), timeout_ms, step_ms=0.1):
            return None
        return (pico.edges(pin, since_ns)[0][0] - start_ns) / 1000

    nose_us = delay_us(pico.nose)
    if not follow_every or nose_us is None:
        return Touch(nose_us, None, None)
    # An edge from before the nose lit is a tune's. PIO sets the two within 0.1 µs, in either order.
    buzzer_us = delay_us(pico.buzzer, max(0, int(nose_us - 0.1)))
    if index % follow_every:
        return Touch(nose_us, buzzer_us, None)
    pico.flash_cache = None  # the rest is not timed
    lines = line_for("touch", contacts=[contact + 1]), f'"contacts": [{contact + 1}]'
    is_named = _happens(pico, lambda: any(line in pico.console for line in lines), _REPORT_MS, step_ms=2)
    return Touch(nose_us, buzzer_us, is_named)


def _happens(pico: EmulatedGame, condition: Callable[[], object], timeout_ms: float, step_ms: float) -> bool:
    try:
        pico.run_until(condition, timeout_ms, step_ms)
    except TimeoutError:
        return False
    return True
