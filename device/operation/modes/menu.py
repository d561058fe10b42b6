"""The main menu: the games, and then free play, the records, the sound and the wiring test."""

from operation import tunes
from operation.buttons import HELD, NEXT, OK
from operation.config.board import VOLUMES
from operation.display import View
from operation.modes import Mode
from operation.modes.free import FreePlay
from operation.modes.setup import Setup
from operation.system import System

FREE, RECORDS, SOUND, WIRING = range(4)


class Menu(Mode):
    """An item is a game, or one of the four above."""

    name = "menu"

    def __init__(self, system: System) -> None:
        super().__init__(system)
        self._items = system.games + [FREE, RECORDS, SOUND, WIRING]
        self._at = 0
        system.report("menu")

    def press(self, button: int) -> Mode:
        if button == OK:
            return self._choose()
        self._at = 0 if button == HELD else (self._at + (1 if button == NEXT else -1)) % len(self._items)
        return self

    def _choose(self) -> Mode:
        system, item = self.system, self._items[self._at]
        if not isinstance(item, int):
            return Setup(system, item, self).move(1)
        if item == FREE:
            return FreePlay(system)
        if item == RECORDS:
            return Clearing(system, self)
        if item == WIRING:
            from operation.modes.wiring import WiringTest  # it is large, and seldom used

            return WiringTest(system, entered_by=OK)
        settings = system.saves.settings
        settings["sound"] = VOLUMES[(VOLUMES.index(settings["sound"]) + 1) % len(VOLUMES)]
        system.hardware.scanner.set_volume(settings["sound"])
        system.saves.keep_settings()
        system.tunes.play(tunes.SUCCESS)
        return self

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


class Clearing(Mode):
    """Asks which game's records to clear. The first answer is none, so repeating OK clears nothing."""

    name = "clearing"

    def __init__(self, system: System, menu: Mode) -> None:
        super().__init__(system)
        self._menu = menu
        self._answers = [None] + system.saves.games_with_records
        self._at = 0

    def press(self, button: int) -> Mode:
        system, kind = self.system, self._answers[self._at]
        if button == NEXT:
            self._at = (self._at + 1) % len(self._answers)
            return self
        if button == OK and kind and system.saves.clear_records(kind):
            system.notify(system.words.CLEARED, "This deck's %s records are cleared." % kind.name)
        return self._menu

    def view(self) -> View:
        words, kind = self.system.words, self._answers[self._at]
        question, keep, warning = words.CLEARING
        view = View(words.RECORDS[0], question, keep)
        if kind:
            view.large, view.detail = kind.title(words)[0], warning
        view.hints = words.CLEAR if kind else words.YES, words.OTHER, words.BACK
        return view
