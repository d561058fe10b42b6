"""One record for each model of board. The checks, the power code, installing and the kit all go by it."""

from operation.config.board import Board
from operation.config.chips import CHIPS
from operation.interfaces import Any, PinUses

OTHER = "other"


def read_label(word: str) -> tuple[str, int | None]:
    """A pin's printed name and its GPIO. GP2, D2 and 2 are GPIO 2; any other says so, as in D0=26."""
    label, _, gpio = word.partition("=")
    digits = gpio or label.lstrip("GPD")
    return label, int(digits) if digits.isdigit() else None


class Layout:
    """The names printed beside the pins, USB side up: each side from the top, the bottom from the left."""

    def __init__(
        self,
        left: str,
        right: str,
        bottom: str = "",
        usb_on_top: bool = True,
        numbered: bool = False,
        five_volts: str = "5V",
        battery: str = "",
        three_volts: str = "3V3",
        ground: str = "GND",
    ) -> None:
        self.sides = (left, right, bottom)
        self.usb_on_top = usb_on_top
        self.numbered = numbered  # people also count its pins, anticlockwise from the top left
        # The names of its supply pads. Batteries feed the 5 V pad, unless they have one of their own.
        self.supply_pads = (five_volts, battery or five_volts, three_volts, ground)


class Model:
    """A board that you can buy. With `vsys_pin` it runs straight from cells; without, it wants 5 V."""

    def __init__(
        self,
        title: str,
        chip: str,
        build: str,
        layouts: tuple[Layout, ...] = (),
        storage_kib: int | None = None,
        other_names: str = "",
        header_only: bool = False,
        reserved: PinUses = (),
        led_pin: int | None = None,
        led_off_level: int = 0,
        vsys_pin: int | None = None,
        vbus_pin: int | None = None,
        has_radio: bool = False,
    ) -> None:
        self.title = title  # for an RP2 board, also MicroPython's name for it
        self.chip = chip
        self.build = build  # the name of its MicroPython at micropython.org/download; "" if unknown
        self.storage_kib = storage_kib  # the flash that this leaves for files, unless that varies
        self.layouts = layouts  # one for each version, the commonest first
        self.other_names = other_names
        self.header_only = header_only  # the chip's other pins lead nowhere
        self.reserved = reserved
        self.led_pin = led_pin
        self.led_off_level = led_off_level
        self.vsys_pin = vsys_pin  # measures a third of the supply
        self.vbus_pin = vbus_pin  # high while USB gives power
        self.has_radio = has_radio  # a radio that shares `vsys_pin`

    def named_pins(self) -> dict[str, int]:
        words = " ".join(side for layout in self.layouts for side in layout.sides) + " " + self.other_names
        return {label: gpio for label, gpio in map(read_label, words.split()) if gpio is not None}


_PICO = Layout(
    "GP0 GP1 GND GP2 GP3 GP4 GP5 GND GP6 GP7 GP8 GP9 GND GP10 GP11 GP12 GP13 GND GP14 GP15",
    "VBUS VSYS GND 3V3_EN 3V3 VREF GP28 GND GP27 GP26 RUN GP22 GND GP21 GP20 GP19 GP18 GND GP17 GP16",
    numbered=True,
    five_volts="VBUS",
    battery="VSYS",
)


def _pico(name: str, chip: str, build: str, storage_kib: int, **more: "Any") -> Model:
    reserved = (
        (23, 24, "the Pico's power supply"),
        (25, 25, "the Pico's LED or radio"),
        (29, 29, "the battery gauge"),
    )
    title = "Raspberry Pi " + name
    return Model(title, chip, build, (_PICO,), storage_kib, reserved=reserved, vsys_pin=29, **more)


MODELS = {
    "pico": _pico("Pico", "rp2040", "RPI_PICO", 1408, led_pin=25, vbus_pin=24),
    # A W's LED and VBUS sense are pins of the radio, and asking the radio would power it up.
    "pico-w": _pico("Pico W", "rp2040", "RPI_PICO_W", 848, has_radio=True),
    # Pin 24 senses VBUS here too, but erratum RP2350-E9 may hold it high after the cable is pulled.
    "pico2": _pico("Pico 2", "rp2350", "RPI_PICO2", 3072, led_pin=25),
    "pico2-w": _pico("Pico 2 W", "rp2350", "RPI_PICO2_W", 2560, has_radio=True),
    "rp2040-zero": Model(
        "Waveshare RP2040-Zero",
        "rp2040",
        "WAVESHARE_RP2040_ZERO",
        (Layout("5V GND 3V3 29 28 27 26 15 14", "0 1 2 3 4 5 6 7 8", "13 12 11 10 9"),),
        storage_kib=1408,
        reserved=((16, 16, "the board's NeoPixel"),),
    ),
    "xiao-rp2040": Model(
        "Seeed Studio XIAO RP2040",
        "rp2040",
        "SEEED_XIAO_RP2040",
        (Layout("D0=26 D1=27 D2=28 D3=29 D4=6 D5=7 D6=0", "5V GND 3V3 D10=3 D9=4 D8=2 D7=1"),),
        storage_kib=1408,
        other_names="A0=26 A1=27 A2=28 A3=29",
        header_only=True,
        led_pin=25,
        led_off_level=1,
    ),
    "esp32-devkit": Model(
        "ESP32 DevKit",
        "esp32",
        "ESP32_GENERIC",
        (
            Layout(
                "EN VP=36 VN=39 D34 D35 D32 D33 D25 D26 D27 D14 D12 D13 GND VIN",
                "D23 D22 TX0=1 RX0=3 D21 D19 D18 D5 TX2=17 RX2=16 D4 D2 D15 GND 3V3",
                usb_on_top=False,
                five_volts="VIN",
            ),
            Layout(
                "3V3 EN VP=36 VN=39 34 35 32 33 25 26 27 14 12 GND 13 SD2 SD3 CMD 5V",
                "GND 23 22 TX=1 RX=3 21 GND 19 18 5 17 16 4 0 2 15 SD1 SD0 CLK",
                usb_on_top=False,
            ),
        ),
        led_pin=2,
    ),
    "esp32-s3-devkit": Model(
        "ESP32-S3 DevKit",
        "esp32-s3",
        "ESP32_GENERIC_S3",
        (
            Layout(
                "3V3 3V3 RST 4 5 6 7 15 16 17 18 8 3 46 9 10 11 12 13 14 5V GND",
                "GND TX=43 RX=44 1 2 42 41 40 39 38 37 36 35 0 45 48 47 21 20 19 GND GND",
                usb_on_top=False,
            ),
        ),
    ),
    "esp32-c3-supermini": Model(
        "ESP32-C3 SuperMini",
        "esp32-c3",
        "ESP32_GENERIC_C3",
        (Layout("5 6 7 8 9 10 20 21", "5V GND 3V3 4 3 2 1 0"),),
        led_pin=8,
        led_off_level=1,
    ),
    "xiao-esp32-c3": Model(
        "Seeed Studio XIAO ESP32-C3",
        "esp32-c3",
        "ESP32_GENERIC_C3",  # MicroPython 1.28 has no build of its own for it
        (Layout("D0=2 D1=3 D2=4 D3=5 D4=6 D5=7 D6=21", "5V GND 3V3 D10 D9 D8 D7=20"),),
        other_names="A0=2 A1=3 A2=4",
        header_only=True,
    ),
}


def model_of(board: Board) -> Model:
    """Of an "other" board we know only the chip. It gets the build of the chip's usual model."""
    if board.model != OTHER:
        return MODELS[board.model]
    chip = CHIPS[board.chip]
    return Model("generic %s board" % chip.title, board.chip, MODELS[chip.usual_model].build)
