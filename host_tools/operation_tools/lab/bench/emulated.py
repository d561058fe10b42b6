"""One run of every measurement on the emulated Pico. Each starts its own, so they share out the cores."""

import multiprocessing
import re
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from dataclasses import dataclass
from typing import Any

from operation.display.kinds import SCREENS
from operation_tools.lab.bench import designs, polling, scenarios
from operation_tools.lab.bench.polling import Polling
from operation_tools.lab.bench.scenarios import GAMES, Games, Pio, Sleep, Start
from operation_tools.lab.bench.setups import AS_AN_ESP32, HOOKED, PLAIN, Setup
from operation_tools.lab.bench.touches import Sweep
from operation_tools.lab.emulator.branch import branch
from operation_tools.lab.emulator.game import LOAD_MS, EmulatedGame, default_project, firmware


@dataclass(frozen=True)
class Run:
    """All that has a goal, for one build."""

    polling: Polling
    poll_games: Games
    pio_games: Games
    pio: Pio
    start: Start
    poll_sleep: Sleep
    pio_sleep: Sleep
    awake_still: float


@dataclass(frozen=True)
class Results:
    """Everything that the page says of the emulated Pico."""

    micropython: str
    usual: list[Sweep]
    plain: Run
    hooked: Run
    as_an_esp32: Polling
    screens: dict[str, Polling]
    rules_bytes: int

    @property
    def ours(self) -> list[Sweep]:
        polled, pio = self.plain.polling, self.plain.pio
        return [polled.between, polled.in_try, pio.filtered, pio.unfiltered]


# For each field of a run, the slowest first: what to call it, and what measures it, given the build.
_RUN: dict[str, tuple[Any, ...]] = {
    "polling": ("the polling scanner", polling.one_try),
    "poll_games": ("a game with the polling scanner", scenarios.whole_games, "poll", 1),
    "pio_games": ("games with the PIO scanner", scenarios.whole_games, "pio", GAMES),
    "pio": ("the PIO scanner", scenarios.pio),
    "start": ("power-on", scenarios.start),
    "poll_sleep": ("sleep with the polling scanner", scenarios.sleep, "poll"),
    "pio_sleep": ("sleep with the PIO scanner", scenarios.sleep, "pio"),
    "awake_still": ("idling", scenarios.awake_while_still),
}


def measure(announce: Callable[[str], None]) -> Results:
    """`announce` is told of each measurement that is done."""
    bare = EmulatedGame({}, installed=False)  # first, so that whatever is missing is found in this process
    version = branch(_version, bare)
    firmware()
    pool = ProcessPoolExecutor(mp_context=multiprocessing.get_context("fork"))

    def begin(name: str, job: Callable[..., Any], *arguments: object) -> Future[Any]:
        def on_done(future: Future[Any]) -> None:
            if not (future.cancelled() or future.exception()):
                announce(name)

        future = pool.submit(job, *arguments)
        future.add_done_callback(on_done)
        return future

    try:
        esp32 = begin("the polling scanner, as an ESP32 runs it", polling.one_try, AS_AN_ESP32)
        plain, hooked = {}, {}
        for key, (name, job, *arguments) in _RUN.items():
            plain[key] = begin(name, job, PLAIN, *arguments)
            hooked[key] = begin(f"{name}, with hooks", job, HOOKED, *arguments)
        screens = {
            kind: begin(f"polling beside {kind}", polling.one_try, Setup(settings={"DISPLAY": kind}))
            for kind in SCREENS
            if kind != default_project().board.display
        }
        usual = [begin(f"the design “{name}”", designs.measure, name) for name in designs.DESIGNS]
        return Results(
            micropython=version,
            as_an_esp32=esp32.result(),
            plain=Run(**_awaited(plain)),
            hooked=Run(**_awaited(hooked)),
            screens=_awaited(screens),
            usual=[future.result() for future in usual],
            rules_bytes=len(firmware()["operation/rules.mpy"]),
        )
    finally:
        pool.shutdown(cancel_futures=True)


def _awaited(futures: dict[str, Future[Any]]) -> dict[str, Any]:
    return {key: future.result() for key, future in futures.items()}


def _version(pico: EmulatedGame) -> str:
    return str(re.findall(r"MicroPython v(\S+)", pico.run_until_text(">>> ", LOAD_MS))[-1])
