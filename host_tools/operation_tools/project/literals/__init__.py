"""Reads a board or deck file as people save and type them. It is parsed, and never run."""

from pathlib import Path

from operation_tools.project.literals import decoding, other_formats, parsing
from operation_tools.project.literals.settings_file import Finding, SettingsFile

__all__ = ["Finding", "SettingsFile", "parse_settings", "read_settings"]

LARGEST_FILE_BYTES = 64 * 1024


def read_settings(path: Path) -> SettingsFile:
    try:
        with path.open("rb") as stream:
            return parse_settings(path, stream.read(LARGEST_FILE_BYTES + 1))
    except OSError as error:
        file = SettingsFile(path)
        file.refuse(f"the file cannot be read ({error.strerror})", "check its name and permissions")
        return file


def parse_settings(path: Path, data: bytes) -> SettingsFile:
    """`path` only names the file in its findings."""
    file = SettingsFile(path)
    file.text = decoding.text_of(data, file)
    if other := other_formats.recognise(data, file.text):
        file.refuse(*other)
    elif len(data) > LARGEST_FILE_BYTES:
        file.refuse("the file is over 64 kB", "check that this is the right file: a real one is about 1 kB")
    else:
        parsing.read_values(file)
    return file
