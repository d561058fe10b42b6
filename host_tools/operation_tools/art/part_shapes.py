"""A hole in the shape of a part, at any place and size. It can stand for any hole of our own layouts."""

import math
from functools import lru_cache
from typing import NamedTuple

from . import parts, sites
from .measures import bounds, middle
from .model import Box, Part, PartShape, Point, Polygon, Site
from .outlines import along_edge, around, moved, slot, stretched
from .room import centred

_SMALLEST_SCALE = 0.6  # the parts on a robot with 24 holes are a little larger
_SQUEEZED_SCALE = 0.3
_EVEN_STRETCH = 0.03  # rounding a hole's width and height can make its two scales differ this much
_LEVEL_MM = 1  # a band that rises less than this is meant to be level


class _Fit(NamedTuple):
    """A hole round (0, 0), and how its part lies in it."""

    outline: Polygon
    centre: Point
    scale: float  # 0 if there is too little room for the part
    route: tuple[Point, ...] = ()  # a band's


def outline(shape: PartShape) -> Polygon:
    return moved(_fit(shape).outline, middle(shape.box))


def is_made_for(shape: PartShape, part: Part) -> bool:
    """Whether it has this part's shape, and is large enough to leave its gap all round the part."""
    return shape.part == part and _fit(shape).scale > 0


@lru_cache
def site(name: str, shape: PartShape) -> Site:
    """With the part that it is made for."""
    fit, at = _fit(shape), middle(shape.box)
    (centre,) = moved([fit.centre], at)
    if shape.part is parts.BAND:
        return sites.band_site(name, centre, outline(shape), moved(fit.route, at))
    return sites.part_site(name, shape.part, centre, fit.scale, cavity=outline(shape))


def _fit(shape: PartShape) -> _Fit:
    box = centred(shape.box.width, shape.box.height)  # so that a hole which has only moved is in the cache
    if shape.part is parts.BAND:
        return _fit_band(box, shape.gap_mm)
    return _fit_part(shape.part, box, shape.gap_mm)


@lru_cache
def _fit_part(part: Part, box: Box, gap_mm: float) -> _Fit:
    cut_line = sites.cut_line(part)
    usual = bounds(cut_line)
    across, down = (
        max((side_mm - 2 * gap_mm) / usual_mm, _SQUEEZED_SCALE)
        for side_mm, usual_mm in ((box.width, usual.width), (box.height, usual.height))
    )
    corners = [(x * across, y * down) for x, y in cut_line]
    step_mm = max(0.5, (box.width + box.height) / 500)  # a huge hole must be quick to refuse
    edge = along_edge(corners, step_mm)
    hole = around(edge, (0, 0), gap_mm)
    if (scale := min(across, down, sites.LARGEST_SCALE)) < _SMALLEST_SCALE:
        scale = 0
    elif abs(across - down) > _EVEN_STRETCH:  # the part itself is never stretched
        scale = sites.largest_scale(cut_line, 0, edge)
    *corners, centre = stretched((*hole, (0, 0)), bounds(hole), box)
    return _Fit(tuple(corners), centre, scale)


@lru_cache
def _fit_band(box: Box, gap_mm: float) -> _Fit:
    """The slot keeps its width, and slopes as much as it must to fill the box."""
    slot_mm = sites.slot_width_mm(gap_mm)
    width_mm, height_mm = box.width - slot_mm, box.height - slot_mm
    run_mm, rise_mm = max(1, width_mm), max(0, height_mm)
    for _ in range(10):  # the bow takes some of the box, so correct the guess until the route fills it
        reach = bounds(_route(run_mm, rise_mm))
        run_mm = max(1, run_mm + width_mm - reach.width)
        rise_mm = max(0, rise_mm + height_mm - reach.height)
    route = _route(run_mm, rise_mm if rise_mm > _LEVEL_MM else 0)
    hole = slot(route, slot_mm)
    drawn = bounds(hole)
    has_room = math.dist(route[0], route[-1]) >= sites.SHORTEST_BAND_MM and (
        max(drawn.width - box.width, drawn.height - box.height) < _LEVEL_MM
    )
    (centre,) = stretched([(0, 0)], drawn, box)
    return _Fit(stretched(hole, drawn, box), centre, float(has_room), stretched(route, drawn, box))


def _route(run_mm: float, rise_mm: float) -> tuple[Point, ...]:
    turn_deg = math.degrees(math.atan2(rise_mm, run_mm))
    return sites.bowed_route(sites.Spot((0, 0), band_mm=math.hypot(run_mm, rise_mm), band_turn_deg=turn_deg))
