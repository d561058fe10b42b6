"""Quoted text that MicroPython would refuse or read differently, or that would not say what was meant."""

import ast
import re

from operation.config import deck_check
from operation_tools.project.literals.pieces import PIECE
from operation_tools.project.literals.settings_file import SettingsFile

_NO_BACKSLASH = "write / in its place, or two backslashes to keep one"
_PREFIXES = ("r", "u", "b", "br", "rb")  # MicroPython knows no capital ones
_SPACE_ONLY_TO_PYTHON = re.compile(r"[^\S \t\n\r\f\v]")
_KEPT_AS_TYPED = ("CURRENCY", "PATIENT", "PARTS")  # no check splits or strips these


def check(file: SettingsFile, name: str | None, source: str, line: int) -> bool:
    """Notes what it finds in one statement, and says whether it passed. A docstring has no `name`."""
    passed, done = True, 0
    for piece in PIECE.finditer(source):
        if not piece["quoted"]:
            continue
        line += source.count("\n", done, piece.start())
        done = piece.start()
        prefix = re.split(r"[^A-Za-z]", source[max(done - 2, 0) : done])[-1]
        if fault := _unreadable(name, prefix, piece[0]) or (name and _misread(name, prefix, piece[0])):
            file.note(line, *fault)
            passed = False
        elif name and (letter := _lost_letter(prefix, piece[0], "[nt](?=[a-z])")):
            # Only a warning, since "Broken\nheart" may be meant.
            fix = "write a space for both, or / in the backslash's place"
            file.note(line, _loses(piece[0], letter), fix, is_warning=True)
    return passed


def _unreadable(name: str | None, prefix: str, quoted: str) -> tuple[str, str] | None:
    if prefix.lower() in _PREFIXES and not prefix.islower():
        return f"MicroPython cannot read {prefix} before a quote", f"write {prefix.lower()}"
    for letter in _escaped(quoted):
        if letter == "N" and "r" not in prefix:
            return (
                "MicroPython cannot read \\N",
                "type the letter that it names, or / in the backslash's place",
            )
        if name and not letter.isascii():
            return f"MicroPython cannot read a backslash before {letter}", _NO_BACKSLASH
    return None


def _misread(name: str, prefix: str, quoted: str) -> tuple[str, str] | None:
    if letter := _lost_letter(prefix, quoted, r"[abfrv](?=\w)"):
        return _loses(quoted, letter), _NO_BACKSLASH
    if prefix not in ("", "r", "u") or name in _KEPT_AS_TYPED:
        return None
    try:
        text = ast.literal_eval(prefix + quoted)
    except SyntaxError:  # a quotation inside an f-string, which is refused as code
        return None
    if space := _SPACE_ONLY_TO_PYTHON.search(text):
        return f"MicroPython does not take {ascii(space[0])[1:-1]} for a space", "type a plain space"
    for letter in text if name not in deck_check.SETTINGS else "":
        # Names of pins and choices may be in either case, and only Python knows that ı is a small I.
        if not letter.isascii() and (
            plain := next(filter(str.isascii, (letter.upper(), letter.lower())), "")
        ):
            return f"MicroPython cannot read {letter} as {plain}", f"write {plain}"
    return None


def _escaped(quoted: str) -> list[str]:
    return re.findall(r"(?s)\\(.)", quoted)


def _lost_letter(prefix: str, quoted: str, pattern: str) -> str | None:
    """The first letter of a word that a backslash has turned into a control code."""
    return (
        None if "r" in prefix else next(filter(None, re.findall(rf"(?s)\\(?:({pattern})|.)", quoted)), None)
    )


def _loses(quoted: str, letter: str) -> str:
    return f"in {quoted}, Python takes \\{letter} for a control code, so the {letter} is lost"
