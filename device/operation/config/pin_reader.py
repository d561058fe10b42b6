"""Reads the pins of a board file, and checks each against the chip and the model."""

from operation.config.board import Board
from operation.config.chips import CHIPS, user_of
from operation.config.fault import Fault, Kind
from operation.config.models import model_of
from operation.config.setting_reader import Reader, listed, whole_number

LED = "LED"

_NAME_A_PIN = 'write a pin\'s name or GPIO number, such as "{example}"'
NO_LED = Kind("{setting}: no pin drives an LED on the {model}", "wire an LED, and give its pin")
LED_NOT_NOSE = Kind("{setting}: only NOSE can be the board's LED", _NAME_A_PIN)
NOT_A_PIN = Kind("{setting}: {value} is not a pin", _NAME_A_PIN)
NOT_ON_CHIP = Kind("{setting}: the {chip} has no pin {pin}", "use its GPIO number, not its header number")
NOT_ON_MODEL = Kind("{setting}: GPIO {pin} is not a pin of the {model}", _NAME_A_PIN)
RESERVED = Kind("{setting}: pin {pin} is reserved for {user}", "move the wire to a free pin")
USED_TWICE = Kind("{setting}: pin {pin} is used twice, also in {other}", "give each part its own pin")
INPUT_ONLY = Kind("{setting}: pin {pin} cannot be an output", "move the wire to a pin below 34")
NO_PULL_UP = Kind(
    "{setting}: pin {pin} has no pull-up", "use another pin, or fit 10 k from it to 3V3 and add it to {other}"
)
PULLED_UP = Kind(
    "{setting}: pin {pin} has a pull-up, so a button to 3V3 would always seem pressed",
    "move that resistor from 3V3 to GND, and take the pin out of {other}",
)
NOT_ANALOGUE = Kind("{setting}: pin {pin} cannot measure a voltage", "use a GPIO from {first} to {last}")


def as_label(value: object) -> str:
    return value.strip().upper() if isinstance(value, str) else ""


class PinReader:
    """Remembers which setting took each pin.

    A `use` is "input" (which is pulled up), "pulled-down", "output", "analogue" or just a "note".
    """

    def __init__(self, read: Reader, board: Board) -> None:
        self._read = read
        self._board = board
        self._chip = CHIPS[board.chip]
        self.model = model_of(board)
        self._named = self.model.named_pins()
        self._example = "D1" if self._named.get("D0") else "GP4"
        self._taken: dict[int, str] = {}

    def pin(self, name: str, use: str) -> int | None:
        value = self._read.values.get(name)
        return None if value is None else self._claim(name, value, use, None)

    def pins(self, name: str, use: str) -> list[int]:
        items = listed(self._read.values.get(name))
        pins = [self._claim(name, item, use, index) for index, item in enumerate(items)]
        # -1 keeps a faulty pin's place, so that the list's length is not reported as a second fault.
        return [-1 if pin is None else pin for pin in pins]

    def suits(self, name: str, pin: int, use: str) -> bool:
        return not self._fault_in(name, pin, use)

    def is_own_led(self, name: str) -> bool:
        """An LED may share its pin with the header. Then the pin's number means the header."""
        value = self._read.values.get(name)
        pin = self.number(value)
        is_led = pin is not None and pin == self.model.led_pin
        return is_led and (as_label(value) == LED or pin not in self._named.values())

    def number(self, value: object) -> int | None:
        """The GPIO that is meant by the name printed on the board, or by 15, "GP15", "GPIO15" or "IO15"."""
        label = as_label(value)
        if label == LED:
            return self.model.led_pin
        if label in self._named:
            return self._named[label]
        # Where D0 is not GPIO 0, a D that is not on the board cannot be taken for a GPIO either.
        for prefix in ("GPIO", "GP", "IO") + (() if self._named.get("D0") else ("D",)):
            if label.startswith(prefix):
                return whole_number(label[len(prefix) :])
        return whole_number(value)

    def _claim(self, name: str, value: object, use: str, item: int | None) -> int | None:
        pin, is_led = self.number(value), as_label(value) == LED
        if pin is None or (is_led and name != "NOSE"):
            kind = NOT_A_PIN if not is_led else NO_LED if pin is None else LED_NOT_NOSE
            self._read.fault(kind, name, item, value=value, model=self.model.title, example=self._example)
            return None
        if fault := self._fault_in(name, pin, use, item):
            self._read.faults.append(fault)
            return None
        if use != "note":
            self._taken[pin] = name
        return pin

    def _fault_in(self, name: str, pin: int, use: str, item: int | None = None) -> Fault | None:
        chip, model = self._chip, self.model
        if not chip.has(pin):
            return Fault(NOT_ON_CHIP, name, item, pin=pin, chip=self._board.chip)
        if name != "NOSE" or pin != model.led_pin:
            if model.header_only and pin not in self._named.values():
                return Fault(NOT_ON_MODEL, name, item, pin=pin, model=model.title, example=self._example)
            if user := user_of(pin, chip.reserved + model.reserved):
                return Fault(RESERVED, name, item, pin=pin, user=user)
        if use != "note" and pin in self._taken:
            return Fault(USED_TWICE, name, item, pin=pin, other=self._taken[pin])
        if use == "output" and pin in chip.input_only:
            return Fault(INPUT_ONLY, name, item, pin=pin)
        if use == "input" and pin in chip.input_only and pin not in self._board.external_pull_ups:
            return Fault(NO_PULL_UP, name, item, pin=pin, other="EXTERNAL_PULL_UPS")
        if use == "pulled-down" and pin in self._board.external_pull_ups:
            return Fault(PULLED_UP, name, item, pin=pin, other="EXTERNAL_PULL_UPS")
        if use == "analogue" and not chip.analogue[0] <= pin <= chip.analogue[1]:
            return Fault(NOT_ANALOGUE, name, item, pin=pin, first=chip.analogue[0], last=chip.analogue[1])
        return None
