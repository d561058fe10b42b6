"""What the page needs to draw a design small, for its list, without opening it."""

import os
from collections.abc import Collection
from dataclasses import asdict
from pathlib import Path

from operation_tools import art
from operation_tools.project.literals import parse_settings
from operation_tools.web import Json
from operation_tools.web.designer import pictures
from operation_tools.web.designer.settings_text import Unreadable
from operation_tools.web.designer.sketch import Sketch

_NO_PICTURES = Path(os.devnull)  # as a folder. The page has them, and draws the patient's itself


def thumbnail(deck: bytes, names: Collection[str]) -> Json:
    picture = pictures.usage(deck, names)["patient"]
    sheet = {"width": art.WIDTH_MM, "height": art.HEIGHT_MM, "picture": picture, "shapes": [], "holes": []}
    try:
        patient = Sketch(parse_settings(Path(), deck).values, _NO_PICTURES).patient()
    except Unreadable:
        return sheet
    return sheet | {
        "shapes": [] if picture else list(map(asdict, patient.decoration)),
        "holes": patient.holes,
    }
