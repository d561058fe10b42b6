"""The main menu: the games, and then free play, spare touches, the records, the sound and the wiring test."""

from operation import tunes
from operation.buttons import HELD, NEXT, OK
from operation.config.board import VOLUMES
from operation.config.deck import MOST_PLAYERS
from operation.display import View
from operation.interfaces import Sequence
from operation.modes import Mode
from operation.modes.free import FreePlay
from operation.modes.setup import Setup
from operation.rules import MOST_SPARES
from operation.system import System

TYPE_CHECKING = False
if TYPE_CHECKING:
    from operation.games.game import Game

FREE, SPARES, RECORDS, SOUND, WIRING = range(5)


class _Choosing(Mode):
    """NEXT goes through some choices. On a build whose only button is OK, holding it does that."""

    _at = 0

    def step(self, press: int, touched_mask: int, elapsed_ms: int) -> Mode | None:
        if press == HELD and self.system.buttons.holdable == OK:
            press = NEXT
        return self.press(press) if press else None

    def _hints(self, ok: str, next_: str, back: str) -> tuple[str, str, str]:
        if self.system.buttons.holdable == OK:
            ok = self.system.words.OR_HOLD.format(ok, next_)
        return ok, next_, back


class Menu(_Choosing):
    """An item is a game, or one of the five above."""

    name = "menu"

    def __init__(self, system: System) -> None:
        super().__init__(system)
        system.report("menu")

    @property
    def _items(self) -> "Sequence[type[Game] | int]":
        """Made afresh, as a maker's own games join after the first screen."""
        return self.system.games + [FREE, SPARES, RECORDS, SOUND, WIRING]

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
        if item == SPARES:
            return Spares(system, self)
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
        others = words.FREE, words.SPARE_TOUCHES, words.RECORDS, words.SOUND, words.WIRING
        title, detail = others[item] if isinstance(item, int) else item.title(words)
        if item == SOUND:
            title = title.format(words.VOLUMES[VOLUMES.index(self.system.saves.settings["sound"])])
        seats = len([count for count in self.system.saves.settings.get("spares", []) if count])
        if item == SPARES and seats:
            detail = words.SET_FOR.format(self.system.deck.count(seats, words.PLAYERS))
        lead = words.OF.format(self._at + 1, len(self._items)) if self._at else words.WHAT_GAME
        view = View("OPERATION", lead, title, detail)
        view.hints = self._hints(words.CHANGE if item == SOUND else words.CHOOSE, words.MORE, "")
        return view


class Spares(_Choosing):
    """One seat at a time: OK changes its spare touches. After the last seat comes the menu again."""

    name = "spares"

    def __init__(self, system: System, menu: Mode) -> None:
        super().__init__(system)
        self._menu = menu
        settings = system.saves.settings
        self._spares: list[int] = (settings.get("spares", []) + [0] * MOST_PLAYERS)[:MOST_PLAYERS]
        # With one button the number of players cannot change, and every seat is a hold on the way out.
        self._seats = (
            MOST_PLAYERS if system.buttons.holdable != OK else min(settings["players"], MOST_PLAYERS)
        )

    def press(self, button: int) -> Mode:
        if button == OK:
            self._spares[self._at] = (self._spares[self._at] + 1) % (MOST_SPARES + 1)
            self.system.saves.settings["spares"] = list(self._spares)
            return self
        self._at += 1
        return self if button == NEXT and self._at < self._seats else self._menu

    def view(self) -> View:
        deck, words, spares = self.system.deck, self.system.words, self._spares[self._at]
        view = View(words.SPARE_TOUCHES[0], deck.player_name(self._at), words.NO_SPARES)
        if spares:
            view.large, view.detail = deck.count(spares, words.SPARES), words.TWICE_THE_TIME
        view.hints = self._hints(words.CHANGE, words.MORE, words.BACK)
        return view

    def save(self) -> None:
        self.system.saves.keep_settings()


class Clearing(_Choosing):
    """Asks which game's records to clear. The first answer is none, so repeating OK clears nothing."""

    name = "clearing"

    def __init__(self, system: System, menu: Mode) -> None:
        super().__init__(system)
        self._menu = menu
        self._answers = [None] + system.saves.games_with_records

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
        view.hints = self._hints(words.CLEAR if kind else words.YES, words.OTHER, words.BACK)
        return view
