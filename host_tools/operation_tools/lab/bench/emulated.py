"""Runs every measurement on the emulated Pico, shared out among the computer's cores."""

import multiprocessing
import re
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor, as_completed
from typing import Any

from operation.display.kinds import SCREENS
from operation_tools.lab.bench import baselines, scenarios
from operation_tools.lab.bench.figures import Table
from operation_tools.lab.bench.setups import ACTING_HOOKS, HOOKED, PLAIN, Setup
from operation_tools.lab.bench.touches import Sweep
from operation_tools.lab.emulator.branch import branch
from operation_tools.lab.emulator.game import LOAD_MS
from operation_tools.lab.emulator.pico import EmulatedPico

_BUILDS = {"Result": PLAIN, "With hooks": HOOKED}
_EACH_SCREEN = {kind: Setup(hooks=ACTING_HOOKS, display=kind, wants_json=True) for kind in SCREENS}
# Each table's measurement, and each column's setup. The long ones come first, so no core idles at the end.
TABLES = {
    "The PIO scanner": (scenarios.pio, _BUILDS),
    "The polling scanner": (scenarios.poll, _BUILDS),
    "The polling scanner, as an ESP32 runs it": (scenarios.poll_as_an_esp32, _EACH_SCREEN),
    "Power-on": (scenarios.power_on, _BUILDS),
}


def micropython_version() -> str:
    banner = branch(EmulatedPico({}).run_until_text, ">>> ", LOAD_MS)
    return str(re.findall(r"MicroPython v(\S+)", banner)[-1])


def measure(progress: Callable[[int, int], None]) -> tuple[dict[str, Table], dict[str, Sweep]]:
    """The tables and the baselines. `progress` is given the number of jobs done, and of all jobs."""
    pool = ProcessPoolExecutor(mp_context=multiprocessing.get_context("fork"))
    try:
        tables = {
            title: {heading: pool.submit(scenario, setup) for heading, setup in setups.items()}
            for title, (scenario, setups) in TABLES.items()
        }
        usual = {name: pool.submit(baselines.measure, name) for name in baselines.BASELINES}
        jobs: list[Future[Any]] = [job for columns in tables.values() for job in columns.values()]
        jobs += usual.values()
        for done, job in enumerate(as_completed(jobs), 1):
            job.result()  # so that a failure ends the run at once
            progress(done, len(jobs))
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
    return {title: _results(columns) for title, columns in tables.items()}, _results(usual)


def _results(jobs: dict[str, Future[Any]]) -> dict[str, Any]:
    return {name: job.result() for name, job in jobs.items()}
