"""Sends pixels to an OLED's controller over I2C, and copes with its being unplugged."""

from binascii import crc32

from operation.display import View, clock_letter
from operation.display.canvas import DIGIT_COLUMNS, WIDTH, Canvas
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
HEADER_BYTES = 7  # of a message of pixels: three commands that say where they go, and the control bytes
_TURN_ON = bytes((COMMANDS, ON))


def message_for(columns: int) -> bytearray:
    return bytearray(bytes((ONE_COMMAND, 0) * 3 + (PIXELS,)) + bytes(columns))


class Oled:
    """The half of a driver that talks to the controller. A subclass draws on `canvas`, and calls `send`."""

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
        self.canvas = Canvas(height // 8)
        pixels = memoryview(self.canvas.pixels)
        self._stripes = [pixels[start : start + WIDTH] for start in range(0, len(pixels), WIDTH)]
        self._shown = [-1] * len(self._stripes)  # a checksum of each, where a copy would cost a kilobyte
        self._message = message_for(WIDTH)
        self._digit_message = message_for(DIGIT_COLUMNS * self.clock_scale)
        self._digits: list[int] = []  # the letters that the clock shows, units first
        self._is_lit = False
        self._refreshed = self._units_x = 0
        self.address = 0  # 0 while no screen answers

    def connect(self) -> int:
        """It stays dark until the next `send`, because its memory starts full of noise."""
        self._is_lit = False
        for address in ADDRESSES:
            self.address = address
            self._write(self._set_up)
            if self.address:
                break
        return self.address

    def power_down(self) -> None:
        self._write(bytes((COMMANDS, OFF)) + self._kind.booster[1])

    def send(self) -> None:
        """Send the stripes that changed."""
        for stripe in range(len(self._stripes)):
            checksum = crc32(self._stripes[stripe])
            if checksum != self._shown[stripe] or not self._is_lit:
                self._shown[stripe] = checksum
                self._send_stripe(stripe)
        if not self._is_lit:
            self._is_lit = True
            self._write(_TURN_ON)

    def send_piece(self, message: bytearray, stripe: int, x: int) -> None:
        """Send as many columns from `x` as the message has room for. It allocates nothing."""
        self._shown[stripe] = -1
        pixels = self._stripes[stripe]
        for column in range(len(message) - HEADER_BYTES):
            message[HEADER_BYTES + column] = pixels[x + column]
        self._send(message, stripe, x)

    def draw_clock(self, view: View, units_x: int) -> None:
        """Add the view's clock, if it has one, to the canvas. Its last digit starts at `units_x`."""
        self._digits, self._units_x = [ord(" ")] * view.clock_digits(), units_x
        self.show_clock(view.clock_s or 0, send=False)

    def show_clock(self, seconds: int, send: bool = True) -> None:
        """Draws only the digits that change, and allocates nothing."""
        for place in range(len(self._digits)):
            letter = clock_letter(seconds, place)
            if letter != self._digits[place]:
                self._digits[place] = letter
                x = self._units_x - place * (DIGIT_COLUMNS + 1) * self.clock_scale
                self.canvas.digit(self.clock_stripe, x, letter, self.clock_scale)
                for down in range(self.clock_scale if send else 0):
                    self.send_piece(self._digit_message, self.clock_stripe + down, x)

    def refresh(self) -> None:
        """Resend a little each time: a screen that lost power for a moment answers, but has forgotten all."""
        self._refreshed = (self._refreshed + 1) % len(self._stripes)
        self._send_stripe(self._refreshed)
        if not self._refreshed:
            self._write(self._set_up)
            self._write(_TURN_ON)

    def _send_stripe(self, stripe: int) -> None:
        self._message[HEADER_BYTES:] = self._stripes[stripe]
        self._send(self._message, stripe, 0)

    def _send(self, message: bytearray, stripe: int, x: int) -> None:
        x += self._kind.first_column
        message[1] = AT_STRIPE | stripe
        message[3] = AT_COLUMN_LOW | x & 15
        message[5] = AT_COLUMN_HIGH | x >> 4
        self._write(message)

    def _write(self, message: bytes | bytearray) -> None:
        if self.address:
            try:
                self._bus.writeto(self.address, message)
            except OSError:
                self.address = 0
