"""Shows a view on a character LCD, in several frames if its lines are not enough."""

from operation.display import View, clock_letter
from operation.display.hd44780 import AT_GLYPH, AT_LETTER, ON, Hd44780
from operation.display.layout import Layout
from operation.display.lcd_letters import GAUGES, SLOTS, encode, glyph, spell, to_draw
from operation.display.picture import Picture
from operation.interfaces import Line

TAGS = ("OK:", "NEXT:", "BACK:")
_GAP = 2
_GLYPH_BYTES = 8
_SECOND_LINE = 0x40  # its address. The third and fourth rows carry on from the first and second
_UNKNOWN = 0xFF  # no letter of ours has this code
_SPACE = 0x20
_NO_LETTER = "", b""


class Lcd:
    """The clock is at the end of the top row."""

    def __init__(self, controller: Hd44780, columns: int, rows: int) -> None:
        self._controller = controller
        self._columns = columns
        self._rows = rows
        self._layout = Layout(columns, rows, lambda text: len(spell(text)), _GAP, TAGS)
        self.picture = Picture([], View(), False)
        self._notice = bytearray(columns)
        self._has_notice = False
        self._refreshed = 0
        self._forget()

    def _forget(self) -> None:
        self._shown = bytearray([_UNKNOWN] * self._columns * self._rows)
        self._letters = [_NO_LETTER] * SLOTS  # the one that is drawn in each slot, and its dots
        self._is_lit = False

    def connect(self) -> int:
        self._forget()
        return self._controller.connect()

    @property
    def address(self) -> int:
        return self._controller.address

    def power_down(self) -> None:
        self._controller.power_down()

    def draw(self, view: View, bars: int | None, in_try: bool) -> Picture:
        digits = view.clock_digits()
        frames = self._layout.frames(view, (digits + 1 if digits else 0, 1))
        texts = [self._text_of(frame, None if digits else bars) for frame in frames]
        letters = self._in_slots(to_draw("".join(texts)))
        slots = [letter for letter, _ in letters]
        picture = Picture([bytearray(encode(text, slots)) for text in texts], view, in_try)
        picture.letters = letters
        return picture

    def _text_of(self, frame: list[Line], bars: int | None) -> str:
        """All its rows, end to end."""
        text = ""
        for row, line in enumerate(frame):
            if not row and bars is not None and self._layout.has_room(line, _GAP):
                line = line + [(self._columns - 1, GAUGES[bars])]
            for x, words in line:
                text += " " * (row * self._columns + x - len(text)) + spell(words)
        return text + " " * (self._rows * self._columns - len(text))

    def _in_slots(self, wanted: list[str]) -> list[tuple[str, bytes]]:
        """Give each a slot. One that has a slot keeps it, so that it does not blink."""
        letters = list(self._letters)
        slots = [letter for letter, _ in letters]
        free = [slot for slot in range(SLOTS) if slots[slot] not in wanted]
        for letter in wanted:
            if letter not in slots:
                letters[free.pop(0)] = letter, glyph(letter)
        return letters

    def show(self, picture: Picture) -> None:
        self.picture, self._has_notice = picture, False
        for slot in range(SLOTS):
            if picture.letters[slot] is not self._letters[slot]:
                self._letters[slot] = picture.letters[slot]
                self._send_glyph(slot)
        self._send_changes(self._rows)
        if not self._is_lit:
            self._is_lit = True
            self._controller.send(ON)

    def show_notice(self, text: str) -> None:
        self._has_notice, text = bool(text), spell(text)
        codes = encode(text, [letter for letter, _ in self._letters]) if text else b""
        for x in range(self._columns):
            self._notice[x] = codes[x] if x < len(codes) else _SPACE
        self._send_changes(self._rows)

    def show_clock(self, seconds: int) -> None:
        self.picture.seconds = seconds
        self._send_changes(1)

    def step(self, elapsed_ms: int) -> bool:
        if self.picture.step(elapsed_ms):
            self._send_changes(self._rows)
        return len(self.picture.frames) > 1

    def refresh(self) -> None:
        """Resend one part each time: the set-up, the drawn letters, or a row. None changes the picture."""
        self._refreshed = (self._refreshed + 1) % (2 + self._rows)
        if self._refreshed == 0:
            self._controller.set_up()
            self._controller.send(ON)
        elif self._refreshed == 1:
            for slot in range(SLOTS):
                self._send_glyph(slot)
            self._controller.send(ON)  # with no letters to send, this still finds out whether it answers
        else:
            self._send_run(self._refreshed - 2, 0, self._columns)

    def _send_changes(self, rows: int) -> None:
        """Put the clock on the frame that is due, and send what differs in that many rows."""
        picture = self.picture
        frame = picture.frames[picture.at]
        for place in range(picture.digits):
            frame[self._columns - 1 - place] = clock_letter(picture.seconds, place)
        for row in range(rows):
            if self._has_notice and row == self._rows - 1:
                self._send_row(row, self._notice, 0)
            else:
                self._send_row(row, frame, row * self._columns)

    def _send_row(self, row: int, codes: bytearray, start: int) -> None:
        shown, at, run = self._shown, row * self._columns, 0
        for x in range(self._columns):
            if codes[start + x] != shown[at + x]:
                shown[at + x] = codes[start + x]
                run += 1
            elif run:
                self._send_run(row, x - run, run)
                run = 0
        if run:
            self._send_run(row, self._columns - run, run)

    def _send_run(self, row: int, x: int, count: int) -> None:
        address = row // 2 * self._columns + x + (_SECOND_LINE if row % 2 else 0)
        self._controller.send(AT_LETTER | address, self._shown, row * self._columns + x, count)

    def _send_glyph(self, slot: int) -> None:
        dots = self._letters[slot][1]
        if dots:
            self._controller.send(AT_GLYPH | slot * _GLYPH_BYTES, dots, 0, _GLYPH_BYTES)
