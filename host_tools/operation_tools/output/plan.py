"""Decides what an install writes, removes and keeps. It touches nothing itself."""

from collections.abc import Iterable, Iterator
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
    # The manifest for as long as old and new files are mixed. After an interruption both count as ours.
    interim_manifest: bytes
    final_manifest: bytes
    manifest_differs: bool

    @property
    def changes_anything(self) -> bool:
        return bool(self.write or self.remove or self.keep or self.manifest_differs)

    @property
    def writes_in_order(self) -> list[tuple[str, bytes]]:
        """Files are kept and removed after the first of these, to make way for the rest."""
        return [
            (manifest.PATH, self.interim_manifest),
            *self.write.items(),
            (manifest.PATH, self.final_manifest),
        ]


def places_of(paths: Iterable[str]) -> set[str]:
    """The names in the root that an install of these paths must look at.

    Whatever a manifest says, it never looks at the saves or outside the root, so it cannot harm them.
    """
    roots = {form.partition("/")[0] for path in paths for form in (path, *rivals_of(path))}
    plain = {root for root in roots if root.strip(".") and not {"\\", ":", "\0"} & set(root)}
    return {PACKAGE, KEPT} | {root for root in plain if root.lower() != SAVES}


def make_plan(files: dict[str, bytes], found: dict[str, str], installed: manifest.Entries) -> Plan:
    """`installed` is the manifest that is there. `found` has a digest for each file in the places of both."""
    wanted = manifest.read(files[manifest.PATH])
    write = {path: content for path, content in files.items() if found.get(path) != manifest.digest(content)}
    manifest_differs = write.pop(manifest.PATH, None) is not None
    must_go = manifest.paths_in(installed)
    for path in files:
        must_go |= rivals_of(path) | folders_of(path)  # a file may have the name that a folder now needs
    stale = [
        path
        for path in sorted(found)
        if path not in files and (path in must_go or folders_of(path) & files.keys())
    ]

    keep: dict[str, str] = {}
    for path in (*write, *stale):
        # Nobody edits a compiled module of the game's, so one that differs is only damaged.
        is_compiled = path.startswith(f"{PACKAGE}/") and path.endswith(".mpy")
        if path in found and (path, found[path]) not in installed and not is_compiled:
            taken = {*found, *keep.values()}
            keep[path] = next(name for name in kept_names(path) if name not in taken)
    remove = [path for path in stale if path not in keep]
    return Plan(
        write, remove, keep, manifest.write(installed | wanted), files[manifest.PATH], manifest_differs
    )


def rivals_of(path: str) -> set[str]:
    """MicroPython prefers rules.py to rules.mpy, so a module must not be there in both forms."""
    if path.endswith(".mpy"):
        return {path.removesuffix(".mpy") + ".py"}
    if path.startswith(f"{PACKAGE}/") and path.endswith(".py"):
        return {path.removesuffix(".py") + ".mpy"}
    return set()


def folders_of(path: str) -> set[str]:
    return {str(folder) for folder in PurePosixPath(path).parents[:-1]}


def kept_names(path: str) -> Iterator[str]:
    """kept/deck-1.py, kept/deck-2.py and so on. The first that is free is used."""
    file = PurePosixPath(path)
    return (f"{KEPT}/{file.stem}-{number}{file.suffix}" for number in count(1))
