"""MicroPython's `time`, on the virtual clock."""

import time
from types import SimpleNamespace

from operation.app import TICKS_MASK
from operation_tools.virtual.board import VirtualBoard

LONGEST_WAIT_S = 10
_SHORTEST_SLEEP_US = 10  # or a loop of sleep(0) would never reach that
_FREE_READINGS = 1000  # a call that reads the ticks more often is waiting for them to move
_HALF = (TICKS_MASK + 1) // 2


class Clock:
    """A sleep returns at once, and puts the maker's ticks that much further ahead of the game's."""

    def __init__(self, virtual: VirtualBoard) -> None:
        self._virtual = virtual
        self._ahead_us = 0
        self.begin_call()

    def module(self) -> SimpleNamespace:
        own = {
            "ticks_ms": lambda: self._read_us() // 1000 & TICKS_MASK,
            "ticks_us": lambda: self._read_us() & TICKS_MASK,
            "ticks_add": lambda ms, more_ms: (ms + more_ms) & TICKS_MASK,
            "ticks_diff": lambda later, earlier: ((later - earlier + _HALF) & TICKS_MASK) - _HALF,
            "sleep": lambda seconds: self._sleep_us(seconds * 1e6),
            "sleep_ms": lambda ms: self._sleep_us(ms * 1e3),
            "sleep_us": self._sleep_us,
        }
        return SimpleNamespace(**vars(time) | own)

    def begin_call(self) -> None:
        self._called_at_ms, self._waited_us, self._readings = self._virtual.now_ms, 0, 0

    def _notice_step(self) -> None:
        """Nothing announces the calls to an own game's methods."""
        if self._called_at_ms != self._virtual.now_ms:
            self.begin_call()

    def _read_us(self) -> int:
        self._notice_step()
        self._readings += 1
        if self._readings > _FREE_READINGS:
            self._sleep_us(100)
        return self._virtual.now_ms * 1000 + self._ahead_us

    def _sleep_us(self, length_us: float) -> None:
        self._notice_step()
        length_us = max(round(length_us), _SHORTEST_SLEEP_US)
        self._waited_us += length_us
        if self._waited_us > LONGEST_WAIT_S * 1e6:
            raise RuntimeError(
                f"this holds the game up for over {LONGEST_WAIT_S} s. "
                "In place of a loop or a long sleep, do a little in each call of on_step(now_ms)"
            )
        self._ahead_us += length_us
