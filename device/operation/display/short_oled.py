"""Shows a view on a short OLED, such as 128 x 32: lines of text, in several frames if need be."""

from operation.display import View, font
from operation.display.canvas import GAUGE_WIDTH, WIDTH
from operation.display.layout import FrameTimer, Layout
from operation.display.oled import Oled, message_for
from operation.interfaces import Bus, Line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from operation.display.kinds import ScreenKind

TAGS = ("①", "②", "③")  # in a line, these stand for the font's BUTTON_TAGS
_GAP = 8
_CLOCK_WIDTH, _CLOCK_STRIPES, _UNITS_X = 32, 2, WIDTH - 9
_PIECE = 16  # columns that are sent at a time when a frame turns


def render(text: str) -> bytes:
    for tag, columns in zip(TAGS, font.BUTTON_TAGS):
        if tag in text:
            before, after = text.split(tag, 1)
            return render(before) + columns + b"\0\0" + render(after)
    return font.render(text)


class ShortOled(Oled):
    """Every frame is drawn by `show`, so that turning them and running the clock allocate nothing."""

    clock_scale, clock_stripe = _CLOCK_STRIPES, 0

    def __init__(self, bus: Bus, kind: "ScreenKind") -> None:
        super().__init__(bus, kind)
        self._layout = Layout(WIDTH, self.canvas.stripes, lambda text: len(render(text)), _GAP, TAGS)
        self._piece_message = message_for(_PIECE)
        self._clock_width = 0
        self._frames: list[list[bytes]] = []
        self.timer = FrameTimer()

    def show(self, view: View, bars: int | None, in_try: bool) -> None:
        self._clock_width = 0 if view.clock_s is None else _CLOCK_WIDTH
        frames = self._layout.frames(view, (self._clock_width, _CLOCK_STRIPES))
        # Backwards, so that the first is left on the canvas.
        self._frames = [self._draw(frame, view.large, bars) for frame in reversed(frames)]
        self._frames.reverse()
        self.timer = FrameTimer(len(frames), in_try)
        self.draw_clock(view, _UNITS_X)
        self.send()

    def _draw(self, frame: list[Line], large: str, bars: int | None) -> list[bytes]:
        canvas = self.canvas
        canvas.clear()
        for stripe, line in enumerate(frame):
            for x, text in line:
                canvas.put(stripe, x, render(text))
            if line == [(0, large)]:
                self._embolden(stripe, render(large))
        if bars is not None and not self._clock_width and self._layout.has_room(frame[0], GAUGE_WIDTH):
            canvas.battery(bars)
        return [bytes(stripe) for stripe in self._stripes]

    def _room(self, stripe: int) -> int:
        return WIDTH - self._clock_width if stripe < _CLOCK_STRIPES else WIDTH

    def _embolden(self, stripe: int, columns: bytes) -> None:
        """Twice as wide, if that leaves the corner free."""
        if 2 * len(columns) <= min(self._room(stripe), WIDTH if stripe else WIDTH - GAUGE_WIDTH):
            self.canvas.put(stripe, 0, bytes([column for column in columns for _ in (0, 1)]))

    def step(self, elapsed_ms: int) -> bool:
        # Kept short: MicroPython would search the heap for a longer one's variables on each call.
        if self.timer.step(elapsed_ms):
            self._turn_frame()
        return self.timer.frames > 1

    def _turn_frame(self) -> None:
        frame, before = self._frames[self.timer.at], self._frames[self.timer.at - 1]
        for stripe in range(len(frame)):
            if frame[stripe] != before[stripe]:
                self._turn_stripe(stripe, frame[stripe])

    def _turn_stripe(self, stripe: int, columns: bytes) -> None:
        for piece in range(self._room(stripe) // _PIECE):
            if self._copy_piece(columns, stripe, piece * _PIECE):
                self.send_piece(self._piece_message, stripe, piece * _PIECE)

    def _copy_piece(self, columns: bytes, stripe: int, start: int) -> bool:
        """On to the canvas, one by one, because a slice allocates. True if that changed any."""
        pixels, has_changed = self._stripes[stripe], False
        for x in range(start, start + _PIECE):
            if pixels[x] != columns[x]:
                pixels[x] = columns[x]
                has_changed = True
        return has_changed
