"""Sends pixels to an OLED's controller over I2C, and copes with its being unplugged."""

from operation.display import View, clock_letter
from operation.display.canvas import DIGIT_COLUMNS, HEADER_BYTES, Canvas
from operation.display.picture import Picture
from operation.interfaces import Bus

TYPE_CHECKING = False
if TYPE_CHECKING:
    from operation.display.kinds import ScreenKind

ADDRESSES = (0x3C, 0x3D)
COMMANDS, ONE_COMMAND, PIXELS = 0x00, 0x80, 0x40  # control bytes: each says what follows it
# The commands that all these controllers share. Those in the first two lines are followed by a value.
CLOCK, OFFSET, CONTRAST = 0xD5, 0xD3, 0x81
LAST_ROW, ROW_WIRING = 0xA8, 0xDA
FIRST_LINE_0, MIRROR_COLUMNS, MIRROR_ROWS, SHOW_MEMORY, NOT_INVERTED = 0x40, 0xA1, 0xC8, 0xA4, 0xA6
ON, OFF = 0xAF, 0xAE
AT_STRIPE, AT_COLUMN_LOW, AT_COLUMN_HIGH = 0xB0, 0x00, 0x10  # a number is added to each of these
ROWS_IN_ORDER, ROWS_ALTERNATE = 0x02, 0x12  # values for ROW_WIRING
_UNKNOWN = bytearray()  # no stripe equals this
_TURN_ON = bytes((COMMANDS, ON))


class Oled:
    """The half of a driver that talks to the controller. A subclass draws, on a canvas for each frame."""

    clock_scale: int  # the clock's digits are this many times the font's size...
    clock_stripe: int  # ...and start on this stripe

    def __init__(self, bus: Bus, kind: "ScreenKind") -> None:
        self._bus = bus
        self._kind = kind
        height = kind.size[1]
        commands = [COMMANDS, CLOCK, 0x80, OFFSET, 0, FIRST_LINE_0, MIRROR_COLUMNS, MIRROR_ROWS]
        commands += [CONTRAST, 0xBF, SHOW_MEMORY, NOT_INVERTED]
        commands += [LAST_ROW, height - 1, ROW_WIRING, ROWS_ALTERNATE if height > 32 else ROWS_IN_ORDER]
        self._set_up = bytes(commands) + b"".join(kind.set_up) + kind.booster[0]
        self.picture = Picture([], View(), False)
        self._shown = [_UNKNOWN] * (height // 8)  # the stripes that are on the screen
        self._notice = Canvas(1)
        self._has_notice = False
        self._digit_message = bytearray(HEADER_BYTES + DIGIT_COLUMNS * self.clock_scale)
        self._is_lit = False
        self._refreshed = 0
        self.address = 0  # 0 while no screen answers

    def connect(self) -> int:
        """It stays dark until the next `show`, because its memory starts full of noise."""
        self._is_lit = False
        for address in ADDRESSES:
            self.address = address
            self._write(self._set_up)
            if self.address:
                break
        return self.address

    def power_down(self) -> None:
        self._write(bytes((COMMANDS, OFF)) + self._kind.booster[1])

    def picture_of(self, frames: list[Canvas], view: View, in_try: bool, units_x: int) -> Picture:
        """`units_x` is where the last of the clock's digits starts."""
        picture = Picture(frames, view, in_try)
        pitch = (DIGIT_COLUMNS + 1) * self.clock_scale
        picture.digit_xs = [units_x - place * pitch for place in range(picture.digits)]
        return picture

    def show(self, picture: Picture) -> None:
        self.picture, self._has_notice = picture, False
        self._send_frame()
        if not self._is_lit:
            self._is_lit = True
            self._write(_TURN_ON)

    def show_notice(self, text: str) -> None:
        self._has_notice = bool(text)
        if text:
            self._notice.write_over(text)
            self._shown[-1] = _UNKNOWN
        self._send_frame()

    def step(self, elapsed_ms: int) -> bool:
        if self.picture.step(elapsed_ms):
            self._send_frame()
        return len(self.picture.frames) > 1

    def _send_frame(self) -> None:
        """Only the stripes that changed."""
        picture = self.picture
        canvas = picture.frames[picture.at]
        for place in range(picture.digits):
            letter = clock_letter(picture.seconds, place)
            canvas.digit(self.clock_stripe, picture.digit_xs[place], letter, self.clock_scale)
        stripes = canvas.stripes
        for stripe in range(len(stripes)):
            is_covered = self._has_notice and stripe == len(stripes) - 1
            message = self._notice.stripes[0] if is_covered else stripes[stripe]
            self._aim(message, stripe, 0)
            if message != self._shown[stripe] or not self._is_lit:
                self._write(message)
            self._shown[stripe] = message

    def show_clock(self, seconds: int) -> None:
        """Only the digits that change."""
        picture = self.picture
        before, picture.seconds = picture.seconds, seconds
        for place in range(picture.digits):
            letter = clock_letter(seconds, place)
            if letter != clock_letter(before, place):
                x = picture.digit_xs[place]
                picture.frames[picture.at].digit(self.clock_stripe, x, letter, self.clock_scale)
                for stripe in range(self.clock_stripe, self.clock_stripe + self.clock_scale):
                    self._send_digit(stripe, x)

    def _send_digit(self, stripe: int, x: int) -> None:
        message, columns = self._digit_message, self._shown[stripe]
        self._aim(message, stripe, x)
        for at in range(HEADER_BYTES, len(message)):  # one by one, because a slice allocates
            message[at] = columns[x + at]
        self._write(message)

    def refresh(self) -> None:
        """Resend a little each time: a screen that lost power for a moment answers, but has forgotten all."""
        self._refreshed = (self._refreshed + 1) % len(self._shown)
        self._write(self._shown[self._refreshed])
        if not self._refreshed:
            self._write(self._set_up)
            self._write(_TURN_ON)

    def _aim(self, message: bytearray, stripe: int, x: int) -> None:
        """Fill in a message's header: three commands that say where its pixels go."""
        x += self._kind.first_column
        message[1] = AT_STRIPE | stripe
        for at in range(0, 6, 2):
            message[at] = ONE_COMMAND
        message[3] = AT_COLUMN_LOW | x & 15
        message[5] = AT_COLUMN_HIGH | x >> 4
        message[6] = PIXELS

    def _write(self, message: bytes | bytearray) -> None:
        if self.address:
            try:
                self._bus.writeto(self.address, message)
            except OSError:
                self.address = 0
