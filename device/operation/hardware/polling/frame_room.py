"""Keeps function calls quick, so that the edge interrupt's handler never waits long for its turn.

A big function's frame comes from the heap. The search starts at the lowest free block, and can take 400 µs.
"""

_GAP_WORDS = 256  # loading the game leaves many gaps of just over 1 kB, and few bigger ones
_KEPT_WORDS = 176  # the rest of the gap is for the frames that are in use at a press
_MOST_BLOCKS = 1000  # of 16 bytes each: filling more would cost too much time and memory


def fill_small_gaps() -> None:
    """Until the next collection, the lowest free block is then the start of a big gap, for frames."""
    gap = [0] * _GAP_WORDS
    next_gap = id((0,) * _GAP_WORDS)  # a tuple lands in the next big gap, and its id is its address
    for _ in range(_MOST_BLOCKS):
        if id(object()) > next_gap:  # each object fills the lowest free block
            break
    gap.clear()  # this frees a list's memory at once, with no collection


def keep_room() -> list[int] | None:
    """A list that keeps a redraw's garbage out of that gap, until it is cleared."""
    try:
        return [0] * _KEPT_WORDS
    except MemoryError:
        return None  # the game may be on its way to recover from just that
