"""Puts the checks' faults on their lines, and leaves out those that only follow from another."""

import re
from collections.abc import Iterable

from operation.config import board_check
from operation.config.setting_reader import Fault
from operation_tools.project import hints
from operation_tools.project.literals import Finding, SettingsFile

MOST_SHOWN = 50
# While a setting here is unknown, nothing can be said about those that it maps to.
_DEPENDENTS = {
    "CHIP": board_check.SETTINGS,
    "MODEL": board_check.SETTINGS,
    "OPERATIONS": ("HOLES", "PARTS"),
    "PATIENT": ("NOSE_AT", "HOLES"),
}


class Report:
    """Gathers one file's findings."""

    def __init__(self, file: SettingsFile, known: tuple[str, ...]) -> None:
        self._file = file
        self._known = known
        strangers = [name for name in file.nodes if name not in known][:MOST_SHOWN]
        self._guesses = {name: hints.setting(name, known) for name in strangers}
        misspelt = {guess for guess in self._guesses.values() if guess and guess not in file.nodes}
        self._unknown = (file.unreadable | misspelt) & set(known) if file.opened else set(known)
        self._faulty: set[str] = set()
        self._causes: dict[tuple[str, int], list[str]] = {}  # for each setting and line

    def knows(self, setting: str) -> bool:
        """False if the file tries to give the setting, or may do, in a way that could not be read."""
        if setting in self._unknown:
            return False
        has_strays = self._guesses or any(not finding.is_warning for finding in self._file.findings)
        return setting in self._file.values or not has_strays

    def add_faults(self, faults: Iterable[Fault]) -> None:
        file = self._file
        for fault in faults:
            if fault.setting in self._known and _depends_on(self._unknown, fault):
                continue
            fix, guess = fault.fix, self._guesses.get(fault.setting)
            if guess and guess not in file.nodes:
                fix = f"did you mean {guess}? Use that name"
            file.note_fault(fault, fix)
            self._faulty.add(fault.setting)
            for line in file.lines_of(fault.setting, fault.item) if fault.setting in file.slips else ():
                self._causes.setdefault((fault.setting, line), []).append(fault.cause)

    def add_warnings(self, warnings: Iterable[Fault]) -> None:
        doubtful = self._unknown | (self._faulty & set(self._known))
        for warning in warnings:
            if not _depends_on(doubtful, warning):
                self._file.note_fault(warning, warning.fix, is_warning=True)

    def findings(self) -> list[Finding]:
        """In the order of their lines. Where a check has refused what a slip meant, its fix stands alone."""
        file = self._file
        for name in list(file.slips):
            for slip in file.slips.pop(name):
                causes = self._causes.get((name, slip.line), [])[:MOST_SHOWN]
                # A refusal quotes the value, or its start and three dots.
                if not any(slip.mended.strip('"') in cause or "..." in cause for cause in causes):
                    file.note(slip.line, slip.cause, f"write {slip.mended}")
        return sorted(file.findings, key=lambda finding: finding.line)


def _depends_on(settings: set[str], fault: Fault) -> bool:
    named = {fault.setting, *re.findall(r"\b[A-Z_]{3,}\b", f"{fault.cause} {fault.fix}")}
    return any(name in named or fault.setting in _DEPENDENTS.get(name, ()) for name in settings)
