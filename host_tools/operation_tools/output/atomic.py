"""Writes files on this computer, whole or not at all, and explains a failure."""

import errno
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from operation_tools.errors import Problem


def put_in_place(draft: Path, path: Path) -> None:
    with explained(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.replace(path)


@contextmanager
def drafts_of(files: Iterable[tuple[Path, bytes]]) -> Iterator[list[tuple[Path, Path]]]:
    """Writes each under a hidden name, and gives (draft, path) pairs. Drafts that are left are removed."""
    drafts: list[tuple[Path, Path]] = []
    try:
        for path, content in files:
            with explained(path):
                # No folder is made yet: an empty one called games would be imported in place of games.mpy.
                folder = next(folder for folder in path.absolute().parents if folder.is_dir())
                with (draft := folder / f".operation-{os.getpid()}-{len(drafts)}.part").open("wb") as file:
                    drafts.append((draft, path))
                    file.write(content)
        yield drafts
    finally:
        for draft, _ in drafts:
            draft.unlink(missing_ok=True)


@contextmanager
def scratch_folder() -> Iterator[Path]:
    # Windows cannot remove the folder until a program that was killed in it has quite gone.
    with explained("a temporary file"), TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        yield Path(folder)


@contextmanager
def explained(what: Path | str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        fix = "Choose a place that you may write to, and close the file if it is open."
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            fix = "Make room on that disk, then run this again."
        raise Problem(f"Cannot write {what}: {error.strerror}.", fix)
