"""Writes files on this computer, whole or not at all, and explains a failure."""

import errno
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from operation_tools.errors import Problem


def inputs_among(paths: Iterable[Path], inputs: Iterable[Path]) -> dict[Path, Path]:
    """Each path that leads to one of the inputs, by a link or any other spelling, and which one."""
    known = {_identity(given): given for given in filter(os.path.exists, inputs)}
    return {path: known[key] for path in filter(os.path.exists, paths) if (key := _identity(path)) in known}


def _identity(path: Path) -> tuple[int, int]:
    return path.stat().st_dev, path.stat().st_ino


def write_whole(path: Path, content: bytes) -> None:
    """For the cache: results go through OutputFolder. A full disk leaves the old file as it was."""
    with drafts_of([(path, content)]) as (draft,):
        put_in_place(*draft)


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
