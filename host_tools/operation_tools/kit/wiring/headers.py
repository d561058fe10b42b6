"""A model's pins as the kit draws them, from its record in `operation.config.models`."""

from dataclasses import dataclass

from operation.config.board import Board
from operation.config.chips import CHIPS
from operation.config.models import Layout, model_of, read_label
from operation_tools.locale.words import say


@dataclass(frozen=True)
class Pad:
    """One pin of the board."""

    label: str  # as printed on the board
    gpio: int | None
    number: int | None = None  # only the Picos number their pins

    def __str__(self) -> str:
        if self.number:
            return say("{label} (pin {number})", label=self.label, number=self.number)
        if self.gpio is None or self.label == f"D{self.gpio}":
            return self.label
        return f"GPIO {self.gpio}" if self.label.isdigit() else f"{self.label} (GPIO {self.gpio})"


@dataclass(frozen=True)
class Header:
    """The pins of one version of a model, seen from the side that has the USB socket."""

    name: str
    left: tuple[Pad, ...]
    right: tuple[Pad, ...]
    bottom: tuple[Pad, ...] = ()
    usb_on_top: bool = True
    is_true_to_life: bool = True  # otherwise it only lists the pins that are used

    @property
    def pads(self) -> tuple[Pad, ...]:
        return self.right + self.left + self.bottom

    @property
    def supply(self) -> Pad:
        """The pin that batteries feed."""
        return self.named("VSYS", "VIN", "5V")

    @property
    def five_volts(self) -> Pad:
        """The pin that has USB's power on it."""
        return self.named("VBUS", "VIN", "5V")

    def named(self, *labels: str) -> Pad:
        return next(pad for pad in self.pads if pad.label in labels)

    def find(self, gpio: int) -> Pad | None:
        return next((pad for pad in self.pads if pad.gpio == gpio), None)

    def pad(self, gpio: int) -> Pad:
        """The pad of a GPIO, or one made up for it if this board does not bring it out."""
        return self.find(gpio) or Pad(str(gpio), gpio)


def header_for(board: Board, gpios: list[int]) -> Header:
    """The commonest version of the board's model, unless another has more of these pins."""
    model = model_of(board)
    if not model.layouts:
        return _list_of_pins(say("Any {chip} board", chip=CHIPS[board.chip].title), gpios)
    versions = [_header(model.title, layout, len(model.layouts) > 1) for layout in model.layouts]
    return min(versions, key=lambda header: sum(header.find(gpio) is None for gpio in gpios))


def _header(title: str, layout: Layout, has_versions: bool) -> Header:
    left, right, bottom = ([read_label(word) for word in side.split()] for side in layout.sides)
    count = len(left + right + bottom)

    def pads(pins: list[tuple[str, int | None]], first: int, step: int) -> tuple[Pad, ...]:
        return tuple(
            Pad(*pin, first + place * step if layout.numbered else None) for place, pin in enumerate(pins)
        )

    name = say("{board}, {count} pins", board=title, count=count) if has_versions else title
    return Header(
        name, pads(left, 1, 1), pads(right, count, -1), pads(bottom, len(left) + 1, 1), layout.usb_on_top
    )


def _list_of_pins(name: str, gpios: list[int]) -> Header:
    pads = [Pad(str(gpio), gpio) for gpio in gpios] + [Pad(label, None) for label in ("5V", "3V3", "GND")]
    half = (len(pads) + 1) // 2
    return Header(name, tuple(pads[:half]), tuple(pads[half:]), is_true_to_life=False)
