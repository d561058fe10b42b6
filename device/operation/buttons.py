"""Turns the buttons' bouncing levels into presses."""

OK, NEXT, BACK, HELD = 1, 2, 4, 8
NAMES = ("OK", "NEXT", "BACK")  # in the order of their bits
DEBOUNCE_MS = 20
HELD_MS = 500


class Buttons:
    """A button counts as it goes down. The one that can be held counts as it comes up.

    That one is BACK, or on a build with fewer buttons the last that it has.
    """

    def __init__(self, fitted_mask: int, down_mask: int) -> None:
        self.fitted_mask = fitted_mask
        self.holdable = BACK if fitted_mask & BACK else NEXT if fitted_mask & NEXT else OK
        self.down_mask = down_mask  # a button that is stuck at power-on is not a press
        self.ignore_ms = 0  # OK and NEXT are ignored for this much longer
        self._up_ms = [-1, -1, -1]
        self._held_ms = -1  # -1 unless a press of the holdable button is still to be reported

    def update(self, down_mask: int, elapsed_ms: int) -> int:
        """One press, or 0. Of several at once, OK comes before NEXT, and NEXT before BACK."""
        if self.ignore_ms:
            self.ignore_ms = max(0, self.ignore_ms - elapsed_ms)
        press = self._press(down_mask, elapsed_ms) if down_mask | self.down_mask else 0
        return 0 if self.ignore_ms and press & (OK | NEXT) else press

    def _press(self, down_mask: int, elapsed_ms: int) -> int:
        new_mask = down_mask & ~self.down_mask
        self._debounce(down_mask, elapsed_ms)
        if new_mask & ~self.holdable:
            self.cancel_hold()
            return OK if new_mask & OK else NEXT
        if new_mask:
            self._held_ms = 0
        elif self._held_ms >= 0:
            self._held_ms += elapsed_ms
            if not self.down_mask & self.holdable:
                self.cancel_hold()
                return self.holdable
            if down_mask & self.holdable and self._held_ms >= HELD_MS:
                self.cancel_hold()
                return HELD
        return 0

    def _debounce(self, down_mask: int, elapsed_ms: int) -> None:
        """A button is down at once, but up only after DEBOUNCE_MS without a bounce."""
        self.down_mask |= down_mask
        for index in range(3):
            if down_mask >> index & 1 or not self.down_mask >> index & 1:
                self._up_ms[index] = -1
            elif self._up_ms[index] < 0:
                self._up_ms[index] = 0
            else:
                self._up_ms[index] += elapsed_ms
                if self._up_ms[index] >= DEBOUNCE_MS:
                    self.down_mask &= ~(1 << index)

    def is_timing_hold(self) -> bool:
        return self._held_ms >= 0

    def is_settling(self) -> bool:
        """A button has come up, and needs more updates to get past its bounce."""
        return any(self.down_mask >> index & 1 and self._up_ms[index] >= 0 for index in range(3))

    def cancel_hold(self) -> None:
        self._held_ms = -1
