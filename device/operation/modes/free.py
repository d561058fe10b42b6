"""The plain toy: nose and buzzer, no score."""

from operation.buttons import HELD
from operation.display import View
from operation.modes import TO_MENU, Mode
from operation.system import System


class FreePlay(Mode):
    """On a build with no screen or no OK button, this is all that there is."""

    name = "free"

    def __init__(self, system: System, has_menu: bool = True) -> None:
        super().__init__(system)
        self._has_menu = has_menu and system.board.button_ok is not None
        self._last_touch = ""
        system.report("start", game="free", players=0, limit_s=0)

    def step(self, press: int, touched_mask: int, elapsed_ms: int) -> Mode | None:
        if self._has_menu and press in (self.system.buttons.holdable, HELD):
            return TO_MENU
        if not touched_mask or self.system.contact_name(touched_mask) == self._last_touch:
            return None
        self._last_touch = self.system.contact_name(touched_mask)
        return self

    def view(self) -> View:
        words = self.system.words
        detail = words.LAST_TOUCH.format(self._last_touch) if self._last_touch else words.MIND
        view = View(large=words.FREE[0], detail=detail)
        if self._has_menu:
            view.hint(self.system.buttons.holdable, words.MENU)
        return view
