"""Idling, sleep and the battery on an RP2 chip. The model says which pins, if any, sense the supply."""

import sys

from machine import ADC, Pin, Timer, disable_irq, enable_irq, lightsleep, mem32

from operation.config.board import Board
from operation.hardware.button_pins import ButtonPins
from operation.hardware.console import Console
from operation.hardware.rp2.fast_idle import wait_for_interrupt
from operation.hardware.scanner import Scanner
from operation.interfaces import Any

NAP_MS = 5000  # only a timed sleep is woken by pins
SHORT_NAP_MS = 250  # where USB cannot wake the chip: a computer waits only briefly for a new device
DIODE_MV = 250  # lost between the cells and VSYS
USB_MV = 4600  # more than three cells give through the diode
USB_SLACK_MV = 200  # so that a supply right at that figure is not plugged in again and again
LEAST_MV = 1500  # no board runs on less, so the cells are out or switched off
_REFERENCE_MV = 3300
_VSYS_DIVIDER = 3
_RADIO_SELECT_PIN = 25  # high, it gives the pin that the radio shares to VSYS
_USB_ADDRESS = 0x50110000  # 0 until a computer gives it one
_USB_FRAME = 0x50110048  # counts milliseconds while a computer is there

# Where only the interrupt matters. A built-in function, because Ctrl-C would be lost inside one of ours.
_nothing: Any = id


def _pin_mv(adc: ADC) -> int:
    return adc.read_u16() * _REFERENCE_MV >> 16


class Power:
    """Rests between steps, sleeps, and tells cells from a computer."""

    def __init__(self, board: Board, scanner: Scanner, buttons: ButtonPins, console: Console) -> None:
        self._board = board
        self._scanner = scanner
        self._buttons = buttons
        self._timer = Timer(-1)
        self._period_ms = self._frame = self._woken_by = 0
        self._bits = {pin: 1 << contact for contact, pin in enumerate(scanner.pins)}
        # A Pico's board file also serves on a Pico W that runs its own MicroPython.
        has_radio = board.has_radio or (board.vsys_pin is not None and " W " in sys.implementation._machine)
        if has_radio:
            Pin(_RADIO_SELECT_PIN, Pin.OUT, value=1)
        self._usb_sense = None if has_radio or board.vbus_pin is None else Pin(board.vbus_pin, Pin.IN)
        self._vsys = None if board.vsys_pin is None else ADC(Pin(board.vsys_pin))
        self._divider = None if board.battery_pin is None else ADC(Pin(board.battery_pin))
        self._plugged = self._has_usb_power()

    def rest(self, ms: int) -> None:
        """But not if a button was pressed during the step."""
        if self._board.scanner == "poll":
            self._scanner.wait(0 if self._buttons.tapped else ms)
            return
        if ms != self._period_ms:
            self.stop()
            self._period_ms = ms
            self._timer.init(period=ms, callback=_nothing)
        if not self._buttons.tapped:
            wait_for_interrupt()

    def sleep(self) -> None:
        """One nap. PIO stops with the clocks, so the contacts wake the chip by interrupt."""
        scanner = self._scanner
        self.stop()
        self._woken_by = 0
        for pin, bit in self._bits.items():
            if not scanner.ignored_mask & bit:
                pin.irq(self._on_touch, Pin.IRQ_FALLING, hard=True)
        if self._usb_sense:
            self._usb_sense.irq(_nothing, Pin.IRQ_RISING)
        # With interrupts held back, one that comes after this look still ends the sleep.
        state = disable_irq()
        try:
            if not (self._woken_by or self._buttons.tapped or scanner.has_touch()):
                lightsleep(NAP_MS if self._usb_sense else SHORT_NAP_MS)
        finally:
            enable_irq(state)
        if self._woken_by:
            scanner.fire(self._woken_by)
        scanner.watch_edges(True)
        if self._woken_by:
            scanner.fire(self._woken_by)  # one may have come while the interrupts were handed back

    def _on_touch(self, pin: Pin) -> None:
        self._woken_by |= self._bits[pin]

    def has_computer(self) -> bool:
        """Also true as a cable goes in: the chip must be awake to answer the computer."""
        last_frame, self._frame = self._frame, mem32[_USB_FRAME]
        was_plugged, self._plugged = self._plugged, self._has_usb_power(USB_SLACK_MV * self._plugged)
        if self._plugged and not was_plugged:
            return True
        # Fresh cells can pass for USB power, so without the sense pin only the frames are believed.
        return bool(mem32[_USB_ADDRESS] and (self._usb_sense and self._plugged or self._frame != last_frame))

    def _vsys_mv(self) -> int:
        return _pin_mv(self._vsys) * _VSYS_DIVIDER if self._vsys else 0

    def _has_usb_power(self, slack_mv: int = 0) -> bool:
        return bool(self._usb_sense.value()) if self._usb_sense else self._vsys_mv() > USB_MV - slack_mv

    def battery_mv(self) -> int:
        if self._divider:
            mv = int(_pin_mv(self._divider) * self._board.battery_divider)
            return mv if mv >= LEAST_MV else 0
        mv = self._vsys_mv()
        return 0 if self._has_usb_power() or mv < LEAST_MV else mv + DIODE_MV

    def stop(self) -> None:
        self._timer.deinit()
        self._period_ms = 0
