"""Shows a view on a short OLED, such as 128 x 32: lines of text, in several frames if need be."""

from operation.display import View, font
from operation.display.canvas import GAUGE_WIDTH, WIDTH, Canvas
from operation.display.layout import Layout
from operation.display.oled import Oled
from operation.display.picture import Picture
from operation.interfaces import Bus, Line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from operation.display.kinds import ScreenKind

TAGS = ("①", "②", "③")  # in a line, these stand for the font's BUTTON_TAGS
_GAP = 8
_CLOCK_WIDTH, _CLOCK_STRIPES, _UNITS_X = 32, 2, WIDTH - 9


def render(text: str) -> bytes:
    for tag, columns in zip(TAGS, font.BUTTON_TAGS):
        if tag in text:
            before, after = text.split(tag, 1)
            return render(before) + columns + b"\0\0" + render(after)
    return font.render(text)


def width(text: str) -> int:
    may_have_tags = len(text.encode()) != len(text)
    return len(render(text)) if may_have_tags else font.width(text)


class ShortOled(Oled):
    """The clock is in the top right corner."""

    clock_scale, clock_stripe = _CLOCK_STRIPES, 0

    def __init__(self, bus: Bus, kind: "ScreenKind") -> None:
        super().__init__(bus, kind)
        self._layout = Layout(WIDTH, kind.size[1] // 8, width, _GAP, TAGS)

    def draw(self, view: View, bars: int | None, in_try: bool) -> Picture:
        clock_width = 0 if view.clock_s is None else _CLOCK_WIDTH
        frames = self._layout.frames(view, (clock_width, _CLOCK_STRIPES))
        canvases = [self._draw(frame, view.large, bars, clock_width) for frame in frames]
        return self.picture_of(canvases, view, in_try, _UNITS_X)

    def _draw(self, frame: list[Line], large: str, bars: int | None, clock_width: int) -> Canvas:
        canvas = Canvas(len(frame))
        for stripe, line in enumerate(frame):
            for x, text in line:
                canvas.put(stripe, x, render(text))
            if line == [(0, large)]:  # twice as wide, if that leaves the corner free
                corner = max(clock_width * (stripe < _CLOCK_STRIPES), 0 if stripe else GAUGE_WIDTH)
                columns = render(large)
                if 2 * len(columns) <= WIDTH - corner:
                    canvas.put(stripe, 0, bytes([column for column in columns for _ in (0, 1)]))
        if bars is not None and not clock_width and self._layout.has_room(frame[0], GAUGE_WIDTH):
            canvas.battery(bars)
        return canvas
