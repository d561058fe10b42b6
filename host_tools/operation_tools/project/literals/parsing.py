"""From a file's text to its values. Each setting is taken alone, so that one fault does not hide the next."""

import ast
import re
import warnings
from collections.abc import Iterator

from operation.config import thousands
from operation.config.fault import Fault, Kind
from operation_tools.project.literals import slips, syntax_errors, values
from operation_tools.project.literals.pieces import code_of
from operation_tools.project.literals.settings_file import SettingsFile

_START_OF_A_SETTING = re.compile(r"(?m)^(?<!\\\n)(?=[^\W\d]\w*[ \t]*[=:])")

NOT_A_SETTING = Kind("only comments and NAME = value lines are allowed", "rewrite or remove this line")
SET_TWICE = Kind("{setting} is set twice, here and on line {first}", "remove one of the two")


def read_values(file: SettingsFile) -> None:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # Python's own, about escapes
        for first_line, text in _parts(_with_straight_quotes(file)):
            _read_part(file, text, first_line)
    thousands.keep_as_text(file.values, file.text)
    file.slips = [(line, slip) for line, slip in file.slips if slip.setting not in file.unreadable]


def _with_straight_quotes(file: SettingsFile) -> str:
    lines, code, start = file.text.split("\n"), code_of(file.text), 0
    for index, line in enumerate(lines):
        if re.search("[\"'‘-„«»]", code[start : start + len(line)]):
            lines[index] = slips.straighten_quotes(file, line, index + 1)
        start += len(line) + 1
    return "\n".join(lines)


def _parts(text: str) -> Iterator[tuple[int, str]]:
    """Each setting with what follows it, and the line that it starts on."""
    start, line = 0, 1
    for code in _START_OF_A_SETTING.split(code_of(text)):
        part = text[start : start + len(code)]
        yield line, part
        start += len(part)
        line += part.count("\n")


def _read_part(file: SettingsFile, text: str, first_line: int) -> None:
    if setting := re.match(r"(\w+)[ \t]*=(?!=)", text):
        text = slips.add_quotes(file, setting[1], text, first_line)
    try:
        statements = ast.parse(text).body
    except (SyntaxError, MemoryError, RecursionError, ValueError) as error:
        line, fault = syntax_errors.explain(text, error)
        file.note(first_line + line - 1, fault)
        file.unreadable.update(re.findall(r"(?m)^\w+", text))
        return
    lines = text.split("\n")
    for statement in statements:
        source = "\n".join(lines[statement.lineno - 1 : statement.end_lineno])
        _take(file, ast.increment_lineno(statement, first_line - 1), source)


def _take(file: SettingsFile, statement: ast.stmt, source: str) -> None:
    match statement:
        case ast.Expr(value=ast.Constant(value=str())):  # a docstring is as good as a comment
            pass
        case ast.Assign(targets=[ast.Name(id=name)]) if name in file.nodes:
            file.note(statement.lineno, Fault(SET_TWICE, name, first=file.line_of(name)))
        case ast.Assign(targets=[ast.Name(id=name)], value=node):
            file.nodes[name] = node
            if name == "PLAYERS":
                values.check_commas(file, name, source, statement.lineno)
            if values.check_backslashes(file, source, statement.lineno):
                values.evaluate(file, name, node)
            if name not in file.values:
                file.unreadable.add(name)
        case _:
            file.note(statement.lineno, Fault(NOT_A_SETTING))
            file.unreadable.update(node.id for node in ast.walk(statement) if isinstance(node, ast.Name))
