"""Finds the cause of a syntax error. Python often notices a missing bracket only many lines later."""

import re

from operation.config.fault import Fault, Kind
from operation_tools.project.literals.pieces import code_of
from operation_tools.project.literals.values import BACKSLASH

APOSTROPHE = Kind("the apostrophe in {name} ends its quotes early", 'write "{name}", in double quotes')
NO_QUOTE = Kind("a {quote} is missing", "put the same straight quote at both ends of the text")
NOT_CLOSED = Kind("a {closer} is missing", "add one, to close the {opener} on this line")
NOT_OPENED = Kind("a {opener} is missing", "add one, to go with the {closer}")
NOT_PYTHON = Kind("syntax error: {reason}", "write NAME = value, and check the commas, quotes and brackets")

_NAME_WITH_AN_APOSTROPHE = re.compile(r"""[=(\[,]\s*'([^'",]*\w'[^\W\d][^",]*)'\s*(?:[,)\]#]|$)""")


def explain(text: str, error: Exception) -> tuple[int, Fault]:
    """The line in `text`, from 1, and what is wrong there."""
    line = getattr(error, "lineno", None) or 1
    source = "".join(text.split("\n")[line - 1 : line]).strip()
    if name := _NAME_WITH_AN_APOSTROPHE.search(source):
        return line, Fault(APOSTROPHE, name=name[1])
    code = code_of(text)
    if quote := re.search('"', code) or re.search("'", code):  # a lone ' may only be an apostrophe
        return text.count("\n", 0, quote.start()) + 1, Fault(NO_QUOTE, quote=quote[0])
    for opener, closer in ("()", "[]"):
        if surplus := code.count(opener) - code.count(closer):
            line = text.count("\n", 0, _odd_bracket(code, opener, closer)) + 1
            if code.split("\n")[line - 1].rstrip() == closer:
                line = 1  # it ends the setting's whole list, which begins there
            return line, Fault(NOT_CLOSED if surplus > 0 else NOT_OPENED, opener=opener, closer=closer)
    if "\\" in source:
        return line, Fault(BACKSLASH, text=source)
    return line, Fault(NOT_PYTHON, reason=getattr(error, "msg", "too deeply nested"))


def _odd_bracket(code: str, opener: str, closer: str) -> int:
    """The place of a bracket that has no partner."""
    places = [place for place, letter in enumerate(code) if letter in (opener, closer)]
    if code.count(opener) < code.count(closer):  # the same search, from the other end
        places, opener = places[::-1], closer
    unpaired = []
    for place in places:
        if code[place] == opener:
            unpaired.append(place)
        elif len(unpaired) > 1 and place == places[-1] and _is_outside(code, place, unpaired[-1]):
            return unpaired[-1]  # an inner list was about to take the bracket of the list that it is in
        elif unpaired:
            unpaired.pop()
    return unpaired[0]


def _is_outside(code: str, place: int, other: int) -> bool:
    """Whether the line that `place` is on is less indented than the other's."""
    line, other_line = (code[: at + 1].rpartition("\n")[2] for at in (place, other))
    return len(line) - len(line.lstrip()) < len(other_line) - len(other_line.lstrip())
