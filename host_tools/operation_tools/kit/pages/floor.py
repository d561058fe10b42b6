"""The floor that hangs under the lid, and the walls that stand on it. Both are seen from above."""

import math
from collections.abc import Sequence

from operation_tools import art
from operation_tools.kit.drawing.artwork import CUT, EDGE, fold
from operation_tools.kit.drawing.lettering import caption
from operation_tools.kit.drawing.sheet import FAINT, GREEN, GREY, INK, TINTS, WHITE, Sheet, Style
from operation_tools.kit.pages.lids import cut_out, in_the_hole
from operation_tools.locale.words import say

DEPTH_MM = 10  # from the lid down to the floor
FOOT_MM = 4
SNIP_MM = 6  # between the cuts that let a strip's feet go round a bend
TAB_MM = 10  # at every scale: where a strip is glued over its other end, or over the next strip
NOSE_OPENING_MM = 5  # its radius: the LED's legs and their leads pass through
CORNER_MM = 13  # each arm of the wall that props a corner

Board = art.Patient | art.VirusBoard


def walls(board: Board) -> list[art.Polygon]:
    return [foil.wall for foil in art.foil(board)]


def nose_opening(board: Board) -> art.Circle:
    return art.Circle(board.nose.x, board.nose.y, NOSE_OPENING_MM)


def drain(board: art.VirusBoard) -> art.Circle:
    """The opening that a virus drops through."""
    return art.Circle(board.stomach.x, board.stomach.y, board.stomach.radius - 2)


def corners(board: Board) -> list[art.Polygon]:
    """A bent wall in each corner keeps the floor level. A corner with foil in it gets none."""
    found: list[art.Polygon] = []
    inset = FOOT_MM + 1
    taken = [*(foil.patch for foil in art.foil(board)), art.circle(nose_opening(board))]
    for x, across in ((inset, CORNER_MM), (art.WIDTH_MM - inset, -CORNER_MM)):
        for y, down in ((inset, CORNER_MM), (art.HEIGHT_MM - inset, -CORNER_MM)):
            bend = ((x + across, y), (x, y), (x, y + down))
            if all(art.distance(art.rectangle(art.bounds(bend)), other) > 1 for other in taken):
                found.append(bend)
    return found


def patient_floor(patient: art.Patient) -> Sheet:
    sheet = _floor(patient)
    for number, site in enumerate(patient.sites, 1):
        if not site.posts:
            sheet.shape(site.part, Style(WHITE, FAINT, 0.25))
        sheet.badge(*in_the_hole(site), str(number), GREEN, 2.6)
        for post in site.posts:
            sheet.circle(post.x, post.y, post.radius, Style(WHITE, INK, 0.25))
            for dx, dy in ((post.radius + 1, 0), (0, post.radius + 1)):
                sheet.line([(post.x - dx, post.y - dy), (post.x + dx, post.y + dy)], INK, 0.15)
    return sheet


def virus_floor(board: art.VirusBoard) -> Sheet:
    sheet, opening = _floor(board), drain(board)
    sheet.shape(art.circle(opening), CUT)
    cut_out(sheet, art.circle(opening), (opening.x, opening.y))
    for channel in board.channels:
        for start in channel.starts:
            sheet.circle(start.x, start.y, start.radius, Style(WHITE, GREY, 0.2))
    return sheet


def _floor(board: Board) -> Sheet:
    sheet, opening = Sheet(art.WIDTH_MM, art.HEIGHT_MM), nose_opening(board)
    for wall in walls(board):
        sheet.shape(wall, Style(TINTS[GREEN], GREEN, 0.6))
    for bend in corners(board):
        sheet.line(bend, GREEN, 0.6)
    sheet.circle(opening.x, opening.y, opening.radius, CUT)
    caption(sheet, opening.x, opening.y, say("Nose"), 2.6, (8, 4), "plain", GREY)
    return sheet


def wall_strips(board: Board, names: Sequence[str], scale: float, longest_mm: float) -> list[Sheet]:
    """`names` has one for each hole. A wall that is too long for the paper comes in equal lengths."""
    strips, tab = [], TAB_MM / scale
    for name, wall in zip(names, walls(board)):
        length = sum(math.dist(*side) for side in art.sides(wall))
        count = math.ceil(length / (longest_mm / scale - tab))
        for index in range(1, count + 1):
            strips.append(_strip(name if count == 1 else f"{name} ({index}/{count})", length / count, tab))
    strips += [_strip(say("Corner"), 2 * CORNER_MM, 0) for _ in corners(board)]
    return [strip.enlarged(scale) for strip in strips]


def _strip(name: str, length: float, tab: float) -> Sheet:
    height = DEPTH_MM + FOOT_MM
    strip = Sheet(length + tab, height, name)
    strip.box(0, 0, length, height, EDGE)
    if tab:
        strip.box(length, 0, tab, DEPTH_MM, Style(TINTS[GREEN], INK, EDGE.width))
    fold(strip, [(0, DEPTH_MM), (length, DEPTH_MM)])
    feet = 2 * math.ceil(length / SNIP_MM / 2)  # even, so that a corner has a cut where it bends
    for foot in range(1, feet):
        strip.line([(foot * length / feet, DEPTH_MM), (foot * length / feet, height)], INK, EDGE.width)
    caption(strip, length / 2, DEPTH_MM / 2, name, 3.6, (length - 2, DEPTH_MM - 2), "bold", GREEN)
    return strip
