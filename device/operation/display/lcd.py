"""Shows a view on a character LCD, in several frames if its lines are not enough."""

from operation.display import View, clock_letter
from operation.display.hd44780 import AT_GLYPH, AT_LETTER, ON, Hd44780
from operation.display.layout import FrameTimer, Layout
from operation.display.lcd_letters import GAUGES, SLOTS, encode, glyph, spell, to_draw
from operation.interfaces import Line

TAGS = ("OK:", "NEXT:", "BACK:")
_GAP = 2
_GLYPH_BYTES = 8
_SECOND_LINE = 0x40  # its address. The third and fourth rows carry on from the first and second
_UNKNOWN = b"\xff"  # no letter of ours has this code


class Lcd:
    """Every frame is encoded by `show`, so that turning them and running the clock allocate nothing."""

    def __init__(self, controller: Hd44780, columns: int, rows: int) -> None:
        self._controller = controller
        self._columns = columns
        self._rows = rows
        self._layout = Layout(columns, rows, lambda text: len(spell(text)), _GAP, TAGS)
        self._frames = [bytearray(b" " * columns * rows)]
        self.timer = FrameTimer()
        self._digits = self._seconds = self._refreshed = 0
        self._glyphs = bytearray(SLOTS * _GLYPH_BYTES)
        self._forget()

    def _forget(self) -> None:
        self._shown = bytearray(_UNKNOWN * self._columns * self._rows)
        self._slots = [""] * SLOTS  # the letter that is drawn in each
        self._is_lit = False

    def connect(self) -> int:
        self._forget()
        return self._controller.connect()

    @property
    def address(self) -> int:
        return self._controller.address

    def power_down(self) -> None:
        self._controller.power_down()

    def show(self, view: View, bars: int | None, in_try: bool) -> None:
        self._digits, self._seconds = view.clock_digits(), view.clock_s or 0
        frames = self._layout.frames(view, (self._digits + 1 if self._digits else 0, 1))
        texts = [self._text_of(frame, bars) for frame in frames]
        self._draw(to_draw("".join(texts)))
        self._frames = [bytearray(encode(text, self._slots)) for text in texts]
        self.timer = FrameTimer(len(frames), in_try)
        self._send_changes(self._rows)
        if not self._is_lit:
            self._is_lit = True
            self._controller.send(ON)

    def _text_of(self, frame: list[Line], bars: int | None) -> str:
        """All its rows, end to end."""
        text = ""
        for row, line in enumerate(frame):
            if not row and bars is not None and not self._digits and self._layout.has_room(line, _GAP):
                line = line + [(self._columns - 1, GAUGES[bars])]
            for x, words in line:
                text += " " * (row * self._columns + x - len(text)) + spell(words)
        return text + " " * (self._rows * self._columns - len(text))

    def _draw(self, letters: list[str]) -> None:
        """Give each a slot. One that has a slot keeps it, so that it does not blink."""
        free = [slot for slot in range(SLOTS) if self._slots[slot] not in letters]
        for letter in letters:
            if letter not in self._slots:
                slot = free.pop(0)
                self._slots[slot] = letter
                self._glyphs[slot * _GLYPH_BYTES : (slot + 1) * _GLYPH_BYTES] = glyph(letter)
                self._send_glyph(slot)

    def show_clock(self, seconds: int) -> None:
        self._seconds = seconds
        self._send_changes(1)

    def step(self, elapsed_ms: int) -> bool:
        if self.timer.step(elapsed_ms):
            self._send_changes(self._rows)
        return self.timer.frames > 1

    def refresh(self) -> None:
        """Resend one part each time: the set-up, the drawn letters, or a row. None changes the picture."""
        self._refreshed = (self._refreshed + 1) % (2 + self._rows)
        if self._refreshed == 0:
            self._controller.set_up()
            self._controller.send(ON)
        elif self._refreshed == 1:
            for slot in range(SLOTS):
                if self._slots[slot]:
                    self._send_glyph(slot)
            self._controller.send(ON)  # with no letters to send, this still finds out whether it answers
        else:
            self._send_run(self._refreshed - 2, 0, self._columns)

    def _send_changes(self, rows: int) -> None:
        """Put the clock on the frame that is due, and send what differs in that many rows."""
        frame, shown, columns = self._frames[self.timer.at], self._shown, self._columns
        for place in range(self._digits):
            frame[columns - 1 - place] = clock_letter(self._seconds, place)
        for row in range(rows):
            at, run = row * columns, 0
            for x in range(columns):
                if frame[at + x] != shown[at + x]:
                    shown[at + x] = frame[at + x]
                    run += 1
                elif run:
                    self._send_run(row, x - run, run)
                    run = 0
            if run:
                self._send_run(row, columns - run, run)

    def _send_run(self, row: int, x: int, count: int) -> None:
        address = row % 2 * _SECOND_LINE + row // 2 * self._columns + x
        self._controller.send(AT_LETTER | address, self._shown, row * self._columns + x, count)

    def _send_glyph(self, slot: int) -> None:
        self._controller.send(AT_GLYPH | slot * _GLYPH_BYTES, self._glyphs, slot * _GLYPH_BYTES, _GLYPH_BYTES)
