"""Keeps function calls quick, so that the edge interrupt's handler never waits long for its turn.

A function with many variables takes its frame from the heap, and MicroPython searches up from the lowest free
block. If that is a small gap far below the others, each call can take 400 µs.
"""

_GAP_WORDS, _KEPT_WORDS = 320, 240  # the difference is for the frames that are in use at a press
_MOST_BLOCKS = 1000  # of 16 bytes each: filling more would cost too much time and memory


def keep_room() -> list[int]:
    """Keeps a redraw's garbage out of the gap. The list's `clear` frees it at once, with no collection."""
    try:
        return [0] * _KEPT_WORDS
    except MemoryError:
        return []  # the game may be on its way to recover from just that


def fill_small_gaps() -> None:
    """Until the next collection, the lowest free block is then the start of a gap with room for frames."""
    try:
        gap = [0] * _GAP_WORDS
        next_gap = id((0,) * _GAP_WORDS)  # an id is an address
        for _ in range(_MOST_BLOCKS):
            if id(object()) > next_gap:
                break
        gap.clear()
    except MemoryError:
        pass  # calls are only slower
