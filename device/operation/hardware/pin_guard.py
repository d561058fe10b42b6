"""Takes the place of `machine` for the maker's code, and refuses what would break the reflex.

It only checks the arguments: what it returns are MicroPython's own objects.
"""

import builtins
import sys

import machine as _machine
from machine import *  # noqa: F403

from operation import taken_pins as _taken
from operation.config.board import Board
from operation.interfaces import Any

_board: Board
_numbers: list[int] = []
_pins: list[object] = []  # a pin has one object, whether it is asked for by number or by name
_isinstance = isinstance
_real_classes: dict[object, Any] = {}


def install(board: Board) -> None:
    global _board, _numbers, _pins
    _board = board
    _numbers = list(_taken.settings_by_pin(board))
    if board.is_rp2() and board.buzzer is not None:
        _numbers += [pin for pin in range(30) if pin // 2 % 8 == board.buzzer // 2 % 8]
    _pins = [_machine.Pin(number) for number in _numbers]
    rp2: Any = sys.modules.get("rp2")
    if rp2 and rp2.PIO not in _real_classes:
        rp2.StateMachine = _guarded(rp2.StateMachine, _check_state_machine)
        rp2.PIO = _guarded(rp2.PIO, lambda number, is_set_up: _check_state_machine(4 * number, True))
    sys.modules["machine"] = sys.modules[__name__]
    builtins.isinstance = _is_instance  # type: ignore[assignment]


def _guarded(real: Any, check: Any) -> Any:
    class Guarded(real):  # type: ignore[misc]
        def __new__(cls, *arguments: object, **options: object) -> Any:
            if cls is not Guarded:
                return object.__new__(cls)  # a maker's subclass, which is checked in __init__
            check(arguments[0], bool(arguments[1:] or options))
            return real(*arguments, **options)

        def __init__(self, *arguments: object, **options: object) -> None:
            check(arguments[0], bool(arguments[1:] or options))
            super().__init__(*arguments, **options)

    _real_classes[Guarded] = real
    return Guarded


def _is_instance(value: object, kind: Any) -> bool:
    """Drivers ask `isinstance(pin, Pin)`, and a real pin must pass."""
    if type(kind) is not tuple:
        return _isinstance(value, _real_classes.get(kind, kind))
    for one in kind:  # a generator would make garbage in a try
        if _is_instance(value, one):
            return True
    return False


def _number(pin: Any) -> int:
    """Or -1, for a pin that is of no concern."""
    pin = _machine.Pin(pin)
    return _numbers[_pins.index(pin)] if pin in _pins else -1


def _check_pin(pin: object, is_set_up: bool) -> None:
    if _number(pin) >= 0:
        _taken.check_pin(_board, _number(pin), is_set_up)


def _check_state_machine(number: int, is_set_up: bool) -> None:
    _taken.check_state_machine(_board, number)


Pin = _guarded(_machine.Pin, _check_pin)  # type: ignore[misc]
PWM = _guarded(_machine.PWM, lambda pin, is_set_up: _taken.check_pwm(_board, _number(pin)))  # type: ignore[misc]
