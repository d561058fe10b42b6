"""A drawing as plain data, in millimetres, with y pointing down."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from math import inf
from typing import Literal, NamedTuple

from operation_tools.art import Picture, Point, Shape, pen
from operation_tools.kit.drawing import fonts

Size = tuple[float, float]  # width and height
Anchor = Literal["start", "middle", "end"]

# Every file of the kit holds these words, which is how it tells its own files from other people's.
SIGNATURE = "Made by operation kit"

INK = "#22303c"
GREY = "#66727d"
FAINT = "#c9d0d6"
WHITE = "#ffffff"
RED = "#d62f2f"
FOIL = "#c4ccd4"
GREEN, BLUE, BROWN, PURPLE = "#1d7a45", "#1660b0", "#b4530a", "#7a3cae"
CRIMSON, TEAL, OLIVE = "#b8284f", "#0a7480", "#7d6408"
TINTS = {  # a pale background for each
    GREEN: "#e3f4e8",
    BLUE: "#e2eefb",
    BROWN: "#fdeedd",
    PURPLE: "#f1e7f9",
    CRIMSON: "#fbe5eb",
    TEAL: "#def4f6",
    OLIVE: "#faf3d3",
}


class Style(NamedTuple):
    """How a path is painted: the rest of a Shape's fields."""

    fill: str | None = None
    stroke: str | None = None
    width: float = 0.3
    dash: tuple[float, ...] = ()


@dataclass(frozen=True)
class Text:
    """One line, whose letters stand on y."""

    x: float
    y: float
    words: str
    size: float
    anchor: Anchor
    face: fonts.Face
    colour: str


@dataclass(frozen=True)
class Inset:
    """Another sheet, with its corner at (x, y). If `clipped`, nothing outside its own edges shows."""

    x: float
    y: float
    sheet: "Sheet"
    scale: float = 1
    clipped: bool = False


@dataclass
class Sheet:
    """Marks, painted in order."""

    width: float
    height: float
    title: str = ""
    marks: list[Shape | Picture | Text | Inset] = field(default_factory=list)
    subtitle: str = ""  # tells apart the tiles of one drawing, which share its title

    @property
    def heading(self) -> str:
        return f"{self.title} · {self.subtitle}" if self.subtitle else self.title

    def box(self, x: float, y: float, width: float, height: float, style: Style, radius: float = 0) -> None:
        self.marks.append(Shape(pen.box(x, y, width, height, radius), *style))

    def circle(self, x: float, y: float, radius: float, style: Style) -> None:
        self.box(x - radius, y - radius, 2 * radius, 2 * radius, style, radius)

    def line(
        self, points: Iterable[Point], colour: str = INK, width: float = 0.3, dash: tuple[float, ...] = ()
    ) -> None:
        self.marks.append(Shape(pen.polyline(*points), None, colour, width, dash))

    def shape(self, points: Iterable[Point], style: Style) -> None:
        self.marks.append(Shape(pen.polygon(*points), *style))

    def text(
        self,
        x: float,
        y: float,
        words: str,
        size: float = 3.4,
        anchor: Anchor = "start",
        face: fonts.Face = "plain",
        colour: str = INK,
        room: float = inf,
    ) -> None:
        """One line, with its capitals centred on y. It shrinks if it is wider than `room`."""
        words = " ".join(words.split())
        if (width := fonts.width(words, size, face)) > room:
            size *= room / width
        self.marks.append(Text(x, y + 0.355 * size, words, size, anchor, face, colour))

    def badge(self, x: float, y: float, label: str, colour: str = INK, radius: float = 2.4) -> None:
        """A number or letter on a dot."""
        self.circle(x, y, radius, Style(colour))
        self.text(x, y, label, radius * 1.25, "middle", "bold", WHITE)

    def inset(self, x: float, y: float, sheet: "Sheet", scale: float = 1, clipped: bool = False) -> None:
        self.marks.append(Inset(x, y, sheet, scale, clipped))

    def enlarged(self, scale: float, clipped: bool = False) -> "Sheet":
        larger = Sheet(self.width * scale, self.height * scale, self.title)
        larger.inset(0, 0, self, scale, clipped)
        return larger

    def filling(self, width: float, height: float) -> "Sheet":
        """As large as fits in this space."""
        return self.enlarged(min(width / self.width, height / self.height))

    def texts(self) -> Iterator[Text]:
        """Its own, and those of the sheets inside it."""
        for mark in self.marks:
            if isinstance(mark, Text):
                yield mark
            elif isinstance(mark, Inset):
                yield from mark.sheet.texts()
