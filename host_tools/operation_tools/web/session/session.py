"""The back end of one page. It knows nothing of how messages travel: by WebSocket, or to a worker.

A page sends JSON: an input (see `Toy.take_input`), or a request to a feature, such as
`{"to": "kit", "do": "pages", "id": 7}`. It is sent what has changed, and a reply for each id.
"""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from operation_tools.errors import Problem
from operation_tools.locale import words
from operation_tools.project import Project
from operation_tools.web import Json
from operation_tools.web.session.design_folder import DesignFolder
from operation_tools.web.toy.toy import Toy

_BUSY_TICK_S, _IDLE_TICK_S = 0.01, 0.25


class NotOnOffer(Problem):
    def __init__(self) -> None:
        super().__init__("The page asked for something that is not on offer.", "Reload the page.")


class Feature:
    """Answers one page's requests on one subject, such as printing. `features/__init__.py` lists them."""

    busy = False  # True asks for the quick tick

    def __init__(self, session: "Session") -> None:
        self.session = session

    def answer(self, request: Json) -> Any:
        """Anything that JSON can hold. A Problem goes back to the page as a refusal."""
        raise NotOnOffer()

    def news(self) -> Json:
        """Whatever has changed since the page was last told."""
        return {}

    def greet(self) -> None:
        """A page has arrived, and knows nothing."""

    def leave(self) -> None:
        """The page has gone."""


class Session:
    """A toy, the files that it was built from, and the features. `feature_class` finds one by its name."""

    def __init__(
        self,
        name: str,
        files: DesignFolder,
        feature_class: Callable[[str], type[Feature]],
        seed: int | None = None,
        extras: dict[str, Path] | None = None,
    ) -> None:
        self.name = name
        self.starting_files = self.files = files
        self._stage = files.stage
        self.toy = Toy(self.project, seed, extras=extras)
        self.wake: Callable[[], None] = lambda: None  # has the server send the news before its next tick
        self._feature_class = feature_class
        self._features: dict[str, Feature] = {}
        self._told: Json = {}
        self._replies: list[Json] = []

    @property
    def project(self) -> Project:
        return self._stage.project

    def use(self, files: DesignFolder, saves: dict[str, bytes] | None = None) -> None:
        """Rebuilds the toy, unless it was built from these files and has these saves."""
        self.files = files
        if files.stage is not self._stage or saves not in (None, self.toy.board.files):
            self._stage = files.stage
            self.toy.rebuild(self.project, saves)

    @property
    def tick_s(self) -> float:
        """How soon `catch_up` is due again."""
        is_busy = self.toy.busy or any(feature.busy for feature in self._features.values())
        return _BUSY_TICK_S if is_busy else _IDLE_TICK_S

    def feature(self, name: str) -> Any:
        if name not in self._features:
            self._features[name] = self._feature_class(name)(self)
        return self._features[name]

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
            case dict():
                self.toy.take_input(message)

    def _ask(self, name: str, request: Json) -> Json:
        try:
            with words.speaking(self.project.deck.language):
                return {"answer": self.feature(name).answer(request)}
        except Problem as problem:
            return {"refusal": {"cause": problem.cause, "fix": problem.fix}}
        except Exception as error:  # a bug in one feature must not end the game
            cause = f"That could not be done ({error!r:.200})."
            return {"refusal": {"cause": cause, "fix": "Please report this as a bug."}}

    def catch_up(self) -> None:
        self.toy.catch_up()

    def news(self) -> Json:
        """Whatever has changed since the page was last told."""
        setup = {"toy": self.name, **self._stage.setup, "faults": self.files.faults}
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
