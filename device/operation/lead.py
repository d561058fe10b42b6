"""Watches the tweezers' lead. With it out or broken nothing can buzz, and every try would succeed."""

BREAK_MS = 50  # anything shorter is a wiggle of the plug


class Lead:
    """It starts out whole, so a lead that is out at power-on is a change like any other."""

    def __init__(self) -> None:
        self.is_out = False
        self.changed_ms = -1  # how long the pin has disagreed with `is_out`, or -1

    def update(self, is_open: bool, elapsed_ms: int) -> bool:
        """True when `is_out` has just changed."""
        if is_open == self.is_out:
            self.changed_ms = -1
            return False
        self.changed_ms = self.changed_ms + elapsed_ms if self.changed_ms >= 0 else 0
        if self.changed_ms < BREAK_MS:
            return False
        self.is_out, self.changed_ms = is_open, -1
        return True
