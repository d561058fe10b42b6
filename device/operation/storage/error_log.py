"""The log of errors that `operation doctor` shows."""

from operation.interfaces import Folder
from operation.storage import save_files

LOG = "errors.log"
LOG_BYTES = 2048


def append(folder: Folder, text: str) -> None:
    try:
        log = folder.read(LOG) if LOG in folder.names() else b""
        log += text.encode() + b"\n"
        if len(log) > LOG_BYTES:
            log = log[-LOG_BYTES:].split(b"\n", 1)[-1]
        save_files.replace(folder, LOG, log)
    except (OSError, MemoryError):
        pass  # the console has had the error, and play matters more than the log


def places_in(traceback: str) -> list[tuple[str, int]]:
    """Each file and line that the traceback names, the innermost last."""
    parts = [line.split('"') for line in traceback.split("\n") if line.startswith('  File "')]
    return [(part[1], int(part[-1].split(",")[1][6:])) for part in parts if part[-1].startswith(", line ")]


def line_in(file: str, traceback: str) -> int:
    """The last line of that file that the traceback names, or 0."""
    return dict(places_in(traceback)).get(file, 0)
