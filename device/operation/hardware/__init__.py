"""The code that talks to the chip."""

import os

import operation

ROOM_WORDS = 1022  # a tuple of 4 kB
# Taken before the imports fill the bottom of the heap. See polling/heap_room.py.
rooms = [(None,) * ROOM_WORDS]

# A hook may change the current folder. The saves, and the modules not yet imported, must still be found.
HOME = os.getcwd().rstrip("/") + "/"
if operation.__path__ == "operation":  # type: ignore[comparison-overlap]
    operation.__path__ = HOME + "operation"  # type: ignore[assignment]
    __path__ = HOME + "operation/hardware"  # type: ignore[assignment]
