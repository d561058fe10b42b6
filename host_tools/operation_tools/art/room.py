"""Finds room on the sheet.

An area is a mask: one long number, with a bit for each half-millimetre square. So `a | b` is two areas
together, `a & b` is their overlap, and a shift moves one. That is quick enough to try thousands of places.
"""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache, reduce
from operator import or_

from .measures import bounds, spans
from .model import HEIGHT_MM, WIDTH_MM, Box, Circle, Point, Polygon
from .outlines import circle, rectangle

SQUARE_MM = 0.5
_BORDER_MM = 64  # round the sheet, so that a shape which hangs off one side does not come back on the other
_COLUMNS = round((WIDTH_MM + 2 * _BORDER_MM) / SQUARE_MM)


@lru_cache(256)
def mask(outline: Polygon) -> int:
    """The squares whose middles are inside the outline."""
    box, bits = bounds(outline), 0
    rows = range(_square(box.y), _square(box.y + box.height) + 1)
    for row in reversed(rows):
        inside = spans(outline, (row + 0.5) * SQUARE_MM - _BORDER_MM)
        bits = bits << _COLUMNS | sum((1 << _square(right)) - (1 << _square(left)) for left, right in inside)
    return bits << rows[0] * _COLUMNS


def together(outlines: Iterable[Polygon]) -> int:
    return reduce(or_, map(mask, outlines), 0)


def stamp(outline: Polygon, at: Point) -> int:
    """The mask of an outline that is drawn round (0, 0), put at a point that is `snapped`."""
    shift = round(at[1] / SQUARE_MM) * _COLUMNS + round(at[0] / SQUARE_MM)
    return mask(outline) << shift if shift >= 0 else mask(outline) >> -shift


def snapped(point: Point) -> Point:
    return round(point[0] / SQUARE_MM) * SQUARE_MM, round(point[1] / SQUARE_MM) * SQUARE_MM


def centred(width: float, height: float, at: Point = (0, 0)) -> Box:
    return Box(at[0] - width / 2, at[1] - height / 2, width, height)


def off_the_sheet(margin_mm: float) -> int:
    """All that is outside the sheet, or this close to its edge."""
    at = (WIDTH_MM / 2, HEIGHT_MM / 2)
    everywhere = centred(WIDTH_MM + 2 * _BORDER_MM, HEIGHT_MM + 2 * _BORDER_MM, at)
    inside = centred(WIDTH_MM - 2 * margin_mm, HEIGHT_MM - 2 * margin_mm, at)
    return mask(rectangle(everywhere)) ^ mask(rectangle(inside))


def disc(at: Circle, radius_mm: float) -> int:
    return mask(circle(Circle(at.x, at.y, radius_mm)))


def beside(outline: Polygon, own_mask: int, start: Point, headings_deg: Iterable[float]) -> Iterator[Point]:
    """For each heading, the place where an outline that slides from `start` has just left an area."""
    for heading in map(math.radians, headings_deg):
        at, step = snapped(start), 0
        while stamp(outline, at) & own_mask:
            step += 1
            slid_mm = step * SQUARE_MM
            at = snapped((start[0] + slid_mm * math.cos(heading), start[1] + slid_mm * math.sin(heading)))
        yield at


def _square(mm: float) -> int:
    return max(0, round((mm + _BORDER_MM) / SQUARE_MM))
