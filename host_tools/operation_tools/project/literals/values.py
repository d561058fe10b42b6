"""The values that a setting may have: Python's literals, and a range of pins."""

import ast

from operation.config.deck_check import CARD_FIELDS
from operation.config.setting_reader import LONGEST_RANGE
from operation_tools.project.literals.settings_file import SettingsFile

_LARGEST_NUMBER = 10**30
_NOT_PLAIN = (ValueError, TypeError, MemoryError, RecursionError, OverflowError)


def evaluate(file: SettingsFile, name: str, node: ast.expr) -> None:
    """Puts the value in `file`, or notes why it is not one."""
    for part in ast.walk(node):
        match part:
            case ast.Constant(value=int() | float() as number) if number > _LARGEST_NUMBER:
                return file.note(part.lineno, f"{name}: a number is far too large", "write a smaller one")
    try:
        file.values[name] = _value_of(node)
    except _NOT_PLAIN:
        _note_not_plain(file, name, node)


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
                cause = f"{name}: a comma is missing after this {'card' if name in CARD_FIELDS else 'item'}"
                return file.note(item.end_lineno or item.lineno, cause, "add it after the bracket")
            case ast.Name(id="range"):
                fix = "write it alone, with the first pin and one past the last, such as range(2, 14)"
                return file.note(node.lineno, f"{name}: this is not a plain range of pins", fix)
            case ast.Name(id=other) if other in file.nodes:
                return file.note(node.lineno, f"{name}: {other} is not a value", "write the value itself")
    items = value.elts if isinstance(value, (ast.List, ast.Tuple)) else []
    code = next((item for item in items if not _is_plain(item)), value)
    file.note(
        code.lineno, f"{name} is not a plain value", "write out the numbers, text or list, with no code"
    )


def _is_plain(node: ast.expr) -> bool:
    try:
        ast.literal_eval(node)
    except _NOT_PLAIN:
        return False
    return True
