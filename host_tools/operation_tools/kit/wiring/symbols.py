"""Copies schemdraw's circuit symbols onto a sheet, so that they go into the PDF and the SVG alike."""

from itertools import groupby
from math import hypot, isnan

from schemdraw import Drawing
from schemdraw.segments import Segment, SegmentCircle, SegmentPoly

from operation_tools.art import Point
from operation_tools.kit.drawing.sheet import INK, WHITE, Sheet, Style

UNIT_MM = 5.5  # the size of schemdraw's unit, and so of its symbols
LINE = Style(None, INK, 0.35)
ARROW_MM = 1.1


def to_units(point: Point) -> Point:
    return point[0] / UNIT_MM, -point[1] / UNIT_MM


def to_mm(point: Point) -> Point:
    return point[0] * UNIT_MM, -point[1] * UNIT_MM


def copy_symbols(drawing: Drawing, sheet: Sheet) -> None:
    """Arcs are left out: the only one is the arrow that shows which way a switch moves."""
    for segment in drawing.get_segments():
        if isinstance(segment, Segment):
            # Schemdraw lifts the pen with a point that is not a number.
            for is_gap, run in groupby(map(to_mm, segment.path), lambda point: isnan(point[0])):
                if not is_gap:
                    _line(sheet, list(run), has_arrow=bool(segment.arrow))
        elif isinstance(segment, SegmentPoly):
            sheet.shape(map(to_mm, segment.verts), LINE)
        elif isinstance(segment, SegmentCircle):
            style = Style(WHITE if segment.fill else None, INK, LINE.width)
            sheet.circle(*to_mm(segment.center), segment.radius * UNIT_MM, style)


def _line(sheet: Sheet, points: list[Point], has_arrow: bool) -> None:
    sheet.line(points, INK, LINE.width)
    if has_arrow:
        (from_x, from_y), (x, y) = points[-2:]
        scale = ARROW_MM / hypot(x - from_x, y - from_y)
        back_x, back_y = (from_x - x) * scale, (from_y - y) * scale
        barbs = [(x + back_x - side * back_y, y + back_y + side * back_x) for side in (-0.35, 0.35)]
        sheet.shape([(x, y), *barbs], Style(INK, INK, 0.2))
