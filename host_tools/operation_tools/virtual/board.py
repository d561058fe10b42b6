"""A whole board in memory: pins to set, outputs to read, and a clock that moves only when told to."""

import os
import sys

from operation.app import TICKS_MASK, App
from operation.buttons import NAMES
from operation.config.board import Board
from operation.config.deck import Deck
from operation.display import View
from operation.display.kinds import LCD, SCREENS
from operation.games.game import Game
from operation.interfaces import Any, Callable, Event, Folder, ModeMaker
from operation.supervisor import Supervisor
from operation_tools.virtual.lcd import VirtualLcd, lcd_of
from operation_tools.virtual.oled import VirtualOled
from operation_tools.virtual.parts import VirtualFolder, VirtualScanner

BUTTONS = tuple(name.lower() for name in NAMES)
STEP_MS = 10


def screen_named(name: str) -> VirtualLcd | VirtualOled:
    kind = SCREENS[name]
    return lcd_of(kind) if kind.family == LCD else VirtualOled(kind)


class VirtualBoard:
    """Both sides of the hardware: what a player does and sees, and what the firmware asks for."""

    reports_tunes = True

    def __init__(
        self, board: Board, deck: Deck, on_event: "Callable[[Event], None]", seed: int | None = None
    ) -> None:
        self.board = board
        self.deck = deck
        self.report = on_event
        self.files: dict[str, bytes] = {}
        self.folder: Folder = VirtualFolder(self.files)
        self._screen = screen_named(board.display or "ssd1306")  # with none named, it stays dark
        self.bus = self._screen if board.display else None
        self.screen_kind = self._screen.kind  # its family: OLED or LCD
        self.screen_size = self._screen.size  # in dots, across and down
        self.scanner = VirtualScanner(0, board.buzz_hz)
        self.now_ms = 0
        self.cells_mv = 0  # 0 is USB power
        self.computer = False
        self.noise = (0, 0)  # what `listen` hears
        self.errors: list[BaseException] = []  # those that the firmware caught
        self.import_hooks: Any = None  # a function that returns the maker's hooks, as a module
        self._seed = seed
        self._closed = self._down = self._tapped = 0
        self._is_lead_open = False
        self._supervisor: Supervisor | None = None

    # What a player does.

    def power_on(self, first_mode: ModeMaker | None = None) -> None:
        self.power_off()
        self._supervisor = Supervisor(self.board, self.deck, self, first_mode)
        self.advance(0)

    def power_off(self) -> None:
        self._supervisor = None
        self._tapped = 0
        self.scanner = VirtualScanner(self._grounded_mask(), self.board.buzz_hz)
        self._screen.lose_power()

    def set_contact(self, contact: int, closed: bool) -> None:
        bit = self._bit(contact)
        self._closed = self._closed | bit if closed else self._closed & ~bit
        self.scanner.set_closed(self._grounded_mask())

    def set_lead(self, connected: bool) -> None:
        self._is_lead_open = not connected
        self.scanner.set_closed(self._grounded_mask())

    def _grounded_mask(self) -> int:
        """Tweezers whose lead is out close no contact, whatever they touch."""
        return 0 if self._is_lead_open else self._closed

    def is_closed(self, contact: int) -> bool:
        return bool(self._closed & self._bit(contact))

    def _bit(self, contact: int) -> int:
        """On a board with one plate, every cavity's edge is that plate."""
        return 1 << (contact if len(self.board.contacts) > 1 else 0)

    def set_button(self, name: str, down: bool) -> None:
        index = BUTTONS.index(name)
        if self.board.button_pins()[index] is not None:
            self._down = self._down | 1 << index if down else self._down & ~(1 << index)
            self._tapped |= self._down

    def keep_awake(self) -> None:
        """Someone is playing, although no pin shows it."""
        if self.app:
            self.app.system.idle_ms = 0
            if self.app.asleep:
                self.app.wake()

    def advance(self, ms: int) -> None:
        """Let time pass. The app steps at least once, so 0 makes it look at the pins now."""
        passed_ms = 0
        while True:
            # Long waits take longer steps, as a sleeping chip does.
            if passed_ms and self.asleep:
                step_ms = TICKS_MASK // 2
            else:
                step_ms = STEP_MS if passed_ms < 10000 else 250
            step_ms = min(step_ms, ms - passed_ms)
            self.jump(step_ms)
            passed_ms += step_ms
            if passed_ms >= ms:
                return

    def jump(self, ms: int) -> None:
        """Let time pass with no step until the end, as when the program is held up."""
        self.now_ms = (self.now_ms + ms) & TICKS_MASK
        if self._supervisor:
            self._supervisor.step(self.now_ms)

    def recover(self, error: Exception) -> None:
        """For an error from a game's method that was called between steps."""
        if self._supervisor:
            self._supervisor.recover(error, self.now_ms)

    # What a player sees and hears.

    @property
    def powered(self) -> bool:
        return self._supervisor is not None

    @property
    def app(self) -> App | None:
        return self._supervisor.app if self._supervisor else None

    @property
    def nose(self) -> bool:
        return self.powered and self.board.nose is not None and self.scanner.buzzing

    @property
    def tone_hz(self) -> int:
        return self.scanner.sounding_hz() if self.powered and self.board.buzzer is not None else 0

    @property
    def volume(self) -> str:
        return self.scanner.volume

    @property
    def screen(self) -> bytes:
        """Its dots, in stripes that are eight tall. Each byte is a column, with bit 0 on top."""
        return self._screen.pixels()

    @property
    def screen_lines(self) -> list[str]:
        """As text: an LCD's letters, or an OLED's dots in half-height blocks."""
        return self._screen.lines()

    @property
    def backlight(self) -> bool:
        return self._screen.backlight

    @property
    def asleep(self) -> bool:
        return bool(self.app and self.app.asleep)

    @property
    def state(self) -> str:
        """The name of the mode that is showing, or "" if the game is not running."""
        return self.app.mode.name if self.app else ""

    @property
    def view(self) -> View | None:
        """What that mode shows, with a hint for each button that this build has."""
        app = self.app
        return app.system.display.complete(app.mode.view(), app.mode.in_try) if app else None

    @property
    def game(self) -> Game | None:
        return self.app.mode.game if self.app else None

    @property
    def clock_ms(self) -> int | None:
        """The game's clock, if it has one."""
        return self.game.time_ms(self.app.mode.try_ms) if self.app and self.game else None

    @property
    def ignores_presses(self) -> bool:
        """Just after a result, OK and NEXT do nothing."""
        return bool(self.app and self.app.system.buttons.ignore_ms)

    @property
    def busy(self) -> bool:
        """False when nothing will change for a second, unless a player does something."""
        if not self.app:
            return self.powered
        system = self.app.system
        is_pressing = system.buttons.down_mask or self._tapped or self.ignores_presses
        return bool(self.app.mode.in_try or system.tunes.tune or is_pressing or self.scanner.buzzing)

    # What the firmware asks of its hardware.

    @property
    def has_hooks(self) -> bool:
        return self.import_hooks is not None

    def buttons_down(self) -> int:
        down, self._tapped = self._down | self._tapped, 0
        return down

    def is_lead_open(self) -> bool:
        return self._is_lead_open and self.board.tweezers is not None

    def battery_mv(self) -> int:
        return self.cells_mv

    def has_computer(self) -> bool:
        return self.computer

    def listen(self) -> tuple[int, int]:
        return self.noise

    def seed(self) -> int:
        if self._seed is None:
            return int.from_bytes(os.urandom(16), "big")
        self._seed += 1
        return self._seed - 1

    def collect_garbage(self) -> None:
        """Memory is plentiful here."""

    def traceback(self, error: BaseException) -> str:
        self.errors.append(error)
        if sys.implementation.name == "micropython":
            return repr(error)
        import traceback

        return "".join(traceback.format_exception(error))
