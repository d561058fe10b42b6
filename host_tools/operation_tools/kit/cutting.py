"""Outlines for a laser or vinyl cutter: closed red lines, and nothing else."""

from collections.abc import Sequence
from math import inf

from operation_tools import art
from operation_tools.kit.drawing.packing import shelves
from operation_tools.kit.drawing.sheet import Sheet, Style
from operation_tools.kit.pages import floor, panel
from operation_tools.kit.pages.lids import LED_RADIUS_MM
from operation_tools.kit.wiring.circuit import Circuit

CUT = Style(None, "#ff0000", 0.15)
WIRE_OPENING_MM = 3  # its radius: within the tail, with room for the wire to bend down


def outlines(
    circuit: Circuit, patient: art.Patient, viruses: art.VirusBoard, scale: float
) -> dict[str, Sheet]:
    """Each file's drawing, by the file's name. A stack of spacers takes the place of the walls."""
    posts = [post for site in patient.sites for post in site.posts]
    sheets = {}
    layers: list[tuple[str, str, Sequence[art.Polygon], list[art.Circle]]] = [
        ("patient", "The patient's holes", patient.holes, [_led(patient, scale)]),
        ("spacer", "The spacer", floor.walls(patient), _openings(patient)),
        ("floor", "The floor", [], _openings(patient) + posts),
        ("virus", "The virus board's holes", viruses.holes, [_led(viruses, scale)]),
        ("virus-spacer", "The virus spacer", floor.walls(viruses), _openings(viruses)),
        ("virus-floor", "The virus floor", [], [*_openings(viruses), floor.drain(viruses)]),
    ]
    for name, title, holes, discs in layers:
        sheet = Sheet(art.WIDTH_MM * scale, art.HEIGHT_MM * scale, title)
        for hole in holes:
            sheet.shape(_scaled(hole, scale), CUT)
        for disc in discs:
            sheet.circle(disc.x * scale, disc.y * scale, disc.radius * scale, CUT)
        sheets[f"cut-{name}.svg"] = sheet
    if circuit.has_panel:
        sheets["cut-panel.svg"] = _panel(circuit)
    for sheet in sheets.values():  # the edge is last, so that the sheet stays put while its holes are cut
        sheet.box(0, 0, sheet.width, sheet.height, CUT)
    return sheets | {"cut-parts.svg": _parts(patient, viruses, len(circuit.deck.virus_cards), scale)}


def _led(board: floor.Board, scale: float) -> art.Circle:
    return art.Circle(board.nose.x, board.nose.y, LED_RADIUS_MM / scale)


def _openings(board: floor.Board) -> list[art.Circle]:
    """Solid spacers leave no gap for the wires, so each goes down through a hole under its tail."""
    tails = [art.middle(art.bounds(foil.tail)) for foil in art.foil(board) if foil.tail]
    return [floor.nose_opening(board), *(art.Circle(x, y, WIRE_OPENING_MM) for x, y in tails)]


def _scaled(outline: art.Polygon, scale: float) -> art.Polygon:
    """Point by point, because some cutters' programs ignore transforms."""
    return tuple((x * scale, y * scale) for x, y in outline)


def _parts(patient: art.Patient, viruses: art.VirusBoard, virus_count: int, scale: float) -> Sheet:
    shapes = [site.part for site in patient.sites if not site.posts]
    shapes += [art.circle(viruses.channels[0].starts[0])] * virus_count
    shapes = [_scaled(shape, scale) for shape in shapes]
    boxes = [art.bounds(shape) for shape in shapes]
    [placed] = shelves([Sheet(box.width, box.height) for box in boxes], (art.WIDTH_MM * scale, inf))
    right = max(piece.x + piece.sheet.width for piece in placed)
    bottom = max(piece.y + piece.sheet.height for piece in placed)
    sheet = Sheet(right + 2, bottom + 2, "The parts and the viruses")
    for shape, box, piece in zip(shapes, boxes, placed):
        sheet.shape(art.moved(shape, (1 + piece.x - box.x, 1 + piece.y - box.y)), CUT)
    return sheet


def _panel(circuit: Circuit) -> Sheet:
    sheet = Sheet(panel.FACE_WIDTH, panel.FACE_HEIGHT, "The panel")
    if window := panel.window(circuit):
        sheet.box(window.x, window.y, window.width, window.height, CUT)
    for x, y in panel.buttons(circuit).values():
        sheet.circle(x, y, panel.BUTTON_RADIUS_MM, CUT)
    return sheet
