"""The buttons' pins."""

from machine import Pin

from operation.config.board import Board
from operation.hardware.scanner import Scanner, pulled_up


class ButtonPins:
    """An interrupt notes each press, so that a quick tap during a redraw is not lost."""

    def __init__(self, board: Board, scanner: Scanner) -> None:
        self._board = board
        self._is_hard = scanner.has_hard_interrupts
        self._handler = scanner.between_looks(self._on_edge)  # or its bounces could hide a touch
        self._buttons: list[tuple[Pin, int]] = []
        self._up_level = 1 - board.button_down_level
        self._bits: dict[Pin, int] = {}
        self.tapped = 0
        self.connect()

    def connect(self) -> None:
        board = self._board
        for index, number in enumerate(board.button_pins()):
            if number is not None:
                pin = pulled_up(board, number) if self._up_level else Pin(number, Pin.IN, Pin.PULL_DOWN)
                self._bits[pin] = 1 << index
                if self._is_hard:
                    # A release also interrupts, so that a sleeping Pico sees a stuck button come up.
                    pin.irq(self._handler, Pin.IRQ_FALLING | Pin.IRQ_RISING, hard=True)  # type: ignore[call-arg]
                else:
                    pin.irq(self._handler, Pin.IRQ_FALLING if self._up_level else Pin.IRQ_RISING)
        self._buttons = list(self._bits.items())

    def _on_edge(self, pin: Pin) -> None:
        # It counts if the button is down, and a spike of noise is over by now. There is no `if`: MicroPython
        # raises Ctrl-C at branches, and would lose it inside a handler.
        self.tapped |= self._bits[pin] * (pin.value() ^ self._up_level)

    def down(self) -> int:
        down = self.tapped
        if down:
            self.tapped &= ~down
        for pin, bit in self._buttons:
            if pin.value() != self._up_level:
                down |= bit
        return down

    def stop(self) -> None:
        for pin in self._bits:
            pin.irq(None)
