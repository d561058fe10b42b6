"""Makes allocation quick for a try, so that the edge interrupt's handler never waits long for its turn.

Even a call can allocate: a big function's frame comes from the heap. Each allocation searches upwards from
the lowest free block, which can take 400 µs. So we fill every small gap that lies below a big one.
"""

from machine import mem32

ROOM_BYTES = 4096  # for the frames, the try's few events, and a hook's garbage
SPARE_BYTES = 512  # this much of it may be used up before the try
_ITEMS_OFFSET = 12  # where a list keeps the address of its items


class HeapRoom:
    def __init__(self) -> None:
        self._size = ROOM_BYTES
        self._start = 0

    def prepare(self) -> None:
        """Call this just after a collection. The next one frees the filling."""
        while self._size > SPARE_BYTES:
            try:
                gap = [0] * (self._size // 4)
            except MemoryError:
                self._size //= 2
                continue
            self._start = mem32[id(gap) + _ITEMS_OFFSET]
            gap.clear()  # this frees a list's items at once, with no collection
            while not 0 <= id(object()) - self._start < self._size:  # each fills the lowest free block
                pass
            return

    def is_spoilt(self) -> bool:
        """Whether garbage has begun to fill it, or MicroPython has made a collection of its own."""
        return not 0 <= id(object()) - self._start < SPARE_BYTES
