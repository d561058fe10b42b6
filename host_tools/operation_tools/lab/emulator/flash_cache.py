"""A model of the RP2040's flash cache. Most of MicroPython runs from flash, and waits at each miss."""

from typing import Any

from operation_tools.firmware.chips import FLASH_START
from operation_tools.lab.emulator.pio import CYCLE_NS

SIZE_BYTES, WAYS, LINE_BYTES = 16 * 1024, 2, 8
MISS_CYCLES = 52  # to read a line over the four-wire bus, at half the processor's clock
_SETS = SIZE_BYTES // WAYS // LINE_BYTES
_FLASH_END = FLASH_START + 16 * 1024 * 1024
_PC = 15


def _load(opcode: int) -> tuple[int, int | None, int] | None:
    """For a Thumb instruction that can read flash: its base register, its index register, and its offset."""
    base, group = opcode >> 3 & 7, opcode >> 11
    if group == 0b01001:  # a constant that lies just after the code
        return _PC, None, (opcode & 0xFF) * 4
    if 0b0101011 <= opcode >> 9 <= 0b0101111:
        return base, opcode >> 6 & 7, 0
    if group == 0b11001:  # several registers at once: only the first word is counted
        return opcode >> 8 & 7, None, 0
    scale = {0b01101: 4, 0b01111: 1, 0b10001: 2}.get(group)
    return (base, None, (opcode >> 6 & 31) * scale) if scale else None


_LOADS = [_load(opcode) for opcode in range(1 << 16)]


class FlashCache:
    """Each set keeps the two lines that were used last. It starts empty."""

    def __init__(self) -> None:
        self._newer, self._older = [0] * _SETS, [0] * _SETS

    def wait_cycles(self, address: int) -> int:
        """Reads this address of flash through the cache."""
        line = address // LINE_BYTES
        index = line % _SETS
        if self._newer[index] == line:
            return 0
        is_hit = self._older[index] == line
        self._older[index], self._newer[index] = self._newer[index], line
        return 0 if is_hit else MISS_CYCLES

    def run(self, simulator: Any) -> None:
        """As rp2040py's own loop, until the simulator is stopped. It is about three times as slow."""
        chip, wait_cycles = simulator.rp2040, self.wait_cycles
        core, clock, read_opcode, pios = chip.core, chip.clock, chip.read_uint16, chip.pio
        registers, execute, tick = core.registers, core.execute_instruction, clock.tick
        while not simulator.stopped:
            if core.waiting:
                idle_ns = clock.nanos_to_next_alarm
                tick(idle_ns)
                cycles = int(idle_ns // CYCLE_NS) or 1
            else:
                pc = registers[_PC] & ~1
                stall = wait_cycles(pc) if FLASH_START <= pc < _FLASH_END else 0
                if load := _LOADS[read_opcode(pc)]:
                    base, index, address = load
                    address += pc + 4 & ~3 if base == _PC else registers[base]
                    if index is not None:
                        address += registers[index]
                    if FLASH_START <= address < _FLASH_END:
                        stall += wait_cycles(address)
                if stall:
                    core.cycles += stall
                cycles = stall + execute()
                tick(cycles * CYCLE_NS)
            for pio in pios:
                if not pio.stopped:
                    pio.advance(cycles)
