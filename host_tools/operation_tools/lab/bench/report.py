"""The benchmark's tables: for the terminal, and as the manual's page."""

import os
import platform
from importlib import metadata, resources
from pathlib import Path
from string import Template
from typing import Any

from rich.console import Console
from rich.table import Table

from operation_tools.lab.bench import plot, polling, scenarios, setups
from operation_tools.lab.bench.emulated import Results
from operation_tools.lab.bench.figures import Section, sections
from operation_tools.output.folder import OutputFolder
from operation_tools.usb.units import duration

PAGE = "benchmarks.md"
PLOT = "images/bench-latency.png"
COMPARISON = "Beside the usual designs"

Rows = list[list[str]]  # the first is the heading


def tables(results: Results, browser: dict[str, Any] | str) -> dict[str, Rows]:
    comparison = [["Design", "Touch lasts", "Missed", "Median", "Worst"]]
    for sweep in results.usual + results.ours:
        missed = f"{sweep.missed} of {len(sweep.every)}"
        times = [duration(us) for us in (sweep.width_us, sweep.median_us, sweep.worst_us)]
        comparison.append([sweep.name, times[0], missed, *times[1:]])
    return {COMPARISON: comparison} | {
        title: _rows(section) for title, section in sections(results, browser).items()
    }


def _rows(section: Section) -> Rows:
    rows = [["Figure", *section, "Goal", ""]]
    for figures in zip(*section.values(), strict=True):
        name, goal = figures[0].name, figures[0].goal
        outcome = "" if not goal else "met" if all(figure.met for figure in figures) else "MISSED"
        rows.append([name, *(figure.value for figure in figures), goal, outcome])
    return rows


def verdict(results: Results, browser: dict[str, Any] | str) -> str:
    rows = [row for section in sections(results, browser).values() for row in _rows(section)]
    goals = [row[-1] == "met" for row in rows if row[-1]]
    if all(goals):
        return f"All {len(goals)} goals are met."
    return f"{goals.count(True)} of {len(goals)} goals are met; the others are marked MISSED."


def show(results: Results, browser: dict[str, Any] | str) -> None:
    console = Console(markup=False, highlight=False)
    for title, (heading, *rows) in tables(results, browser).items():
        table = Table(*heading, title=title, title_justify="left", title_style="bold")
        for row in rows:
            table.add_row(*row)
        console.print(table)
    console.print("The Pico's figures are emulated.", verdict(results, browser), soft_wrap=True)


def folder_at(path: Path) -> OutputFolder:
    # The page names its template, and that serves as its signature.
    return OutputFolder(path, ".operation-bench.txt", signature=b"bench/page.md")


def files(results: Results, browser: dict[str, Any] | str) -> dict[str, bytes]:
    found = tables(results, browser)
    template = resources.files(__package__).joinpath("page.md").read_text(encoding="utf-8")
    chromium = "Chromium" if isinstance(browser, str) else f"Chromium {browser['chromium']}"
    page = Template(template).substitute(
        comparison=_markdown(found.pop(COMPARISON)),
        goals="\n\n".join(f"### {title}\n\n{_markdown(rows)}" for title, rows in found.items()),
        verdict=verdict(results, browser),
        plot=PLOT,
        micropython=results.micropython,
        emulator=metadata.version("rp2040py"),
        browser=f"{chromium}, on {platform.system()} ({platform.machine()}, {os.cpu_count()} cores)",
        hooks=setups.HOOKS,
        follow_every=scenarios.FOLLOW_EVERY,
        poll_follow_every=polling.FOLLOW_EVERY,
        countdown_ms=polling.COUNTDOWN_MS,
        busy_ms=scenarios.BUSY_MS,
        blind_us=polling.BLIND_US,
        still_s=scenarios.STILL_MS // 1000,
        asleep_s=scenarios.ASLEEP_MS // 1000,
    )
    return {PAGE: page.encode(), PLOT: plot.draw(results.usual, results.ours)}


def _markdown(rows: Rows) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in [rows[0], ["---"] * len(rows[0]), *rows[1:]])
