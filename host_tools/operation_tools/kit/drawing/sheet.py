"""A drawing as plain data, in millimetres, with y pointing down."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal

Point = tuple[float, float]
Anchor = Literal["start", "middle", "end"]
Face = Literal["plain", "bold", "title"]

# Every file of the kit holds these words, which is how it tells its own files from other people's.
SIGNATURE = "Made by operation kit"

INK = "#22303c"
GREY = "#66727d"
FAINT = "#c9d0d6"
WHITE = "#ffffff"
RED = "#d62f2f"
FOIL = "#c4ccd4"


@dataclass(frozen=True)
class Style:
    """How an outline is painted. `width` and `dash` are its stroke's."""

    fill: str | None = None
    stroke: str | None = None
    width: float = 0.3
    dash: tuple[float, ...] = ()


@dataclass(frozen=True)
class Box:
    """A rectangle with round corners. Round enough, it is a circle."""

    x: float
    y: float
    width: float
    height: float
    radius: float
    style: Style


@dataclass(frozen=True)
class Path:
    """Steps as in SVG: M moves, L draws a line, C a curve with two handles, and Z closes the shape."""

    steps: Sequence[tuple[str, Sequence[Point]]]
    style: Style


@dataclass(frozen=True)
class Text:
    """One line, centred on y. It shrinks if it is wider than `room`."""

    x: float
    y: float
    words: str
    size: float
    anchor: Anchor
    face: Face
    colour: str
    room: float | None


@dataclass(frozen=True)
class Image:
    """A picture that fills a rectangle. Only what lies inside `outline` shows, if it has one."""

    x: float
    y: float
    width: float
    height: float
    jpeg: bytes = field(repr=False)
    outline: Sequence[Point] = ()


@dataclass(frozen=True)
class Inset:
    """Another sheet, with its corner at (x, y). If `clipped`, nothing outside its own edges shows."""

    x: float
    y: float
    sheet: "Sheet"
    scale: float
    clipped: bool


@dataclass
class Sheet:
    """Marks, painted in order."""

    width: float
    height: float
    title: str = ""
    marks: list[Box | Path | Text | Image | Inset] = field(default_factory=list)

    def box(self, x: float, y: float, width: float, height: float, style: Style, radius: float = 0) -> None:
        self.marks.append(Box(x, y, width, height, radius, style))

    def circle(self, x: float, y: float, radius: float, style: Style) -> None:
        self.box(x - radius, y - radius, 2 * radius, 2 * radius, style, radius)

    def line(
        self, points: Iterable[Point], colour: str = INK, width: float = 0.3, dash: tuple[float, ...] = ()
    ) -> None:
        self.marks.append(Path(through(points), Style(None, colour, width, dash)))

    def shape(self, points: Iterable[Point], style: Style) -> None:
        self.marks.append(Path([*through(points), ("Z", ())], style))

    def text(
        self,
        x: float,
        y: float,
        words: str,
        size: float = 3.4,
        anchor: Anchor = "start",
        face: Face = "plain",
        colour: str = INK,
        room: float | None = None,
    ) -> None:
        self.marks.append(Text(x, y, " ".join(words.split()), size, anchor, face, colour, room))

    def badge(self, x: float, y: float, label: str, colour: str = INK, radius: float = 2.4) -> None:
        """A number or letter on a dot."""
        self.circle(x, y, radius, Style(colour))
        self.text(x, y, label, radius * 1.25, "middle", "bold", WHITE)

    def inset(self, x: float, y: float, sheet: "Sheet", scale: float = 1, clipped: bool = False) -> None:
        self.marks.append(Inset(x, y, sheet, scale, clipped))

    def fit(self, x: float, y: float, width: float, height: float, sheet: "Sheet", most: float = 1) -> None:
        """Centre another sheet in a space, as large as fits, but at a scale of `most` at most."""
        scale = min(width / sheet.width, height / sheet.height, most)
        self.inset(
            x + (width - sheet.width * scale) / 2, y + (height - sheet.height * scale) / 2, sheet, scale
        )

    def enlarged(self, scale: float, clipped: bool = False) -> "Sheet":
        larger = Sheet(self.width * scale, self.height * scale, self.title)
        larger.inset(0, 0, self, scale, clipped)
        return larger


def through(points: Iterable[Point]) -> list[tuple[str, Sequence[Point]]]:
    return [("L" if index else "M", (point,)) for index, point in enumerate(points)]


def baseline(y: float, size: float) -> float:
    """Where to stand letters so that the capitals are centred on y."""
    return y + 0.355 * size
