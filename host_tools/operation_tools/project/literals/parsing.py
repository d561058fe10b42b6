"""From a file's text to its values. Each setting is taken alone, so that one fault does not hide the next."""

import ast
import re
import warnings
from collections.abc import Iterator

from operation.config import thousands
from operation_tools.project.literals import quotations, slips, values
from operation_tools.project.literals.pieces import code_of
from operation_tools.project.literals.settings_file import SettingsFile

_START_OF_A_SETTING = re.compile(r"(?m)^(?<!\\\n)(?=[^\W\d]\w*[ \t]*[=:])")
_NAME_WITH_AN_APOSTROPHE = re.compile(r"""[=(\[,]\s*'([^'",]*\w'[^\W\d][^",]*)'\s*(?:[,)\]#]|$)""")


def read_values(file: SettingsFile) -> None:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # Python's own, about escapes
        for first_line, text in _parts(_with_straight_quotes(file)):
            _read_part(file, text, first_line)
    thousands.keep_as_text(file.values, file.text)
    for name in file.unreadable:
        file.slips.pop(name, None)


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
        text, found = slips.mend(setting[1], text, first_line, file.nodes)
        if found:
            file.slips.setdefault(setting[1], found)
    try:
        statements = ast.parse(text).body
    except (MemoryError, RecursionError, ValueError):
        return _give_up(file, text, first_line, SyntaxError("too deeply nested"))
    except SyntaxError as error:
        return _give_up(file, text, first_line, error)
    lines = [line.encode() for line in text.split("\n")]
    for statement in statements:
        source = _source_of(statement, lines)
        _take(file, ast.increment_lineno(statement, first_line - 1), source)


def _source_of(statement: ast.stmt, lines: list[bytes]) -> str:
    """`ast.get_source_segment` would split the text again for every statement."""
    own = lines[statement.lineno - 1 : statement.end_lineno]
    own[-1] = own[-1][: statement.end_col_offset]
    own[0] = own[0][statement.col_offset :]
    return b"\n".join(own).decode()


def _give_up(file: SettingsFile, text: str, first_line: int, error: SyntaxError) -> None:
    lines_before = (error.lineno or 1) - 1
    line = "".join(text.split("\n")[lines_before : lines_before + 1])
    file.note(first_line + lines_before, *_explained(error, line))
    file.unreadable.update(re.findall(r"(?m)^\w+", text))


def _explained(error: SyntaxError, line: str) -> tuple[str, str]:
    if "unicodeescape" in error.msg:
        return "a backslash starts a code that Python cannot read", "write / in its place"
    if name := _NAME_WITH_AN_APOSTROPHE.search(line):
        return f"the apostrophe in {name[1]} ends its quotes early", f'write "{name[1]}", in double quotes'
    if "unterminated" in error.msg:
        return "a quote is never closed", "put the same straight quote at both ends of the text"
    if "Exceeds the limit" in error.msg:
        return "a number is far too large", "write a smaller one"
    if re.search(r"\d'\d{3}", line):
        return "a number cannot have ' in it", "write it with digits only"
    if line.lstrip().startswith("```"):
        return "``` only marks where the code starts or ends on a web page", "remove this line"
    if line.lstrip().startswith("//"):
        return "// does not start a comment in Python", "write # in its place"
    if ";" in code_of(line):
        return "; does not separate items in Python", "write , in its place"
    if price := re.search(r"(\d+),-(?!\s*\d)", code_of(line)):
        return f"{price[0]} is not a number to Python", f"write {price[1]}, with digits only"
    if empty := re.fullmatch(r"(\w+)\s*=\s*", code_of(line)):
        return f"{empty[1]} has no value", "start its value on this line, or remove the line"
    return (
        f"syntax error: {error.msg.replace('. Perhaps', '; perhaps').rstrip('?')}",
        "write NAME = value, and check the commas, quotes and brackets",
    )


def _take(file: SettingsFile, statement: ast.stmt, source: str) -> None:
    match statement:
        case ast.Expr(value=ast.Constant(value=str())):  # a docstring is as good as a comment
            quotations.check(file, None, source, statement.lineno)
            return
        case ast.Assign(targets=[ast.Name(id=name)], value=node):
            pass
        case ast.AnnAssign(target=ast.Name(id=name), value=value):
            fix = "remove the : and the type after it" if value else "write = in place of the :"
            file.note(statement.lineno, f"{name} is not written as NAME = value", fix)
            file.unreadable.add(name)
            return
        case _:
            cause = "only comments and NAME = value lines are allowed"
            file.note(statement.lineno, cause, "rewrite or remove this line")
            file.unreadable.update(re.findall(r"^\w+", source))
            return
    if name in file.nodes:
        cause = f"{name} is set twice, here and on line {file.line_of(name)}"
        file.note(statement.lineno, cause, "remove one of the two")
        return
    file.nodes[name] = node
    if not code_of(source).split("=")[0].isascii() and name.isascii():  # Python takes Ｎ for N
        file.note(statement.lineno, f"MicroPython cannot read {name} in these letters", f"type {name} again")
    elif quotations.check(file, name, source, statement.lineno):
        values.evaluate(file, name, node)
    if name not in file.values:
        file.unreadable.add(name)
