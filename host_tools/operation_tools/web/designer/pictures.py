"""The pictures that a deck's text names. This also works on text that has mistakes in it."""

import ast
import json
import re
import warnings
from collections.abc import Collection
from pathlib import Path, PureWindowsPath

from operation_tools.art.picture_files import plain
from operation_tools.project.literals import parse_settings
from operation_tools.project.literals.pieces import PIECE


def named_in(deck: bytes) -> list[str]:
    """All its quoted text that could be a file's name, with / between folders."""
    names = map(_name, PIECE.finditer(parse_settings(Path(), deck).text))
    return [name for name in dict.fromkeys(names) if re.search(r"\.\w+$", name, re.ASCII)]


def usage(deck: bytes, names: Collection[str]) -> dict[str, object]:
    """Of the pictures with these names: those that are used, and the patient. And those that it lacks."""
    file, named = parse_settings(Path(), deck), named_in(deck)
    used = [name for name in names if plain(name) in map(plain, named)]
    if file.findings or file.slips:  # a name may have lost its quotes
        code = PIECE.sub(lambda piece: "" if piece["comment"] else piece[0], file.text)
        used = [name for name in names if name in used or _as_a_value(plain(name)).search(plain(code))]
    patient = plain(_tidy(file.values.get("PATIENT")))
    return {
        "is_readable": file.opened,
        "used": used if file.opened else list(names),  # there is no telling, so none may be dropped
        "patient": next((name for name in names if plain(name) == patient), None),
        "missing": [name for name in named if plain(name) not in map(plain, names)],
    }


def renamed(deck: bytes, new_names: dict[str, str]) -> bytes:
    """A deck that names none of them is not touched, byte for byte."""
    by_plain_name = {plain(old): json.dumps(new) for old, new in new_names.items()}
    file = parse_settings(Path(), deck)
    changed = PIECE.sub(lambda piece: by_plain_name.get(plain(_name(piece)), piece[0]), file.text)
    if file.findings or file.slips:  # a name may have lost its quotes
        for old, new in new_names.items():
            changed = _as_a_value(old).sub(rf"\g<1>{new}", changed)
    return deck if changed == file.text or not file.opened else changed.encode()


def _as_a_value(name: str) -> re.Pattern[str]:
    """With any kind of quotes, or none. The group is what comes before the name."""
    return re.compile(rf"([=\[,][^\w#]*?){re.escape(name)}\b", re.IGNORECASE)


def _name(piece: re.Match[str]) -> str:
    try:
        with warnings.catch_warnings(action="ignore"):  # Python's own, about escapes
            return _tidy(ast.literal_eval(piece["quoted"] or "None"))
    except (SyntaxError, ValueError):
        return ""


def _tidy(value: object) -> str:
    return PureWindowsPath(value.strip()).as_posix() if isinstance(value, str) and value.strip() else ""
