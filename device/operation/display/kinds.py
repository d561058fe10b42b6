"""One record for each kind of screen. The driver, `sim`, the emulator, the page and the kit all go by it."""

from operation.interfaces import Bus, Screen

OLED, LCD = "oled", "lcd"

# Commands that only some OLED controllers take. Each is the command's byte, and then its value.
STRIPE_ADDRESSING = b"\x20\x02"
FAST_CLOCK, LONG_PRECHARGE, USUAL_VCOM = b"\xd5\xa0", b"\xd9\xd3", b"\xdb\x20"
FOR_LARGE_GLASS = (STRIPE_ADDRESSING, FAST_CLOCK, LONG_PRECHARGE, USUAL_VCOM)
# A booster makes an OLED's high voltage. Each pair turns it on, and off.
CHARGE_PUMP = b"\x8d\x14", b"\x8d\x10"
DC_DC = b"\xad\x8b", b"\xad\x8a"
ALWAYS_ON = b"", b""


class ScreenKind:
    """A screen module that you can buy. `first_column` to `booster` are for an OLED, and suit an SSD1306."""

    def __init__(
        self,
        family: str,
        size: tuple[int, int],
        board_mm: tuple[int, int],
        window_mm: tuple[int, int],
        first_column: int = 0,
        set_up: tuple[bytes, ...] = (STRIPE_ADDRESSING,),
        booster: tuple[bytes, bytes] = CHARGE_PUMP,
        has_backpack: bool = False,
    ) -> None:
        self.family = family
        self.size = size  # across and down: an OLED's dots, or an LCD's letters
        self.board_mm = board_mm  # its circuit board
        self.window_mm = window_mm  # the hole that it needs in a panel
        self.first_column = first_column  # the controller's column that shows at the left edge
        self.set_up = set_up  # sent after the commands that oled.py sends to them all
        self.booster = booster
        self.has_backpack = has_backpack  # such an LCD needs 5 V, and has a contrast knob
        self.bus_hz = 100_000 if family == LCD else 400_000


# An OLED's window clears its lit area by a millimetre all round. An LCD's takes its whole metal frame.
SCREENS = {
    "ssd1306": ScreenKind(OLED, (128, 64), (28, 28), (25, 15)),
    "sh1106": ScreenKind(OLED, (128, 64), (36, 34), (32, 18), first_column=2, set_up=(), booster=DC_DC),
    "ssd1309": ScreenKind(OLED, (128, 64), (72, 48), (58, 31), set_up=FOR_LARGE_GLASS, booster=ALWAYS_ON),
    "ssd1306-128x32": ScreenKind(OLED, (128, 32), (38, 12), (25, 8)),
    "lcd1602": ScreenKind(LCD, (16, 2), (80, 36), (72, 27), has_backpack=True),
    "lcd2004": ScreenKind(LCD, (20, 4), (98, 60), (98, 41), has_backpack=True),
    "grove-lcd": ScreenKind(LCD, (16, 2), (84, 44), (72, 27)),
}


def open_screen(bus: Bus, name: str) -> Screen:
    """Imports only the driver that this screen needs."""
    kind = SCREENS[name]
    if kind.family == LCD:
        from operation.display.lcd import Lcd

        if kind.has_backpack:
            from operation.display.hd44780 import Hd44780 as Controller
        else:
            from operation.display.aip31068 import Aip31068 as Controller  # type: ignore[assignment]
        return Lcd(Controller(bus, kind.size[0]), *kind.size)
    if kind.size[1] < 64:
        from operation.display.short_oled import ShortOled

        return ShortOled(bus, kind)
    from operation.display.tall_oled import TallOled

    return TallOled(bus, kind)
