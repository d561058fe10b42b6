"""One record for each chip: what its pins can do, and how MicroPython goes on it. Pins are GPIO numbers.

What differs between boards with the same chip is in `models`.
"""

from operation.interfaces import PinUses

_FLASH = "the flash memory"
_CONSOLE = "the USB console"


def user_of(pin: int, uses: PinUses) -> str | None:
    for first, last, user in uses:
        if first <= pin <= last:
            return user
    return None


class Chip:
    """A processor that the game runs on."""

    def __init__(
        self,
        title: str,
        usual_model: str,
        port: str,
        arch: str,
        oldest: tuple[int, ...],
        last_pin: int,
        analogue: tuple[int, int],
        missing: tuple[int, ...] = (),
        reserved: PinUses = (),
        shared: PinUses = (),
        input_only: tuple[int, ...] = (),
        strapping: tuple[int, ...] = (),
        wants_high: tuple[int, ...] = (),
        uf2_family: int = 0,
        image_offset: int = 0,
        image_id: int = 0,
    ) -> None:
        self.title = title
        self.usual_model = usual_model  # for a board file that names none
        self.port = port  # MicroPython's name for its port, and its sys.platform
        self.arch = arch  # mpy-cross's name for its machine code
        self.oldest = oldest  # the first MicroPython that runs the game on it
        self.last_pin = last_pin
        self.analogue = analogue  # first and last pin that can measure a battery
        self.missing = missing
        self.reserved = reserved
        self.shared = shared  # free on some boards, and taken on others
        self.input_only = input_only  # these have no pull-up either
        self.strapping = strapping  # the chip reads these as it starts...
        self.wants_high = wants_high  # ...and starts as usual if these of them are high
        self.uf2_family = uf2_family  # RP2 only
        self.image_offset = image_offset  # ESP32 only: where MicroPython goes in the flash
        self.image_id = image_id  # ESP32 only: the number that its images carry
        self.esptool_name = title.lower().replace("-", "")

    def has(self, pin: int) -> bool:
        return 0 <= pin <= self.last_pin and pin not in self.missing


USUAL_CHIP = "rp2040"
CHIPS = {
    "rp2040": Chip(
        "RP2040", "pico", "rp2", "armv6m", (1, 23), last_pin=29, analogue=(26, 29), uf2_family=0xE48BFF56
    ),
    "rp2350": Chip(
        "RP2350", "pico2", "rp2", "armv6m", (1, 24), last_pin=29, analogue=(26, 29), uf2_family=0xE48BFF59
    ),
    "esp32": Chip(
        "ESP32",
        "esp32-devkit",
        "esp32",
        "xtensawin",
        (1, 23),
        last_pin=39,
        analogue=(32, 39),
        missing=(20, 24, 28, 29, 30, 31),
        reserved=((1, 1, _CONSOLE), (3, 3, _CONSOLE), (6, 11, _FLASH)),
        input_only=(34, 35, 36, 37, 38, 39),
        strapping=(0, 2, 5, 12, 15),
        wants_high=(0, 5, 15),
        image_offset=0x1000,
    ),
    "esp32-s3": Chip(
        "ESP32-S3",
        "esp32-s3-devkit",
        "esp32",
        "xtensawin",
        (1, 23),
        last_pin=48,
        analogue=(1, 10),
        missing=(22, 23, 24, 25),
        reserved=((19, 20, _CONSOLE), (26, 32, _FLASH), (43, 44, _CONSOLE)),
        shared=((33, 37, "the memory of modules marked R8"),),
        strapping=(0, 3, 45, 46),
        wants_high=(0,),
        image_id=9,
    ),
    "esp32-c3": Chip(
        "ESP32-C3",
        "esp32-c3-supermini",
        "esp32",
        "rv32imc",
        (1, 24),
        last_pin=21,
        analogue=(0, 4),
        reserved=((11, 17, _FLASH), (18, 19, _CONSOLE)),
        shared=(
            (20, 20, "the serial console's input, so Ctrl-C can fail on a board with a USB-serial chip"),
            (21, 21, "the serial console's output"),
        ),
        strapping=(2, 8, 9),
        wants_high=(2, 8, 9),
        image_id=5,
    ),
}
