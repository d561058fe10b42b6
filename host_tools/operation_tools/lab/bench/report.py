"""The benchmark's tables: for the terminal, and as the manual's page."""

import os
import platform
from importlib import metadata
from pathlib import Path
from string import Template

import rich
from rich.markdown import Markdown

from operation_tools.lab.bench import heap, plot, polling, scenarios, setups
from operation_tools.lab.bench.figures import Figure, Table
from operation_tools.lab.bench.touches import Sweep
from operation_tools.output.folder import OutputFolder
from operation_tools.usb.units import duration

PAGE = "benchmarks.md"
PLOT = "images/bench-latency.png"


def show(tables: dict[str, Table], usual: dict[str, Sweep]) -> None:
    rich.print(Markdown(f"{_comparison(usual | _ours(tables))}\n\n{_goals(tables)}"))
    print("The Pico's figures are emulated.", _verdict(tables))


def folder_at(path: Path) -> OutputFolder:
    # The page names its template, and that serves as its signature.
    return OutputFolder(path, ".operation-bench.txt", signature=b"bench/page.md")


def files(tables: dict[str, Table], usual: dict[str, Sweep], micropython: str) -> dict[str, bytes]:
    page = Template(Path(__file__).with_name("page.md").read_text(encoding="utf-8")).substitute(
        comparison=_comparison(usual | _ours(tables)),
        goals=_goals(tables),
        verdict=_verdict(tables),
        plot=PLOT,
        micropython=micropython,
        emulator=metadata.version("rp2040py"),
        computer=f"{platform.system()} ({platform.machine()}, {os.cpu_count()} cores)",
        hooks=setups.HOOKS,
        acting_hooks=setups.ACTING_HOOKS,
        free_kb=heap.ESP32_FREE_BYTES // 1000,
        spike_ms=polling.SPIKE_TIMEOUT_MS,
        missed_ms=polling.NOSE_TIMEOUT_MS,
        bounces=len(polling.BOUNCES_US),
        follow_every=scenarios.FOLLOW_EVERY,
        poll_follow_every=polling.FOLLOW_EVERY,
        countdown_ms=polling.COUNTDOWN_MS,
        busy_ms=scenarios.BUSY_MS,
        blind_us=polling.BLIND_US,
        still_s=scenarios.STILL_MS // 1000,
        asleep_s=scenarios.ASLEEP_MS // 1000,
    )
    return {PAGE: page.encode(), PLOT: plot.draw(usual, _ours(tables))}


def _ours(tables: dict[str, Table]) -> dict[str, Sweep]:
    """The sweeps to plot, from each table's first column."""
    firsts = [next(iter(table.values())) for table in tables.values()]
    return {name: sweep for column in firsts for name, sweep in column.plotted.items()}


def _comparison(sweeps: dict[str, Sweep]) -> str:
    rows = []
    for name, sweep in sweeps.items():
        width, median, worst = map(duration, (sweep.width_us, sweep.median_us, sweep.worst_us))
        rows.append([name, width, f"{sweep.missed} of {len(sweep.every)}", median, worst])
    return _markdown(["Method", "Touch lasts", "Missed", "Median", "Worst"], rows)


def _rows(table: Table) -> list[tuple[Figure, ...]]:
    return list(zip(*(column.figures for column in table.values()), strict=True))


def _goals(tables: dict[str, Table]) -> str:
    parts = []
    for title, table in tables.items():
        lines = []
        for row in _rows(table):
            values = [figure.value if figure.met else f"{figure.value} **MISSED**" for figure in row]
            lines.append([row[0].name, *values, row[0].goal])
        parts += [f"### {title}", _markdown(["Figure", *table, "Goal"], lines)]
    return "\n\n".join(parts)


def _verdict(tables: dict[str, Table]) -> str:
    rows = [row for table in tables.values() for row in _rows(table) if row[0].goal]
    met = [all(figure.met for figure in row) for row in rows]
    return f"{sum(met)} of {len(met)} goals are met."


def _markdown(headings: list[str], rows: list[list[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in [headings, ["---"] * len(headings), *rows])
