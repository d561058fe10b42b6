"""Takes people's names and this computer's paths out of text that will be posted in public."""

import getpass
import os
import platform
import re
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from operation.config.board_check import SETTINGS
from operation_tools.project.literals import parse_settings

_SOURCE_FILE = re.compile(r'(?<=File ")(?!operation/)[^"]*[/\\](?=[^"/\\]+\.py")')
_EMAIL = re.compile(r"[\w.+-]+@[\w-]+(\.[\w-]+)*")
_PATH = re.compile(
    r"""
    (?<![^\s"'`(=])                    # a word
    (?!operation/|saves/|[\d/]+(?!\S))  # that is not the game's own path, nor a fraction,
    [^\s"'`(=]* [/\\] \S               # has a slash in it,
    (?:[^"'`]|'\w)*                    # and may have spaces: so take all, up to a closing quote
    """,
    re.VERBOSE,
)


def scrub(text: str, ports: Iterable[str]) -> str:
    """Paths within the game stay, and so does the bare name of a file in a traceback."""
    for port in sorted(ports, key=len, reverse=True):
        if len(port) > len("COM10"):  # shorter ones, such as mpremote's c3, name nobody
            text = text.replace(port, "<port>")
    text = _EMAIL.sub("<address>", _PATH.sub("<path>", _SOURCE_FILE.sub("", text)))
    for name in sorted(_names(), key=len, reverse=True):
        text = re.sub(rf"(?<![^\W\d_]){re.escape(name)}(?![^\W\d_])", "<name>", text, flags=re.IGNORECASE)
    return text


def _names() -> set[str]:
    """Those of the account and of the computer."""
    names = {os.path.basename(os.path.expanduser("~")), platform.node().partition(".")[0]}
    with suppress(KeyError, OSError):  # an account that the system has no record of
        names.add(getpass.getuser())
        if sys.platform != "win32":
            import pwd

            names.update(pwd.getpwuid(os.getuid()).pw_gecos.partition(",")[0].split())
    return {name for name in names if name[1:]}


def settings_only(board_file: bytes) -> list[str]:
    """A board file's settings, with their line numbers. Comments and all else could hold anyone's name."""
    file = parse_settings(Path("board.py"), board_file)
    causes = {finding.line: finding.fault.kind.cause for finding in file.findings if finding.fault}
    # The slots stay empty, because their values would quote the file.
    shown = {line: f"(left out: {re.sub('{.*?}', '...', cause)})" for line, cause in causes.items()}
    for name, value in file.values.items():
        text = repr(value) if name in SETTINGS else "(not a setting: left out)"
        shown.setdefault(file.line_of(name), f"{name} = {text}")
    lines = [f"{number:3}  {text}" for number, text in sorted(shown.items())]
    return lines or ["It is missing, or sets nothing."]
