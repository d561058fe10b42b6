"""The loose pieces: the parts that go in the holes, their handles, and the viruses."""

from operation_tools import art
from operation_tools.kit.drawing.artwork import EDGE, fold, named, part_picture, virus_picture
from operation_tools.kit.drawing.sheet import Sheet

HANDLE_WIDTH, HANDLE_FOOT, HANDLE_HEIGHT = 4, 3, 5
MOST_WITH_SPARES = 12
SPARE_VIRUSES = 4


def parts(patient: art.Patient, scale: float) -> list[Sheet]:
    """Each beside its handle. A rubber band needs neither."""
    sites = [site for site in patient.sites if not site.posts]
    if scale == 1 and len(sites) <= MOST_WITH_SPARES:
        sites *= 2  # small parts get lost, and there is room for spares
    return [named(_with_handle(part_picture(site, EDGE)).enlarged(scale), site.name, 35) for site in sites]


def viruses(board: art.VirusBoard, count: int, scale: float) -> list[Sheet]:
    return [virus_picture(board, EDGE).enlarged(scale)] * (count + SPARE_VIRUSES)


def _with_handle(part: Sheet) -> Sheet:
    x, length = part.width + 2, 2 * (HANDLE_FOOT + HANDLE_HEIGHT)
    sheet = Sheet(x + HANDLE_WIDTH, max(part.height, length))
    sheet.inset(0, (sheet.height - part.height) / 2, part)
    top = (sheet.height - length) / 2
    sheet.box(x, top, HANDLE_WIDTH, length, EDGE)
    for along in (HANDLE_FOOT, length / 2, length - HANDLE_FOOT):
        fold(sheet, [(x, top + along), (sheet.width, top + along)])
    return sheet
