"""A view that has been drawn. Drawing is slow and allocates; putting a picture on the screen does neither."""

from operation.display import View
from operation.interfaces import Any

TURN_MS = 2000
TRY_TURN_MS = 4000  # sending a frame takes time from the polling scanner


class Picture:
    """One frame or more, in the form that its screen takes. A small screen shows them in turn."""

    digit_xs: list[int] = []  # on an OLED: where each of the clock's digits starts, units first
    letters: list[tuple[str, bytes]] = []  # on an LCD: the letter in each of its slots, and its dots

    def __init__(self, frames: list[Any], view: View, in_try: bool) -> None:
        self.frames = frames
        self.digits = view.clock_digits()  # the clock is added as each frame is sent
        self.seconds = view.clock_s or 0
        self._every_ms = TRY_TURN_MS if in_try else TURN_MS
        self.at = self._ms = 0

    def step(self, elapsed_ms: int) -> bool:
        """True when the next frame is due. However late that is, no frame is skipped."""
        self._ms += elapsed_ms
        if self._ms < self._every_ms:
            return False
        self._ms = 0
        self.at = (self.at + 1) % len(self.frames)
        return len(self.frames) > 1
