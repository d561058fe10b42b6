"""Turns the battery's voltage into a gauge of 0 to 3 bars."""

from operation.interfaces import Callable

# Millivolts across the cells for one, two and three bars. Below the first, the battery is low.
LEVELS_MV = {
    "3-alkaline": (3400, 3750, 4050),
    "2-alkaline": (2450, 2600, 2750),
    "3-nimh": (3400, 3650, 3800),
    "2-nimh": (2350, 2450, 2550),
    "lipo": (3500, 3700, 3900),
}
EVERY_MS = 500
RECOVERY_MS = 1000  # how long the cells get after a sound, before they are measured
READINGS = 3
RISE_MV = 100  # cells recover a little at rest, which must not bring a bar back


class BatteryWatch:
    """Reads the cells now and then, while they are at rest."""

    def __init__(self, cells: str, read_mv: "Callable[[], int]") -> None:
        self._read_mv = read_mv
        self._due_ms = RECOVERY_MS
        self._levels_mv = LEVELS_MV[cells]
        self._recent_mv: list[int] = []
        self.bars: int | None = None  # None on USB power, and until there are enough readings

    def step(self, elapsed_ms: int, is_loaded: bool) -> bool:
        """True when the bars have changed."""
        self._due_ms = RECOVERY_MS if is_loaded else self._due_ms - elapsed_ms
        if self._due_ms > 0:
            return False
        self._due_ms, bars = EVERY_MS, self.bars
        self._add(self._read_mv())
        return self.bars != bars

    def _add(self, reading_mv: int) -> None:
        self._recent_mv = self._recent_mv[1 - READINGS :] + [reading_mv] if reading_mv else []
        if len(self._recent_mv) < READINGS:
            self.bars = None
            return
        # A load can only pull the voltage down, so the highest reading is the truest.
        best_mv = max(self._recent_mv)
        bars = self._bars_for(best_mv)
        if self.bars is not None and bars > self.bars:
            bars = max(self.bars, self._bars_for(best_mv - RISE_MV))
        self.bars = bars

    def _bars_for(self, mv: int) -> int:
        return sum(mv >= level for level in self._levels_mv)
