"""What a page can ask of its back end, besides playing."""

from typing import TYPE_CHECKING, Any

from operation_tools.errors import Problem

if TYPE_CHECKING:
    from operation_tools.web.session.session import Session

Json = dict[str, Any]


class Feature:
    """Answers one page's requests on one subject. `features.py` lists them."""

    busy = False  # True asks for the quick tick

    def __init__(self, session: "Session") -> None:
        self.session = session

    def answer(self, request: Json) -> Any:
        """Anything that JSON can hold. A Problem goes back to the page as a refusal."""
        raise Problem("The page asked for something that is not on offer.", "Reload the page.")

    def news(self) -> Json:
        """Whatever has changed since the page was last told."""
        return {}

    def greet(self) -> None:
        """A page has arrived, and knows nothing."""

    def leave(self) -> None:
        """The page has gone."""
