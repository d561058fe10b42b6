"""Reads what a deck file says about its patient's looks: PATIENT, NOSE_AT, HOLES and PARTS."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from operation.config.deck import Deck
from operation.config.deck_check import MOST_CARDS
from operation.config.setting_reader import Fault, shown

from . import design_check, part_shapes, picture_files, spares
from .model import BadPicture, Design, Image, Part, PartShape, Point, Polygon
from .outlines import rounded, rounded_hole
from .room import centred

__all__ = ["Design", "read_as_written", "read_design"]

PATIENTS = ("bear", "robot", "blank")
MOST_CORNERS = 200
OWN_PICTURE = "picture"  # as a hole's shape: that of the card's picture in PARTS
USUAL_GAP_MM = 3
_LEAST_GAP_MM, _MOST_GAP_MM = 2.5, 5
_A_HOLE = "write (x, y, width, height) in millimetres, or a list of three or more (x, y) corners"


def read_design(
    values: dict[str, object], deck: Deck, folder: Path
) -> tuple[Design, list[Fault], list[Fault]]:
    """The design, its faults and its warnings."""
    read = _DesignReader(values, len(deck.operations), folder)
    design = read.design()
    if not deck.operations:
        return design, read.faults, []
    faulty = {fault.setting for fault in read.faults}
    faults = read.faults + design_check.faults(deck, design, faulty)
    return design, faults, [] if faults else list(design_check.warnings(deck, design))


def read_as_written(values: dict[str, object], deck: Deck, folder: Path) -> Design:
    """Unchecked: a hole that cannot be read is empty, and such a picture is blank."""
    return _DesignReader(values, len(deck.operations), folder).design()


class _DesignReader:
    """Each method returns a usable value even after a fault, so that one pass finds all the faults."""

    def __init__(self, values: dict[str, object], operations: int, folder: Path) -> None:
        self.values = values
        self.operations = operations
        self.folder = folder
        self.faults: list[Fault] = []
        self.pictures: list[Path] = []
        self.robot_size = 0

    def design(self) -> Design:
        patient, nose_at, parts = self.patient(), self.nose_at(), self.parts()
        holes = self.holes(parts)
        outlines = tuple(part_shapes.outline(hole) if isinstance(hole, PartShape) else hole for hole in holes)
        shapes = tuple(hole if isinstance(hole, PartShape) else None for hole in holes)
        pictures = tuple(dict.fromkeys(self.pictures))
        return Design(patient, nose_at, outlines, parts, pictures, shapes, self.robot_size)

    def patient(self) -> str | Image:
        value = self.values.get("PATIENT")
        if value is None:
            return ""
        if isinstance(value, str) and value.strip().lower() in PATIENTS:
            return value.strip().lower()
        if isinstance(value, str) and (sized := re.fullmatch(r"robot +([0-9]{1,9})", value.strip().lower())):
            if 1 <= int(sized[1]) <= MOST_CARDS:
                self.robot_size = int(sized[1])
            else:
                fix = f'write "robot", or give him a size from 1 to {MOST_CARDS}, such as "robot 6"'
                self.faults.append(Fault("PATIENT", f"PATIENT cannot be {shown(value)}", fix))
            return "robot"
        return self._picture("PATIENT", value, PATIENTS) or "blank"

    def nose_at(self) -> Point | None:
        value = self.values.get("NOSE_AT")
        if numbers := _numbers(value, 2):
            return numbers[0], numbers[1]
        if value is not None:
            fix = "write (x, y) in millimetres from the top left, such as (128, 30)"
            self.faults.append(Fault("NOSE_AT", f"NOSE_AT cannot be {shown(value)}", fix))
        return None

    def holes(self, parts: Sequence[Part]) -> list[Polygon | PartShape]:
        """A faulty one is empty."""
        return [
            self._shaped_hole(value, item, parts) if _names_a_shape(value) else self._hole(value, item)
            for item, value in self._entries("HOLES", "(60, 90, 30, 22)")
        ]

    def parts(self) -> tuple[Part, ...]:
        return tuple(self._part(value, item) for item, value in self._entries("PARTS", '"key"'))

    def _entries(self, name: str, example: str) -> Iterator[tuple[int, object]]:
        value = self.values.get(name)
        if value is None:
            return
        if not isinstance(value, (list, tuple)) or _numbers(value, 4):
            fix = f"write a list in square brackets, with one for each operation: [{example}, ...]"
            self.faults.append(Fault(name, f"{name} cannot be {shown(value)}", fix))
            return
        if self.operations and len(value) != self.operations:
            cause = f"{name} lists {len(value)}, but OPERATIONS lists {self.operations}"
            self.faults.append(Fault(name, cause, "list one for each operation, in the same order"))
        yield from enumerate(value[: self.operations])

    def _hole(self, value: object, item: int) -> Polygon:
        cause, fix = f"{shown(value)} is not a hole", _A_HOLE
        if numbers := _numbers(value, 4):
            if min(numbers[2:]) > 0:
                return rounded_hole(*numbers)
            fix = "make its width and height, the last two numbers, 12 or more"
        elif isinstance(value, (list, tuple)) and len(value) > MOST_CORNERS:
            cause, fix = f"hole {item + 1} has {len(value)} corners", f"use {MOST_CORNERS} at most"
        elif isinstance(value, (list, tuple)) and all(_numbers(corner, 2) for corner in value):
            corners = rounded(value)
            # A corner may be written twice, as the first often is at the end.
            outline = tuple(c for c, after in zip(corners, corners[1:] + corners[:1]) if c != after)
            if len(outline) >= 3:
                return outline
        self.faults.append(Fault("HOLES", cause, fix, item))
        return ()

    def _shaped_hole(self, value: Any, item: int, parts: Sequence[Part]) -> Polygon | PartShape:
        shapes = {**spares.SHAPES, OWN_PICTURE: parts[item] if item < len(parts) else spares.BLANK}
        frame, name = _numbers(value[:4], 4), value[4].strip().lower()
        gap = _numbers(value[5:] or [USUAL_GAP_MM], 1)
        cause = f"{shown(value)} is not a hole"
        if not frame or min(frame[2:]) <= 0:
            fix = 'write (x, y, width, height, shape) in millimetres, such as (60, 90, 26, 24, "heart")'
        elif name not in shapes:
            cause = f"hole {item + 1} cannot have the shape {shown(value[4])}"
            fix = "write one of " + ", ".join(f'"{word}"' for word in sorted(shapes))
        elif not gap or not _LEAST_GAP_MM <= gap[0] <= _MOST_GAP_MM:
            fix = f"after its shape, write only the gap round the part: {_LEAST_GAP_MM} to {_MOST_GAP_MM} mm"
        else:
            return PartShape(shapes[name], centred(frame[2], frame[3], (frame[0], frame[1])), gap[0])
        self.faults.append(Fault("HOLES", cause, fix, item))
        return ()

    def _part(self, value: object, item: int) -> Part:
        if value is None:
            return spares.BLANK
        if isinstance(value, str) and value.strip().lower() in spares.NAMED:
            return spares.NAMED[value.strip().lower()]
        return self._picture("PARTS", value, tuple(spares.NAMED), item) or spares.BLANK

    def _picture(
        self, name: str, value: object, words: tuple[str, ...], item: int | None = None
    ) -> Image | None:
        """`words` are what else the setting takes."""
        if not isinstance(value, str) or "." not in value:
            self.faults.append(
                Fault(name, f"{name} cannot have {shown(value)}", self._advice(value, words), item)
            )
            return None
        try:
            path = picture_files.locate(value.strip(), self.folder)
            self.pictures.append(path)
            return picture_files.load(path, is_part=name == "PARTS")
        except BadPicture as bad:
            self.faults.append(Fault(name, f"the picture {shown(value)} {bad.cause}", bad.fix, item))
            return None

    def _advice(self, value: object, words: tuple[str, ...]) -> str:
        if isinstance(value, str) and value.strip().lower() == "none":
            return "write None, with a capital N and no quotes"
        if isinstance(value, str) and (close := picture_files.closest(value, self.folder, words)):
            return f'did you mean "{close}"? Use that name'
        listed = ", ".join(f'"{word}"' for word in sorted(words))
        by_hand = "" if words is PATIENTS else ", None to draw it by hand"
        return f'write a picture\'s whole name, with its ".png" or ".jpg"{by_hand}, or one of {listed}'


def _names_a_shape(hole: object) -> bool:
    return isinstance(hole, (list, tuple)) and len(hole) > 4 and isinstance(hole[4], str)


def _numbers(value: object, count: int) -> tuple[float, ...]:
    """Empty, unless the value is so many numbers, each of a size that could be meant as millimetres."""
    if not isinstance(value, (list, tuple)) or len(value) != count:
        return ()
    return tuple(value) if all(type(n) in (int, float) and abs(n) < 100_000 for n in value) else ()
