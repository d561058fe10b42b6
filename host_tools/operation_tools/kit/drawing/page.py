"""Paper: a page with its heading, footer and ruler."""

from collections.abc import Sequence

from operation_tools.kit.drawing.choices import Paper
from operation_tools.kit.drawing.lettering import caption
from operation_tools.kit.drawing.sheet import GREY, INK, Sheet
from operation_tools.locale.words import say

WIDTH, HEIGHT = 194, 238  # the room for content on an upright page of any paper
SIDE, MARGIN, HEADING, FOOT = 8, 9, 15, 17  # of an upright page
WIDE_SIDE, WIDE_TOP, WIDE_FOOT = 10, 5.5, 14.5  # of a page on its side: all that A4 can spare round a board
RULER_MM = 100

Room = tuple[float, float]  # width and height


def upright_room(paper: Paper) -> Room:
    return paper[0] - 2 * SIDE, paper[1] - MARGIN - HEADING - FOOT


def wide_room(paper: Paper) -> Room:
    return paper[1] - 2 * WIDE_SIDE, paper[0] - WIDE_TOP - WIDE_FOOT


def upright_page(paper: Paper, title: str, advice: str, content: Sheet, has_ruler: bool = False) -> Sheet:
    """With its content at true size."""
    sheet, width = Sheet(*paper, title), upright_room(paper)[0]
    caption(sheet, SIDE, MARGIN + 2, title, 6.5, (width, 7.5), "title", anchor="start")
    caption(sheet, SIDE, MARGIN + 10, advice, 3, (width, 7.5), "plain", GREY, "start")
    sheet.inset((paper[0] - content.width) / 2, MARGIN + HEADING, content)
    if has_ruler:
        _ruler(sheet, SIDE, paper[1] - FOOT + 2)
    return sheet


def reading_page(paper: Paper, title: str, advice: str, content: Sheet, has_ruler: bool = False) -> Sheet:
    """For content that is read and not cut out, so may be as large as fits."""
    return upright_page(paper, title, advice, _filling(upright_room(paper), content), has_ruler)


def picture_page(paper: Paper, picture: Sheet) -> Sheet:
    """For a picture that has its own heading."""
    sheet = Sheet(*paper, picture.title)
    filling = _filling((paper[0] - 2 * SIDE, paper[1] - 2 * MARGIN - 4), picture)
    sheet.inset((paper[0] - filling.width) / 2, MARGIN - 2, filling)
    return sheet


def wide_page(paper: Paper, title: str, advice: str, content: Sheet) -> Sheet:
    """A page on its side, with its content at true size and its title underneath."""
    sheet, (width, height) = Sheet(paper[1], paper[0], title), wide_room(paper)
    sheet.inset(WIDE_SIDE + (width - content.width) / 2, WIDE_TOP + (height - content.height) / 2, content)
    foot = WIDE_TOP + height
    _ruler(sheet, WIDE_SIDE, foot + 1.2)
    x, room = WIDE_SIDE + RULER_MM + 8, width - RULER_MM - 8
    caption(sheet, x, foot + 3.4, title, 4, (room - 30, 4.7), "title", anchor="start")
    caption(sheet, x, foot + 7.6, advice, 2.7, (room, 3.2), "plain", GREY, "start")
    return sheet


def number_pages(pages: Sequence[Sheet]) -> None:
    for number, sheet in enumerate(pages, 1):
        side, up = (WIDE_SIDE, WIDE_FOOT - 3.4) if sheet.width > sheet.height else (SIDE, MARGIN)
        words = say("Page {number} of {count}", number=number, count=len(pages))
        sheet.text(sheet.width - side, sheet.height - up, words, 2.7, "end", colour=GREY)


def _filling(room: Room, content: Sheet) -> Sheet:
    return content.enlarged(min(room[0] / content.width, room[1] / content.height))


def _ruler(sheet: Sheet, x: float, y: float) -> None:
    sheet.line([(x, y), (x + RULER_MM, y)], INK, 0.2)
    for mark in range(RULER_MM + 1):
        length = 2.2 if mark % 10 == 0 else 1.6 if mark % 5 == 0 else 0.9
        sheet.line([(x + mark, y), (x + mark, y + length)], INK, 0.12)
        if mark % 10 == 0:
            sheet.text(x + mark, y + 3.5, str(mark), 2.1, "middle")
    words = say("Not 100 mm (3 15/16 in) long? Print again at 100%, or Actual size.")
    caption(sheet, x, y + 6.4, words, 2.7, (RULER_MM + 4, 3.2), "plain", GREY, "start")
