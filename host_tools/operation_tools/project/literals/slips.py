"""Mends values as people type them, such as $200 or a name with no quotes, so that they can be checked.

Most are put in quotes. If the checks then refuse the value, their fix is the one to give.
"""

import ast
import re
from collections.abc import Container, Iterator

from operation.config.deck_check import CARD_FIELDS
from operation.config.thousands import holds_whole_numbers
from operation_tools.project.literals.pieces import QUOTED, code_of
from operation_tools.project.literals.settings_file import SettingsFile, Slip

_CURLY = "[‘’‚“”„«»]"
_CURLY_AT_AN_END = re.compile(rf"(?:(?<=[=(\[,])|^)(\s*)({_CURLY})|({_CURLY})(?=\s*(?:[,)\]#]|$))")
_ITEM = re.compile(r"(?:^|,)\s*([^,\s][^,\n]*)")
_ITEM_WITH_THOUSANDS = re.compile(r"(?:^|,)\s*([^,\s](?:[^,\n]|(?<=\d),(?=(?:\d{3}|00)\b))*)")
_NOTHING = ("none", "null", "nil", "false")


def straighten_quotes(file: SettingsFile, line: str, number: int) -> str:
    """For a line whose quotes do not pair up. Curly ones inside a name are left alone."""
    curly = dict.fromkeys(found[2] or found[3] for found in _CURLY_AT_AN_END.finditer(line))
    for straight in "\"'" if curly else "":
        mended = _CURLY_AT_AN_END.sub(rf"\1{straight}", line)
        if not re.search("[\"']", code_of(mended)):
            cause = f"curly quotes ({' '.join(curly)}) are not quotes to Python"
            file.note(number, cause, f"type straight ones ({straight}) in their place")
            return mended
    return line


def mend(name: str, text: str, first_line: int, settings: Container[str]) -> tuple[str, list[Slip]]:
    """`text` is `name = value`. It comes back with as many lines, and unchanged if Python can read it."""
    mended, slips, done, line = [], [], 0, first_line
    for start, item in _items(name, code_of(text)):
        if item in settings or re.search(rf'[{QUOTED}"\\;*{{}}]', item) or _is_one_value(item):
            continue
        cause, python = _in_python(name, item)
        line += text.count("\n", done, start)
        slips.append(Slip(line, f"{name}: {cause}", python))
        mended += [text[done:start], python]
        done = start + len(item)
    return "".join(mended) + text[done:], slips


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


def _in_python(name: str, item: str) -> tuple[str, str]:
    """What is wrong with an item, and how to write it."""
    if item.lower() in _NOTHING:
        return f"{item} is not a value", "None"
    if " //" in item:
        return "// does not start a comment in Python", item.replace("//", "#", 1)
    if re.fullmatch(r"0[0-9]{1,8}", item):
        return f"a number cannot start with 0, as {item} does", str(int(item))
    if name == "CONTACTS" and (run := re.fullmatch(r"([0-9]{1,2}) *(?:-|–|\.{2,3}|to) *([0-9]{1,2})", item)):
        first, last = int(run[1]), int(run[2])
        step = 1 if first <= last else -1
        return f"{item} is not a list to Python", ", ".join(map(str, range(first, last + step, step)))
    if re.fullmatch(r"[1-9][0-9]*(\s+[1-9][0-9]*)+", item) and not re.fullmatch(r"\d\s\d{3}", item):
        return f"{item} needs commas", ", ".join(item.split())
    return f"{item} needs quotes", f'"{item}"'
