"""Touches at chosen moments. Each is tried on its own copy of the emulator, so none disturbs the next."""

import random
import statistics
from bisect import bisect
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import TypeVar

from operation_tools.lab.emulator.branch import branch
from operation_tools.lab.emulator.game import EmulatedGame

TOUCHES = 264
GRAZE_US = 200
PATIENCE_MS = 100
_REPORT_MS = 500

Result = TypeVar("Result")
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

    name: str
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


def spread(spans: list[Span], count: int = TOUCHES) -> list[int]:
    """A random moment in each equal slice of the spans, laid end to end, so that no part goes untried."""
    ends_ns = list(accumulate(end_ns - start_ns for start_ns, end_ns in spans))
    dice, moments_ns = random.Random(0), []
    for index in range(count):
        along_ns = int((index + dice.random()) * ends_ns[-1] / count)
        which = bisect(ends_ns, along_ns)
        moments_ns.append(spans[which][1] - ends_ns[which] + along_ns)
    return moments_ns


def at_each(pico: EmulatedGame, moments_ns: list[int], trial: Callable[[int], Result]) -> list[Result]:
    """Runs `pico` on to the last moment. At each, a copy of it runs `trial(index)`."""
    results = {}
    for index in sorted(range(len(moments_ns)), key=moments_ns.__getitem__):
        pico.run_ms(max(0, moments_ns[index] - pico.now_ns) / 1e6)
        results[index] = branch(trial, index)
    return [results[index] for index in range(len(moments_ns))]


def touch(
    pico: EmulatedGame, index: int, width_us: float, patience_ms: float, follow_every: int = 0
) -> Touch:
    """Touches the contacts in turn. With no `follow_every`, only the nose is watched."""
    contact, start_ns = index % len(pico.contacts), pico.now_ns
    if pico.level(pico.nose):
        raise RuntimeError("The nose was lit before the touch.")
    pico.pulse(pico.contacts[contact], width_us)

    def delay_us(pin: int, not_before_us: int = 0) -> float | None:
        since_ns = start_ns + not_before_us * 1000
        if not _comes(pico, lambda: pico.edges(pin, since_ns), patience_ms, step_ms=0.1):
            return None
        return (pico.edges(pin, since_ns)[0][0] - start_ns) / 1000

    nose_us = delay_us(pico.nose)
    if not follow_every or nose_us is None:
        return Touch(nose_us, None, None)
    # An edge from before the nose lit is a tune's. PIO sets the two within 0.1 µs, in either order.
    buzzer_us = delay_us(pico.buzzer, max(0, int(nose_us - 0.1)))
    if index % follow_every:
        return Touch(nose_us, buzzer_us, None)
    line = f"Touch on contact {contact + 1}."
    return Touch(nose_us, buzzer_us, _comes(pico, lambda: line in pico.console, _REPORT_MS, step_ms=2))


def _comes(pico: EmulatedGame, sign: Callable[[], object], patience_ms: float, step_ms: float) -> bool:
    try:
        pico.run_until(sign, patience_ms, step_ms)
    except TimeoutError:
        return False
    return True
