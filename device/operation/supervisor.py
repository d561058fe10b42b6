"""Runs the app and the maker's hooks, and keeps the toy going when the code goes wrong."""

from operation.app import TICKS_MASK, App
from operation.config.board import Board
from operation.config.deck import Deck
from operation.contacts import Contacts
from operation.games import every_game
from operation.interfaces import Folder, Hardware, ModeMaker
from operation.modes.free import FreePlay
from operation.storage.save_files import decode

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
        self._is_restart = False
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
            if self._hooks:
                self._hooks.begin_step()
            app = self.app or self._start_app(now_ms)
            app.step(now_ms)
            self._send_events(app, now_ms)
        except (Exception, SystemExit) as error:  # a maker's game may call sys.exit()
            self.recover(error, now_ms)

    def _start_app(self, now_ms: int) -> App:
        hardware = self._hardware
        # The hooks wait for the first screen, unless that may be one of their own games'.
        if hardware.has_hooks and not self._hooks and (self._first_mode or _has_own_save(hardware.folder)):
            hardware.scanner.expect_pauses(True)
            self._load_hooks()
        own_games = self._hooks.games if self._hooks else []
        self.app = App(self._board, self._deck, hardware, now_ms, self._first_mode, own_games)
        if self._is_restart:
            self.app.system.notify(
                self._deck.words.RESTARTED, "Restarted. `operation doctor` shows the error."
            )
        return self.app

    def _load_hooks(self) -> "HookRunner":
        from operation.hook_runner import HookRunner  # most builds have no hooks

        self._hooks = HookRunner(self._hardware, self._deck.words)
        return self._hooks

    def _send_events(self, app: App, now_ms: int) -> None:
        """By now the screen is drawn and the game is saved, so nothing that a hook does can hold those up."""
        if self._hardware.has_hooks and not self._hooks:
            app.system.games += self._load_hooks().games
        events, hooks = app.system.events, self._hooks
        if hooks:
            hooks.requests.app = app
        while events:
            event = events.pop(0)
            self._hardware.report(event)
            if hooks:
                hooks.on_event(event)
        if hooks:
            hooks.end_step(app, now_ms)

    def recover(self, error: BaseException, now_ms: int) -> None:
        if self._reflex:
            raise error  # there is nothing simpler left to fall back to
        is_own_games = self._hooks and self._hooks.take_blame(error, self.app.mode if self.app else None)
        hardware = self._hardware
        hardware.scanner.tone(0)
        hardware.scanner.touched()
        hardware.scanner.hush()
        self.app = None
        hardware.scanner.expect_pauses(True)  # there is no app to do it
        hardware.collect_garbage()
        self._first_mode, self._is_restart = None, not is_own_games
        if is_own_games:
            return  # that game is left out now, so its error cannot happen again
        recent = (now_ms - self._error_at_ms) & TICKS_MASK < RECENT_MS
        self._errors = self._errors + 1 if recent else 1
        self._error_at_ms = self._reflex_at_ms = now_ms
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


def _has_own_save(folder: Folder) -> bool:
    """Whether the saved game, or one that was set aside, is none of ours."""
    ours = [kind.name for kind in every_game()]
    try:
        saves = (decode(folder.read(name)) for name in folder.names() if name.split(".")[0] == "game")
        return any(save["game"] not in ours for save in saves)
    except (OSError, ValueError, TypeError, LookupError):
        return True  # there may be one behind a damaged file
