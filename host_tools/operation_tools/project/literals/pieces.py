"""Tells a file's code from its comments and quoted text. Unlike `tokenize`, it carries on past mistakes."""

import re

QUOTED = "\0"  # stands for each letter of quoted text. It is taken out of a file's own text.

PIECE = re.compile(
    r"""
    (?P<comment> \#[^\n]* )
    | (?P<quoted>
        "{3} (?:\\.|[^\\])*? "{3} | '{3} (?:\\.|[^\\])*? '{3}
        | " (?:\\.|[^"\\\n])* " | ' (?:\\.|[^'\\\n])* '
    )
    | \\.  # so that no search for a closing quote starts from an escaped one
    """,
    re.VERBOSE | re.DOTALL,
)


def code_of(text: str) -> str:
    """The text with comments and quotations blanked out. Everything else keeps its place."""

    def blank(piece: re.Match[str]) -> str:
        return piece[0] if not piece.lastgroup else (QUOTED if piece["quoted"] else " ") * len(piece[0])

    return PIECE.sub(blank, text)
