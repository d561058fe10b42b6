"""The main menu: the table of games, and then free play, the records, the sound and the wiring test."""

from operation import tunes
from operation.buttons import HELD, NEXT, OK
from operation.config.board import VOLUMES
from operation.display import View
from operation.games import every_game
from operation.modes import Mode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from operation.system import System

FREE, RECORDS, SOUND, WIRING = range(4)


class Menu(Mode):
    """An item is a game, or one of the four above. What it leads to is loaded when it is chosen."""

    name = "menu"

    def __init__(self, system: "System") -> None:
        super().__init__(system)
        self._items: "list[Any]" = [next(every_game())]  # the rest wait until someone looks further
        self._at = 0
        system.report("menu")

    def press(self, button: int) -> Mode:
        if button == OK:
            return self._choose(self._items[self._at])
        self._items = list(every_game()) + [FREE, RECORDS, SOUND, WIRING]
        self._at = 0 if button == HELD else (self._at + (1 if button == NEXT else -1)) % len(self._items)
        return self

    def _choose(self, item: "Any") -> Mode:
        system = self.system
        if item == FREE:
            from operation.modes.free import FreePlay

            return FreePlay(system)
        if item == RECORDS:
            from operation.modes.clearing import Clearing

            return Clearing(system, self)
        if item == WIRING:
            from operation.modes.wiring import WiringTest

            return WiringTest(system, entered_by=OK)
        if item == SOUND:
            settings = system.saves.settings
            settings["sound"] = VOLUMES[(VOLUMES.index(settings["sound"]) + 1) % len(VOLUMES)]
            system.hardware.scanner.set_volume(settings["sound"])
            system.tunes.play(tunes.SUCCESS)
            return self
        from operation.modes.setup import Setup

        return Setup(system, item, self).move(1)

    def save(self) -> None:
        self.system.saves.keep_settings()

    def view(self) -> View:
        words, item = self.system.words, self._items[self._at]
        others = words.FREE, words.RECORDS, words.SOUND, words.WIRING
        title, detail = others[item] if isinstance(item, int) else item.title(words)
        if item == SOUND:
            title = title.format(words.VOLUMES[VOLUMES.index(self.system.saves.settings["sound"])])
        lead = words.OF.format(self._at + 1, len(self._items)) if self._at else words.WHAT_GAME
        view = View("OPERATION", lead, title, detail)
        view.hints = words.CHANGE if item == SOUND else words.CHOOSE, words.MORE, ""
        return view
