"""Checks a board file and a deck file that are given as text or bytes."""

from pathlib import Path

import pytest

from operation_tools.project import BadFiles, check_files
from operation_tools.project.literals import parse_settings

PLATE = "CONTACTS = [2]\n"
CLASSIC = 'CURRENCY = "$"\n'


def sweep(cases, *quick):
    """As parameters, of which `make test` runs only the quick ones."""
    return [pytest.param(case, marks=() if case in quick else pytest.mark.sweep) for case in cases]


def read(board=PLATE, deck=None):
    files = {"board.py": board, "deck.py": CLASSIC if deck is None else deck}
    return check_files(*(parse_settings(Path(name), _bytes(content)) for name, content in files.items()))


def findings(board=PLATE, deck=None):
    """Of files that are refused."""
    with pytest.raises(BadFiles) as caught:
        read(board, deck)
    return caught.value.findings


def faults(board=PLATE, deck=None):
    return [finding for finding in findings(board, deck) if not finding.is_warning]


def said(fault):
    return ". ".join(fault.words())


def deck_with(name='"Nut"', fees="100, 200"):
    """A deck whose second card, on line 3, is written like this."""
    return (
        'OPERATIONS = [\n    ("Cog", "Fitter", "remove", 100,200),\n'
        f'    ({name}, "Fitter", "remove", {fees}),\n]\nPARTS = [None, None]\n'
    )


def _bytes(content):
    return content.encode() if isinstance(content, str) else content
