"""The toy's saves. The browser keeps a set for each design."""

from typing import TYPE_CHECKING, Any

from operation_tools.web.session.feature import Feature, Json

if TYPE_CHECKING:
    from operation_tools.web.session.session import Session

_AS_TEXT = "latin-1"  # one letter for each byte, whatever it is


class Saves(Feature):
    """Takes the files that the browser has, and tells it whenever the game writes one."""

    def __init__(self, session: "Session") -> None:
        super().__init__(session)
        self.design = ""  # the id of the design that the toy's saves belong to
        self._told: dict[str, bytes] = {}

    def answer(self, request: Json) -> Any:
        match request:
            case {"do": "restore", "design": self.design, "saves": dict(saves)}:
                return self.session.use(self.session.files, self.take(self.design, saves))
        return super().answer(request)

    def take(self, design: str, saves: Json | None) -> dict[str, bytes] | None:
        """The saves to restart the toy with, or None if it goes on with its own."""
        is_another = self.design not in ("", design)
        self.design = design
        if saves is None and not is_another:
            return None
        self.session.toy.repeat()  # the page may have new places for the viruses to draw
        # Whatever is damaged is the game's to find, and to set aside.
        self._told = {name: str(text).encode(_AS_TEXT, "replace") for name, text in (saves or {}).items()}
        return self._told

    def news(self) -> Json:
        if not self.design or self._told == (files := self.session.toy.board.files):
            return {}
        self._told = dict(files)
        texts = {name: content.decode(_AS_TEXT) for name, content in files.items()}
        return {"saves": {"design": self.design, "files": texts}}
