"""Could this patient be cut out, wired and played? Each finding names its hole."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations

from operation.config.deck import Deck
from operation.config.setting_reader import Fault
from operation_tools.locale.words import in_english

from . import layout, part_shapes, parts, spares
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
_ON_THE_SHEET = f"keep x from {EDGE_MM} to {WIDTH_MM - EDGE_MM} and y from {EDGE_MM} to {HEIGHT_MM - EDGE_MM}"


def faults(deck: Deck, design: Design, faulty: set[str]) -> list[Fault]:
    """`faulty` has the settings that could not be read whole."""
    names = [f'hole {i} ("{o.name}")' if o.name else f"hole {i}" for i, o in enumerate(deck.operations, 1)]
    chosen = design.parts if design.parts and "PARTS" not in faulty else layout.default_parts(deck)
    found, sound = [], {}
    for item, hole in enumerate(design.holes):
        if hole and (wrong := flaw(hole, design.shapes[item], chosen[item])):
            found.append(Fault("HOLES", f"{names[item]} {wrong[0]}", wrong[1], item))
        elif hole:
            sound[item] = hole
    found += _crowding(sound, names)

    is_bear, most = design.patient == "bear", layout.MOST_ON_THE_BEAR
    if is_bear and len(names) > most and not design.holes and "HOLES" not in faulty:
        cause = f"the bear has room for {most} operations, but OPERATIONS lists {len(names)}"
        found.append(Fault("PATIENT", cause, 'write "robot", or place them yourself with HOLES'))

    if design.nose_at and not _is_on_the_sheet([design.nose_at]):
        found.append(Fault("NOSE_AT", "the nose is off the sheet, or too near its edge", _ON_THE_SHEET))
    elif not found and not faulty and (design.holes or design.nose_at):
        patient = layout.patient(deck, design)
        found += _on_the_nose(dict(enumerate(patient.holes)), (patient.nose.x, patient.nose.y), design, names)
    elif design.nose_at:
        found += _on_the_nose(sound, design.nose_at, design, names)
    return found


def _is_on_the_sheet(points: Sequence[Point]) -> bool:
    return all(EDGE_MM <= x <= WIDTH_MM - EDGE_MM and EDGE_MM <= y <= HEIGHT_MM - EDGE_MM for x, y in points)


def flaw(hole: Polygon, shape: PartShape | None, part: Part) -> tuple[str, str] | None:
    """What is wrong with a hole by itself, and the fix."""
    if not _is_on_the_sheet(hole):
        box = bounds(hole)
        reach = f"x {box.x:g} to {box.x + box.width:g}, y {box.y:g} to {box.y + box.height:g}"
        return f"is off the sheet, or too near its edge: it covers {reach}", _ON_THE_SHEET
    if shape and part_shapes.is_made_for(shape, part):
        return None  # it may be narrow, as a pencil is, but it leaves room for the tweezers all round
    if not shape and crosses_itself(hole):
        return "crosses itself", "list its corners in order, going once round the edge"
    if (across_mm := 2 * max(0, deepest(hole).radius)) < NARROWEST_MM - _ROUNDING_MM:
        cause = f"is too small for tweezers: the largest circle that fits in it is {across_mm:.1f} mm across"
        return cause, f"make it at least {NARROWEST_MM} mm both ways"
    if part is parts.BAND and math.dist(band_route(hole)[0], band_route(hole)[-1]) < SHORTEST_BAND_MM:
        return "is too small for the rubber band's two posts", "make it at least 14 mm wide and 24 mm long"
    return None


def _crowding(holes: dict[int, Polygon], names: list[str]) -> Iterator[Fault]:
    """One fault at most for each hole, so that a pile of them does not give hundreds."""
    named = set()
    for (first, one), (second, other) in combinations(holes.items(), 2):
        if second in named or distance(rectangle(bounds(one)), rectangle(bounds(other))) >= FOIL_GAP_MM:
            continue
        if (gap_mm := _gap_mm(*sorted((one, other)))) < FOIL_GAP_MM - _ROUNDING_MM:
            named.add(second)
            how = f"is {gap_mm:.1f} mm from" if gap_mm else "overlaps"
            cause = f"{names[second]} {how} {names[first]}" + ", too close for two pieces of foil" * bool(
                gap_mm
            )
            yield Fault("HOLES", cause, f"move or shrink one, to leave {FOIL_GAP_MM} mm between them", second)


@lru_cache(256)  # it is slow for holes with many corners, and an edit moves one hole at most
def _gap_mm(one: Polygon, other: Polygon) -> float:
    return distance(one, other)


def _on_the_nose(holes: dict[int, Polygon], nose: Point, design: Design, names: list[str]) -> Iterator[Fault]:
    needed_mm = NOSE_MM + RIM_MM
    for item, hole in holes.items():
        if -depth(hole, nose) < needed_mm - _ROUNDING_MM:
            cause = f"{names[item]} is on the nose, or too close to it for the LED's legs"
            fix = f"keep the hole's edge {needed_mm} mm from ({nose[0]:g}, {nose[1]:g}), or change NOSE_AT"
            yield Fault("HOLES", cause, fix, item) if design.holes else Fault("NOSE_AT", cause, fix)


def warnings(deck: Deck, design: Design) -> Iterator[Fault]:
    """For a design with no faults."""
    if not design.parts:
        yield from _stand_ins(deck)
    if not design.holes and not design.nose_at:
        return  # our own layouts have room for everything
    patient, setting = layout.patient(deck, design), "HOLES" if design.holes else "NOSE_AT"
    for item, (site, piece) in enumerate(zip(patient.sites, foil(patient))):
        name, line = f'hole {item + 1} ("{site.name}")', item if design.holes else None
        if not piece.tail:
            cause = f"{name} has no room beside it for a foil tail, to tape its wire to"
            yield Fault(setting, cause, "leave a space of 25 x 15 mm on one side of it", line)
        if not distance(plate(site.label), site.cavity):
            cause = f"{name} has no room beside it for its name, which would be cut away"
            yield Fault(setting, cause, "leave more space round it, or shorten the name", line)


def _stand_ins(deck: Deck) -> Iterator[Fault]:
    drawn_as = {
        item: f'"{operation.name}" ({next(word for word, one in spares.NAMED.items() if one is part)})'
        for item, (operation, part) in enumerate(zip(deck.operations, layout.default_parts(deck)))
        if operation.name
        and part is not parts.BAND
        and not spares.asked_for(in_english(deck, operation.name))
    }
    if drawn_as:
        cause = f"no drawing fits the name, so a stand-in is used for {', '.join(drawn_as.values())}"
        fix = "add PARTS, with a picture, one of our drawings or None for each operation"
        yield Fault("OPERATIONS", cause, fix, min(drawn_as))
