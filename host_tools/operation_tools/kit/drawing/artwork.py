"""Puts the virtual board's art on sheets, and the lines that say cut and fold."""

from collections.abc import Iterable
from dataclasses import replace

from operation_tools import art
from operation_tools.kit.drawing.lettering import caption
from operation_tools.kit.drawing.sheet import GREY, INK, WHITE, Sheet, Style

CUT = Style(WHITE, INK, 0.35, (1.4, 1))  # round a hole
EDGE = Style(WHITE, INK, 0.2)  # round a piece that is kept
NAME_MM = 7  # the room for a name under a piece


def fold(sheet: Sheet, points: Iterable[art.Point]) -> None:
    sheet.line(points, GREY, 0.25, (0.2, 0.8))


def paint_part(sheet: Sheet, site: art.Site) -> None:
    sheet.marks += site.artwork
    if site.picture:
        sheet.marks.append(site.picture)


def to_colour_in(drawing: Iterable[art.Shape]) -> list[art.Shape]:
    """Only the outlines, and what is black or white already, such as the eyes."""
    shapes: list[art.Shape] = []
    for shape in drawing:
        if shape.fill == art.INK or (shape.fill == WHITE and not shape.stroke):
            shapes.append(shape)
        elif shape.stroke and not shape.fill and shapes and shapes[-1].path == shape.path:
            # A tube: a thick line of colour on a thicker one of ink.
            shapes.append(replace(shape, stroke=WHITE))
        elif shape.stroke:
            width = shape.width if shape.stroke == art.INK else min(shape.width, 0.3)
            shapes.append(replace(shape, fill=shape.fill and WHITE, stroke=art.INK, width=width))
    return shapes


def name_plate(sheet: Sheet, label: art.Label) -> None:
    left, top = label.x - label.width / 2, label.y - label.height / 2
    sheet.box(left, top, label.width, label.height, Style(WHITE, art.INK, 0.25), 1.6)
    for row, line in enumerate(label.lines):
        y = label.y + (row - (len(label.lines) - 1) / 2) * label.size * 1.1
        sheet.text(label.x, y, line, label.size, "middle", "bold", art.INK, label.width - 1.5)


def cropped(sheet: Sheet, points: Iterable[art.Point]) -> Sheet:
    """The part of a sheet around some points, as a sheet of its own."""
    box = art.bounds(points)
    piece = Sheet(box.width, box.height)
    piece.inset(-box.x, -box.y, sheet)
    return piece


def named(piece: Sheet, name: str, least_width: float) -> Sheet:
    """A piece with its name underneath."""
    sheet = Sheet(max(piece.width, least_width), piece.height + NAME_MM + 1, name)
    x = sheet.width / 2
    sheet.inset(x - piece.width / 2, 0, piece)
    caption(sheet, x, sheet.height - NAME_MM / 2, name, 2.8, (sheet.width, NAME_MM), "plain", GREY)
    return sheet


def part_picture(site: art.Site, edge: Style | None = None) -> Sheet:
    """A part by itself at true size, with its outline if `edge` gives that a style."""
    sheet = Sheet(0, 0)
    paint_part(sheet, site)
    if edge:
        sheet.shape(site.part, edge._replace(fill=None))
    return cropped(sheet, site.part)


def virus_picture(board: art.VirusBoard, under: Style | None = None) -> Sheet:
    sheet, radius = Sheet(0, 0), board.channels[0].starts[0].radius
    if under:
        sheet.circle(0, 0, radius, under)
    sheet.marks += board.virus
    return cropped(sheet, [(-radius, -radius), (radius, radius)])
