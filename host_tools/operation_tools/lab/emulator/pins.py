"""The wires on the emulated Pico's pins. They outlast a power cut."""

from collections.abc import Callable
from typing import Any

from rp2040py.gpio_pin import GPIOPinState

PIN_COUNT = 30
_GPIO_IN = 4
_PIN_SETTINGS = (0x40014, 0x4001C)  # IO_BANK0 and PADS_BANK0, in rp2040py's table of peripherals


def before_writes(peripheral: Any, callback: Callable[[int, int], None]) -> None:
    """Calls back with the offset and value of each write to a peripheral's registers."""
    write = peripheral.write_uint32

    def spy(offset: int, value: int) -> None:
        callback(offset, value)
        write(offset, value)

    peripheral.write_uint32 = spy


class Pins:
    """Works out each pin's level and feeds it back, so that the chip can read its own outputs."""

    def __init__(self, edges: dict[int, list[tuple[int, bool]]], now_ns: Callable[[], int]) -> None:
        self.levels = [False] * PIN_COUNT
        self.grounded: set[int] = set()
        self.pulled_up: set[int] = set()  # by a resistor outside the chip
        self.watchers: dict[int, Callable[[bool], None]] = {}
        self.on_look: Callable[[], None] | None = None  # called when the core reads the input register
        self._edges, self._now_ns = edges, now_ns

    def connect(self, chip: Any, readers: list[Callable[[], None]]) -> None:
        """`readers` are called just before anything that could change what a pin reads as."""
        self._chip, self._pads, self._readers = chip, chip.gpio, readers
        self._inputs: int | None = None
        self._read_any: Callable[[int], int] = chip.sio.read_uint32
        chip.sio.read_uint32 = self._read
        for key in _PIN_SETTINGS:
            before_writes(chip.peripherals[key], lambda offset, value: self.about_to_change())
        for pin in range(PIN_COUNT):
            self._pads[pin].add_listener(lambda *states, pin=pin: self.settle(pin))
            self.settle(pin)
            self._pads[pin].set_input_value(self.levels[pin])

    def ground(self, pin: int, grounded: bool) -> None:
        (self.grounded.add if grounded else self.grounded.discard)(pin)
        self.settle(pin)

    def pull_up(self, pin: int, pulled: bool) -> None:
        (self.pulled_up.add if pulled else self.pulled_up.discard)(pin)
        self.settle(pin)

    def settle(self, pin: int) -> None:
        state = self._pads[pin].value
        if pin in self.grounded:
            level = False
        elif state in (GPIOPinState.LOW, GPIOPinState.HIGH):
            level = state == GPIOPinState.HIGH
        elif pin in self.pulled_up or state == GPIOPinState.INPUT_PULL_UP:
            level = True
        else:  # a floating pad keeps its charge
            level = self.levels[pin] and state != GPIOPinState.INPUT_PULL_DOWN
        if level != self.levels[pin]:
            self.about_to_change()
            self.levels[pin] = level
            self._edges[pin].append((self._now_ns(), level))
            self._pads[pin].set_input_value(level)
            if pin in self.watchers:
                self.watchers[pin](level)

    def about_to_change(self) -> None:
        self._inputs = None
        for reader in self._readers:
            reader()

    def _read(self, offset: int) -> int:
        """Caches the inputs: rp2040py asks all thirty pins at every read, too slowly for a polling loop."""
        if offset != _GPIO_IN:
            return self._read_any(offset)
        if self.on_look:
            self.on_look()
        if self._inputs is None:
            self._inputs = int(self._chip.gpio_values)
        return self._inputs
