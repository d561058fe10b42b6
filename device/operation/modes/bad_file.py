"""Shows what is wrong with a board or deck file that was edited on the device."""

from operation.config.fault import Fault
from operation.display import View
from operation.interfaces import Any
from operation.modes import Mode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from operation.system import System


def fault_view(words: Any, file: str, line: int, fault: Fault) -> View:
    news, footer = words.BAD_FILE
    view = View(detail=fault.words()[0])
    view.news, view.footer = news.format(file, line), footer
    return view


class BadDeck(Mode):
    """There are no cards, but the nose and buzzer still work."""

    name = "fault"

    def __init__(self, system: "System", found: tuple[str, int, Fault]) -> None:
        super().__init__(system)
        self._found = found

    def view(self) -> View:
        return fault_view(self.system.words, *self._found)
