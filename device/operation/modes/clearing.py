"""Clears one game's records for this deck, after asking."""

from operation.buttons import NEXT, OK
from operation.display import View
from operation.games import every_game
from operation.modes import Mode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from operation.system import System


class Clearing(Mode):
    """The first answer is to keep them, so a child leaning on OK clears nothing."""

    name = "clearing"

    def __init__(self, system: "System", menu: Mode) -> None:
        super().__init__(system)
        self._menu = menu
        self._answers = [None] + [kind for kind in every_game() if kind.records_file]
        self._at = 0

    def press(self, button: int) -> Mode:
        system, kind = self.system, self._answers[self._at]
        if button == NEXT:
            self._at = (self._at + 1) % len(self._answers)
            return self
        if button == OK and kind and system.saves.clear_records(kind(system.deck, kind.seats[0], 0, 0)):
            system.notify(system.words.CLEARED, "This deck's %s records are cleared." % kind.name)
        return self._menu

    def view(self) -> View:
        words, kind = self.system.words, self._answers[self._at]
        question, keep, warning = words.CLEARING
        view = View(
            words.RECORDS[0], question, kind.title(words)[0] if kind else keep, warning if kind else ""
        )
        view.hints = words.CLEAR if kind else words.YES, words.OTHER, words.BACK
        return view
