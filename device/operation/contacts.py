"""The slow half of the reflex: ends each buzz, and silences contacts that stay closed."""

from operation.interfaces import Scanner
from operation.lead import Lead

STUCK_MS = 5000


def each(mask: int) -> list[int]:
    """The positions of the bits that are set: 0b101 gives [0, 2]."""
    found = []
    for position in range(25):  # a comprehension is one more call, which a try has no time for
        if mask >> position & 1:
            found.append(position)
    return found


def numbers(mask: int) -> list[int]:
    """The same, counted from 1 as players do: 0b101 gives [1, 3]."""
    return each(mask << 1)


class Contacts:
    """A mask has one bit for each contact: bit 0 is the first in the board file."""

    def __init__(self, scanner: Scanner, count: int, hold_ms: int) -> None:
        self._scanner = scanner
        self._hold_ms = hold_ms
        self._hold_left_ms = 0
        self._closed_ms = [0] * count
        self.buzzing_mask = 0  # the contacts that have touched during this buzz
        self.stuck_mask = 0
        self.switched_off_mask = 0
        self.lead = Lead()
        scanner.ignore(0)

    def update(self, elapsed_ms: int) -> int:
        """The contacts touched since the last call."""
        if self.buzzing_mask:
            self._hold_left_ms -= elapsed_ms
        touched_mask = self._scanner.touched() & ~(self.stuck_mask | self.switched_off_mask)
        if not touched_mask | self.buzzing_mask | self.stuck_mask:
            return 0
        closed_mask = self.closed()
        if closed_mask & self.buzzing_mask & ~self.stuck_mask:
            self._hold_left_ms = self._hold_ms
        self._find_stuck(closed_mask, elapsed_ms)
        if touched_mask:
            self.buzzing_mask |= touched_mask
            self._hold_left_ms = self._hold_ms
        elif self.buzzing_mask and self._hold_left_ms < 0:
            self.buzzing_mask = 0
            self._scanner.hush()
        return touched_mask

    def closed(self) -> int:
        return self._scanner.closed() & ~self.switched_off_mask

    def held(self) -> int:
        """Those of them that have passed the filter. A look at the pins alone could catch a spike."""
        passed_mask = self.buzzing_mask | self.stuck_mask
        return passed_mask and self.closed() & passed_mask

    def switch_off(self, mask: int) -> None:
        """These contacts, and no others, are out of the game."""
        self.switched_off_mask = mask
        self.stuck_mask &= ~mask
        self._scanner.ignore(self.stuck_mask | mask)

    def _find_stuck(self, closed_mask: int, elapsed_ms: int) -> None:
        stuck_mask = self.stuck_mask & closed_mask
        timed_mask = closed_mask & self.buzzing_mask & ~stuck_mask
        if self.buzzing_mask or closed_mask != stuck_mask or stuck_mask != self.stuck_mask:
            for contact in range(len(self._closed_ms)):
                self._closed_ms[contact] = (
                    self._closed_ms[contact] + elapsed_ms if timed_mask >> contact & 1 else 0
                )
                if self._closed_ms[contact] >= STUCK_MS:
                    stuck_mask |= 1 << contact
        if stuck_mask != self.stuck_mask:
            if timed_mask and not timed_mask & ~stuck_mask:
                self._hold_left_ms = -1
            self.stuck_mask = stuck_mask
            self._scanner.ignore(stuck_mask | self.switched_off_mask)
