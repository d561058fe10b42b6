"""A design as the Design screen shows it, ready to be sent as JSON."""

import re
from dataclasses import asdict

from operation.config.deck_check import CARD_FIELDS, MOST_CARDS, misfit
from operation.display.kinds import SCREENS
from operation_tools import art
from operation_tools.art import spares
from operation_tools.art.picture_files import PUT_IT_THERE
from operation_tools.locale import words
from operation_tools.locale.words import say
from operation_tools.project.literals import Finding
from operation_tools.web.designer import board_edits, holes
from operation_tools.web.designer.draft import Draft
from operation_tools.web.designer.part_titles import PART_TITLES
from operation_tools.web.designer.sketch import Sketch
from operation_tools.web.session.feature import Json
from operation_tools.web.toy import scene

_PART_FIELD = len(CARD_FIELDS["OPERATIONS"])  # the table's column after the card's own
_CONTROLS = {
    "CHIP": "board",
    "MODEL": "board",
    "DISPLAY": "screen",
    "CONTACTS": "foil",
    "LANGUAGE": "language",
    "CURRENCY": "currency",
    "PATIENT": "patient",
    "NOSE_AT": "nose",
}


def view(draft: Draft, findings: list[Finding]) -> Json:
    sketch = draft.sketch()
    patient, deck, board = sketch.patient(), sketch.deck, board_edits.board_of(draft.board)
    return {
        "choices": _choices(),
        "settings": {
            "board": board_edits.name_of(draft.board),
            "screen": board.display or "",
            "foil": "shared" if draft.is_shared() else "" if misfit(board, deck) else "each",
            "language": deck.language,
            "currency": str(draft.deck.values.get("CURRENCY", deck.currency)),
            "patient": sketch.kind,
        },
        "verbs": [deck.words.REMOVE, deck.words.CONNECT],
        "most_cards": MOST_CARDS,
        "cards": [_card(sketch, index, site) for index, site in enumerate(patient.sites)],
        "sheet": {
            "width": patient.width,
            "height": patient.height,
            "backdrop": scene.backdrop(patient),
            "nose": asdict(patient.nose),
            "tray": asdict(patient.tray),
        },
        "findings": [_finding(finding, sketch) for finding in findings],
    }


def _choices() -> Json:
    """For each list to choose from, the value and the words of each line."""
    choices = {
        "board": board_edits.titles(),
        "screen": {name: _screen_title(name) for name in SCREENS} | {"": say("No screen")},
        "foil": {"each": say("A wire for each hole"), "shared": say("One wire for all the holes")},
        "language": dict.fromkeys(words.on_the_device(), ""),  # the browser knows their names
        "part": {name: say(PART_TITLES[name]) for name in spares.NAMED},
    }
    return {name: list(lines.items()) for name, lines in choices.items()}


def _screen_title(name: str) -> str:
    kind = "LCD" if name.startswith("lcd") else f"OLED {name.partition('-')[0].upper()}"
    return "{}, {} × {}".format(kind, *SCREENS[name].size)


def _card(sketch: Sketch, index: int, site: art.Site) -> Json:
    """A hole that cannot be built shows as its outline alone."""
    outline, part = sketch.own_holes[index] or site.cavity, sketch.parts[index]
    artwork = [*map(asdict, site.artwork), *scene.picture_layer(site.picture, clip=site.part)]
    drawn = {"artwork": artwork, "posts": list(map(asdict, site.posts)), "label": asdict(site.label)}
    named = str(part).strip().lower()
    return {
        "cells": list(map(str, sketch.cards[index])),
        "part": "" if part is None else named if named in spares.NAMED else str(part),
        "outline": outline,
        "frame": holes.frame_of(outline),
        "drawn": drawn if sketch.is_drawn[index] else None,
    }


def _finding(finding: Finding, sketch: Sketch) -> Json:
    """`at` names what it concerns: a control, "hole-2", "cell-2-0", or else nothing but its line."""
    setting, index, at = finding.setting, finding.item, []
    if index is None or setting in _CONTROLS:
        at = [_CONTROLS[setting]] if setting in _CONTROLS else []
    elif setting == "PARTS" or (setting == "OPERATIONS" and "PARTS" in finding.fix):
        at = [f"cell-{index}-{_PART_FIELD}"]
    elif setting == "OPERATIONS" and index < len(sketch.cards):
        at = [f"cell-{index}-{_field_of(finding.cause, sketch.cards[index])}"]
    elif setting == "HOLES":
        at = [f"hole-{index}"]
    if setting in ("HOLES", "NOSE_AT"):  # it takes two holes to overlap
        at += [f"hole-{int(number) - 1}" for number in re.findall(r'hole (\d+) \("', finding.cause)]
    return {
        "file": finding.path.name,
        "line": finding.line,
        "cause": finding.cause,
        # A browser has no folder to put a picture in.
        "fix": finding.fix.replace(PUT_IT_THERE, f'press "{say("Open…")}", and choose that picture'),
        "is_warning": finding.is_warning,
        "at": list(dict.fromkeys(at)),
    }


def _field_of(cause: str, card: list[object]) -> int:
    """A fault names its field, and a warning quotes it."""
    names = CARD_FIELDS["OPERATIONS"]
    named = (i for i, name in enumerate(names) if re.search(f"(^|: )the {name} ", cause))
    quoted = (i for i, cell in enumerate(card) if cause.startswith(f'"{cell}"'))
    return next(named, next(quoted, len(names) - 1 if "too wide" in cause else 0))
