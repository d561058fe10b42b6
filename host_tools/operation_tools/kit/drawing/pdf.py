"""Writes sheets as the pages of a PDF, at true size."""

from collections.abc import Callable, Sequence
from functools import cache
from io import BytesIO

from reportlab import rl_config
from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from operation_tools.kit.drawing import fonts
from operation_tools.kit.drawing.sheet import (
    SIGNATURE,
    Box,
    Image,
    Inset,
    Path,
    Sheet,
    Style,
    Text,
    baseline,
    through,
)

ROUND = 1
FILL_NON_ZERO = 1  # as SVG fills, which the art is drawn for
ANCHORS = {"start": 0, "middle": 0.5, "end": 1}

rl_config.useA85 = 0  # pictures and pages stay binary, which is a fifth smaller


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
        canvas.addOutlineEntry(page.title, str(number))
        canvas.transform(mm, 0, 0, -mm, 0, page.height * mm)
        painter.draw(page)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


class _Painter:
    """Draws on a canvas. A picture, or a drawing that many tiles show, goes into the file only once."""

    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self.readers: dict[bytes, ImageReader] = {}
        self.seen: set[int] = set()
        self.forms: dict[int, str] = {}

    def draw(self, sheet: Sheet) -> None:
        self.canvas.setLineCap(ROUND)
        self.canvas.setLineJoin(ROUND)
        for mark in sheet.marks:
            if isinstance(mark, Text):
                self._text(mark)
            elif isinstance(mark, Inset):
                self._inset(mark)
            elif isinstance(mark, Image):
                self._image(mark)
            else:
                self._outline(mark)

    def _path(self, mark: Box | Path) -> object:
        path = self.canvas.beginPath()
        if isinstance(mark, Path):
            pens: dict[str, Callable[..., None]] = dict(
                M=path.moveTo, L=path.lineTo, C=path.curveTo, Z=path.close
            )
            for step, points in mark.steps:
                pens[step](*(number for point in points for number in point))
        elif mark.width == mark.height == 2 * mark.radius:
            path.ellipse(mark.x, mark.y, mark.width, mark.height)
        elif mark.radius:
            path.roundRect(mark.x, mark.y, mark.width, mark.height, mark.radius)
        else:
            path.rect(mark.x, mark.y, mark.width, mark.height)
        return path

    def _outline(self, mark: Box | Path) -> None:
        canvas, style = self.canvas, mark.style
        if style.fill:
            canvas.setFillColor(style.fill)
        if style.stroke:
            canvas.setStrokeColor(style.stroke)
            canvas.setLineWidth(style.width)
            canvas.setDash(list(style.dash))
        canvas.drawPath(self._path(mark), bool(style.stroke), bool(style.fill), FILL_NON_ZERO)

    def _inset(self, inset: Inset) -> None:
        canvas, sheet = self.canvas, inset.sheet
        canvas.saveState()
        canvas.transform(inset.scale, 0, 0, inset.scale, inset.x, inset.y)
        if not inset.clipped:
            self.draw(sheet)
        elif id(sheet) not in self.seen:
            self.seen.add(id(sheet))
            canvas.clipPath(self._path(Box(0, 0, sheet.width, sheet.height, 0, Style())), stroke=0)
            self.draw(sheet)
        else:
            self._again(sheet)
        canvas.restoreState()

    def _again(self, sheet: Sheet) -> None:
        """As a form, which a PDF stores once and clips to its edges."""
        name = self.forms.get(id(sheet))
        if name is None:
            name = self.forms[id(sheet)] = f"sheet{len(self.forms)}"
            self.canvas.beginForm(name, 0, 0, sheet.width, sheet.height)
            self.draw(sheet)
            self.canvas.endForm()
        self.canvas.doForm(name)

    def _image(self, image: Image) -> None:
        canvas = self.canvas
        if image.jpeg not in self.readers:
            self.readers[image.jpeg] = ImageReader(BytesIO(image.jpeg))
        canvas.saveState()
        if image.outline:
            canvas.clipPath(self._path(Path(through(image.outline), Style())), stroke=0)
        canvas.transform(1, 0, 0, -1, image.x, image.y + image.height)  # turned back, as letters are
        canvas.drawImage(self.readers[image.jpeg], 0, 0, image.width, image.height)
        canvas.restoreState()

    def _text(self, text: Text) -> None:
        size, width = text.size, fonts.width(text.words, text.size, text.face)
        if text.room and width > text.room:
            size, width = size * text.room / width, text.room
        line = self.canvas.beginText()
        # The page is upside down, to make y point down, so the letters are turned back.
        line.setTextTransform(1, 0, 0, -1, text.x - width * ANCHORS[text.anchor], baseline(text.y, size))
        line.setFillColor(text.colour)
        for font, piece in fonts.runs(text.words, text.face):
            line.setFont(_registered(font.path), size)
            line.textOut(piece)
        self.canvas.drawText(line)


@cache
def _registered(font_path: str) -> str:
    """The name by which the PDF library knows a font."""
    registerFont(TTFont(font_path, font_path))
    return font_path
