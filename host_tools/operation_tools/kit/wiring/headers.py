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
    gpio: int | None = None
    number: int | None = None  # only the Picos number their pins

    def __str__(self) -> str:
        if self.number:
            return say("{label} (pin {number})", label=self.label, number=self.number)
        if self.gpio is None or self.label == f"D{self.gpio}":
            return self.label
        return f"GPIO {self.gpio}" if self.label.isdigit() else f"{self.label} (GPIO {self.gpio})"


class Header:
    """The pins of one version of a model. A pad that is needed, but is not in the layout, is made up."""

    def __init__(self, name: str, layout: Layout, is_true_to_life: bool = True) -> None:
        self.name, self.layout = name, layout
        self.is_true_to_life = is_true_to_life  # otherwise it only lists the pins that are used
        left, right, bottom = (side.split() for side in layout.sides)
        self.left = self._pads(left, 1, 1)
        self.bottom = self._pads(bottom, len(left) + 1, 1)
        self.right = self._pads(right, len(left + bottom + right), -1)
        self.pads = self.right + self.left + self.bottom
        self.supplies = [self._named(label) for label in layout.supply_pads]
        self.five_volts, self.battery, self.three_volts, self.ground = self.supplies

    def pad(self, gpio: int) -> Pad:
        return next((pad for pad in self.pads if pad.gpio == gpio), Pad(str(gpio), gpio))

    def _named(self, label: str) -> Pad:
        return next((pad for pad in self.pads if pad.label == label), Pad(label))

    def _pads(self, words: list[str], first_number: int, step: int) -> list[Pad]:
        return [
            Pad(*read_label(word), first_number + place * step if self.layout.numbered else None)
            for place, word in enumerate(words)
        ]


def header_for(board: Board, gpios: list[int]) -> Header:
    """The commonest version of the board's model, unless another has more of these pins."""
    model = model_of(board)
    if not model.layouts:
        labels = [*map(str, gpios), "5V", "3V3", "GND"]
        half = (len(labels) + 1) // 2
        layout = Layout(" ".join(labels[:half]), " ".join(labels[half:]))
        return Header(say("Any {chip} board", chip=CHIPS[board.chip].title), layout, is_true_to_life=False)
    versions = [Header(model.title, layout) for layout in model.layouts]
    header = max(versions, key=lambda header: sum(header.pad(gpio) in header.pads for gpio in gpios))
    if len(versions) > 1:
        header.name = say("{board}, {count} pins", board=model.title, count=len(header.pads))
    return header
