"""Each figure of the benchmark, beside its goal."""

import statistics
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from operation_tools.lab.bench.emulated import Results, Run
from operation_tools.lab.bench.polling import Polling
from operation_tools.lab.bench.scenarios import GAMES
from operation_tools.lab.bench.setups import FILTER_US, PLAYERS
from operation_tools.lab.bench.touches import GRAZE_US, Sweep
from operation_tools.usb.units import MS, duration


@dataclass(frozen=True)
class Figure:
    """One result, in words."""

    name: str
    value: str
    goal: str = ""
    met: bool | None = None  # None where there is no goal


Section = dict[str, list[Figure]]  # under each column's heading, the same figures in the same order


def time(name: str, us: float | None, most_us: float) -> Figure:
    return Figure(name, duration(us), f"≤ {duration(most_us)}", us is not None and us <= most_us)


def size(name: str, size_bytes: int, most_bytes: int) -> Figure:
    goal = f"≤ {most_bytes:,} bytes" if most_bytes else "0"
    return Figure(name, f"{size_bytes:,} bytes", goal, size_bytes <= most_bytes)


def none_of(name: str, count: int, tried: int) -> Figure:
    return Figure(name, f"{count} of {tried}", "0", tried > 0 and count == 0)


def share(name: str, fraction: float, limit: float, at_least: bool = False) -> Figure:
    goal = f"{'≥' if at_least else '≤'} {100 * limit:g}%"
    return Figure(name, f"{100 * fraction:.3g}%", goal, fraction >= limit if at_least else fraction <= limit)


def missed(label: str, *sweeps: Sweep) -> list[Figure]:
    touches = [touch for sweep in sweeps for touch in sweep.every]
    silent = sum(touch.nose_us is None or touch.buzzer_us is None for touch in touches)
    followed = [touch.reported for touch in touches if touch.reported is not None]
    return [
        none_of(f"{label} missed by the nose or buzzer", silent, len(touches)),
        none_of(f"{label} missed by the game", followed.count(False), len(followed)),
    ]


def counted(spikes: Sweep) -> Figure:
    return none_of("Pulses of half the filter that count", len(spikes.delays_us), len(spikes.every))


def sections(results: Results, browser: dict[str, Any] | str) -> dict[str, Section]:
    """`browser` is its figures, or the reason that there are none."""

    def both(figures: Callable[[Run], list[Figure]]) -> Section:
        return {"Result": figures(results.plain), "With hooks": figures(results.hooked)}

    return {
        "The PIO scanner": both(_pio),
        "The polling scanner": both(_poll),
        "The polling scanner, with other screens": {
            kind: _in_a_try(found) + _between_tries(found) for kind, found in results.screens.items()
        },
        "The polling scanner, as an ESP32 runs it": {"Result": _as_an_esp32(results.as_an_esp32)},
        "Power-on": both(_start),
        "The game": both(lambda run: _game(run, results.rules_bytes)),
        "Power": both(_power),
        "The virtual board": {"Result": _browser(browser)},
        "The site": {"Result": _site(browser if isinstance(browser, str) else browser["site"])},
    }


def _pio(run: Run) -> list[Figure]:
    on, off = run.pio.filtered, run.pio.unfiltered
    return [
        time(f"Touch to nose, worst, {FILTER_US} µs filter", on.worst_us, FILTER_US + 1),
        time(f"Touch to first buzzer edge, worst, {FILTER_US} µs filter", on.worst_buzzer_us, FILTER_US + 1),
        time("Touch to nose, worst, no filter", off.worst_us, 0.5),
        time("Touch to first buzzer edge, worst, no filter", off.worst_buzzer_us, 0.5),
        *missed("Touches 2 µs longer than the filter", on, off),
        counted(run.pio.spikes),
    ]


def _poll(run: Run) -> list[Figure]:
    found = run.polling
    return [
        time(f"Touch to nose in a try, median, {FILTER_US} µs filter", found.in_try.median_us, FILTER_US + 3),
        *_in_a_try(found),
        _before_the_screen(found),
        share("Time spent scanning in a try", found.scanning, 0.95, at_least=True),
        size("Allocated during the countdown", found.allocated, 0),
        *_between_tries(found),
    ]


def _in_a_try(found: Polling) -> list[Figure]:
    return [
        time("Touch to nose in a try, worst", found.in_try.worst_us, 300),
        time("Touch to first buzzer edge in a try, worst", found.in_try.worst_buzzer_us, 300),
        *missed(f"Touches of {GRAZE_US} µs in a try", found.in_try),
        counted(found.spikes),
    ]


def _before_the_screen(found: Polling) -> Figure:
    early = found.before_the_screen
    return none_of(
        f"Touches of {GRAZE_US} µs missed between OK and a try's screen", early.missed, len(early.every)
    )


def _between_tries(found: Polling) -> list[Figure]:
    return [
        time("Touch to nose between tries, worst", found.between.worst_us, 2 * MS),
        *missed(f"Touches of {GRAZE_US} µs between tries", found.between),
    ]


def _as_an_esp32(found: Polling) -> list[Figure]:
    """Two figures have no goal here: only a hard interrupt can reach into a long call."""
    worst, *lost = _between_tries(found)
    aside = [Figure(figure.name, figure.value) for figure in (worst, _before_the_screen(found))]
    return _in_a_try(found) + lost + aside


def _start(run: Run) -> list[Figure]:
    start = run.start
    return [
        time("To armed, PIO scanner", start.armed_pio * MS, 250 * MS),
        time("To armed, polling scanner", start.armed_poll * MS, 250 * MS),
        time("To the menu on the screen", start.menu * MS, 700 * MS),
        time(f"To a resumed {PLAYERS}-player game on the screen", start.resumed * MS, 700 * MS),
        Figure("The same, with board.py and deck.py edited on the device", duration(start.edited * MS)),
    ]


def _game(run: Run, rules_bytes: int) -> list[Figure]:
    figures = []
    for scanner, games in (("PIO", run.pio_games), ("polling", run.poll_games)):
        name, delays_ms = f"Button to updated screen, {scanner} scanner", games.screen_ms
        figures += [
            time(f"{name}, worst of {len(delays_ms)}", max(delays_ms) * MS, 75 * MS),
            Figure(f"{name}, median", duration(statistics.median(delays_ms) * MS)),
        ]
    heaps = run.pio_games.heap_after_each
    return [
        *figures,
        size(f"Heap in use in a {PLAYERS}-player game", run.pio_games.most_heap, 82_128),
        Figure("The same, with the polling scanner", f"{run.poll_games.most_heap:,} bytes"),
        size(f"Heap growth over {GAMES} games", max(heaps) - heaps[0], 0),
        size("The rules module, compiled", rules_bytes, 4000),
    ]


def _power(run: Run) -> list[Figure]:
    figures = [
        share("Processor awake, on a still screen", run.awake_still, 0.1),
        share("Processor awake, asleep", max(run.pio_sleep.awake, run.poll_sleep.awake), 0.001),
    ]
    for scanner, waking in (("PIO", run.pio_sleep.waking), ("polling", run.poll_sleep.waking)):
        figures.append(
            time(f"Touch to buzz from sleep, {scanner} scanner, worst", waking.worst_buzzer_us, 5 * MS)
        )
    return figures + missed(f"Waking touches of {GRAZE_US} µs", run.pio_sleep.waking, run.poll_sleep.waking)


def _browser(browser: dict[str, Any] | str) -> list[Figure]:
    if isinstance(browser, str):
        return [Figure("Not measured", browser)]
    return [
        *_pointer(browser),
        Figure("One core's time taken by an idle page", f"{browser['page_idle_cpu_percent']:g}%"),
        Figure("One core's time taken by its server", f"{browser['server_idle_cpu_percent']:g}%"),
    ]


def _site(site: dict[str, Any] | str) -> list[Figure]:
    if isinstance(site, str):
        return [Figure("Not measured", site)]
    name = f"First visit until it is playable, median of {site['visits']}"
    return [time(name, site["playable_ms"] * MS, 5000 * MS), *_pointer(site)]


def _pointer(found: dict[str, Any]) -> list[Figure]:
    name = f"Pointer on the edge to nose lit, 95th percentile of {found['touches']}"
    return [
        time(name, found["p95_ms"] * MS, 30 * MS),
        Figure("Pointer on the edge to nose lit, median", duration(found["p50_ms"] * MS)),
    ]
