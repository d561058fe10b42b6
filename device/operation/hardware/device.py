"""The real hardware, in the shape that `interfaces.pyi` asks for."""

import gc
import os

from machine import I2C, Pin

from operation.config.board import Board
from operation.config.deck import Deck
from operation.display.kinds import SCREENS
from operation.events import NOTICE, Narrator
from operation.hardware import HOME, ROOM_WORDS, rooms
from operation.hardware.button_pins import ButtonPins
from operation.hardware.console import Console
from operation.hardware.flash_folder import FlashFolder
from operation.hardware.scanner import Scanner, pulled_up
from operation.interfaces import Bus, Event

TYPE_CHECKING = False
if TYPE_CHECKING:
    from operation.hardware.polling.burst import Burst

LISTEN_MS = 10


def open_bus(board: Board, scanner: Scanner | None = None) -> Bus | None:
    """The screen's. Between bytes, a scanner that needs the processor can have it."""
    if not board.display or board.sda is None or board.scl is None:
        return None
    hz = SCREENS[board.display].bus_hz
    if scanner and scanner.needs_processor:
        from operation.hardware.polling.byte_bus import ByteBus

        return ByteBus(board.sda, board.scl, hz, scanner)
    return I2C(board.sda // 2 % 2 if board.is_rp2() else 0, sda=Pin(board.sda), scl=Pin(board.scl), freq=hz)


class Device:
    """Joins the scanner to the board's other parts."""

    reports_tunes = False  # a line for each beat would fill a try's memory

    def __init__(self, board: Board, deck: Deck, scanner: Scanner) -> None:
        if board.is_rp2():
            from operation.hardware.rp2.power import Power
        else:
            from operation.hardware.esp32.power import Power  # type: ignore[assignment]
        self._board = board
        self._narrator = Narrator(deck)
        self._noise_burst: "Burst | None" = None
        self._lead = None if board.tweezers is None else pulled_up(board, board.tweezers)
        room = rooms.pop() if rooms else (None,) * ROOM_WORDS  # there is none left for a second run()
        if scanner.needs_processor:
            from operation.hardware.polling.heap_room import HeapRoom

            scanner.heap_room = HeapRoom(room)
        self.scanner = scanner
        self.bus = open_bus(board, scanner)
        self.folder = FlashFolder(HOME + "saves")
        self.buttons = ButtonPins(board, scanner)
        self.console = Console(scanner)
        self.power = Power(board, scanner, self.buttons, self.console)
        self.has_hooks = any(name in ("hooks.py", "hooks.mpy", "hooks") for name in os.listdir())
        self.buttons_down = self.buttons.down
        self.battery_mv = self.power.battery_mv
        self.has_computer = self.power.has_computer

    def collect_garbage(self) -> None:
        if self.scanner.heap_room:
            self.scanner.heap_room.unplug()
        gc.collect()

    def is_lead_open(self) -> bool:
        return bool(self._lead and self._lead.value())

    def listen(self) -> tuple[int, int]:
        if not self._noise_burst:
            from operation.hardware.polling.burst import Burst  # under PIO, only the wiring test needs it

            self._noise_burst = Burst(self._board)
        low_pins, high_pins, longest_us = self._noise_burst.listen(~self.scanner.closed(), LISTEN_MS)
        return self.scanner.contacts_of(low_pins, high_pins), longest_us

    def seed(self) -> int:
        return int.from_bytes(os.urandom(16), "big")

    def report(self, event: Event) -> None:
        if self.console.wants_json:
            self.console.say_json(event)
        elif event["event"] == "notice":
            self.console.say(NOTICE, event["text"])  # a hook may send one in a try
        else:
            self.console.say(self._narrator.describe(event))

    def traceback(self, error: BaseException) -> str:
        from operation.startup.tracebacks import text_of  # most runs have no error

        return text_of(error)

    def import_hooks(self) -> object:
        from operation.hardware import pin_guard

        pin_guard.install(self._board)
        gc.collect()  # an ESP32 gives back spare heap only now, and WLAN needs it
        try:
            import hooks  # type: ignore[import-not-found]
        finally:
            pin_guard.check_outputs()
        return hooks
