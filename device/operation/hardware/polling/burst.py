"""Sets up the polling loop for a board, and works out how fast it goes on this chip."""

import time
from array import array

from machine import mem32

from operation.config.board import Board
from operation.hardware.polling import fast_scan
from operation.hardware.registers import REGISTERS
from operation.interfaces import Sequence

_TRIAL_LOOKS = 1000
LONGEST_FLICKER_US = 2500  # anything longer is a touch


def pin_mask(pins: "Sequence[int | None]", bank: int, chosen_mask: int = -1) -> int:
    """Their bits in an input register: bank 0 has pins 0 to 31, and bank 1 the rest."""
    mask = 0
    for number in pins:
        if chosen_mask & 1 and number is not None and number >> 5 == bank:
            mask |= 1 << (number & 31)
        chosen_mask >>= 1
    return mask


class Burst:
    """A job for `fast_scan.scan`. To begin with it watches nothing and drives nothing."""

    def __init__(self, board: Board) -> None:
        self._pins = board.contacts
        self._button_down_level = board.button_down_level
        self._pin_interrupts = REGISTERS[board.chip].pin_interrupts
        self.job = job = array("I", [0] * fast_scan.WORDS)
        inputs = REGISTERS[board.chip].inputs
        job[fast_scan.INPUTS], job[fast_scan.INPUTS + 1] = inputs[0], inputs[-1]
        job[fast_scan.NOSE] = job[fast_scan.BUZZER] = fast_scan.address_of(job) + 4 * fast_scan.SPARE
        self.looks_per_ms = self._speed()
        job[fast_scan.OPEN] = 1  # with no pin in the mask, this reads as a contact that never opens
        self.filter_looks_per_ms = self._speed()
        job[fast_scan.OPEN] = job[fast_scan.HELD] = 0

    def _speed(self) -> int:
        """Looks in a millisecond. The difference of two runs leaves out the cost of the call."""
        took_us = []
        for looks in (0, _TRIAL_LOOKS):
            self.job[fast_scan.FILTER] = looks
            took_us.append(min(self._timed_us(looks) for _ in range(3)))  # an interrupt can only slow a run
        return _TRIAL_LOOKS * 1000 // max(1, took_us[1] - took_us[0])

    def _timed_us(self, looks: int) -> int:
        start_us = time.ticks_us()
        fast_scan.scan(self.job, looks)
        return time.ticks_diff(time.ticks_us(), start_us)

    def watch(self, chosen_mask: int, buttons: "Sequence[int | None]" = ()) -> None:
        job = self.job
        for bank in range(2):
            contacts_mask = pin_mask(self._pins, bank, chosen_mask)
            all_mask = contacts_mask | pin_mask(buttons, bank)
            job[fast_scan.MASK + bank] = all_mask
            job[fast_scan.OPEN + bank] = contacts_mask if self._button_down_level else all_mask
            job[fast_scan.CONTACTS + bank] = contacts_mask

    def set_filter(self, filter_us: int) -> None:
        self.job[fast_scan.FILTER] = filter_us * self.filter_looks_per_ms // 1000

    def allow_interrupts(self, allow: bool) -> None:
        """A Pico's handler takes longer than the filter, and would blind the loop just as a touch begins."""
        if self._pin_interrupts:
            mem32[self._pin_interrupts[allow]] = self._pin_interrupts[2]

    def listen(self, contact_mask: int, ms: int) -> tuple[int, int, int]:
        """The low and high pins that flickered in this time, and the longest flicker in µs."""
        job = self.job
        self.watch(contact_mask)
        self.set_filter(LONGEST_FLICKER_US)
        job[fast_scan.LEAST_LEFT] = job[fast_scan.FILTER]
        job[fast_scan.FLICKERED] = job[fast_scan.FLICKERED + 1] = 0
        try:
            self.allow_interrupts(False)
            if fast_scan.scan(job, ms * self.looks_per_ms):
                return 0, 0, 0
        finally:
            self.allow_interrupts(True)
        looks = job[fast_scan.FILTER] - job[fast_scan.LEAST_LEFT]
        longest_us = looks * 1000 // self.filter_looks_per_ms + 1
        return job[fast_scan.FLICKERED], job[fast_scan.FLICKERED + 1], longest_us
