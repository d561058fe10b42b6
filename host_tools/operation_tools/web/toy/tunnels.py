"""The way out of a cavity.

A flat screen has no "up" to lift a part in. So the cavity stretches into a winding tunnel, and the part has
to be steered along that. A higher fee has a longer tunnel with more bends, as well as a tighter cavity.
"""

import math
from functools import lru_cache

from operation_tools.art import HEIGHT_MM, WIDTH_MM, Patient, Point, Site
from operation_tools.art.measures import middle
from operation_tools.art.outlines import evenly, rounded
from operation_tools.art.pen import polar

STEP_MM = 1.5
LONGEST_MM = 125


@lru_cache
def route(site: Site, difficulty: float, patient: Patient) -> tuple[Point, ...]:
    """The tunnel's centre line: of all that stay on the board and off the nose, the one that ends best."""
    bends = 1 + round(2 * difficulty)
    size_mm = 2 * max(math.dist(corner, site.centre) for corner in site.part)
    # Bends that were closer together than the part is long would run into one straight tunnel.
    length_mm, sway_mm = max(42, 1.05 * size_mm * bends - 8) + 30 * difficulty, 11 - 2 * difficulty
    length_mm = min(length_mm, LONGEST_MM)
    wave = evenly(
        [(length_mm * i / 100, sway_mm * math.sin(math.pi * bends * i / 100)) for i in range(101)], STEP_MM
    )
    x, y = site.centre
    choices = [
        rounded(
            (x + along * cos - side * across * sin, y + along * sin + side * across * cos)
            for along, across in wave
        )
        for cos, sin in (polar(1, heading) for heading in range(0, 360, 15))
        for side in (1, -1)
    ]
    reach_mm = 2 + max(math.dist(corner, site.centre) for corner in site.cavity)
    tray = middle(patient.tray)
    return min(
        choices,
        key=lambda points: (
            sum(not _is_on_the_board(point, 6) for point in points),  # or the pointer could not follow
            sum(_is_in_the_way(point, reach_mm, patient) for point in points),
            math.dist(points[-1], tray),
        ),
    )


def _is_on_the_board(point: Point, margin_mm: float) -> bool:
    return margin_mm < point[0] < WIDTH_MM - margin_mm and margin_mm < point[1] < HEIGHT_MM - margin_mm


def _is_in_the_way(point: Point, reach_mm: float, patient: Patient) -> bool:
    (x, y), tray, nose = point, patient.tray, patient.nose
    return (
        not _is_on_the_board(point, reach_mm)
        or (
            -reach_mm < x - tray.x < tray.width + reach_mm and -reach_mm < y - tray.y < tray.height + reach_mm
        )
        or math.dist(point, (nose.x, nose.y)) < reach_mm + 4 * nose.radius
    )
