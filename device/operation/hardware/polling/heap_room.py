"""Keeps room at the bottom of the heap, so that allocating in a try is quick and needs no collection.

Even a call can allocate: a big function's frame comes from the heap. MicroPython searches upwards for a gap,
and runs no interrupt's handler meanwhile. A search through the whole heap is long enough to hide a graze.
"""

_BELOW_BYTES = 16 * 1024  # more than MicroPython has used before the room is taken
_SPARE_BYTES = 512  # this much of it may fill with garbage before a try
_PLUG_WORDS = 62, 1  # tuples of 256 bytes, and then of 16


class HeapRoom:
    """Slow work makes objects that last, such as pictures. So for each pause the room is plugged."""

    def __init__(self, room: tuple[object, ...]) -> None:
        """`room` was made at the very start. A tuple's id is its address."""
        self._plugs = [room]
        self._start, self._end = id(room), id(room) + 4 * len(room)

    def plug(self) -> None:
        """Fill it, and any gaps below it."""
        try:
            for words in _PLUG_WORDS:
                while self._is_below(piece := (None,) * words, self._end):
                    self._plugs.append(piece)
        except MemoryError:
            pass  # the game may be on its way to recover from just that

    def unplug(self) -> None:
        """The next collection clears it."""
        self._plugs.clear()

    def is_spoilt(self) -> bool:
        return not self._is_below(object(), self._start + _SPARE_BYTES)

    def _is_below(self, piece: object, address: int) -> bool:
        return self._start - _BELOW_BYTES < id(piece) < address  # an ESP32's heap has other areas, anywhere
