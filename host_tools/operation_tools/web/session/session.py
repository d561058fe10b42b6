"""The back end of one page. It knows nothing of how messages travel: by WebSocket, or to a worker.

A page sends JSON: an input (see `inputs.py`), or a request to a feature, such as
`{"to": "kit", "do": "pages", "id": 7}`. It is sent what has changed, and a reply for each id.
"""

import json
from collections.abc import Callable
from typing import Any

from operation_tools.errors import Problem
from operation_tools.locale import words
from operation_tools.project import Project
from operation_tools.web.features import FEATURES
from operation_tools.web.session.design_folder import DesignFolder
from operation_tools.web.session.feature import Feature, Json
from operation_tools.web.toy import inputs
from operation_tools.web.toy.toy import Toy

_TICK_S = {True: 0.01, False: 0.25}  # while something is busy, and while nothing is


class Session:
    """A toy, the files that it was built from, and the features that its page has called on."""

    def __init__(self, name: str, files: DesignFolder, seed: int | None = None) -> None:
        self.name = name
        self.starting_files = self.files = files
        self._stage = files.stage
        self.toy = Toy(self.project, seed)
        self.stir: Callable[[], None] = lambda: None  # the transport's way to send news before the next tick
        self._features: dict[str, Feature] = {}
        self._told: Json = {}
        self._replies: list[Json] = []

    @property
    def project(self) -> Project:
        return self._stage.project

    @property
    def faults(self) -> list[Json]:
        return self.files.faults

    def faultless_project(self) -> Project:
        """For whatever leaves the page, which must not be made from an earlier design in silence."""
        if error := next((fault for fault in self.faults if not fault["is_warning"]), None):
            cause = words.say("The design has a fault to mend first.")
            fix = error["fix"][:1].upper() + error["fix"][1:]
            raise Problem(f"{cause} {error['place']} {error['cause']}", fix)
        return self.project

    @property
    def tick_s(self) -> float:
        """How soon `catch_up` is due again."""
        return _TICK_S[self.toy.board.busy or any(feature.busy for feature in self._features.values())]

    def feature(self, name: str) -> Any:
        if name not in self._features:
            self._features[name] = FEATURES[name](self)
        return self._features[name]

    def use(self, files: DesignFolder, saves: dict[str, bytes] | None = None) -> None:
        """Rebuilds the toy, unless it was built from these files and has these saves."""
        self.files = files
        if files.stage is not self._stage or saves not in (None, self.toy.board.files):
            self._stage = files.stage
            self.toy.rebuild(self.project, saves)

    def greet(self) -> None:
        self._told, self._replies = {}, []
        self.toy.greet()
        for feature in self._features.values():
            feature.greet()

    def leave(self) -> None:
        self.toy.let_go()
        for feature in self._features.values():
            feature.leave()

    def receive(self, text: str | bytes, attached: bytes | None = None) -> None:
        """Nonsense is ignored. A feature finds what was attached under "bytes"."""
        try:
            message = json.loads(text)
        except (ValueError, RecursionError):
            return
        match message:
            case {"to": str(name)}:
                outcome = self._ask(name, message | {"bytes": attached})
                if isinstance(message.get("id"), int):
                    self._replies.append({"id": message["id"]} | outcome)
            case _ if change := inputs.parse(message):
                self.toy.obey(change)

    def _ask(self, name: str, request: Json) -> Json:
        try:
            with words.speaking(self.project.deck.language):
                return {"answer": (self.feature(name) if name in FEATURES else Feature(self)).answer(request)}
        except Problem as problem:
            return {"refusal": {"cause": problem.cause, "fix": problem.fix}}
        except Exception as error:  # a hole in one feature must not end the game
            cause = f"That could not be done ({error!r:.200})."
            return {"refusal": {"cause": cause, "fix": "Please report this as a bug."}}

    def catch_up(self) -> None:
        self.toy.catch_up()

    def news(self) -> Json:
        """Whatever has changed since the page was last told."""
        setup = {"toy": self.name, **self._stage.setup, "faults": self.faults}
        setup["is_designed"] = self.files is not self.starting_files
        news = {name: value for name, value in setup.items() if self._told.get(name) is not value}
        self._told = setup
        news |= self.toy.news()
        with words.speaking(self.project.deck.language):
            for feature in self._features.values():
                news |= feature.news()
        if self._replies:
            news["replies"], self._replies = self._replies, []
        return news
