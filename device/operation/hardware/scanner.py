"""What the two scanners share. `interfaces.pyi` says what each method promises the game."""

import sys

from machine import Pin, mem32

from operation import interfaces
from operation.config.board import Board
from operation.hardware.registers import REGISTERS, control_address
from operation.interfaces import Any, Callable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from operation.hardware.polling.heap_room import HeapRoom


def pulled_up(board: Board, number: int) -> Pin:
    if number in board.external_pull_ups:
        return Pin(number, Pin.IN, None)  # type: ignore[arg-type]
    return Pin(number, Pin.IN, Pin.PULL_UP)


def outputs_off(board: Board) -> None:
    if board.nose is not None:
        Pin(board.nose, Pin.OUT, value=board.nose_off_level)
    if board.buzzer is not None:
        Pin(board.buzzer, Pin.OUT, value=board.buzzer_off_level())


class Scanner(interfaces.Scanner):
    """The contacts' pins, and the latch that keeps each touch until the game asks."""

    needs_processor = trusts_edges = False
    has_hard_interrupts = sys.platform == "rp2"
    heap_room: "HeapRoom | None" = None  # once the game is loaded, for a scanner that needs the processor

    def __init__(self, board: Board) -> None:
        self.board = board
        self.pins = [pulled_up(board, number) for number in board.contacts]
        self.ignored_mask = 0
        self.latched_mask = 0
        self.volume = board.sound

    def _invert_nose(self) -> None:
        """Some boards' own LED lights on a low pin. With the pin inverted, nothing else has to know."""
        board = self.board
        if board.nose is not None and board.nose_off_level:
            mem32[control_address(board.chip, board.nose)] |= REGISTERS[board.chip].invert

    def fire(self, contact_mask: int) -> None:
        """Count a touch that the processor saw."""
        self.latched_mask |= contact_mask
        self.buzz()

    def touched(self) -> int:
        self._collect()
        touched_mask = self.latched_mask
        if touched_mask:  # or a hard interrupt's touch could be written over
            self.latched_mask &= ~touched_mask
        return touched_mask

    def hush(self) -> None:
        self._off()
        # A touch may have come just now, or never have ended.
        closed_mask = self.closed() & ~self.ignored_mask
        if closed_mask:
            self.settle()
            self.latched_mask |= closed_mask & self.closed()
        if self.has_touch():
            self.buzz()

    def has_touch(self) -> bool:
        self._collect()
        return bool(self.latched_mask)

    def contacts_of(self, low_mask: int, high_mask: int = 0) -> int:
        """From one bit for each of pins 0 to 31 and 32 up, to one bit for each contact."""
        contact_mask = 0
        if low_mask | high_mask:
            bit = 1
            for number in self.board.contacts:
                if (low_mask if number < 32 else high_mask) >> (number & 31) & 1:
                    contact_mask |= bit
                bit <<= 1
        return contact_mask

    def watch_edges(self, watch: bool) -> None:
        """Sleep needs the contacts' interrupts. A scanner that uses them turns its own off and on here."""
        for pin in self.pins:
            pin.irq(None)

    def expect_pauses(self, trust_edges: bool) -> None:
        """Only a scanner that needs the processor has anything to do."""

    def between_looks(self, call: "Callable[[Any], Any]") -> "Callable[[Any], Any]":
        """The same call, with a look at the contacts just before it and just after, if they need one."""
        return call

    def _collect(self) -> None:
        """Move into `latched_mask` any touches that wait elsewhere."""

    def arm(self) -> None:
        raise NotImplementedError

    def stop(self) -> None:
        raise NotImplementedError

    def wait(self, ms: int) -> None:
        """Let about this long pass, and watch the contacts meanwhile. A touch or a press may cut it short."""
        raise NotImplementedError

    def _off(self) -> None:
        """Nose and buzzer off."""
        raise NotImplementedError
