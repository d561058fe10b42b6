"""Questions about outlines, which may be concave and may run either way round."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations

from .model import Box, Circle, Point, Polygon

Side = tuple[Point, Point]


def sides(outline: Sequence[Point]) -> Iterator[Side]:
    return zip(outline, (*outline[1:], *outline[:1]))


def bounds(points: Iterable[Point]) -> Box:
    xs, ys = zip(*points)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def middle(box: Box) -> Point:
    return box.x + box.width / 2, box.y + box.height / 2


def area(outline: Sequence[Point]) -> float:
    """Negative for an outline that runs anticlockwise on the sheet."""
    return sum(ax * by - bx * ay for (ax, ay), (bx, by) in sides(outline)) / 2


def contains(outline: Sequence[Point], point: Point) -> bool:
    return any(left <= point[0] < right for left, right in spans(outline, point[1]))


def spans(outline: Sequence[Point], y: float) -> Iterator[tuple[float, float]]:
    """Where a level line enters the outline, and where it leaves again."""
    crossings = sorted(
        ax + (bx - ax) * (y - ay) / (by - ay) for (ax, ay), (bx, by) in sides(outline) if (ay > y) != (by > y)
    )
    return zip(crossings[::2], crossings[1::2])


def distance_to_side(point: Point, side: Side) -> float:
    (ax, ay), (bx, by) = side
    x, y, dx, dy = point[0] - ax, point[1] - ay, bx - ax, by - ay
    along = x * dx + y * dy
    if along <= 0:
        return math.hypot(x, y)
    if along >= dx * dx + dy * dy:
        return math.hypot(x - dx, y - dy)
    return abs(x * dy - y * dx) / math.hypot(dx, dy)


def depth(outline: Sequence[Point], point: Point) -> float:
    """How far inside the outline a point is. Negative outside."""
    to_edge = min(distance_to_side(point, side) for side in sides(outline))
    return to_edge if contains(outline, point) else -to_edge


@lru_cache
def deepest(outline: Polygon) -> Circle:
    """The largest circle that fits inside. Of several as large, the one nearest the middle."""
    box = bounds(outline)

    def score(point: Point) -> float:
        return depth(outline, point) - math.dist(point, middle(box)) / 2000

    def climb(point: Point) -> Point:
        step_mm = 2.0
        while step_mm > 0.02:
            around = [
                (point[0] + i * step_mm, point[1] + j * step_mm) for i in (0, -1, 1) for j in (0, -1, 1)
            ]
            if (better := max(around, key=score)) == point:
                step_mm /= 2
            point = better
        return point

    starts = _midways(outline) + [(x, y) for y, x in _midways([(y, x) for x, y in outline])]
    x, y = max(map(climb, sorted(starts, key=score)[-3:]), key=score, default=outline[0])
    return Circle(round(x, 2), round(y, 2), depth(outline, (x, y)))


def _midways(outline: Sequence[Point]) -> list[Point]:
    box = bounds(outline)
    levels = (box.y + box.height * row / 40 for row in range(1, 40))
    return [((left + right) / 2, y) for y in levels for left, right in spans(outline, y)]


@lru_cache(1024)  # it is slow for holes with many corners, and an edit moves one hole at most
def distance(one: Polygon, other: Polygon) -> float:
    """The gap between two outlines: 0 if they overlap, or if one is inside the other."""
    if contains(one, other[0]) or contains(other, one[0]):
        return 0
    return min(_between(a, b) for a in sides(one) for b in sides(other))


@lru_cache
def crosses_itself(outline: Polygon) -> bool:
    """Touching counts: either way, scissors would make two holes of it."""
    last = len(outline) - 1
    return any(
        _between(one, other) < 1e-6
        for (i, one), (j, other) in combinations(enumerate(sides(outline)), 2)
        if j - i not in (1, last)
    )


def _between(one: Side, other: Side) -> float:
    if _straddles(one, other) and _straddles(other, one):
        return 0
    return min(distance_to_side(end, side) for ends, side in ((one, other), (other, one)) for end in ends)


def _straddles(ends: Side, line: Side) -> bool:
    (ax, ay), (bx, by) = line
    first, second = ((bx - ax) * (y - ay) - (by - ay) * (x - ax) for x, y in ends)
    return first * second < 0
