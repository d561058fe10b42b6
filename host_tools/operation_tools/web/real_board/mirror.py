"""Follows a real board that runs its own game: its scores, its clock and its table of best scores."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict

from operation_tools.web import Json
from operation_tools.web.toy.readout import clock_face
from operation_tools.web.toy.scoreboard import Scoreboard


class Mirror:
    """Each `state` says all that it needs, so nothing that happens while the cable is out is missed."""

    def __init__(self, clock_s: Callable[[], float]) -> None:
        self._clock_s = clock_s
        self._scoreboard = Scoreboard()
        self._best: list[list[str]] = []
        self._table_limit_s = 0
        self._game_ms: int | None = None
        self._running_since_s: float | None = None
        self._mode = ""

    @property
    def in_try(self) -> bool:
        return self._running_since_s is not None

    def hear(self, event: Json) -> None:
        match event["event"]:
            case "state":
                with suppress(KeyError, TypeError, ValueError, OverflowError):  # garbled on the way
                    self._read_state(event)
            case "begin" if self._scoreboard.hear(event):
                self._running_since_s = self._clock_s()
            case "result" | "undo" | "spare":
                self._scoreboard.hear(event)
            case "start":
                self._scoreboard.standing.news = None

    def interrupt(self) -> None:
        """The scores stay up, and the clock stops."""
        self._game_ms, self._running_since_s = self._now_ms(), None
        self._scoreboard.standing.news = None

    def _read_state(self, state: Json) -> None:
        game_ms = None if state.get("clock_ms") is None else int(state["clock_ms"])
        self._scoreboard.hear(state)
        self._game_ms, self._mode = game_ms, state["mode"]
        self._running_since_s = self._clock_s() if self._scoreboard.standing.phase == "running" else None
        if "best" in state:  # the screens that set a game up have none, and leave the last one showing
            self._best = [[str(place), str(who), str(amount)] for place, who, amount in state["best"]]
            self._table_limit_s = int(state.get("limit_s", 0))

    def _now_ms(self) -> int | None:
        if self._game_ms is None or self._running_since_s is None:
            return self._game_ms
        try_ms = int((self._clock_s() - self._running_since_s) * 1000)
        counts_down = self._scoreboard.standing.counts_down
        return max(0, self._game_ms - try_ms) if counts_down else self._game_ms + try_ms

    def as_json(self) -> Json:
        return {
            "game": asdict(self._scoreboard.standing),
            "showing": self._mode,
            "clock": clock_face(self._now_ms(), self._scoreboard.standing.counts_down, self.in_try),
            "best": self._best,
            "limit_s": self._table_limit_s,
        }
