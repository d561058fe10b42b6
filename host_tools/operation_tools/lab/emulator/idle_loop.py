"""Speeds the emulator up by skipping the turns of a polling loop in which nothing can happen."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from operation_tools.lab.emulator.pio import CYCLE_NS

_RAM = 0x20000000
_SP = 13
_FRAME_BYTES = 256  # more than the loop's local variables take
_READS_PER_TURN = 2  # one for each bank of pins
_SPARE_TURNS = 2


@dataclass(frozen=True)
class _Snapshot:
    """The core, as it reads the pins."""

    cycles: int
    registers: list[int]
    frame: bytes


class IdleLoop:
    """When a turn changes nothing but a count in a register, so will the next, until an alarm of the chip's.

    Every input and interrupt comes by such an alarm, so the time and the count jump to just before it.
    """

    def __init__(self, chip: Callable[[], Any]) -> None:
        self._chip = chip
        self._snapshots: list[_Snapshot] = []

    def forget(self) -> None:
        """A pin may have changed, so the last turn says nothing of the next."""
        self._snapshots = []

    def on_look(self) -> None:
        chip = self._chip()
        core = chip.core
        if core.pc < _RAM:  # viper code is in RAM
            return
        registers = list(core.registers)
        start = registers[_SP] - _RAM
        latest = _Snapshot(core.cycles, registers, bytes(chip.sram[start : start + _FRAME_BYTES]))
        self._snapshots = [*self._snapshots[-2 * _READS_PER_TURN :], latest]
        if len(self._snapshots) > 2 * _READS_PER_TURN:
            first, second, third = self._snapshots[::_READS_PER_TURN]
            turn = _turn(second, third)
            if turn and turn == _turn(first, second):
                self._skip(chip, *turn)

    def _skip(self, chip: Any, counter: int, cycles: int) -> None:
        core, turn_ns = chip.core, cycles * CYCLE_NS
        turns = min(core.registers[counter], int(chip.clock.nanos_to_next_alarm // turn_ns)) - _SPARE_TURNS
        if turns > 0 and core.registers[counter] < 1 << 31:
            core.registers[counter] -= turns
            core.cycles += turns * cycles
            chip.clock.tick(turns * turn_ns)
            self.forget()


def _turn(before: _Snapshot, after: _Snapshot) -> tuple[int, int] | None:
    """The register that counted down and the cycles that it took, if nothing else changed."""
    drops = [old - new for old, new in zip(before.registers, after.registers)]
    if before.frame != after.frame or [drop for drop in drops if drop] != [1]:
        return None
    return drops.index(1), after.cycles - before.cycles
