"""Reads on past curly or missing quotes, as in $200 or Funny Bone, so that the rest can be checked.

A value with no quotes is put in quotes. If the checks then refuse it, their fix is the one to give.
"""

import ast
import re
from collections.abc import Iterator

from operation.config.deck_check import CARD_FIELDS
from operation.config.fault import Fault, Kind
from operation.config.thousands import holds_whole_numbers
from operation_tools.project.literals.pieces import QUOTED, code_of
from operation_tools.project.literals.settings_file import SettingsFile

CURLY_QUOTES = Kind("curly quotes ({curly}) are not quotes to Python", "type straight ones ({straight})")
NO_QUOTES = Kind("{setting}: {text} needs quotes", 'write "{text}"')

_CURLY = "[‘’‚“”„«»]"
_CURLY_AT_AN_END = re.compile(rf"(?:(?<=[=(\[,])|^)(\s*)({_CURLY})|({_CURLY})(?=\s*(?:[,)\]#]|$))")
_ITEM = re.compile(r"(?:^|,)\s*([^,\s][^,\n]*)")
_ITEM_WITH_THOUSANDS = re.compile(r"(?:^|,)\s*([^,\s](?:[^,\n]|(?<=\d),(?=(?:\d{3}|00)\b))*)")


def straighten_quotes(file: SettingsFile, line: str, number: int) -> str:
    """For a line whose quotes do not pair up. Curly ones inside a name are left alone."""
    curly = dict.fromkeys(found[2] or found[3] for found in _CURLY_AT_AN_END.finditer(line))
    for straight in "\"'" if curly else "":
        mended = _CURLY_AT_AN_END.sub(rf"\1{straight}", line)
        if not re.search("[\"']", code_of(mended)):
            file.note(number, Fault(CURLY_QUOTES, curly=" ".join(curly), straight=straight))
            return mended
    return line


def add_quotes(file: SettingsFile, name: str, text: str, first_line: int) -> str:
    """`text` is `name = value`. It comes back with as many lines, and unchanged if Python can read it."""
    mended, done, line = [], 0, first_line
    for start, item in _items(name, code_of(text)):
        if item in file.nodes or re.search(rf'[{QUOTED}"\\;*{{}}]', item) or _is_one_value(item):
            continue
        if re.fullmatch(r"\d+( +\d+)+", item) and not holds_whole_numbers(name):
            continue  # it lacks a comma, which Python will say
        line += text.count("\n", done, start)
        file.slips.append((line, Fault(NO_QUOTES, name, text=item)))
        mended += [text[done:start], f'"{item}"']
        done = start + len(item)
    return "".join(mended) + text[done:]


def _items(name: str, code: str) -> Iterator[tuple[int, str]]:
    """What stands between the commas and brackets, and where."""
    expected = len(CARD_FIELDS[name]) if name in CARD_FIELDS else 1 if holds_whole_numbers(name) else None
    for group in re.finditer(r"[^=()\[\]]+", code):
        if group.start() == 0:
            continue
        before, after = code[group.start() - 1], code[group.end() : group.end() + 1]
        if before in ")]":
            continue
        items = list(_ITEM.finditer(group[0]))
        # 100,200 is two fees, unless the card has too many.
        if len(items) != expected and len(fewer := list(_ITEM_WITH_THOUSANDS.finditer(group[0]))) == expected:
            items = fewer
        for item in items:
            is_called_or_set = after in ("(", "[", "=") and item.end() == len(group[0])
            if not is_called_or_set:
                yield group.start() + item.start(1), item[1].rstrip()


def _is_one_value(item: str) -> bool:
    if re.fullmatch(r"[-+]?[1-9][0-9]*", item):  # even one that is too long for Python
        return True
    try:
        return not isinstance(ast.literal_eval(item), tuple)
    except (SyntaxError, ValueError, MemoryError, RecursionError, OverflowError):
        return item in ("-", "+")  # its number is on the next line
