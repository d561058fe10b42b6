"""The two lids, seen from above: the patient and the virus board."""

from operation_tools import art
from operation_tools.kit.drawing.artwork import CUT, name_plate, paint_part, to_colour_in
from operation_tools.kit.drawing.lettering import caption
from operation_tools.kit.drawing.sheet import GREY, INK, RED, WHITE, Sheet, Style
from operation_tools.locale.words import say

LED_RADIUS_MM = 2.5  # at every scale


def in_the_hole(site: art.Site) -> art.Point:
    """Where to write. A band's slot is bowed, so its centre may be near an edge."""
    return site.route[len(site.route) // 2] if site.route else site.centre


def framed(board: Sheet, scale: float = 1) -> Sheet:
    """A board at its printed size, inside the line to cut round."""
    sheet = board.enlarged(scale, clipped=True)
    sheet.box(0, 0, sheet.width, sheet.height, Style(None, INK, 0.2))
    return sheet


def led_hole(sheet: Sheet, centre: art.Point, scale: float) -> None:
    sheet.circle(*centre, LED_RADIUS_MM / scale, Style(WHITE, INK, CUT.width / scale, (0.7 / scale,) * 2))


def patient_board(
    patient: art.Patient, scale: float = 1, in_colour: bool = True, with_parts: bool = False
) -> Sheet:
    """`scale` is what it will be printed at."""
    sheet = Sheet(art.WIDTH_MM, art.HEIGHT_MM, marks=[patient.picture] if patient.picture else [])
    sheet.marks += patient.decoration if in_colour else to_colour_in(patient.decoration)
    led_hole(sheet, (patient.nose.x, patient.nose.y), scale)
    if patient.is_our_drawing:
        _tray(sheet, patient.tray, "#eef1f4" if in_colour else WHITE)
    for site in patient.sites:
        sheet.shape(site.cavity, CUT)
        if with_parts:
            paint_part(sheet, site)
        else:
            cut_out(sheet, site.cavity, in_the_hole(site))
    for site in patient.sites:
        name_plate(sheet, site.label)
    return sheet


def grid_board(patient: art.Patient) -> Sheet:
    """A sheet to draw on, or to read off where a patient's holes should go."""
    sheet = Sheet(art.WIDTH_MM, art.HEIGHT_MM, marks=[patient.picture] if patient.picture else [])
    if patient.is_our_drawing:
        sheet.marks += to_colour_in(patient.decoration)
    sheet.marks += art.grid()
    if patient.kind != "blank":
        for hole in patient.holes:
            sheet.shape(hole, Style(None, RED, 0.4))
        sheet.circle(patient.nose.x, patient.nose.y, LED_RADIUS_MM, Style(None, RED, 0.4))
    return sheet


def virus_board(board: art.VirusBoard, scale: float = 1) -> Sheet:
    sheet = Sheet(art.WIDTH_MM, art.HEIGHT_MM, marks=[*board.decoration])
    led_hole(sheet, (board.nose.x, board.nose.y), scale)
    for hole in board.holes:
        sheet.shape(hole, CUT)
        cut_out(sheet, hole, (board.stomach.x, board.stomach.y))
    for channel in board.channels:
        name_plate(sheet, channel.label)
    return sheet


def cut_out(sheet: Sheet, hole: art.Polygon, at: art.Point) -> None:
    """Writes "cut out" in a hole, if there is room."""
    radius = art.depth(hole, at)
    if radius > 4:
        caption(sheet, *at, say("cut out"), 2.8, (1.8 * radius, 6.5), "plain", GREY)


def _tray(sheet: Sheet, tray: art.Box, colour: str) -> None:
    sheet.box(tray.x, tray.y, tray.width, tray.height, Style(colour, art.INK, 0.7), 7)
    sheet.box(tray.x + 3, tray.y + 3, tray.width - 6, tray.height - 6, Style(WHITE, art.INK, 0.25), 4.5)
    room = (tray.width - 10, tray.height - 8)
    caption(sheet, *art.middle(tray), say("Parts go here"), 5, room, "title", GREY)
