"""Pixels as an OLED wants them: in stripes eight rows tall, with a byte for each of 128 columns.

A datasheet calls a stripe a page.
"""

from operation.display import font
from operation.display.font import wrap

WIDTH = 128
LEFT, CENTRE, RIGHT = 0, 1, 2
GAUGE_WIDTH = 14
DIGIT_COLUMNS = 4  # in the font
HEADER_BYTES = 7  # left free before a stripe's columns, so that the driver can send it with no copy

# Half a column with each pixel doubled.
_TWICE = b"\x00\x03\x0c\x0f\x30\x33\x3c\x3f\xc0\xc3\xcc\xcf\xf0\xf3\xfc\xff"
_FOUR_TIMES = b"\x00\x0f\xf0\xff"  # two pixels of a column, each made four tall
_WIDEST_GAP = 12  # between two hints


class Canvas:
    """Draws text on pixels. What does not fit ends in dots."""

    def __init__(self, stripes: int) -> None:
        self.stripes = [bytearray(HEADER_BYTES + WIDTH) for _ in range(stripes)]

    def put(self, stripe: int, x: int, columns: bytes) -> None:
        start = HEADER_BYTES + x
        self.stripes[stripe][start : start + len(columns)] = columns

    def line(self, stripe: int, columns: bytes, align: int, x: int = 0, width: int = WIDTH) -> None:
        if len(columns) > width:
            dots = b"\0" + font.columns("…")
            columns = columns[: width - len(dots)] + dots
        self.put(stripe, x + (width - len(columns)) * align // 2, columns)

    def text(self, stripe: int, text: str, align: int = CENTRE, x: int = 0, width: int = WIDTH) -> None:
        """One stripe tall, in the `width` columns from `x`."""
        if text:
            self.line(stripe, font.render(text), align, x, width)

    def large(self, stripe: int, text: str, align: int = CENTRE, x: int = 0, width: int = WIDTH) -> None:
        """Two stripes tall, in the largest letters that fit: wide, narrow, or small on two lines."""
        columns = font.render(text)
        if len(columns) > width:
            lines = wrap(text, width)
            self.text(stripe, lines[0], align, x, width)
            self.text(stripe + 1, " ".join(lines[1:]), align, x, width)
            return
        step = 2 if len(columns) * 2 <= width else 1
        at = HEADER_BYTES + x + (width - len(columns) * step) * align // 2
        top, bottom = self.stripes[stripe], self.stripes[stripe + 1]
        for column in columns:
            if column:
                top[at] = top[at + step - 1] = _TWICE[column & 15]
                bottom[at] = bottom[at + step - 1] = _TWICE[column >> 4]
            at += step

    def digit(self, stripe: int, x: int, code: int, scale: int) -> None:
        """A digit or a space, at 2 or 4 times its size. It allocates nothing."""
        taller = _TWICE if scale == 2 else _FOUR_TIMES
        start = font.start_of(code)
        for across in range(DIGIT_COLUMNS * scale):
            column = font.GLYPHS[start + across // scale]
            for down in range(stripe, stripe + scale):
                self.stripes[down][HEADER_BYTES + x + across] = taller[column % len(taller)]
                column //= len(taller)

    def write_over(self, text: str) -> None:
        """Replace the top stripe. This goes column by column, so that plain ASCII takes no long call."""
        stripe = self.stripes[0]
        for at in range(len(stripe)):
            stripe[at] = 0
        codes, at = text.encode(), HEADER_BYTES
        if len(codes) != len(text):
            self.text(0, text, LEFT)
            return
        for code in codes:
            start = font.start_of(code)
            for column in range(font.GLYPHS[start - 1]):
                if at < len(stripe):
                    stripe[at] = font.GLYPHS[start + column]
                at += 1
            at += 1

    def hints(self, hints: tuple[str, ...]) -> None:
        """The bottom line: what each button does now."""
        parts = [tag + b"\0\0" + font.render(hint) for tag, hint in zip(font.BUTTON_TAGS, hints) if hint]
        spare = WIDTH - sum([len(part) for part in parts])
        gap = bytes(max(1, min(_WIDEST_GAP, spare // max(1, len(parts) - 1))))
        self.line(-1, gap.join(parts), CENTRE)

    def battery(self, bars: int) -> None:
        """A gauge of 0 to 3 bars, in the top right corner."""
        cells = b"\x5d\x5d\x41" * bars + b"\x41\x41\x41" * (3 - bars)
        self.put(0, WIDTH - GAUGE_WIDTH, b"\0\0\x7f" + cells[-1:] + cells[:8] + b"\x7f\x1c")
