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
_TURN_ON = bytes((COMMANDS, ON))


class Oled:
    """The half of a driver that talks to the controller. A subclass draws, on a canvas for each frame."""

    clock_scale: int  # the clock's digits are this many times the font's size...
    clock_stripe: int  # ...and start on this stripe
    notice_stripe: int  # the one that a notice covers in a try

    def __init__(self, bus: Bus, kind: "ScreenKind") -> None:
        self._bus = bus
        self._kind = kind
        height = kind.size[1]
        commands = [COMMANDS, CLOCK, 0x80, OFFSET, 0, FIRST_LINE_0, MIRROR_COLUMNS, MIRROR_ROWS]
        commands += [CONTRAST, 0xBF, SHOW_MEMORY, NOT_INVERTED]
        commands += [LAST_ROW, height - 1, ROW_WIRING, ROWS_ALTERNATE if height > 32 else ROWS_IN_ORDER]
        self._set_up = bytes(commands) + b"".join(kind.set_up) + kind.booster[0]
        self.picture = Picture([], View(), False)
        self._shown = [bytearray()] * (height // 8)  # the stripes that are on the screen
        self._notice: bytearray | None = None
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

    def units_x(self, digits: int) -> int:
        """Where the last of the clock's digits starts."""
        raise NotImplementedError

    def show(self, picture: Picture) -> None:
        self.picture, self._notice = picture, None
        self._send_frame()
        if not self._is_lit:
            self._is_lit = True
            self._write(_TURN_ON)

    def show_notice(self, text: str) -> None:
        self._notice = None
        if text:
            canvas = Canvas(1)
            canvas.text(0, text)
            self._notice = canvas.stripes[0]
        self._send_frame()

    def step(self, elapsed_ms: int) -> bool:
        if self.picture.step(elapsed_ms):
            self._send_frame()
        return len(self.picture.frames) > 1

    def _send_frame(self) -> None:
        """Only the stripes that changed."""
        picture = self.picture
        for place in range(picture.digits):
            self._draw_digit(place)
        stripes = picture.frames[picture.at].stripes
        for stripe in range(len(stripes)):
            message = self._notice if self._notice and stripe == self.notice_stripe else stripes[stripe]
            self._aim(message, stripe, 0)
            if message != self._shown[stripe] or not self._is_lit:
                self._write(message)
            self._shown[stripe] = message

    def show_clock(self, seconds: int) -> None:
        """Only the digits that change."""
        before, self.picture.seconds = self.picture.seconds, seconds
        for place in range(self.picture.digits):
            if clock_letter(seconds, place) != clock_letter(before, place):
                x = self._draw_digit(place)
                for stripe in range(self.clock_stripe, self.clock_stripe + self.clock_scale):
                    self._send_digit(stripe, x)

    def _draw_digit(self, place: int) -> int:
        picture, scale = self.picture, self.clock_scale
        x = self.units_x(picture.digits) - place * (DIGIT_COLUMNS + 1) * scale
        picture.frames[picture.at].digit(self.clock_stripe, x, clock_letter(picture.seconds, place), scale)
        return x

    def _send_digit(self, stripe: int, x: int) -> None:
        message, columns = self._digit_message, self._shown[stripe]
        for at in range(HEADER_BYTES, len(message)):  # one by one, because a slice allocates
            message[at] = columns[x + at]
        self._aim(message, stripe, x)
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
        message[0] = message[2] = message[4] = ONE_COMMAND
        message[1] = AT_STRIPE | stripe
        message[3] = AT_COLUMN_LOW | x & 15
        message[5] = AT_COLUMN_HIGH | x >> 4
        message[6] = PIXELS

    def _write(self, message: bytes | bytearray) -> None:
        if self.address:
            try:
                self._bus.writeto(self.address, message)
            except OSError:
                self.address = 0
