"""Holes as a deck file writes them. A frame is (x, y, width, height), with x and y at its middle."""

import math
from collections.abc import Iterable, Sequence
from typing import Any

from operation_tools import art
from operation_tools.art import room, sites, spares
from operation_tools.art.design import OWN_PICTURE, USUAL_GAP_MM
from operation_tools.art.layout import Place
from operation_tools.art.measures import middle
from operation_tools.art.model import EDGE_MM, NOSE_MM
from operation_tools.art.offsets import simplified
from operation_tools.art.outlines import rectangle, rounded_hole

Frame = tuple[float, ...]

USUAL_DIFFICULTY = 0.5  # it gives a hole the usual gap
_NEW_SIZES_MM = ((26, 22), (24, 14), (14, 14))
_SHAPE_NAMES: dict[object, str] = {drawing: name for name, drawing in spares.SHAPES.items()}


def tidy(*numbers_mm: float, decimals: int = 1) -> Frame:
    """Rounded, and with no point where none is needed."""
    rounded = (round(number, decimals) for number in numbers_mm)
    return tuple(int(number) if number == int(number) else number for number in rounded)


def frame_of(outline: art.Polygon) -> Frame:
    box = art.bounds(outline)
    return tidy(*middle(box), box.width, box.height)


def framed(written: Any, outline: art.Polygon, frame: Frame) -> object:
    """A hole in a new frame, with the shape that it had. `outline` is empty for what is no hole."""
    if not outline:
        return tidy(*frame)
    if not isinstance(written[0], (list, tuple)):
        return (*tidy(*frame), *written[4:])
    old, (x, y, width, height) = art.bounds(outline), frame
    across, down, (old_x, old_y) = width / (old.width or 1), height / (old.height or 1), middle(old)
    corners = ((x + (at[0] - old_x) * across, y + (at[1] - old_y) * down) for at in written)
    # A size of 15 is 1 while it is being typed, and the shape must outlast that.
    return [tidy(*corner, decimals=2 if min(width, height) < 10 else 1) for corner in corners]


def outline_at(place: Place) -> art.Polygon:
    return sites.at_spot("", *place).cavity


def written_out(place: Place) -> tuple[object, ...]:
    """One of our own layouts' holes, as an entry in HOLES."""
    (gap_mm,) = tidy(sites.room_mm(place.difficulty))
    hole = (*frame_of(outline_at(place)), _SHAPE_NAMES.get(place.part, OWN_PICTURE))
    return hole if gap_mm == USUAL_GAP_MM else (*hole, gap_mm)


def as_corners(outline: art.Polygon) -> list[Frame]:
    return [tidy(*corner) for corner in simplified(outline, 0.1)]


def free_hole(
    taken: Sequence[art.Polygon], nose: art.Point, usual: Iterable[sites.Spot]
) -> tuple[object, ...]:
    """In the first usual spot that has room round it, or else as near the sheet's middle as there is room.

    With no room at all, the checks will say so.
    """
    taken_mask = room.together(taken) | room.disc(art.Circle(*nose, 0), NOSE_MM)
    for spot in usual:
        outline = outline_at(Place(spares.BLANK, spot._replace(centre=(0, 0)), USUAL_DIFFICULTY))
        if not room.stamp(art.offset(outline, art.FOIL_GAP_MM + 1), spot.centre) & taken_mask:
            return written_out(Place(spares.BLANK, spot, USUAL_DIFFICULTY))
    centre = (art.WIDTH_MM // 2, art.HEIGHT_MM // 2)
    places = [(x, y) for x in range(0, art.WIDTH_MM, 5) for y in range(0, art.HEIGHT_MM, 5)]
    places.sort(key=lambda place: math.dist(place, centre))
    outside_mask = room.off_the_sheet(EDGE_MM + 1)
    for gap_mm in (2 * art.FOIL_GAP_MM, art.FOIL_GAP_MM + 1):
        for width, height in _NEW_SIZES_MM:
            hole = rectangle(room.centred(width, height))
            with_gap = rounded_hole(0, 0, width + 2 * gap_mm, height + 2 * gap_mm)
            for at in places:
                if not room.stamp(with_gap, at) & taken_mask and not room.stamp(hole, at) & outside_mask:
                    return (*at, width, height)
    return (*centre, *_NEW_SIZES_MM[-1])
