"""Writes sheets as the pages of a PDF, at true size."""

from collections.abc import Sequence
from io import BytesIO
from typing import Any

from reportlab import rl_config
from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from operation_tools.art import Picture, Shape, pen
from operation_tools.kit.drawing import fonts
from operation_tools.kit.drawing.font_files import FACES
from operation_tools.kit.drawing.sheet import SIGNATURE, Inset, Sheet, Text

STAND_IN = "?"  # for a letter that the fonts lack
ROUND = 1
FILL_NON_ZERO = 1  # as SVG fills, which the art is drawn for
ANCHORS = {"start": 0, "middle": 0.5, "end": 1}

rl_config.useA85 = 0  # pictures and pages stay binary, which is a fifth smaller
for face, font_path in FACES.items():
    registerFont(TTFont(face, font_path))


def to_pdf(pages: Sequence[Sheet]) -> bytes:
    file = BytesIO()
    canvas = Canvas(file, invariant=True)
    canvas.setTitle("Operation: the printable kit")
    canvas.setAuthor("")
    canvas.setSubject("Print at 100%, on one side of the paper")
    canvas.setCreator(SIGNATURE)
    canvas.setViewerPreference("PrintScaling", "None")  # asks the print dialogue not to shrink the pages
    painter = _Painter(canvas)
    for number, page in enumerate(pages):
        canvas.setPageSize((page.width * mm, page.height * mm))
        canvas.bookmarkPage(str(number))
        canvas.addOutlineEntry(page.heading, str(number))
        canvas.transform(mm, 0, 0, -mm, 0, page.height * mm)
        painter.draw(page)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


class _Painter:
    """Draws on a canvas. A picture, or a drawing that many tiles show, goes into the file only once."""

    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self.forms: dict[int, str] = {}

    def draw(self, sheet: Sheet) -> None:
        self.canvas.setLineCap(ROUND)
        self.canvas.setLineJoin(ROUND)
        for mark in sheet.marks:
            if isinstance(mark, Text):
                self._text(mark)
            elif isinstance(mark, Inset):
                self._inset(mark)
            elif isinstance(mark, Picture):
                self._picture(mark)
            else:
                self._shape(mark)

    def _path(self, svg_path: str) -> object:
        path = self.canvas.beginPath()
        pens: dict[str, Any] = {"M": path.moveTo, "L": path.lineTo, "C": path.curveTo, "Z": path.close}
        for step, points in pen.segments(svg_path):
            pens[step](*(number for point in points for number in point))
        return path

    def _shape(self, shape: Shape) -> None:
        if shape.fill:
            self.canvas.setFillColor(shape.fill)
        if shape.stroke:
            self.canvas.setStrokeColor(shape.stroke)
            self.canvas.setLineWidth(shape.width)
            self.canvas.setDash(list(shape.dash))
        self.canvas.drawPath(self._path(shape.path), bool(shape.stroke), bool(shape.fill), FILL_NON_ZERO)

    def _inset(self, inset: Inset) -> None:
        canvas, sheet = self.canvas, inset.sheet
        canvas.saveState()
        canvas.transform(inset.scale, 0, 0, inset.scale, inset.x, inset.y)
        if inset.clipped:
            canvas.doForm(self._form(sheet))
        else:
            self.draw(sheet)
        canvas.restoreState()

    def _form(self, sheet: Sheet) -> str:
        """The name of the sheet as a form: a drawing that a PDF stores once, and clips to its edges."""
        if id(sheet) not in self.forms:
            name = self.forms[id(sheet)] = f"sheet{len(self.forms)}"
            self.canvas.beginForm(name, 0, 0, sheet.width, sheet.height)
            self.draw(sheet)
            self.canvas.endForm()
        return self.forms[id(sheet)]

    def _picture(self, picture: Picture) -> None:
        canvas, box = self.canvas, picture.box
        canvas.saveState()
        if picture.outline:
            canvas.clipPath(self._path(pen.polygon(*picture.outline)), stroke=0)
        canvas.transform(1, 0, 0, -1, box.x, box.y + box.height)  # turned back, as letters are
        canvas.drawImage(ImageReader(BytesIO(picture.image.jpeg)), 0, 0, box.width, box.height)
        canvas.restoreState()

    def _text(self, text: Text) -> None:
        words, face = fonts.prepared(text.words, text.face)
        for letter in fonts.missing_letters(words):
            words = words.replace(letter, STAND_IN)
        left = text.x - fonts.width(words, text.size, face) * ANCHORS[text.anchor]
        line = self.canvas.beginText()
        # The page is upside down, to make y point down, so the letters are turned back.
        line.setTextTransform(1, 0, 0, -1, left, text.y)
        line.setFillColor(text.colour)
        line.setFont(face, text.size)
        line.textOut(words)
        self.canvas.drawText(line)
