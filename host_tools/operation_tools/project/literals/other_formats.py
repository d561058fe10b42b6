"""Says what a file is, when it is not a board or deck file at all."""

import re

from operation_tools.project.literals.pieces import QUOTED, code_of

_AS_TEXT = "save the settings from Thonny or Notepad, as plain text"
_AS_CARDS = (
    "write each row as a card in a .py file, such as "
    'OPERATIONS = [("Funny Bone", "Giggle Doctor", "remove", 200, 400)]'
)
_SIGNATURES = {
    (b"PK\x03\x04", b"\xd0\xcf\x11\xe0"): "a document, spreadsheet or zip file",
    (b"{\\rtf",): "a rich text document",
    (b"%PDF",): "a PDF",
    (b"\x89PNG", b"\xff\xd8\xff"): "a picture",
}


def recognise(data: bytes, text: str) -> tuple[str, str] | None:
    """The cause and the fix."""
    for starts, kind in _SIGNATURES.items():
        if data.startswith(starts):
            return f"this is {kind}, not a plain text file", _AS_TEXT
    if "\0" in text:
        return "this is not a plain text file", _AS_TEXT
    if text.lstrip().lower().startswith(("<!doctype", "<html")):
        return "this is a web page", "download the raw file, or copy its text into Thonny or Notepad"
    code = code_of(text).strip()
    if re.search(r"(?m)^[A-Z][A-Z_]*[ \t]*=", code):
        return None
    if re.match(rf"[\[\s]*{{\s*{QUOTED}+\s*:", code):
        return "this is JSON, not Python", "write each setting on its own line, as NAME = value"
    if _is_a_table(code):
        return "this is a spreadsheet's table (CSV), not Python", _AS_CARDS
    return None


def _is_a_table(code: str) -> bool:
    rows = [row for row in code.split("\n") if row.strip()]
    is_python = re.compile(rf"=|^\s*[(\[]|[(\[]\s*{QUOTED}").search
    cells = [row for row in rows if re.search(r"[,;\t|]", row.strip()) and not is_python(row)]
    return len(cells) > len(rows) / 2
