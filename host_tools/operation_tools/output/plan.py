"""Decides what to write, remove and keep, in a folder or on a board. It touches nothing itself."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import count
from pathlib import PurePosixPath

from operation_tools.output import manifest

PACKAGE = "operation"
KEPT = "kept"
SAVES = "saves"


@dataclass(frozen=True)
class Plan:
    write: dict[str, bytes]
    remove: list[str]
    keep: dict[str, str]  # the owner's work that is in the way: its path, and the path that it moves to
    old_entries: manifest.Entries
    final_entries: manifest.Entries
    listing: str = manifest.PATH
    heading: bytes = b""  # the listing's first line

    @property
    def writes_in_order(self) -> list[tuple[str, bytes]]:
        """Old and new files are both listed until the last is in place, so a cut-off run can be repeated."""
        return [
            (self.listing, self.heading + manifest.write(self.old_entries | self.final_entries)),
            *self.write.items(),
            (self.listing, self.heading + manifest.write(self.final_entries)),
        ]


def kept_names(paths: Iterable[str], exists: Callable[[str], bool]) -> dict[str, str]:
    """For each path, the first that is free of kept/deck-1.py, kept/deck-2.py and so on."""
    copies: dict[str, str] = {}
    for path in paths:
        file, taken = PurePosixPath(path), {copy.casefold() for copy in copies.values()}
        names = (f"{KEPT}/{file.stem}-{number}{file.suffix}" for number in count(1))
        copies[path] = next(name for name in names if not exists(name) and name.casefold() not in taken)
    return copies


def folders_of(paths: Iterable[str]) -> set[str]:
    return {str(folder) for path in paths for folder in PurePosixPath(path).parents[:-1]}


def rivals_of(paths: Iterable[str]) -> set[str]:
    """MicroPython prefers rules.py to rules.mpy, so a module must not be there in both forms."""
    rivals = set()
    for path in paths:
        if path.endswith(".mpy"):
            rivals.add(path.removesuffix(".mpy") + ".py")
        elif path.startswith(f"{PACKAGE}/") and path.endswith(".py"):
            rivals.add(path.removesuffix(".py") + ".mpy")
    return rivals


def places_of(paths: list[str]) -> set[str]:
    """The names in a board's root that an install of these paths must look at.

    Whatever a manifest says, it never looks at the saves or outside the root, so it cannot harm them.
    """
    roots = {path.partition("/")[0] for path in (*paths, *rivals_of(paths))}
    plain = {root for root in roots if root.strip(".") and not {"\\", ":", "\0"} & set(root)}
    return {PACKAGE, KEPT} | {root for root in plain if root.lower() != SAVES}


def plan_install(files: dict[str, bytes], found: dict[str, str], installed: manifest.Entries) -> Plan:
    """`installed` is the board's manifest. `found` has a digest for each file in the places of both."""
    final = manifest.entries_of(files)
    write = {path: files[path] for path, digest in sorted(final) if found.get(path) != digest}
    # A file may have the name that a folder now needs, or lie in a folder whose name a file needs.
    must_go = manifest.paths_in(installed) | rivals_of(files) | folders_of(files)
    others = sorted(found.keys() - files.keys())
    stale = [path for path in others if path in must_go or folders_of([path]) & files.keys()]

    def is_edited(path: str) -> bool:
        # Nobody edits a compiled module of the game's, so one that differs is only damaged.
        is_compiled = path.startswith(f"{PACKAGE}/") and path.endswith(".mpy")
        return path in found and (path, found[path]) not in installed and not is_compiled

    keep = kept_names(filter(is_edited, [*write, *stale]), lambda name: name in found)
    return Plan(write, [path for path in stale if path not in keep], keep, installed, final)
