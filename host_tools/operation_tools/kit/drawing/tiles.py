"""Spreads a drawing that is larger than the paper over pages that overlap."""

from math import ceil
from string import ascii_uppercase

from operation_tools.art import Box
from operation_tools.kit.drawing.lettering import numbered
from operation_tools.kit.drawing.paper import WIDTH, Paper
from operation_tools.kit.drawing.sheet import GREY, INK, RED, WHITE, Sheet, Size, Style
from operation_tools.locale.words import say

OVERLAP_MM = 10
MARK_MM = 3


def tiles(drawing: Sheet, room: Size) -> dict[str, Box]:
    """Each page's share of a drawing, by name: a letter for the row and a number for the column."""
    return {
        f"{ascii_uppercase[row]}{column}": Box(x, y, width, height)
        for row, (y, height) in enumerate(_spans(drawing.height, room[1]))
        for column, (x, width) in enumerate(_spans(drawing.width, room[0]), 1)
    }


def _spans(length: float, room: float) -> list[tuple[float, float]]:
    """Where each starts, and its length. They are equal, so that the last is never a sliver."""
    count = max(1, ceil(round((length - OVERLAP_MM) / (room - OVERLAP_MM), 6)))
    step = (length - OVERLAP_MM) / count
    return [(index * step, step + OVERLAP_MM) for index in range(count)]


def spread(paper: Paper, title: str, advice: str, drawing: Sheet, name: str = "") -> list[Sheet]:
    """One page if the drawing fits, or else a map and its tiles. A small piece has a `name`, and no map."""
    shares = tiles(drawing, paper.wide_room)
    if len(shares) == 1:
        return [paper.wide_page(title, advice, drawing, name)]
    joining = say("Cut along the top and left edges. Glue this over its neighbours, so that the marks meet.")
    marked, prefix = _with_marks(drawing, shares), f"{name} · " if name else ""
    pages = [paper.wide_page(title, joining, _window(marked, shares[key]), prefix + key) for key in shares]
    return pages if name else [paper.reading_page(title, advice, _map(drawing, shares)), *pages]


def _with_marks(drawing: Sheet, shares: dict[str, Box]) -> Sheet:
    """Each mark lies across a tile's cut edge, so it is whole only when the tile is in its place."""
    sheet = drawing.enlarged(1)
    for tile in shares.values():
        on_left = [(tile.x, tile.y + tile.height * share) for share in (0.2, 0.8) if tile.x]
        on_top = [(tile.x + tile.width * share, tile.y) for share in (0.2, 0.8) if tile.y]
        for x, y in on_left + on_top:
            sheet.circle(x, y, MARK_MM, Style(None, INK, 0.2))
            for side in (-MARK_MM, MARK_MM):
                sheet.line([(x - MARK_MM, y - side), (x + MARK_MM, y + side)], INK, 0.2)
    return sheet


def _window(drawing: Sheet, tile: Box) -> Sheet:
    view = Sheet(tile.width, tile.height)
    view.inset(-tile.x, -tile.y, drawing, clipped=True)
    window = view.enlarged(1, clipped=True)
    window.line([(0, tile.height), (0, 0), (tile.width, 0)], GREY, 0.15)
    return window


def _map(drawing: Sheet, shares: dict[str, Box]) -> Sheet:
    sheet, scale = Sheet(WIDTH, 0), WIDTH / drawing.width
    sheet.inset(0, 0, drawing, scale)
    for name, tile in shares.items():
        x, y = tile.x * scale, tile.y * scale
        sheet.box(x, y, tile.width * scale, tile.height * scale, Style(None, RED, 0.25))
        sheet.box(x + 1, y + 1, 9, 5, Style(WHITE, RED, 0.25), 1)
        sheet.text(x + 5.5, y + 3.5, name, 3.6, "middle", "bold", RED)
    steps = [
        say(
            "The next {count} pages make one sheet of {width} × {height} mm. Lay them out like this map.",
            count=len(shares),
            width=round(drawing.width),
            height=round(drawing.height),
        ),
        say("Cut each page along its top and left edges. Leave the other two: they lie underneath."),
        say("Start with A1, and glue a row at a time. Each page covers 10 mm of its neighbours."),
        say("Slide each page until the two halves of every round mark meet."),
    ]
    sheet.height = numbered(sheet, 0, drawing.height * scale + 8, steps, 4, WIDTH)
    return sheet
