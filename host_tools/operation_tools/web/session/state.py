"""The part of a session that its features work on."""

from collections.abc import Callable

from operation_tools.errors import Problem
from operation_tools.locale import words
from operation_tools.project import Project
from operation_tools.web.session.design_folder import DesignFolder
from operation_tools.web.toy.toy import Toy


class SessionState:
    """A toy, and the files that it was built from."""

    def __init__(self, files: DesignFolder, seed: int | None) -> None:
        self.starting_files = self.files = files
        self._stage = files.stage
        self.toy = Toy(self.project, seed)
        self.wake: Callable[[], None] = lambda: None  # has the server send the news before its next tick

    @property
    def project(self) -> Project:
        return self._stage.project

    def faultless_project(self) -> Project:
        """For a print or a UF2 file, which must not be made from an earlier design without saying so."""
        if error := next((fault for fault in self.files.faults if not fault["is_warning"]), None):
            cause = words.say("The design has a fault to mend first.")
            fix = error["fix"][:1].upper() + error["fix"][1:]
            raise Problem(f"{cause} {error['place']} {error['cause']}", fix)
        return self.project

    def use(self, files: DesignFolder, saves: dict[str, bytes] | None = None) -> None:
        """Rebuilds the toy, unless it was built from these files and has these saves."""
        self.files = files
        if files.stage is not self._stage or saves not in (None, self.toy.board.files):
            self._stage = files.stage
            self.toy.rebuild(self.project, saves)
