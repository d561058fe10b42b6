"""Our own narrow font, and the pixels and lines of any text. "Ankle Bone to Knee Bone" fits on one line.

A glyph is six bytes: its width, then five columns from left to right. Bit 0 is a column's top pixel.
The glyphs are ASCII from the space on, and then EXTRA.
"""

from operation.interfaces import Callable

EXTRA = "£€¥ß✓►…□"

GLYPHS = (
    b"\x02\x00\x00\x00\x00\x00"  # space
    b"\x01\x5f\x00\x00\x00\x00"  # !
    b"\x03\x03\x00\x03\x00\x00"  # "
    b"\x05\x14\x3e\x14\x3e\x14"  # #
    b"\x05\x24\x2a\x7f\x2a\x12"  # $
    b"\x05\x26\x16\x08\x34\x32"  # %
    b"\x05\x36\x49\x56\x20\x50"  # &
    b"\x01\x03\x00\x00\x00\x00"  # '
    b"\x02\x3e\x41\x00\x00\x00"  # (
    b"\x02\x41\x3e\x00\x00\x00"  # )
    b"\x03\x0a\x04\x0a\x00\x00"  # *
    b"\x03\x08\x1c\x08\x00\x00"  # +
    b"\x02\x80\x60\x00\x00\x00"  # ,
    b"\x03\x08\x08\x08\x00\x00"  # -
    b"\x01\x40\x00\x00\x00\x00"  # .
    b"\x03\x60\x1c\x03\x00\x00"  # /
    b"\x04\x3e\x41\x41\x3e\x00"  # 0
    b"\x04\x00\x42\x7f\x40\x00"  # 1
    b"\x04\x62\x51\x49\x46\x00"  # 2
    b"\x04\x41\x49\x49\x36\x00"  # 3
    b"\x04\x1c\x12\x11\x7f\x00"  # 4
    b"\x04\x27\x45\x45\x39\x00"  # 5
    b"\x04\x3e\x49\x49\x30\x00"  # 6
    b"\x04\x01\x71\x09\x07\x00"  # 7
    b"\x04\x36\x49\x49\x36\x00"  # 8
    b"\x04\x06\x49\x49\x3e\x00"  # 9
    b"\x01\x24\x00\x00\x00\x00"  # :
    b"\x02\x80\x64\x00\x00\x00"  # ;
    b"\x03\x08\x14\x22\x00\x00"  # <
    b"\x03\x14\x14\x14\x00\x00"  # =
    b"\x03\x22\x14\x08\x00\x00"  # >
    b"\x04\x02\x51\x09\x06\x00"  # ?
    b"\x05\x3e\x41\x5d\x55\x1e"  # @
    b"\x04\x7e\x09\x09\x7e\x00"  # A
    b"\x04\x7f\x49\x49\x36\x00"  # B
    b"\x04\x3e\x41\x41\x22\x00"  # C
    b"\x04\x7f\x41\x41\x3e\x00"  # D
    b"\x04\x7f\x49\x49\x41\x00"  # E
    b"\x04\x7f\x09\x09\x01\x00"  # F
    b"\x04\x3e\x41\x49\x7a\x00"  # G
    b"\x04\x7f\x08\x08\x7f\x00"  # H
    b"\x03\x41\x7f\x41\x00\x00"  # I
    b"\x04\x20\x40\x41\x3f\x00"  # J
    b"\x04\x7f\x08\x14\x63\x00"  # K
    b"\x04\x7f\x40\x40\x40\x00"  # L
    b"\x05\x7f\x02\x0c\x02\x7f"  # M
    b"\x04\x7f\x06\x18\x7f\x00"  # N
    b"\x05\x3e\x41\x41\x41\x3e"  # O
    b"\x04\x7f\x09\x09\x06\x00"  # P
    b"\x05\x3e\x41\x51\x21\x5e"  # Q
    b"\x04\x7f\x09\x19\x66\x00"  # R
    b"\x04\x46\x49\x49\x31\x00"  # S
    b"\x05\x01\x01\x7f\x01\x01"  # T
    b"\x04\x3f\x40\x40\x3f\x00"  # U
    b"\x05\x0f\x30\x40\x30\x0f"  # V
    b"\x05\x7f\x20\x18\x20\x7f"  # W
    b"\x05\x63\x14\x08\x14\x63"  # X
    b"\x05\x03\x04\x78\x04\x03"  # Y
    b"\x04\x61\x59\x45\x43\x00"  # Z
    b"\x02\x7f\x41\x00\x00\x00"  # [
    b"\x03\x03\x1c\x60\x00\x00"  # backslash
    b"\x02\x41\x7f\x00\x00\x00"  # ]
    b"\x03\x02\x01\x02\x00\x00"  # ^
    b"\x04\x80\x80\x80\x80\x00"  # _
    b"\x02\x01\x02\x00\x00\x00"  # `
    b"\x04\x20\x54\x54\x78\x00"  # a
    b"\x04\x7f\x44\x44\x38\x00"  # b
    b"\x03\x38\x44\x44\x00\x00"  # c
    b"\x04\x38\x44\x44\x7f\x00"  # d
    b"\x04\x38\x54\x54\x58\x00"  # e
    b"\x03\x04\x7f\x05\x00\x00"  # f
    b"\x04\x18\xa4\xa4\x7c\x00"  # g
    b"\x04\x7f\x04\x04\x78\x00"  # h
    b"\x01\x7d\x00\x00\x00\x00"  # i
    b"\x02\x80\x7d\x00\x00\x00"  # j
    b"\x04\x7f\x10\x28\x44\x00"  # k
    b"\x02\x3f\x40\x00\x00\x00"  # l
    b"\x05\x7c\x04\x7c\x04\x78"  # m
    b"\x04\x7c\x04\x04\x78\x00"  # n
    b"\x04\x38\x44\x44\x38\x00"  # o
    b"\x04\xfc\x24\x24\x18\x00"  # p
    b"\x04\x18\x24\x24\xfc\x00"  # q
    b"\x03\x7c\x08\x04\x00\x00"  # r
    b"\x04\x48\x54\x54\x24\x00"  # s
    b"\x03\x04\x3e\x44\x00\x00"  # t
    b"\x04\x3c\x40\x40\x7c\x00"  # u
    b"\x05\x0c\x30\x40\x30\x0c"  # v
    b"\x05\x3c\x40\x30\x40\x3c"  # w
    b"\x04\x6c\x10\x10\x6c\x00"  # x
    b"\x04\x1c\xa0\xa0\x7c\x00"  # y
    b"\x04\x64\x54\x54\x4c\x00"  # z
    b"\x03\x08\x36\x41\x00\x00"  # {
    b"\x01\x7f\x00\x00\x00\x00"  # |
    b"\x03\x41\x36\x08\x00\x00"  # }
    b"\x04\x10\x08\x10\x08\x00"  # ~
    b"\x04\x48\x7e\x49\x41\x00"  # £
    b"\x05\x14\x3e\x55\x55\x41"  # €
    b"\x05\x29\x2a\x7c\x2a\x29"  # ¥
    b"\x04\x7e\x01\x45\x3a\x00"  # ß
    b"\x05\x18\x30\x18\x0c\x06"  # ✓
    b"\x04\x7f\x3e\x1c\x08\x00"  # ►
    b"\x05\x40\x00\x40\x00\x40"  # …
    b"\x04\x7e\x42\x42\x7e\x00"  # □
)

# The buttons' names, dark on light, for the line that says what each does now.
BUTTON_TAGS = (
    b"\xfe\xc6\xba\xc6\xfe\x82\xee\x92\xfe",  # OK
    b"\xfe\x82\xf6\xee\x82\xfe\x82\xaa\xba\xfe\x92\xee\x92\xfe\xfa\x82\xfa\xfe",  # NEXT
    b"\xfe\x82\xaa\xd6\xfe\x86\xea\x86\xfe\xc6\xba\xba\xfe\x82\xee\x92\xfe",  # BACK
)

_GLYPH_BYTES = 6  # its width, and then five columns
_FIRST_CODE, _LAST_CODE = 32, 126  # ASCII, from the space to the tilde. EXTRA's glyphs come after


def start_of(code: int) -> int:
    """Where a letter's columns are in GLYPHS."""
    return (code - _FIRST_CODE) * _GLYPH_BYTES + 1


def _glyph(code: int) -> bytes:
    start = start_of(code)
    return GLYPHS[start : start + GLYPHS[start - 1]]


BOX = _glyph(_LAST_CODE + 1 + EXTRA.find("□"))


def columns(letter: str) -> bytes:
    if _FIRST_CODE <= ord(letter) <= _LAST_CODE:
        return _glyph(ord(letter))
    if letter in EXTRA:
        return _glyph(_LAST_CODE + 1 + EXTRA.find(letter))
    from operation.display import accents  # most decks never need its tables, so they stay out of memory

    plain = accents.plain(letter)
    if not plain:
        return BOX
    return accents.accented(letter, render(plain))


def has(text: str) -> bool:
    return len(text.encode()) == len(text) or all(columns(letter) != BOX for letter in text)


def render(text: str) -> bytes:
    """The columns of a line of text, with one dark column between letters."""
    codes = text.encode()
    if len(codes) != len(text):
        return b"\0".join([columns(letter) for letter in text])
    # Plain ASCII, as nearly all is. Doing without two calls a letter halves the time of a redraw.
    glyphs, size, first = GLYPHS, _GLYPH_BYTES, _FIRST_CODE
    widths_at = [(code - first) * size for code in codes]
    return b"\0".join([glyphs[at + 1 : at + 1 + glyphs[at]] for at in widths_at])


def width(text: str) -> int:
    """The same as the length of `render(text)`. Wrapping asks often, so ASCII is measured with no drawing."""
    codes = text.encode()
    if len(codes) != len(text):
        return len(render(text))
    dots = max(0, len(codes) - 1)
    for code in codes:
        dots += GLYPHS[(code - _FIRST_CODE) * _GLYPH_BYTES]
    return dots


def wrap(text: str, *widths: int, measure: "Callable[[str], int]" = width) -> list[str]:
    """Split text into lines, which take the widths in turn. Only a word that fits no line is broken."""
    lines = [""]

    def fits(words: str, lines_on: int = 0) -> bool:
        return measure(words) <= widths[(len(lines) - 1 + lines_on) % len(widths)]

    for word in filter(None, text.split(" ")):  # a no-break space must not break
        if lines[-1] and fits(lines[-1] + " " + word):
            lines[-1] += " " + word
            continue
        if lines[-1] or (not fits(word) and fits(word, 1)):
            lines.append("")
        while not fits(word):
            end = 1
            while fits(word[: end + 1]):
                end += 1
            end = max(word[:end].rfind("-"), word[:end].rfind(":")) + 1 or end
            lines[-1:], word = [word[:end], ""], word[end:]
        lines[-1] = word
    return lines if lines[-1] else []
