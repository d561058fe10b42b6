"""Takes the place of `machine` for the maker's code, and refuses what would silence the buzz.

`Pin` stays MicroPython's own, because its drivers accept no subclass of it.
"""

import sys

import machine
from machine import *  # noqa: F403
from machine import Pin, mem32

from operation import taken_pins
from operation.config.board import Board
from operation.hardware.registers import control_address
from operation.interfaces import Any

_board: Board
_outputs: dict[int, int] = {}  # each pin that PIO drives, and the setting of its control register


def install(board: Board) -> None:
    global _board
    _board = board
    sys.modules["machine"] = sys.modules[__name__]
    if board.scanner == "pio":
        _guard_pio(sys.modules["rp2"])
        for pin in (board.nose, board.buzzer):
            if pin is not None:
                _outputs[pin] = mem32[control_address(board.chip, pin)]


def check_outputs() -> None:
    """`Pin(16, Pin.OUT)` takes a pin away from PIO. Give any such back, and raise the error."""
    taken = [pin for pin in _outputs if mem32[control_address(_board.chip, pin)] != _outputs[pin]]
    for pin in taken:
        mem32[control_address(_board.chip, pin)] = _outputs[pin]
    if taken:
        taken_pins.check_pin(_board, taken[0], True)


class PWM(machine.PWM):  # type: ignore[no-redef]
    def __init__(self, pin: Any, *others: Any, **options: Any) -> None:
        check_outputs()
        for number in list(taken_pins.settings_by_pin(_board)) + taken_pins.buzzers_slice(_board):
            if Pin(number) is Pin(pin):  # however it was named
                taken_pins.check_pwm(_board, number)
        super().__init__(pin, *others)
        if options:  # MicroPython 1.23 passes no keywords to a built-in class's __init__
            self.init(**options)


def _guard_pio(rp2: Any) -> None:
    class StateMachine(rp2.StateMachine):  # type: ignore[misc]
        def __init__(self, number: int, *others: Any, **options: Any) -> None:
            taken_pins.check_state_machine(_board, number)
            super().__init__(number)
            if others or options:
                self.init(*others, **options)

    class PIO(rp2.PIO):  # type: ignore[misc]
        def __init__(self, number: int) -> None:
            taken_pins.check_state_machine(_board, 4 * number)
            super().__init__(number)

    rp2.StateMachine, rp2.PIO = StateMachine, PIO
