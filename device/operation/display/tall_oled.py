"""Lays a view out on 128 x 64 pixels: a top line, six stripes for the body, and the buttons' hints."""

from operation.display import View, font
from operation.display.canvas import GAUGE_WIDTH, LEFT, RIGHT, WIDTH, Canvas
from operation.display.oled import Oled
from operation.display.picture import Picture

STRIPES = 8
BODY_STRIPES = 6
ASIDE_WIDTH = 46
LABEL_WIDTH = 17
DIGIT_PITCH = 20  # from one of the clock's digits to the next


class TallOled(Oled):
    """The usual OLED, which has room for a whole view at once."""

    clock_scale, clock_stripe = 4, 3

    def draw(self, view: View, bars: int | None, in_try: bool) -> Picture:
        canvas = Canvas(STRIPES)
        if bars is None:
            canvas.text(0, view.news or view.title)
        else:
            canvas.text(0, view.news or view.title, LEFT, 0, WIDTH - GAUGE_WIDTH)
            canvas.battery(bars)
        if view.rows:
            self._rows(canvas, view.rows)
        elif view.clock_s is not None:
            canvas.large(1, view.large)
        else:
            self._body(canvas, view)
        canvas.hints(view.hints)
        canvas.text(STRIPES - 1, view.footer)
        return self.picture_of(
            [canvas], view, in_try, (WIDTH + (view.clock_digits() - 2) * DIGIT_PITCH) // 2 + 2
        )

    def _body(self, canvas: Canvas, view: View) -> None:
        """From the top down, with a blank stripe between the parts while there is one to spare."""
        stripe = 1
        detail = font.wrap(view.detail, WIDTH) if font.width(view.detail) > WIDTH else [view.detail]
        spare = BODY_STRIPES - 2 * bool(view.banner) - bool(view.lead) - 2 * bool(view.large) - len(detail)
        if view.marks:
            self._marks(canvas, view.marks)
            stripe, spare = 5, 0
        elif view.aside[1]:
            canvas.large(1, view.banner, LEFT, 0, WIDTH - ASIDE_WIDTH)
            canvas.text(1, view.aside[0], RIGHT, WIDTH - ASIDE_WIDTH, ASIDE_WIDTH)
            canvas.text(2, view.aside[1], RIGHT, WIDTH - ASIDE_WIDTH, ASIDE_WIDTH)
            stripe = 3
        elif view.banner:
            canvas.large(1, view.banner)
            stripe = 3
        if view.lead:
            canvas.text(stripe, view.lead)
            stripe += 1
        if spare > 1:
            stripe, spare = stripe + 1, spare - 1
        if view.large:
            canvas.large(stripe, view.large)
            stripe += 3 if spare > 1 else 2
        last = BODY_STRIPES - stripe
        detail[last:] = [" ".join(detail[last:])]
        for row, line in enumerate(detail):
            canvas.text(stripe + row, line)

    def _marks(self, canvas: Canvas, groups: list[list[str]]) -> None:
        """Three stripes for the first group, and one for the second."""
        for stripe, marks, across in ((1, groups[0], 6 if len(groups[0]) <= 18 else 8), (4, groups[1], 3)):
            for index, mark in enumerate(marks):
                width = WIDTH // across
                canvas.text(stripe + index // across, mark, LEFT, index % across * width, width)

    def _rows(self, canvas: Canvas, rows: list[tuple[str, str, str]]) -> None:
        """Bare amounts are large if there are up to three, and go in two columns if there are over six."""
        has_names = any(font.width(label) >= LABEL_WIDTH for label, text, _ in rows if not text)
        for row, (label, text, amount) in enumerate(rows):
            stripe = 1 + row % BODY_STRIPES
            if text:
                x = LABEL_WIDTH if label else 0
                canvas.text(stripe, label, LEFT, 0, LABEL_WIDTH)
                canvas.text(stripe, text, LEFT, x, WIDTH - x)
                canvas.text(stripe, amount, RIGHT)
            elif has_names and len(rows) <= BODY_STRIPES // 2:
                canvas.large(1 + 2 * row, label, LEFT, 0, WIDTH - ASIDE_WIDTH)
                canvas.large(1 + 2 * row, amount, RIGHT, WIDTH - ASIDE_WIDTH + 4, ASIDE_WIDTH - 4)
            elif has_names and len(rows) <= BODY_STRIPES:
                canvas.text(stripe, label, LEFT, 0, WIDTH - font.width(amount) - 3)
                canvas.text(stripe, amount, RIGHT)
            elif len(rows) <= BODY_STRIPES // 2:
                canvas.large(1 + 2 * row, label, LEFT, 8, 24)
                canvas.large(1 + 2 * row, amount, RIGHT, 32, 88)
            else:
                x = 34 if len(rows) <= BODY_STRIPES else row // BODY_STRIPES * 68
                if len(rows) > BODY_STRIPES:
                    canvas.put(stripe, WIDTH // 2 - 1, b"\x55")
                columns = font.render(amount)
                if len(columns) > 44:  # the digits matter more than the currency's sign
                    columns = font.render("".join(filter(str.isdigit, amount)))
                canvas.text(stripe, label, LEFT, x, 16)
                canvas.line(stripe, columns, RIGHT, x + 16, 44)
