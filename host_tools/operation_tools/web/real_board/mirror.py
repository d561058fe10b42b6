"""The scoreboard of a real board that runs its own game. The board scores, and words the amounts."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, replace

from operation.games import every_game
from operation_tools.web.session.feature import Json
from operation_tools.web.toy.readout import clock_face
from operation_tools.web.toy.scoreboard import Card, Standing

_OUTCOMES = ("success", "touch", "timeout", "pass")


class Mirror:
    """Each `state` replaces all that it knew, so nothing that happens while the cable is out is missed."""

    def __init__(self, clock_s: Callable[[], float]) -> None:
        self._clock_s = clock_s
        self._standing = Standing()
        self._news: str | None = None  # for the next state to show
        self._best: list[list[str]] = []
        self._limit_s = self._table_limit_s = 0
        self._game_ms: int | None = None
        self._running_since_s: float | None = None
        self._mode = ""

    @property
    def in_try(self) -> bool:
        return self._running_since_s is not None

    def hear(self, event: Json) -> None:
        match event:
            case {"event": "state"}:
                with suppress(KeyError, TypeError, ValueError, OverflowError):  # garbled on the way
                    self._adopt(event)
            case {"event": "begin"} if self._standing.card:
                self._standing = replace(self._standing, phase="running", news=None)
                self._running_since_s = self._clock_s()
            case {"event": "result", "outcome": outcome} if outcome in _OUTCOMES:
                self._news = outcome
            case {"event": "undo"}:
                self._news = "undo"

    def interrupt(self) -> None:
        """The scores stay up, and the clock stops."""
        self._game_ms, self._running_since_s, self._news = self._now_ms(), None, None

    def _adopt(self, state: Json) -> None:
        standing = _standing(state) if "game" in state else Standing()
        limit_s = int(state.get("limit_s", 0))
        game_ms = None if state.get("clock_ms") is None else int(state["clock_ms"])
        if "best" in state:  # the screens that set a game up have none, and leave the last one showing
            self._best = [[str(place), str(who), str(amount)] for place, who, amount in state["best"]]
            self._table_limit_s = limit_s
        self._standing, self._news = replace(standing, news=self._news), None
        self._limit_s, self._game_ms, self._mode = limit_s, game_ms, state["mode"]
        self._running_since_s = self._clock_s() if standing.phase == "running" else None

    def _now_ms(self) -> int | None:
        if self._game_ms is None or self._running_since_s is None:
            return self._game_ms
        try_ms = int((self._clock_s() - self._running_since_s) * 1000)
        return max(0, self._game_ms - try_ms) if self._limit_s else self._game_ms + try_ms

    def as_json(self) -> Json:
        return {
            "game": asdict(self._standing),
            "showing": self._mode,
            "clock": clock_face(self._now_ms(), self._limit_s > 0, self.in_try),
            "best": self._best,
            "limit_s": self._table_limit_s,
        }


def _standing(state: Json) -> Standing:
    """A maker's own game is not in our table, and needs nothing from it."""
    is_run = any(game.any_order for game in every_game() if game.name == state["game"])
    standing = Standing("over", str(state["title"]), is_run, scores=list(map(str, state["amounts"])))
    if "winners" in state:
        return replace(standing, winners=list(map(int, state["winners"])))
    card = Card(str(state["name"]), int(state["player"]), str(state["role"]), "", str(state["worth"]))
    return replace(standing, phase="running" if state["in_try"] else "announced", card=card)
