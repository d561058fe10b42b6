"""Whether files will fit on a board."""

from collections.abc import Iterable

from operation_tools.firmware.littlefs_writer import BLOCK_BYTES, lay_out

# The game must still be able to save, and a board packs its folders less tightly than `lay_out` does.
_SPARE_BYTES = 24 * BLOCK_BYTES


def needed_bytes(files: dict[str, bytes]) -> int:
    return len(lay_out(files, 0)) + _SPARE_BYTES


def shortfall(files: Iterable[tuple[str, bytes]], room_bytes: int, board: str) -> str | None:
    """A sentence that says what does not fit, or None if all does."""
    files = list(files)
    if (needed := needed_bytes(dict(files))) <= room_bytes:
        return None
    path, content = max(files, key=lambda file: len(file[1]))
    return (
        f"The files don't fit: with room for saves they need {needed / 1000:.0f} kB, and {board} has "
        f"{room_bytes / 1000:.0f} kB free. The largest is {path}, at {len(content) / 1000:.0f} kB."
    )
