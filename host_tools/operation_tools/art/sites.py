"""Makes a Site: a hole that suits a part, or a part that suits a hole."""

import heapq
import math
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from . import parts, spares
from .labels import label
from .measures import area, bounds, deepest, spans
from .model import Box, Circle, Drawing, Image, Part, Picture, Point, Polygon, Site
from .offsets import core, offset
from .outlines import along_edge, around, circle, evenly, moved, rectangle, rounded, slot
from .pen import WHITE, curve, flatten, mover, place, polar, polygon, solid, tint
from .room import centred

LARGEST_SCALE = 2.2
SHORTEST_BAND_MM = 7  # from post to post
_BORDER_MM = 0.7  # of white card round a part's drawing
_BLUNT_MM = 1.5
_HUB_MM = 3  # its radius: however thin a picture is, its part has card to glue the handle on
_LARGEST_BLANK_MM = 60


class Spot(NamedTuple):
    """A place for a hole on one of our own patients."""

    centre: Point
    scale: float = 1
    reach_mm: float = math.inf  # from the centre, which the part must stay within
    band_mm: float = 14  # from post to post
    band_turn_deg: float = 0


def room_mm(difficulty: float) -> float:
    """The gap all round a part, for the tweezers."""
    return 3.5 - difficulty


def slot_width_mm(gap_mm: float) -> float:
    """The slack band, and the gap on each side of it."""
    return 2 * (3.3 + gap_mm)


@lru_cache  # outlines are slow to work out, and saving a file in `operation play` changes few of them
def at_spot(name: str, part: Part, spot: Spot, difficulty: float) -> Site:
    if part is parts.BAND:
        route = bowed_route(spot)
        return band_site(name, spot.centre, slot(route, slot_width_mm(room_mm(difficulty))), route)
    reach_mm = max(math.hypot(*corner) for corner in cut_line(part))
    site = part_site(name, part, spot.centre, min(spot.scale, spot.reach_mm / reach_mm))
    return replace(site, cavity=around(along_edge(site.part, 0.5), spot.centre, room_mm(difficulty)))


@lru_cache
def in_hole(name: str, part: Part, hole: Polygon, difficulty: float) -> Site:
    widest = deepest(hole)
    if part is parts.BAND:
        route = band_route(hole)
        return band_site(name, route[len(route) // 2], hole, route)
    inner = core(hole, min(room_mm(difficulty), max(2.5, widest.radius / 3)))
    centre, box = (widest.x, widest.y), bounds(inner)
    if part is spares.BLANK and max(box.width, box.height) <= _LARGEST_BLANK_MM:
        stout = core(inner, _BLUNT_MM)  # grown again, it has lost what is too thin to cut out
        paper = solid(polygon(*offset(stout, _BLUNT_MM - _BORDER_MM)), WHITE, 0.6)
        return Site(name, centre, hole, offset(stout, _BLUNT_MM), (paper,), label(name, centre), ())
    edge = moved(along_edge(inner, 0.3), (-widest.x, -widest.y))
    turns = (0,) if isinstance(part, Image) else (0, -45, 45, 90)
    scales = {turn: largest_scale(cut_line(part), turn, edge) for turn in turns}
    turn = max(turns, key=lambda turn: scales[turn] * (1 if turn else 1.25))  # upright, unless much smaller
    return part_site(name, part, centre, scales[turn], turn, hole)


def largest_scale(outline: Polygon, turn_deg: float, edge: Polygon) -> float:
    """A cut line's corners are on evenly spaced rays. Each point of the edge limits the two beside it."""
    reaches, scale = [math.hypot(*corner) for corner in outline], LARGEST_SCALE
    for x, y in edge:
        ray = math.floor((math.degrees(math.atan2(y, x)) - turn_deg) / 360 * len(reaches))
        scale = min(scale, math.hypot(x, y) / max(reaches[(ray + i) % len(reaches)] for i in (0, 1)))
    return scale


def part_site(
    name: str, part: Part, centre: Point, scale: float, turn_deg: float = 0, cavity: Polygon = ()
) -> Site:
    edge = rounded(map(mover(centre, scale, turn_deg), cut_line(part)))
    site = Site(name, centre, cavity, edge, (), label(name, centre), ())
    if isinstance(part, Image):
        pixel_mm = _pixel_mm(part) * scale
        box = centred(part.width_px * pixel_mm, part.height_px * pixel_mm, centre)
        paper = place([tint(polygon(*cut_line(part)), WHITE)], centre, 0.98 * scale)
        return replace(site, artwork=paper, picture=Picture(part, box, edge))
    return replace(site, artwork=place(part, centre, scale, turn_deg))


@lru_cache
def cut_line(part: Part) -> Polygon:
    """Round (0, 0), at the size of our own drawings."""
    if isinstance(part, Image):
        points = [(x * _pixel_mm(part), y * _pixel_mm(part)) for x, y in _edge_px(part)]
        points += circle(Circle(0, 0, _HUB_MM))
    else:
        points = _points(part)
    return around(points, (0, 0), _BORDER_MM)


def _edge_px(image: Image) -> Polygon:
    """From the image's middle."""
    frame = rectangle(Box(0, 0, image.width_px, image.height_px))
    edge = image.solid or along_edge(frame, max(image.width_px, image.height_px) / 40)
    return moved(edge, (-image.width_px / 2, -image.height_px / 2))


@lru_cache
def _pixel_mm(image: Image) -> float:
    reach_px = max(math.hypot(*point) for point in _edge_px(image))
    return min(20 / image.width_px, 16 / image.height_px, 10.5 / reach_px)


def _points(drawing: Drawing) -> list[Point]:
    """Every corner, and enough between them that an outline cannot dip in along a straight side."""
    lines = [flatten(shape.path, steps=10) for shape in drawing]
    return [point for line in lines for point in (*line, *evenly(line, 0.6))]


def band_site(name: str, centre: Point, cavity: Polygon, route: tuple[Point, ...]) -> Site:
    posts = tuple(Circle(x, y, 1.3) for x, y in (route[0], route[-1]))
    slack, artwork = moved(cut_line(parts.BAND), route[0]), place(parts.BAND, route[0])
    return Site(name, centre, cavity, slack, artwork, label(name, centre), posts, route)


def bowed_route(spot: Spot) -> tuple[Point, ...]:
    """Bowed, so that the band has to be steered."""
    (x, y), half = spot.centre, spot.band_mm / 2
    dx, dy = polar(half, spot.band_turn_deg)
    bow = min(0.13, half / 140)
    ends = [(x + side * dx - dy * bow, y + side * dy + dx * bow) for side in (-1, 1)]
    return rounded(flatten(curve(ends[0], (x + dy * bow, y - dx * bow), ends[1]), steps=12))


@lru_cache
def band_route(hole: Polygon) -> tuple[Point, ...]:
    """The longest way through a hole that keeps the band off its edge."""
    widest = deepest(hole)
    inner = core(hole, min(6, widest.radius - 0.8))
    step_mm, box = max(0.5, math.sqrt(area(inner) / 2000)), bounds(inner or hole)
    squares = {
        (column, row)
        for row in range(int(box.y / step_mm), int((box.y + box.height) / step_mm) + 1)
        for left, right in spans(inner, row * step_mm)
        for column in range(math.ceil(left / step_mm), math.floor(right / step_mm) + 1)
    }
    if not squares:
        return ((widest.x, widest.y),)
    # The square that is furthest from any one is an end, and the furthest from that is the other.
    way = _way_to_furthest(squares, _way_to_furthest(squares, min(squares))[0])
    route = [(column * step_mm, row * step_mm) for column, row in (way if way[0] < way[-1] else way[::-1])]
    for _ in range(6):
        route[1:-1] = [((ax + bx) / 2, (ay + by) / 2) for (ax, ay), (bx, by) in zip(route, route[2:])]
    return rounded((*route[:-1:3], route[-1]))


def _way_to_furthest(squares: set[tuple[int, int]], start: tuple[int, int]) -> list[tuple[int, int]]:
    """Dijkstra's search. The way is given from its far end."""
    came_from: dict[tuple[int, int], tuple[int, int]] = {}
    queue = [(0.0, start, start)]
    while queue:
        length, square, before = heapq.heappop(queue)
        if square not in came_from:
            came_from[square] = before
            for i, j in ((i, j) for i in (-1, 0, 1) for j in (-1, 0, 1)):
                if (beside := (square[0] + i, square[1] + j)) in squares and beside not in came_from:
                    heapq.heappush(queue, (length + math.hypot(i, j), beside, square))
    way = [next(reversed(came_from))]
    while way[-1] != start:
        way.append(came_from[way[-1]])
    return way
