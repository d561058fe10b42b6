import time

from operation import toy

BEAT = ((220, 50), (0, 70), (180, 50))  # made once, so that a beat makes no garbage
SLOWEST_MS, FASTEST_MS = 1000, 250
beat_at = time.ticks_ms()


def on_step(now_ms: int) -> None:
    global beat_at
    left_ms = toy.time_left_ms()
    if left_ms is None:
        return
    gap_ms = min(FASTEST_MS + left_ms // 30, SLOWEST_MS)
    if abs(time.ticks_diff(now_ms, beat_at)) >= gap_ms:
        beat_at = now_ms
        toy.play(BEAT)
