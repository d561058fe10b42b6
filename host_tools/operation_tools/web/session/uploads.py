"""The design that is open in the page. The browser keeps it, and sends a copy here to check and play."""

import shutil
import tempfile
import weakref
from base64 import b64encode
from pathlib import Path
from typing import TYPE_CHECKING, Any

from operation_tools.art.picture_files import MOST_BYTES
from operation_tools.errors import Problem
from operation_tools.output.atomic import explained
from operation_tools.web.session.design_folder import BOARD, DECK, DesignFolder
from operation_tools.web.session.feature import Feature, Json

if TYPE_CHECKING:
    from operation_tools.web.session.session import Session

MOST_FILES = 100
MOST_BYTES_IN_ALL = 8 * MOST_BYTES
_LONGEST_NAME = 200


class Uploads(Feature):
    """The copy is in a temporary folder, so the files that `operation play` was given are only ever read."""

    def __init__(self, session: "Session") -> None:
        super().__init__(session)
        self._copy: DesignFolder | None = None
        self._sizes: dict[str, int] = {}
        self._has_changed = False

    def answer(self, request: Json) -> Any:
        start = self.session.starting_files
        match request:
            case {"do": "start"}:
                return {name: b64encode(start.read(name)).decode() for name in start.names()}
            case {"do": "put", "name": str(name), "bytes": bytes(content)}:
                return self._put(name, content)
            case {"do": "keep", "names": list(names)}:
                return self._keep_only(names)
            case {
                "do": "use",
                "design": str(design),
                "is_own": bool(is_own),
                "saves": dict() | None as texts,
            }:
                saves = self.session.feature("saves")
                files = self._checked_copy(is_another=design != saves.design) if is_own else start
                # Both at once, or one design's deck would be played with another's saves.
                self.session.use(files, saves.take(design, texts))
                return files.faults
        return super().answer(request)

    def _folder(self) -> DesignFolder:
        if not self._copy:
            with explained("a temporary file"):
                root = Path(tempfile.mkdtemp(prefix="operation-design-"))
            weakref.finalize(self, shutil.rmtree, root, ignore_errors=True)
            self._copy = DesignFolder(root / BOARD, root / DECK, self.session.files.stage)
        return self._copy

    def _put(self, name: str, content: bytes) -> None:
        _check_name(name)
        sizes = self._sizes | {name: len(content)}
        if len(sizes) > MOST_FILES or sum(sizes.values()) > MOST_BYTES_IN_ALL:
            raise Problem(
                f"A design holds at most {MOST_FILES} files, and {MOST_BYTES_IN_ALL >> 20} MB.",
                "Remove some pictures, or use smaller ones.",
            )
        path = self._folder().deck_path.parent / name
        with explained(name):
            if not path.is_file() or path.read_bytes() != content:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content)
                self._has_changed = True
        self._sizes = sizes

    def _keep_only(self, names: list[object]) -> None:
        for name in [name for name in self._sizes if name not in names]:
            (self._folder().deck_path.parent / name).unlink(missing_ok=True)
            del self._sizes[name]
            self._has_changed = True

    def _checked_copy(self, is_another: bool) -> DesignFolder:
        """A page that only comes back with the same files does not restart its game."""
        copy, session = self._folder(), self.session
        if self._has_changed or is_another or session.files is not copy:
            self._has_changed = False
            # A fault leaves this in play, so it must not be another design's patient.
            copy.stage = (session.starting_files if is_another else session.files).stage
            copy.reload()
        return copy


def _check_name(name: str) -> None:
    """It must stay inside the folder, on any computer. Windows drops a dot or a space from a name's end."""
    is_plain = name.isprintable() and not set(name) & set("\\:") and len(name.encode()) <= _LONGEST_NAME
    if not is_plain or not all(step.strip(". ") for step in name.split("/")):
        raise Problem(f"{name!r:.80} cannot be a file's name.", "Give it a short, plain name.")
