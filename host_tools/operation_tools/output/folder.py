"""The one way that a command writes its results: it replaces or removes only its own, unchanged files.

A listing beside the files holds the digest of each. An earlier result that does not match it moves to kept/.
Anything else that is in the way stops the command before it writes.
"""

import os
import shutil
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import click

from operation_tools.errors import Problem
from operation_tools.output import manifest
from operation_tools.output.atomic import drafts_of, put_in_place
from operation_tools.output.plan import KEPT, Plan, folders_of, kept_names

Names = Collection[str]
_FIX = "Move or rename what is in the way, or choose another place. Nothing was changed."


@dataclass(frozen=True)
class OutputFolder:
    """Where one command's files go. Their names are relative to it, with / between the parts."""

    path: Path
    listing: str
    signature: bytes = b""  # in a file, marks an earlier result that has no listing
    inputs: Sequence[Path] = ()  # the command read these, so they stay as and where they are
    heading: bytes = b""  # the listing's first line

    @classmethod
    def for_file(cls, file: Path, signature: bytes, inputs: Sequence[Path] = ()) -> "OutputFolder":
        return cls(file.parent, f".{file.name}.operation.txt", signature, inputs)

    def listed(self) -> manifest.Entries:
        return manifest.read(self._read(self.listing) or b"")

    def check(self, names: Names) -> None:
        """Stops now if `write` would, and changes nothing. Call it before slow work."""
        self._plan(dict.fromkeys(names, b""), (), ())

    def write(self, files: dict[str, bytes], unwanted: Names = (), doubtful: Names = ()) -> list[str]:
        """Returns what it removed. `unwanted` files must not stay, and `doubtful` ones count as edited."""
        plan = self._plan(files, unwanted, doubtful)
        with drafts_of((self._at(name), data) for name, data in plan.writes_in_order) as (first, *rest):
            for name, copy in plan.keep.items():
                self._keep(name, copy)
            put_in_place(*first)
            for name in plan.remove:
                self._at(name).unlink(missing_ok=True)
            for folder in sorted(folders_of([*plan.keep, *plan.remove]), reverse=True):
                with suppress(OSError):
                    self._at(folder).rmdir()  # only if it is empty now
            for draft in rest:
                put_in_place(*draft)
        return plan.remove

    def _plan(self, files: dict[str, bytes], unwanted: Names, doubtful: Names) -> Plan:
        """Sorts each file that is listed or in the way: ours, edited, an input, or somebody else's."""
        root, entries, written = self._at(""), self.listed(), {*files, self.listing}
        nearest = next(filter(os.path.exists, (root, *root.parents)))
        if not (nearest.is_dir() and os.access(nearest, os.W_OK)):
            raise Problem(f"Cannot write into {nearest}.", "Choose a folder that you may write to.")
        listed = {name for name in manifest.paths_in(entries) if self._read(name) is not None}
        listed = {name for name in listed if name in files or self._at(name).resolve().is_relative_to(root)}
        # Windows and macOS ignore case, so a file may have been listed under another spelling.
        trusted = {(name.casefold(), digest) for name, digest in entries if name not in doubtful}
        needed = {*written, *unwanted, *(name for name in folders_of(written) if not self._at(name).is_dir())}
        found = {name: self._read(name) for name in needed | listed if os.path.lexists(self._at(name))}
        given = {_identity(path): path for path in self.inputs if path.exists()}
        inputs = {name: given[key] for name in found if (key := _identity(self._at(name))) in given}
        is_signed = self.signature and any(self.signature in (content or b"") for content in found.values())

        remove, foreign = [], []
        keep: list[str] = []
        for name, content in sorted(found.items()):
            if name in inputs:
                if name in needed and (name not in files or content != files[name]):
                    raise Problem(f"This would write over {inputs[name]}, which is an input.", _FIX)
            elif content is None:  # a folder or a link
                if not self._holds_only(name, listed.difference(inputs)):
                    foreign.append(name)
            elif name == self.listing:
                if _with_lf(content) != self.heading + manifest.write(entries):
                    (keep if entries else foreign).append(name)
            elif any((name.casefold(), manifest.digest(c)) in trusted for c in (content, _with_lf(content))):
                if name not in files:
                    remove.append(name)
            elif not content and name in files and name not in listed:
                continue  # an empty file, such as mktemp makes, holds nothing to lose
            elif not is_signed and name.casefold() not in map(str.casefold, listed):
                foreign.append(name)
            elif content != files.get(name):
                keep.append(name)
        if keep and os.path.lexists(self._at(KEPT)) and not self._at(KEPT).is_dir():
            foreign.append(KEPT)
        if foreign:
            names = ", ".join(foreign[:5]) + (" and more" if foreign[5:] else "")
            raise Problem(f"In the way in {root}, and not written by this command: {names}.", _FIX)
        write = {name: content for name, content in files.items() if name not in inputs}
        copies = kept_names(keep, lambda name: os.path.lexists(self._at(name)))
        old = {(name, digest) for name, digest in entries if name not in inputs}
        return Plan(write, remove, copies, old, manifest.entries_of(write), self.listing, self.heading)

    def _keep(self, name: str, copy: str) -> None:
        if self._at(name).exists():  # it may have just moved, under another spelling
            self._at(KEPT).mkdir(exist_ok=True)
            shutil.move(self._at(name), self._at(copy))
            click.echo(f"{self.path / name} may hold your own work. It is kept as {self.path / copy}.")

    def _at(self, name: str) -> Path:
        return Path(os.path.realpath(self.path), name)  # new/.. leads nowhere until `new` has been made

    def _read(self, name: str) -> bytes | None:
        """None unless it is a plain file. We never write links."""
        path = self._at(name)
        return path.read_bytes() if path.is_file() and not path.is_symlink() else None

    def _holds_only(self, folder: str, names: set[str]) -> bool:
        """Whether this is a folder that will be gone once those files are."""
        going = set(map(self._at, names | folders_of(names)))
        return not self._at(folder).is_symlink() and {self._at(folder), *self._at(folder).rglob("*")} <= going


def _identity(path: Path) -> tuple[int, int] | None:
    """The same for a file whichever name or link leads to it."""
    return (path.stat().st_dev, path.stat().st_ino) if path.exists() else None


def _with_lf(content: bytes) -> bytes:
    """Git on Windows changes line endings, and that is not an edit."""
    return content.replace(b"\r\n", b"\n")
