"""A result in words, beside its goal."""

from dataclasses import dataclass, field

from operation_tools.lab.bench.touches import Sweep, Touch
from operation_tools.usb.units import duration


@dataclass(frozen=True)
class Figure:
    name: str
    value: str
    goal: str = ""
    met: bool = True


@dataclass(frozen=True)
class Column:
    """What one measurement found."""

    figures: list[Figure]
    plotted: dict[str, Sweep] = field(default_factory=dict)  # the sweeps to compare with the baselines


Table = dict[str, Column]  # by heading. Each column has the same figures in the same order


def delay(name: str, us: float | None, most_us: float) -> Figure:
    return Figure(name, duration(us), f"≤ {duration(most_us)}", us is not None and us <= most_us)


def size(name: str, size_bytes: int, most_bytes: int) -> Figure:
    goal = f"≤ {most_bytes:,} bytes" if most_bytes else "0"
    return Figure(name, f"{size_bytes:,} bytes", goal, size_bytes <= most_bytes)


def none_of(name: str, count: int, tried: int) -> Figure:
    return Figure(name, f"{count} of {tried}", "0", tried > 0 and count == 0)


def share(name: str, fraction: float, limit: float, at_least: bool = False) -> Figure:
    goal = f"{'≥' if at_least else '≤'} {100 * limit:g}%"
    return Figure(name, f"{100 * fraction:.3g}%", goal, fraction >= limit if at_least else fraction <= limit)


def missed(when: str, touches: list[Touch]) -> list[Figure]:
    silent = sum(touch.nose_us is None or touch.buzzer_us is None for touch in touches)
    followed = [touch.reported for touch in touches if touch.reported is not None]
    return [
        none_of(f"Missed by nose or buzzer {when}", silent, len(touches)),
        none_of(f"Missed by the game {when}", followed.count(False), len(followed)),
    ]


def counted(spikes: Sweep) -> Figure:
    return none_of("Spikes that count", len(spikes.delays_us), len(spikes.every))
