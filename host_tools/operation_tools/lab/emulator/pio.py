"""Runs PIO at its real speed, and skips the steps that nothing could notice.

Left to itself, rp2040py gives PIO one instruction for each of the core's, and next to none while the core
waits. Here a clock alarm runs each instruction when it is due.
"""

from typing import Any

CYCLE_NS = 8
_PIO_0 = 0x50200  # the first block's key in rp2040py's table of peripherals; the next is 0x100 on
_NEVER = 1 << 62
_JMP, _IN, _MOV = 0, 2, 5
_MOV_X, _MOV_Y, _MOV_ISR = 1, 2, 6
_JMP_Y_DEC = 0x80
_AUTOPUSH = 1 << 16


class PacedPio:
    """Stands between the bus and one PIO block. The block counts time in 256ths of a cycle: `_fp`."""

    def __init__(self, chip: Any, index: int) -> None:
        self.shortcuts = True
        self._block = chip.pio[index]
        self._clock = chip.clock
        self._alarm = chip.clock.create_alarm(self._step)
        self._clocked = True
        self._lost_cycles = self._stopped_at_cycle = 0
        self._seen: dict[tuple[object, ...], int] = {}
        # Machines in an idle loop are "parked": not run. Each has when it was due, and its loop's length.
        self._parked: dict[Any, tuple[int, int]] = {}
        chip.peripherals[_PIO_0 + 0x100 * index] = self

    def read_uint32(self, offset: int) -> int:
        self._catch_up()
        value: int = self._block.read_uint32(offset)
        self._schedule()  # emptying a FIFO may let a machine go on
        return value

    def write_uint32_atomic(self, offset: int, value: int, kind: int) -> None:
        self.unpark()
        self._block.write_uint32_atomic(offset, value, kind)
        self._block.check_changed_pins()  # for an instruction that was written to be run at once
        self._block.stopped = True  # or rp2040py would step it too
        self._schedule()

    def set_clocked(self, clocked: bool) -> None:
        """PIO stands still while the chip sleeps."""
        if clocked != self._clocked:
            self._catch_up()
            cycle = int(self._clock.nanos) // CYCLE_NS
            self._lost_cycles += cycle - self._stopped_at_cycle if clocked else 0
            self._clocked, self._stopped_at_cycle = clocked, cycle
            self._schedule()

    def unpark(self) -> None:
        """Call this just before an input changes. Each machine is put where its loop would have got to."""
        self._seen.clear()
        self._catch_up()
        now_fp = self._block.cycle_fp
        while self._parked:
            machine, (due_fp, loop_fp) = self._parked.popitem()
            machine.next_due_fp = due_fp + max(0, now_fp - due_fp) // loop_fp * loop_fp
            while machine.enabled and machine.next_due_fp <= now_fp:
                machine.step()
            self._schedule()

    def _catch_up(self) -> None:
        if self._clocked:
            self._block.cycle_fp = (int(self._clock.nanos) // CYCLE_NS - self._lost_cycles) << 8

    def _step(self) -> None:
        self._catch_up()
        self._block.advance(0)
        if self.shortcuts:
            for machine in self._block.machines:
                if machine.enabled and not machine.waiting and machine not in self._parked:
                    self._skip_ahead(machine)
        self._schedule()

    def _skip_ahead(self, machine: Any) -> None:
        opcode = self._block.instructions[machine.pc]
        if opcode & 0xE0FF == _JMP_Y_DEC | machine.pc and not machine.sideset_count:
            machine.next_due_fp += machine.y * (1 + (opcode >> 8)) * machine.div_fp  # a delay loop
            machine.y = 0
        elif not _only_reads(machine, opcode):
            self._seen.clear()
        else:
            # A machine that has only read pins, and is back where it was, will loop until an input changes.
            state = (machine, machine.pc, machine.x, machine.y, machine.input_shift_reg)
            due_fp = machine.next_due_fp
            if loop_fp := due_fp - self._seen.setdefault(state, due_fp):
                self._parked[machine] = (due_fp, loop_fp)
                machine.next_due_fp = _NEVER

    def _schedule(self) -> None:
        self._block.recompute_due()
        if self._clocked and self._block.next_due_fp < _NEVER:
            due_cycle = (self._block.next_due_fp + 255 >> 8) + self._lost_cycles
            self._alarm.schedule(max(0, due_cycle * CYCLE_NS - self._clock.nanos))
        else:
            self._alarm.cancel()


def _only_reads(machine: Any, opcode: int) -> bool:
    kind = opcode >> 13
    if machine.sideset_count or machine.shift_ctrl & _AUTOPUSH:
        return False
    return kind in (_JMP, _IN) or (kind == _MOV and opcode >> 5 & 7 in (_MOV_X, _MOV_Y, _MOV_ISR))
