"""Could this patient be cut out, wired and played? Each finding names its hole."""

import math
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Any

from operation.config.deck import Deck
from operation.config.fault import Fault, Kind
from operation_tools.locale.words import in_english

from . import layout, part_shapes, parts, room, spares
from .foils import foil
from .labels import plate
from .measures import bounds, crosses_itself, deepest, depth, distance
from .model import (
    EDGE_MM,
    FOIL_GAP_MM,
    HEIGHT_MM,
    NOSE_MM,
    RIM_MM,
    WIDTH_MM,
    Design,
    Part,
    PartShape,
    Point,
    Polygon,
)
from .outlines import rectangle
from .sites import SHORTEST_BAND_MM, band_route

NARROWEST_MM = 12  # a part of 7 mm, and the tweezers on each side of it
_ROUNDING_MM = 0.1
_NOSE_GAP_MM = NOSE_MM + RIM_MM

_HOLE, _NEIGHBOUR = 'hole {number} ("{name}")', 'hole {neighbour} ("{neighbour_name}")'
_LIMITS = "keep its middle at x from {left} to {right}, and y from {top} to {bottom}"
_MOVE_APART = f"move or shrink one, to leave {FOIL_GAP_MM} mm between them"
OFF_SHEET = Kind(_HOLE + " is off the sheet, or too near its edge", _LIMITS)
NOSE_OFF_SHEET = Kind("the nose is off the sheet, or too near its edge", _LIMITS)
TOO_LARGE = Kind(_HOLE + " is too large for the sheet", "make it at most {width} by {height} mm")
CROSSED = Kind(_HOLE + " crosses itself", "list its corners in order, going once round the edge")
TOO_SMALL = Kind(
    _HOLE + " is too small for tweezers: the largest circle that fits in it is {across:.1f} mm across",
    "make it at least {least} mm both ways",
)
TOO_SHORT = Kind(_HOLE + " is too small for the rubber band's two posts", "make it at least 14 by 24 mm")
OVERLAP = Kind(_HOLE + " overlaps " + _NEIGHBOUR, _MOVE_APART)
TOO_CLOSE = Kind(_HOLE + " is {gap:.1f} mm from " + _NEIGHBOUR + ", too close for their foil", _MOVE_APART)
ON_THE_NOSE = Kind(
    _HOLE + " is on the nose, or too close to it for the LED's legs",
    f"keep its edge {_NOSE_GAP_MM} mm from the nose, " + "which is at ({x:g}, {y:g}), or change {other}",
)
BEAR_IS_FULL = Kind("the bear has room for {most} operations, not {count}", 'write "robot", or add {other}')
NO_TAIL = Kind(_HOLE + " has no room beside it for a foil tail", "leave 25 x 15 mm on one side, for its wire")
NO_LABEL = Kind(_HOLE + " has no room beside it for its name", "leave more space, or shorten the name")
STAND_INS = Kind(
    "no drawing fits the name, so a stand-in is used for {names}",
    "add {other}, with a picture, one of our drawings or None for each operation",
)


def faults(deck: Deck, design: Design, faulty: set[str]) -> list[Fault]:
    """`faulty` has the settings that could not be read whole."""
    chosen = design.parts if design.parts and "PARTS" not in faulty else layout.default_parts(deck)
    found, sound = [], {}
    for item, hole in enumerate(design.holes):
        if hole and (wrong := flaw(hole, design.shapes[item], chosen[item])):
            found.append(_about_hole(wrong.kind, deck, design, item, **wrong.values))
        elif hole:
            sound[item] = hole
    found += _crowding(sound, deck, design)

    count, most = len(deck.operations), layout.MOST_ON_THE_BEAR
    if design.patient == "bear" and count > most and not design.holes and "HOLES" not in faulty:
        found.append(Fault(BEAR_IS_FULL, "PATIENT", other="HOLES", count=count, most=most))

    if design.nose_at and not _is_on_the_sheet([design.nose_at]):
        found.append(Fault(NOSE_OFF_SHEET, "NOSE_AT", **_limits(0, 0)))
    elif design.holes and "NOSE_AT" not in faulty:
        nose = layout.nose_at(layout.kind_of(deck, design), design, room.together(list(sound.values())))
        found += _on_the_nose(sound, nose, deck, design)
    elif design.nose_at and not found and not faulty:
        our_holes = dict(enumerate(layout.patient(deck, design).holes))
        found += _on_the_nose(our_holes, design.nose_at, deck, design)
    return found


def _about_hole(kind: Kind, deck: Deck, design: Design, item: int, **values: Any) -> Fault:
    """If the deck leaves the holes to us, only its nose can be to blame."""
    place = ("HOLES", item) if design.holes else ("NOSE_AT", None)
    return Fault(kind, *place, number=item + 1, name=deck.operations[item].name, **values)


def _is_on_the_sheet(points: Sequence[Point]) -> bool:
    return all(EDGE_MM <= x <= WIDTH_MM - EDGE_MM and EDGE_MM <= y <= HEIGHT_MM - EDGE_MM for x, y in points)


def _limits(width: float, height: float) -> dict[str, Any]:
    """Where the middle of something of this size can be, in whole millimetres."""
    left, top = (math.ceil(EDGE_MM + round(size / 2, 2)) for size in (width, height))
    return {"left": left, "right": WIDTH_MM - left, "top": top, "bottom": HEIGHT_MM - top}


def flaw(hole: Polygon, shape: PartShape | None, part: Part) -> Fault | None:
    """What is wrong with a hole by itself. The fault does not yet say which hole it is."""
    if not _is_on_the_sheet(hole):
        box, width, height = bounds(hole), WIDTH_MM - 2 * EDGE_MM, HEIGHT_MM - 2 * EDGE_MM
        if box.width > width or box.height > height:
            return Fault(TOO_LARGE, width=width, height=height)
        return Fault(OFF_SHEET, **_limits(box.width, box.height))
    if shape and part_shapes.is_made_for(shape, part):
        return None  # it may be narrow, as a pencil is, but it leaves room for the tweezers all round
    if not shape and crosses_itself(hole):
        return Fault(CROSSED)
    if (across_mm := 2 * max(0, deepest(hole).radius)) < NARROWEST_MM - _ROUNDING_MM:
        return Fault(TOO_SMALL, across=across_mm, least=NARROWEST_MM)
    if part is parts.BAND and math.dist(band_route(hole)[0], band_route(hole)[-1]) < SHORTEST_BAND_MM:
        return Fault(TOO_SHORT)
    return None


def _crowding(holes: dict[int, Polygon], deck: Deck, design: Design) -> Iterator[Fault]:
    """One fault at most for each hole, so that a pile of them does not give hundreds."""
    named = set()
    for (first, one), (second, other) in combinations(holes.items(), 2):
        if second in named or distance(rectangle(bounds(one)), rectangle(bounds(other))) >= FOIL_GAP_MM:
            continue
        if (gap_mm := distance(*sorted((one, other)))) < FOIL_GAP_MM - _ROUNDING_MM:
            named.add(second)
            values = {"gap": gap_mm, "neighbour": first + 1, "neighbour_name": deck.operations[first].name}
            yield _about_hole(TOO_CLOSE if gap_mm else OVERLAP, deck, design, second, **values)


def _on_the_nose(holes: dict[int, Polygon], nose: Point, deck: Deck, design: Design) -> Iterator[Fault]:
    for item, hole in holes.items():
        if -depth(hole, nose) < _NOSE_GAP_MM - _ROUNDING_MM:
            yield _about_hole(ON_THE_NOSE, deck, design, item, other="NOSE_AT", x=nose[0], y=nose[1])


def warnings(deck: Deck, design: Design) -> Iterator[Fault]:
    """For a design with no faults."""
    if not design.parts:
        yield from _stand_ins(deck)
    if not design.holes and not design.nose_at:
        return  # our own layouts have room for everything
    patient = layout.patient(deck, design)
    for item, (site, piece) in enumerate(zip(patient.sites, foil(patient))):
        if not piece.tail:
            yield _about_hole(NO_TAIL, deck, design, item)
        if not distance(plate(site.label), site.cavity):
            yield _about_hole(NO_LABEL, deck, design, item)


def _stand_ins(deck: Deck) -> Iterator[Fault]:
    drawn_as = {
        item: f'"{operation.name}" ({next(word for word, one in spares.NAMED.items() if one is part)})'
        for item, (operation, part) in enumerate(zip(deck.operations, layout.default_parts(deck)))
        if operation.name
        and part is not parts.BAND
        and not spares.asked_for(in_english(deck, operation.name))
    }
    if drawn_as:
        yield Fault(STAND_INS, "OPERATIONS", min(drawn_as), other="PARTS", names=", ".join(drawn_as.values()))
