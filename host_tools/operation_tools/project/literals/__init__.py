"""Reads a board or deck file as people save and type them. It is parsed, and never run."""

import re
import unicodedata
from importlib.util import decode_source
from pathlib import Path

from operation.config.fault import Fault, Kind
from operation_tools.project.literals import parsing
from operation_tools.project.literals.settings_file import Finding, SettingsFile

__all__ = ["Finding", "SettingsFile", "parse_settings", "read_settings"]

LARGEST_FILE_BYTES = 64 * 1024
_INDENT_OF_A_SETTING = re.compile(r"^[ \t]+(?=[A-Za-z_]\w*[ \t]*=)", re.MULTILINE)

CANNOT_READ = Kind("the file cannot be read ({reason})", "check its name and permissions")
TOO_LARGE = Kind("the file is over 64 kB", "check that this is the right file: a real one is about 1 kB")
NOT_UTF8 = Kind("this line is not UTF-8 text", "open the file in Thonny or Notepad, and save it as UTF-8")


def read_settings(path: Path) -> SettingsFile:
    try:
        with path.open("rb") as stream:
            return parse_settings(path, stream.read(LARGEST_FILE_BYTES + 1))
    except OSError as error:
        file = SettingsFile(path)
        file.refuse(Fault(CANNOT_READ, reason=error.strerror))
        return file


def parse_settings(path: Path, data: bytes) -> SettingsFile:
    """`path` only names the file in its findings."""
    text, bad_line = _decoded(data)
    file = SettingsFile(path, _cleaned(text))
    if len(data) > LARGEST_FILE_BYTES:
        file.refuse(Fault(TOO_LARGE))
        return file
    parsing.read_values(file)  # even of a file that is refused, so that it is known as a board or a deck
    if bad_line:
        file.refuse(Fault(NOT_UTF8), bad_line)
    return file


def _decoded(data: bytes) -> tuple[str, int | None]:
    """The text, and the first line that is not text, if any is not."""
    try:
        text = data.decode()  # whatever a `# coding:` line says, since that outlasts a save as UTF-8
    except UnicodeDecodeError as error:
        try:
            text = decode_source(data)
        except (SyntaxError, UnicodeError, LookupError):
            return data.decode(errors="replace"), len(data[: error.start + 1].splitlines())
    return text, 1 if "\0" in text else None  # English in UTF-16 passes for UTF-8, with zeros in it


def _cleaned(text: str) -> str:
    """Text pasted from a web page brings spaces that only look like spaces, and some that do not show."""
    text = re.sub("[\ufeff\u200b\0]", "", text).rstrip("\x1a")
    text = re.sub(r"[^\S\n\t]", " ", re.sub(r"\r\n?", "\n", text))
    return _INDENT_OF_A_SETTING.sub("", unicodedata.normalize("NFC", text))
