"""Whether files will fit on a board. It is an estimate of littlefs's use, on the safe side."""

import math
from collections.abc import Iterable
from pathlib import PurePosixPath

BLOCK_BYTES = 4096
_DATA_BYTES = BLOCK_BYTES - 8  # on average, two pointers link each block of a file to the others
_INLINE_BYTES = 256  # a file this small is kept inside its folder
_ENTRY_BYTES = 64
_SAVES_BLOCKS = 12  # the game must still be able to save, and to log an error


def needed_bytes(files: Iterable[tuple[str, bytes]]) -> int:
    blocks, entries_bytes = _SAVES_BLOCKS, 0
    folders: set[PurePosixPath] = set()
    for path, content in files:
        folders.update(PurePosixPath(path).parents)
        entries_bytes += _ENTRY_BYTES + len(path)
        if len(content) > _INLINE_BYTES:
            blocks += math.ceil(len(content) / _DATA_BYTES)
        else:
            entries_bytes += len(content)
    # A folder is made of pairs of blocks, and littlefs splits a pair when it is half full.
    blocks += 2 * (len(folders) + entries_bytes // (BLOCK_BYTES // 4))
    return blocks * BLOCK_BYTES


def shortfall(files: Iterable[tuple[str, bytes]], room_bytes: int, board: str) -> str | None:
    """A sentence that says what does not fit, or None if all does."""
    files = list(files)
    if (needed := needed_bytes(files)) <= room_bytes:
        return None
    path, content = max(files, key=lambda file: len(file[1]))
    return (
        f"The files don't fit: with room for saves they need {needed / 1000:.0f} kB, and {board} has "
        f"{room_bytes / 1000:.0f} kB free. The largest is {path}, at {len(content) / 1000:.0f} kB."
    )
