"""Short tunes that advance by the clock, so that nothing ever waits for one."""

from operation.interfaces import Scanner, Sequence

# Pairs of hertz and milliseconds. The rests keep the rhythm on an active buzzer, which has only one pitch.
SUCCESS = (1047, 80, 0, 20, 1319, 80, 0, 20, 1568, 160)
WIN = (1047, 120, 0, 40, 1047, 120, 0, 40, 1319, 120, 0, 40, 1568, 240, 0, 40, 1319, 120, 0, 40, 2093, 480)
LAST_SECONDS = (1568, 60)
TIME_UP = (784, 200, 0, 40, 523, 400)
LOW_BATTERY = (659, 80, 0, 80, 659, 80)


class TunePlayer:
    """Plays one tune at a time, a note at each update that is due."""

    def __init__(self, scanner: Scanner) -> None:
        self._scanner = scanner
        self._next = self._length = 0
        self._left_ms = 0
        self.tune: "Sequence[int]" = ()

    def play(self, tune: "Sequence[int]", length: int | None = None) -> None:
        """Starts at the next update, and plays the first `length` numbers. An empty tune is silence."""
        if self.tune:
            self._scanner.tone(0)
        self.tune = tune
        self._length = len(tune) if length is None else length
        self._next = self._left_ms = 0

    def update(self, elapsed_ms: int) -> None:
        self._left_ms -= elapsed_ms
        if self._left_ms > 0:
            return
        if self._next == self._length:
            self.play(())
            return
        self._scanner.tone(self.tune[self._next])
        self._left_ms = self.tune[self._next + 1]
        self._next += 2
