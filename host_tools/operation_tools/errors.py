"""The one way that a command gives up."""

import click


class Problem(click.ClickException):
    """Shown as its cause and its fix, with no traceback."""

    def __init__(self, cause: str, fix: str) -> None:
        super().__init__(f"{cause}\nFix: {fix[:1].upper()}{fix[1:]}")
        self.cause = cause
        self.fix = fix


def utf8_text(content: bytes, place: str, first_line: int = 1) -> str:
    """Without Notepad's byte-order mark. MicroPython reads only UTF-8, whatever a coding line says."""
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = first_line + error.object.count(b"\n", 0, error.start)
        raise Problem(f"{place}, line {line}: this is not UTF-8 text.", "Save it as UTF-8.")
