"""What was read from a board or deck file, and what is wrong with it."""

import ast
from dataclasses import dataclass, field
from pathlib import Path

from operation.config.setting_reader import Fault

_LONGEST_TEXT = 400


@dataclass(frozen=True)
class Finding:
    """A fault or a warning, at its place in a file."""

    path: Path
    line: int
    cause: str
    fix: str
    is_warning: bool = False
    setting: str = field(default="", compare=False)  # what it is about, if a check found it
    item: int | None = field(default=None, compare=False)

    def __str__(self) -> str:
        kind = "warning" if self.is_warning else "error"
        return f"{self.path}:{self.line}: {kind}: {self.cause}. Fix: {self.fix}."


@dataclass(frozen=True)
class Slip:
    """A value that was read as its writer seems to have meant it."""

    line: int
    cause: str
    mended: str  # as Python wants it


@dataclass
class SettingsFile:
    """One file's settings, with the place of each."""

    path: Path
    text: str = ""  # cleaned, as it goes on the device
    values: dict[str, object] = field(default_factory=dict)
    nodes: dict[str, ast.expr] = field(default_factory=dict)
    unreadable: set[str] = field(default_factory=set)  # settings whose fault is already among the findings
    findings: list[Finding] = field(default_factory=list)
    # Faults too, but their fixes are worth giving only once the checks have passed what was meant.
    slips: dict[str, list[Slip]] = field(default_factory=dict)
    opened: bool = True

    def lines_of(self, setting: str, item: int | None = None) -> range:
        """The lines of a setting's value, or of one item in its list."""
        node = self.nodes.get(setting)
        if item is not None and isinstance(node, (ast.List, ast.Tuple)) and item < len(node.elts):
            node = node.elts[item]
        return range(node.lineno, (node.end_lineno or node.lineno) + 1) if node else range(1, 2)

    def line_of(self, setting: str, item: int | None = None) -> int:
        return self.lines_of(setting, item).start

    def note(self, line: int, cause: str, fix: str, is_warning: bool = False) -> None:
        self.findings.append(Finding(self.path, line, _printable(cause), _printable(fix), is_warning))

    def note_fault(self, fault: Fault, fix: str, is_warning: bool = False) -> None:
        line, cause = self.line_of(fault.setting, fault.item), _printable(fault.cause)
        self.findings.append(
            Finding(self.path, line, cause, _printable(fix), is_warning, fault.setting, fault.item)
        )

    def refuse(self, cause: str, fix: str) -> None:
        """For the wrong file altogether, of which nothing more is worth saying."""
        self.values, self.nodes, self.slips, self.findings, self.opened = {}, {}, {}, [], False
        self.note(1, cause, fix)


def _printable(text: str) -> str:
    """Messages quote the file, which can hold anything."""
    if len(text) > _LONGEST_TEXT:
        text = f"{text[: _LONGEST_TEXT // 2]}...{text[-_LONGEST_TEXT // 2 :]}"
    if text.isprintable():
        return text
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)
