"""Drawing tools. Each makes or moves an SVG path of absolute M, L, C and Z."""

import math
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from .model import Drawing, Point, Shape

INK = "#3b2a36"
WHITE = "#ffffff"
_ARC = 0.5523  # handle length that makes a cubic curve a quarter circle

Segment = tuple[str, tuple[Point, ...]]


def segments(path: str) -> list[Segment]:
    """Parses a path: ("M", (point,)), ("L", (point,)), ("C", (handle, handle, point)) or ("Z", ())."""
    parsed = []
    for command, text in re.findall(r"([MLCZ])([^MLCZ]*)", path):
        numbers = [float(number) for number in text.split()]
        parsed.append((command, tuple(zip(numbers[::2], numbers[1::2]))))
    return parsed


def _path(parsed: Iterable[Segment]) -> str:
    return " ".join(
        " ".join([command, *(f"{round(x, 2):g} {round(y, 2):g}" for x, y in points)])
        for command, points in parsed
    )


def flatten(path: str, steps: int = 8) -> list[Point]:
    """Points along a path, `steps` to each line or curve."""
    points: list[Point] = []
    for command, given in segments(path):
        if command == "M":
            points += given
            start = given
        else:
            controls = (points[-1], *(given or start))
            points += [_bezier(controls, step / steps) for step in range(1, steps + 1)]
    return points


def _bezier(points: Sequence[Point], t: float) -> Point:
    while len(points) > 1:
        points = [(ax + (bx - ax) * t, ay + (by - ay) * t) for (ax, ay), (bx, by) in zip(points, points[1:])]
    return points[0]


def polyline(*points: Point) -> str:
    return _path(("L" if index else "M", (point,)) for index, point in enumerate(points))


def polygon(*points: Point) -> str:
    return polyline(*points) + " Z"


def curve(*points: Point) -> str:
    """A smooth line through the points."""
    padded = (points[0], *points, points[-1])
    parsed: list[Segment] = [("M", points[:1])]
    for before, start, end, after in zip(padded, padded[1:], padded[2:], padded[3:]):
        leave = (start[0] + (end[0] - before[0]) / 6, start[1] + (end[1] - before[1]) / 6)
        arrive = (end[0] - (after[0] - start[0]) / 6, end[1] - (after[1] - start[1]) / 6)
        parsed.append(("C", (leave, arrive, end)))
    return _path(parsed)


def oval(x: float, y: float, rx: float, ry: float | None = None, turn_deg: float = 0) -> str:
    ry = rx if ry is None else ry
    return warp(box(-1, -1, 2, 2, 1, scale=(rx, ry)), mover((x, y), 1, turn_deg))


def box(x: float, y: float, width: float, height: float, radius: float, scale: Point = (1, 1)) -> str:
    """A rectangle with round corners, stretched by `scale`."""
    right, bottom, r, k = x + width, y + height, radius, radius * (1 - _ARC)
    if not radius:
        return polygon((x, y), (right, y), (right, bottom), (x, bottom))
    parsed: list[Segment] = [
        ("M", ((x + r, y),)),
        ("L", ((right - r, y),)),
        ("C", ((right - k, y), (right, y + k), (right, y + r))),
        ("L", ((right, bottom - r),)),
        ("C", ((right, bottom - k), (right - k, bottom), (right - r, bottom))),
        ("L", ((x + r, bottom),)),
        ("C", ((x + k, bottom), (x, bottom - k), (x, bottom - r))),
        ("L", ((x, y + r),)),
        ("C", ((x, y + k), (x + k, y), (x + r, y))),
        ("Z", ()),
    ]
    return _path((c, tuple((px * scale[0], py * scale[1]) for px, py in points)) for c, points in parsed)


def star(radii: Sequence[float], repeats: int) -> str:
    """A polygon round (0, 0) whose corners take the radii in turn: a star, a cog or a nut."""
    count = len(radii) * repeats
    return polygon(*(polar(radii[i % len(radii)], 360 * i / count - 90) for i in range(count)))


def polar(radius: float, angle_deg: float) -> Point:
    return radius * math.cos(math.radians(angle_deg)), radius * math.sin(math.radians(angle_deg))


def solid(path: str, fill: str, width: float = 0.5) -> Shape:
    """Filled, and outlined in ink."""
    return Shape(path, fill, INK, width)


def tint(path: str, fill: str) -> Shape:
    return Shape(path, fill, None, 0)


def line(path: str, width: float = 0.5, colour: str = INK) -> Shape:
    return Shape(path, None, colour, width)


def dashes(path: str, width: float, colour: str) -> Shape:
    """Running stitch, three dashes to each curve of the path."""
    points = flatten(path, steps=12)
    pairs = zip(points[1::4], points[3::4])
    return line(" ".join(polyline(*ends) for ends in pairs), width, colour)


def warp(path: str, move: Callable[[Point], Point]) -> str:
    """The path, with each of its points moved."""
    return _path((command, tuple(map(move, points))) for command, points in segments(path))


def mover(to: Point, scale: float, turn_deg: float) -> Callable[[Point], Point]:
    """A function that scales and turns (clockwise) a point about (0, 0), then moves it."""
    cos, sin = polar(scale, turn_deg)
    return lambda p: (to[0] + p[0] * cos - p[1] * sin, to[1] + p[0] * sin + p[1] * cos)


def place(shapes: Iterable[Shape], to: Point = (0, 0), scale: float = 1, turn_deg: float = 0) -> Drawing:
    """A drawing with each of its points moved, as `mover` does it."""
    move = mover(to, scale, turn_deg)
    return tuple(Shape(warp(s.path, move), s.fill, s.stroke, round(s.width * scale, 2)) for s in shapes)


def both_sides(*shapes: Shape) -> Drawing:
    """The shapes, and their mirror images on the other side of x = 0."""
    return (*shapes, *(replace(s, path=warp(s.path, lambda p: (-p[0], p[1]))) for s in shapes))
