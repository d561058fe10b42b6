"""The values that a setting may have: Python's literals, and a range of pins."""

import ast
import re
from itertools import pairwise

from operation.config.fault import Fault, Kind
from operation.config.setting_reader import LONGEST_RANGE
from operation_tools.project.literals.pieces import PIECE, code_of
from operation_tools.project.literals.settings_file import SettingsFile

_LARGEST_NUMBER = 10**30
_NOT_PLAIN = (ValueError, TypeError, MemoryError, RecursionError, OverflowError)
# After a backslash: a letter that is lost or that MicroPython refuses, or else one that may be meant.
_BACKSLASH = re.compile(r"\\(?:(?P<wrong>[abfrv](?=\w)|[^\0-\x7f])|(?P<doubtful>[nt](?=[a-z]))|.)", re.DOTALL)

HUGE_NUMBER = Kind("{setting}: a number is far too large", "write a smaller one")
NO_COMMA = Kind("{setting}: a comma is missing after this item", "add it after the bracket")
JOINED_NAMES = Kind("{setting}: a comma is missing between {first} and {second}", "add it")
NOT_A_RANGE = Kind("{setting}: this is not a plain range of pins", "write one alone, such as range(2, 14)")
NOT_PLAIN = Kind("{setting} is not a plain value", "write out the numbers, text or list, with no code")
BACKSLASH = Kind("in {text}, the backslash starts a code", "write / in its place, or two backslashes")


def evaluate(file: SettingsFile, name: str, node: ast.expr) -> None:
    """Puts the value in `file`, or notes why it is not one."""
    for part in ast.walk(node):
        match part:
            case ast.Constant(value=int() | float() as number) if number > _LARGEST_NUMBER:
                return file.note(part.lineno, Fault(HUGE_NUMBER, name))
    try:
        file.values[name] = _value_of(node)
    except _NOT_PLAIN:
        _note_not_plain(file, name, node)


def check_backslashes(file: SettingsFile, source: str, line: int) -> bool:
    """Whether a setting's text passes. Before n or t there is only a warning: a new line may be meant."""
    for piece in PIECE.finditer(source) if "\\" in source else ():
        is_raw = source.endswith("r", 0, piece.start())
        for code in _BACKSLASH.finditer(piece["quoted"] or ""):
            if code.lastgroup and not (is_raw and code[0].isascii()):
                fault = Fault(BACKSLASH, text=piece[0])
                file.note(line + source.count("\n", 0, piece.start()), fault, is_warning=not code["wrong"])
                if code["wrong"]:
                    return False
    return True


def check_commas(file: SettingsFile, name: str, source: str, line: int) -> None:
    """Python joins two quotations with no comma between them, which would make one player of two."""
    code = code_of(source)
    for first, second in pairwise(piece for piece in PIECE.finditer(source) if piece["quoted"]):
        if not code[first.end() : second.start()].strip():
            fault = Fault(JOINED_NAMES, name, first=first[0], second=second[0])
            file.note(line + source.count("\n", 0, first.end()), fault)


def _value_of(node: ast.expr) -> object:
    match node:
        case ast.Call(func=ast.Name(id="list" | "tuple"), args=[ast.Call() as inner], keywords=[]):
            return _value_of(inner)
        case ast.Call(func=ast.Name(id="range"), args=limits, keywords=[]):
            numbers = range(*map(ast.literal_eval, limits))
            if len(numbers) > LONGEST_RANGE:
                raise ValueError("a board has no room for such a list")
            return list(numbers)
    return ast.literal_eval(node)


def _note_not_plain(file: SettingsFile, name: str, value: ast.expr) -> None:
    for node in ast.walk(value):
        match node:
            case (
                ast.Call(func=ast.Tuple() | ast.List() as item)
                | ast.Subscript(value=ast.Tuple() | ast.List() as item)
            ):
                return file.note(item.end_lineno or item.lineno, Fault(NO_COMMA, name))
            case ast.Name(id="range"):
                return file.note(node.lineno, Fault(NOT_A_RANGE, name))
    code = (node for node in ast.walk(value) if isinstance(node, (ast.Name, ast.BinOp)))
    file.note(next(code, value).lineno, Fault(NOT_PLAIN, name))
