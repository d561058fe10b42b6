"""What a page can ask of its back end, besides playing."""

from typing import Any

from operation_tools.errors import Problem
from operation_tools.web.session import Json as Json
from operation_tools.web.session.state import SessionState


class NotOnOffer(Problem):
    def __init__(self) -> None:
        super().__init__("The page asked for something that is not on offer.", "Reload the page.")


class Feature:
    """Answers one page's requests on one subject. `features/__init__.py` lists them."""

    busy = False  # True asks for the quick tick

    def __init__(self, session: SessionState) -> None:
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
