"""The list of installed files, kept beside them.

It is how the next install tells its own files from the owner's, and untouched files from edited ones. Each
line is a digest, a space and a path.
"""

import hashlib
import re

PATH = "operation/installed.txt"

Entries = set[tuple[str, str]]  # (path, digest). During an install a path has two: the old and the new.


def digest(content: bytes) -> str:
    """The start of the SHA-256. `digests` in usb/on_board.py gives the same."""
    return hashlib.sha256(content).hexdigest()[:16]


def entries_of(files: dict[str, bytes]) -> Entries:
    return {(path, digest(content)) for path, content in files.items() if path != PATH}


def paths_in(entries: Entries) -> set[str]:
    return {path for path, _ in entries}


def write(entries: Entries) -> bytes:
    return "".join(f"{value} {path}\n" for path, value in sorted(entries)).encode(errors="replace")


def read(content: bytes) -> Entries:
    """A damaged line is left out, which makes its file the owner's, and so safe."""
    lines = re.findall(r"^([0-9a-f]{16}) (.+?)\r?$", content.decode(errors="replace"), re.MULTILINE)
    return {(path, value) for value, path in lines}
