"""A board file, a deck file and its pictures, and the last game that could be made from them."""

import os
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from operation_tools import project as projects
from operation_tools.art.picture_files import MOST_BYTES
from operation_tools.errors import Problem
from operation_tools.locale import words
from operation_tools.project.literals import Finding
from operation_tools.web.session import Json
from operation_tools.web.toy.scene import scene

BOARD, DECK = "board.py", "deck.py"  # what a page calls the two files, whatever their own names


class Stage:
    """A project, with the drawing and the words that a page shows for it."""

    def __init__(self, project: projects.Project) -> None:
        self.project = project

    @cached_property
    def setup(self) -> Json:
        language = words.spoken(self.project.deck.language)
        with words.speaking(language):
            drawn = scene(self.project)
        return {"words": {"language": language, "phrases": words.phrases(language)}, "scene": drawn}


class DesignFolder:
    """After a fault, play goes on with the last files that worked."""

    def __init__(self, board_path: Path, deck_path: Path, stage: Stage) -> None:
        self.board_path, self.deck_path, self.stage = board_path.absolute(), deck_path.absolute(), stage
        self.pictures: tuple[Path, ...] = ()
        self.faults: list[Json] = []
        self._known_warnings: set[object] = set()

    @staticmethod
    def of(project: projects.Project) -> "DesignFolder":
        folder = DesignFolder(project.board_path, project.deck_path, Stage(project))
        folder.pictures = tuple(path.absolute() for path in project.design.pictures)
        # These are on the terminal, and need not cover the patient as well.
        folder._known_warnings = set(map(_identity, project.warnings))
        return folder

    def paths(self) -> dict[str, Path]:
        """By the page's name for each. Some may be missing."""
        pictures = {path.relative_to(self.deck_path.parent).as_posix(): path for path in self.pictures}
        return pictures | {BOARD: self.board_path, DECK: self.deck_path}

    def names(self) -> list[str]:
        return [name for name, path in self.paths().items() if os.path.isfile(path)]

    def read(self, name: str) -> bytes:
        try:
            with self.paths()[name].open("rb") as file:
                return file.read(MOST_BYTES + 1)  # enough for the checks to refuse a larger one
        except (KeyError, OSError, ValueError):
            raise Problem(f"{name!r:.80} cannot be read.", "Check that it is beside the deck file.")

    def reload(self) -> None:
        try:
            stage = Stage(projects.inspect(str(self.board_path), str(self.deck_path)))
            self.pictures = stage.project.design.pictures
            _ = stage.setup  # drawn here, so that a failure is one more fault
            self.stage = stage
        except projects.BadFiles as error:
            self.pictures = error.pictures
            self.faults = self._placed(error.findings)
        except Problem as error:
            self.faults = [_fault(error.cause, error.fix)]
        except Exception as error:  # whatever went wrong, the next change must get its chance
            cause = f"The files could not be read ({type(error).__name__}: {error})."
            self.faults = [_fault(cause, "undo your last change, and report this as a bug.")]
        else:
            warnings = stage.project.warnings
            self.faults = self._placed([w for w in warnings if _identity(w) not in self._known_warnings])

    def _placed(self, findings: Sequence[Finding]) -> list[Json]:
        return [
            _fault(f"{finding.cause}.", f"{finding.fix}.")
            | {
                "place": f"{finding.path.name}, line {finding.line}:",
                "file": BOARD if finding.path == self.board_path else DECK,
                "line": finding.line,
                "is_warning": finding.is_warning,
            }
            for finding in findings
        ]


def stamp(path: Path) -> tuple[int, int] | None:
    """Changes when the file does."""
    try:
        return path.stat().st_mtime_ns, path.stat().st_size
    except (OSError, ValueError):  # missing, or not a name that a file can have
        return None


def _identity(finding: Finding) -> object:
    """What stays the same when it only moves to another line."""
    return finding.fault and (finding.fault.kind, finding.fault.setting, repr(finding.fault.values))


def _fault(cause: str, fix: str) -> Json:
    return {"place": "", "file": "", "line": 0, "cause": cause, "fix": fix, "is_warning": False}
