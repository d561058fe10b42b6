"""Outlines worked out from other outlines: a cavity from its part, a slot from its centre line."""

import math
from collections.abc import Iterable, Sequence

from .model import Box, Circle, Point, Polygon
from .pen import box, flatten, polar

_RAYS = 96


def rounded(points: Iterable[Point]) -> Polygon:
    return tuple((round(x, 2), round(y, 2)) for x, y in points)


def circle(disc: Circle, corners: int = 48) -> Polygon:
    return moved((polar(disc.radius, 360 * i / corners) for i in range(corners)), (disc.x, disc.y))


def rectangle(area: Box) -> Polygon:
    right, bottom = area.x + area.width, area.y + area.height
    return (area.x, area.y), (right, area.y), (right, bottom), (area.x, bottom)


def moved(points: Iterable[Point], by: Point) -> Polygon:
    return rounded((x + by[0], y + by[1]) for x, y in points)


def stretched(points: Iterable[Point], old: Box, new: Box) -> Polygon:
    """The points, as they lie when the old box is moved and stretched to become the new one."""
    across, down = new.width / (old.width or 1), new.height / (old.height or 1)
    return rounded((new.x + (x - old.x) * across, new.y + (y - old.y) * down) for x, y in points)


def around(points: Sequence[Point], centre: Point, margin_mm: float) -> Polygon:
    """An outline that clears every point by the margin, with no inward corner too sharp for scissors."""
    rays = [polar(1, 360 * i / _RAYS) for i in range(_RAYS)]
    offsets = [(x - centre[0], y - centre[1]) for x, y in points]
    reaches = []
    for dx, dy in rays:
        # How far out this ray leaves the last of the discs drawn round the points.
        exits = (
            x * dx + y * dy + math.sqrt(margin_mm**2 - aside**2)
            for x, y in offsets
            if abs(aside := x * dy - y * dx) < margin_mm
        )
        reaches.append(max(margin_mm, max(exits, default=0)))
    for x, y in offsets:
        # A sharp tip can poke out between two rays, so both must reach past it.
        before = math.floor(math.atan2(y, x) / math.tau * _RAYS)
        for i in (before % _RAYS, (before + 1) % _RAYS):
            reaches[i] = max(reaches[i], math.hypot(x, y) + 0.1)
    for _ in range(4):
        # The harmonic mean of its neighbours puts a corner on the straight line between them.
        reaches = [
            max(reach, 2 / (1 / reaches[i - 1] + 1 / reaches[(i + 1) % _RAYS]))
            for i, reach in enumerate(reaches)
        ]
    return rounded((centre[0] + dx * reach, centre[1] + dy * reach) for (dx, dy), reach in zip(rays, reaches))


def rounded_hole(x: float, y: float, width: float, height: float) -> Polygon:
    """A circle, or two half circles with straight sides between them."""
    radius = min(width, height) / 2
    corners = flatten(box(x - width / 2, y - height / 2, width, height, radius), steps=10)
    return tuple(dict.fromkeys(rounded(corners)))


def slot(route: Sequence[Point], width_mm: float) -> Polygon:
    """A slot with round ends. The route must bend no tighter than half the width."""
    outline = []
    for side in (list(route), list(reversed(route))):
        for i, (x, y) in enumerate(side):
            before, after = side[max(i - 1, 0)], side[min(i + 1, len(side) - 1)]
            heading = math.degrees(math.atan2(after[1] - before[1], after[0] - before[0]))
            for turn in range(-90, 90, 15) if i == len(side) - 1 else (-90,):
                dx, dy = polar(width_mm / 2, heading + turn)
                outline.append((x + dx, y + dy))
    return rounded(outline)


def evenly(route: Sequence[Point], step_mm: float) -> list[Point]:
    """Points along a line, from its start, that are all the same distance apart."""
    points, to_next = [route[0]], step_mm
    for (ax, ay), (bx, by) in zip(route, route[1:]):
        length = math.hypot(bx - ax, by - ay)
        while to_next <= length:
            points.append((ax + (bx - ax) * to_next / length, ay + (by - ay) * to_next / length))
            to_next += step_mm
        to_next -= length
    return points


def along_edge(outline: Sequence[Point], step_mm: float) -> Polygon:
    """An outline's corners, and evenly spaced points all the way round it."""
    return (*outline, *evenly((*outline, outline[0]), step_mm))
