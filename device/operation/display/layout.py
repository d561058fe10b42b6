"""Lays a view out for a screen of two or four lines, as frames that are shown in turn. Nothing is cut off."""

from operation.display import View, font
from operation.interfaces import Block, Callable, Line

# Reading order. The numbers between are for a list's rows, and 1 more is the rest of a tall block.
_TITLE, _NEWS, _BANNER, _ASIDE, _LEAD, _LARGE, _DETAIL, _LIST, _HINTS = range(0, 9000, 1000)


class Layout:
    """Widths are in whatever `measure` counts: letters on an LCD, and dots on an OLED."""

    def __init__(
        self, width: int, rows: int, measure: "Callable[[str], int]", gap: int, tags: tuple[str, ...]
    ) -> None:
        """`gap` keeps two things on a line apart. `tags` go before the hints for OK, NEXT and BACK."""
        self._width = width
        self._rows = self._body_rows = rows
        self._measure = measure
        self._gap = gap
        self._tags = tags
        self._widths = [width]  # of each line of the body, less what the clock takes

    def frames(self, view: View, corner: tuple[int, int]) -> list[list[Line]]:
        """`corner` is the width and the rows to keep free at the top right, for the clock."""
        has_hint_row = self._rows > 2 and bool(view.footer or any(view.hints))
        self._body_rows = self._rows - has_hint_row
        widths = [self._width - corner[0] * (row < corner[1]) for row in range(self._body_rows)]
        self._widths = [self._width] if has_hint_row else widths
        hints = self._hints(view)
        self._widths = widths
        frames = self._fill(view, [] if has_hint_row else hints)
        if not has_hint_row:
            return frames
        lines = [line for hint in hints for line in hint]
        turns = range(max(len(frames), len(lines)))
        return [frames[turn % len(frames)] + [lines[turn % len(lines)]] for turn in turns]

    def has_room(self, line: Line, width: int) -> bool:
        """Whether this much is free at the line's end."""
        return not line or line[-1][0] + self._measure(line[-1][1]) + width <= self._width

    # Which frame each thing goes in

    def _fill(self, view: View, hints: list[list[Line]]) -> list[list[Line]]:
        """What matters most is placed first, so the first frame has it."""
        large = (_LARGE, self._wrap(view.large))
        banner, amount = self._side_by_side(view.banner, view.aside[1])
        aside, lead = self._side_by_side(view.aside[0], view.lead)
        head, lead = ((_BANNER, banner), lead) if banner else ((_LEAD, lead), [])
        title, news = (_TITLE, self._wrap(view.title)), (_NEWS, self._wrap(view.news))
        needs_title = not (view.large or view.marks)

        frames: list[list[Block]] = []
        room = self._body_rows - 1
        if len(head[1]) == 1 and len(large[1]) > room:  # a long name takes several frames, each with the head
            frames = [[head, (_LARGE, large[1][at : at + room])] for at in range(0, len(large[1]), room)]
            first = [news]
        elif head[1]:
            first = [head, large, news] if banner else [large, head, news]
        else:
            first = [news, large]  # the detail may carry on from what is large, so nothing comes between
        for block in first:
            self._place(frames, block)
        if needs_title:
            self._place(frames, title)
        self._place_with(frames, (_ASIDE, amount + aside), [head, large])
        self._place_with(frames, (_LEAD, lead), [large, head])
        self._place(frames, (_DETAIL, self._wrap(view.detail)))
        marks = [self._wrap(" ".join(group)) for group in view.marks]
        self._place_in_order(frames, _LIST, self._list(view.rows) + marks)
        self._place_in_order(frames, _HINTS, hints)

        frames = frames or [[]]
        for frame in frames[1:]:
            # Where there is room, the essentials stay in sight; but not as part of another sentence.
            for block in (large, head):
                if all(order not in (block[0], _NEWS, _NEWS + 1, _DETAIL + 1) for order, _ in frame):
                    self._add(frame, block)
        if not (needs_title or view.news):
            self._add(frames[0], title)
        return [self._lines_of(frame) for frame in frames]

    def _place_with(self, frames: list[list[Block]], block: Block, context: list[Block]) -> None:
        """For what means little by itself: in the first frame, or else in a new one, with its context."""
        if block[1] and not (frames and self._add(frames[0], block)):
            at = self._place(frames, block, len(frames))
            for other in context:
                self._add(frames[at], other)

    def _place_in_order(self, frames: list[list[Block]], order: int, blocks: list[list[Line]]) -> None:
        at = 0
        for index, lines in enumerate(blocks):
            at = self._place(frames, (order + 2 * index, lines), at)

    def _place(self, frames: list[list[Block]], block: Block, at: int = 0) -> int:
        """In the first frame from `at` that has room. A block too tall for any goes on in the next."""
        order, lines = block
        for start in range(0, len(lines), self._body_rows):
            piece = (order + bool(start), lines[start : start + self._body_rows])
            while at < len(frames) and not self._add(frames[at], piece):
                at += 1
            if at == len(frames):
                frames.append([piece])
        return at

    def _add(self, frame: list[Block], block: Block) -> bool:
        fits = sum([len(lines) for _, lines in frame]) + len(block[1]) <= self._body_rows
        if fits:
            frame.append(block)
        return fits

    def _lines_of(self, frame: list[Block]) -> list[Line]:
        lines = [line for _, block in sorted(frame, key=lambda block: block[0]) for line in block]
        return lines + [[]] * (self._body_rows - len(lines))

    # The lines of each thing

    def _wrap(self, text: str) -> list[Line]:
        return [[(0, line)] for line in font.wrap(text, *self._widths, measure=self._measure)]

    def _side_by_side(self, left: str, right: str) -> tuple[list[Line], list[Line]]:
        """The lines of each. If one line holds both, that is the first's, and the second has none."""
        x = self._widths[0] - self._measure(right)
        if left and right and self._measure(left) + self._gap <= x:
            return [[(0, left), (x, right)]], []
        return self._wrap(left), self._wrap(right)

    def _list(self, rows: list[tuple[str, str, str]]) -> list[list[Line]]:
        """A block for each row. Bare amounts share a line, in columns where those fit."""
        blocks: list[list[Line]] = []
        measure, room = self._measure, self._widths[0]
        pitch = max([0] + [measure(label + ":" + amount) for label, _, amount in rows]) + self._gap
        for label, text, amount in rows:
            if text:
                together, apart = self._side_by_side(label + " " + text, amount)
                blocks.append(self._wrap(" ".join((label, text, amount))) if apart else together)
                continue
            cell, line = label + ":" + amount, blocks[-1][-1] if blocks and blocks[-1] else []
            x = min(len(line) * pitch, room - measure(cell))
            if line and self.has_room(line, self._width - x + self._gap):
                line.append((x, cell))
            else:
                blocks.append(self._wrap(cell))
        return blocks

    def _hints(self, view: View) -> list[list[Line]]:
        """As few lines as will hold them, with no hint parted from its button."""
        if view.footer:
            return [self._wrap(view.footer)]
        groups: list[list[str]] = []
        for hint in [tag + hint for tag, hint in zip(self._tags, view.hints) if hint]:
            for group in groups:
                if self._measure(" ".join(group + [hint])) <= self._widths[0]:
                    group.append(hint)
                    break
            else:
                groups.append([hint])
        blocks = []
        for group in groups:
            roomy = "  ".join(group)
            fits = self._measure(roomy) <= self._widths[0]
            blocks.append([[(0, roomy)]] if fits else self._wrap(" ".join(group)))
        return blocks
