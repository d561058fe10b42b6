"""From a file's bytes to the text that goes on the device."""

import codecs
import re
import unicodedata

from operation_tools.project.literals.pieces import PIECE
from operation_tools.project.literals.settings_file import SettingsFile

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# What older editors save. The first, which Notepad calls ANSI, wins a tie.
_OLD_ENCODINGS = ("Windows-1252", "Mac Roman", "Windows-1251")
_CODING_LINE = re.compile(r"(?:.*\n)?[ \t]*#.*?coding[:=][ \t]*([-\w.]+)")
_STRAY_BYTE = re.compile("[\udc80-\udcff]")  # as "surrogateescape" keeps them
# In Windows-1252, É or ß before a sign such as ’ happens to be UTF-8 too, for one of these rare letters.
_UTF8_BY_CHANCE = re.compile("[\u0240-\u02af\u07c0-\u07ff]")
_GARBLED = re.compile(
    """
    [‡ˆƒ˜\ufffd] | [a-z][À-ÖØ-ÞŠŒŽŸ§‹‰]  # a rare sign, or a sign or capital inside a word
    | [À-ÿ]{4}  # nothing but accents
    | [A-Za-z][Ѐ-ӿ] | [Ѐ-ӿ][A-Za-z]  # two alphabets in one word
    """,
    re.VERBOSE,
)
_INDENT_OF_A_SETTING = re.compile(r"^[ \t]+(?=[A-Za-z_]\w*[ \t]*=)", re.MULTILINE)


def text_of(data: bytes, file: SettingsFile) -> str:
    """Any guess at the encoding that can change a setting is noted in `file`."""
    text = _as_unicode(data).replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
    if _STRAY_BYTE.search(text):
        text = _with_stray_bytes_read(text, file)
    # Text pasted from a web page brings spaces that only look like spaces, and some that don't show at all.
    text = re.sub(r"[^\S\n\t]", " ", re.sub("[\ufeff\u200b]", "", text))
    return _INDENT_OF_A_SETTING.sub("", unicodedata.normalize("NFC", text))


def _as_unicode(data: bytes) -> str:
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if not encoding and data[:2].count(0) == 1:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    return data.decode(encoding, "replace") if encoding else data.decode("utf-8", "surrogateescape")


def _with_stray_bytes_read(text: str, file: SettingsFile) -> str:
    """Each quotation and comment is taken alone, so that a stray byte in one spoils no other."""
    declared = _declared_encoding(text)
    encoding = declared or _likeliest_encoding(text)
    guesses: list[tuple[int, str]] = []

    def read(piece: re.Match[str]) -> str:
        if not _STRAY_BYTE.search(piece[0]) and not _UTF8_BY_CHANCE.search(piece[0]):
            return piece[0]
        reading = _reread(piece[0], encoding)
        if not piece["comment"] and not _is_docstring(piece):
            guesses.append((piece.start(), reading))
        return reading

    result = re.sub(PIECE.pattern + r"| [^\x00-\x7f]+", read, text, flags=PIECE.flags)
    if guesses and not declared:
        start, reading = guesses[0]
        cause = f"the file is not UTF-8, so {encoding} is a guess, which gives {reading}"
        file.note(text.count("\n", 0, start) + 1, cause, "save it as UTF-8, and check its letters", True)
    return result


def _likeliest_encoding(text: str) -> str:
    quoted = " ".join(piece[0] for piece in PIECE.finditer(text) if _STRAY_BYTE.search(piece["quoted"] or ""))
    return min(_OLD_ENCODINGS, key=lambda name: len(_GARBLED.findall(_reread(quoted or text, name))))


def _is_docstring(piece: re.Match[str]) -> bool:
    return piece[0].startswith(('"""', "'''")) and piece.string[piece.start() - 1 : piece.start()] in "\n"


def _declared_encoding(text: str) -> str | None:
    """What a first line such as `# coding: cp1250` names, unless the bytes make no sense in it."""
    line = _CODING_LINE.match(text)
    try:
        if line and _reread(line[0], line[1]).endswith(line[1]):
            return None if re.search("[\x80-\x9f\ufffd]", _reread(text, line[1])) else line[1]
    except (LookupError, ValueError):
        pass
    return None


def _reread(text: str, encoding: str) -> str:
    return text.encode("utf-8", "surrogateescape").decode(encoding, "replace")
