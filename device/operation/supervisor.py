"""Runs the app and the maker's hooks, and keeps the toy going when the code goes wrong."""

from operation.app import TICKS_MASK, App
from operation.config.board import Board
from operation.config.deck import Deck
from operation.contacts import Contacts
from operation.interfaces import Hardware, ModeMaker
from operation.modes.free import FreePlay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from operation.hook_runner import HookRunner

RESTARTS = 3
RECENT_MS = 5 * 60 * 1000  # after this long with no error, the count of them starts again


class Supervisor:
    """After an error it restarts into the saved game. Then comes free play, and last the bare reflex."""

    def __init__(
        self, board: Board, deck: Deck, hardware: Hardware, first_mode: ModeMaker | None = None
    ) -> None:
        self._board = board
        self._deck = deck
        self._hardware = hardware
        self._first_mode = first_mode
        self._errors = 0
        self._error_at_ms = self._reflex_at_ms = 0
        self._reflex: Contacts | None = None
        self._hooks: "HookRunner | None" = None
        self.app: App | None = None

    def step(self, now_ms: int) -> None:
        if self._reflex:
            self._reflex.update((now_ms - self._reflex_at_ms) & TICKS_MASK)
            self._reflex_at_ms = now_ms
            return
        try:
            if not self.app:
                self.app = App(self._board, self._deck, self._hardware, now_ms, self._first_mode)
                if self._errors:
                    text = "Restarted. `operation doctor` shows the error."
                    self.app.system.notify(self._deck.words.RESTARTED, text)
            self.app.step(now_ms)
            self._send_events(self.app, now_ms)
        except Exception as error:
            self.recover(error, now_ms)

    def _send_events(self, app: App, now_ms: int) -> None:
        """By now the screen is drawn and the game is saved, so nothing that a hook does can hold those up."""
        if self._hardware.has_hooks and not self._hooks:
            from operation.hook_runner import HookRunner  # most builds have no hooks

            self._hooks = HookRunner(self._hardware)
        events, hooks = app.system.events, self._hooks
        while events:
            event = events.pop(0)
            self._hardware.report(event)
            if hooks:
                hooks.on_event(event)
        if hooks and not app.asleep:
            hooks.on_step(now_ms, app.mode.in_try)

    def recover(self, error: Exception, now_ms: int) -> None:
        if self._reflex:
            raise error  # there is nothing simpler left to fall back to
        if self._hooks and isinstance(error, MemoryError):
            self._hooks.out_of_memory(error)
        hardware = self._hardware
        hardware.scanner.tone(0)
        hardware.scanner.touched()
        hardware.scanner.hush()
        self.app = None
        hardware.scanner.expect_pauses(True)  # there is no app to do it
        hardware.collect_garbage()
        recent = (now_ms - self._error_at_ms) & TICKS_MASK < RECENT_MS
        self._errors = self._errors + 1 if recent else 1
        self._error_at_ms = self._reflex_at_ms = now_ms
        self._first_mode = None
        text = "Unexpected error: %r." % error
        if self._errors > RESTARTS:
            # Even free play fails. The nose and buzzer need none of it.
            self._reflex = Contacts(hardware.scanner, len(self._board.contacts), self._board.hold_ms)
            text += " Only the nose and buzzer work now."
        elif self._errors == RESTARTS:
            self._first_mode = FreePlay
            text += " It keeps happening, so this is free play."
        hardware.report({"event": "notice", "text": text})
        try:
            from operation.storage import error_log  # most runs have no error

            error_log.append(hardware.folder, hardware.traceback(error))
        except (MemoryError, OSError):
            pass  # the console has had the error, and play matters more than the log
