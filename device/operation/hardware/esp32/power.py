"""Sleep and the battery on the ESP32 family."""

import time

import esp32
import machine
from machine import ADC, Pin, mem32

from operation.buttons import OK
from operation.config.board import Board
from operation.hardware.button_pins import ButtonPins
from operation.hardware.console import Console
from operation.hardware.scanner import Scanner

NAP_MS = 5000
POLL_MS = 50  # with no pin to wake it, the chip looks at the pins this often: less than a press lasts
LEAST_MV = 1500  # the cells are out or switched off, so the power must be USB's
ASSUME_USB_MS = 60 * 60 * 1000  # how long a computer that started the game is taken to stay
# Only the classic chip keeps a pin's pull-up on while it sleeps, and only these pins can wake it.
_WAKE_PINS = (0, 2, 4, 12, 13, 14, 15, 25, 26, 27, 32, 33, 34, 35, 36, 37, 38, 39)
# On a chip's own USB port, this register counts milliseconds while a computer is there.
_USB_FRAME = {"esp32-s3": 0x60080808, "esp32-c3": 0x60043024}


class Power:
    """Rests between steps, sleeps, and tells cells from a computer."""

    def __init__(self, board: Board, scanner: Scanner, buttons: ButtonPins, console: Console) -> None:
        self._board = board
        self._scanner = scanner
        self._buttons = buttons
        self._console = console
        pin = board.battery_pin
        self._divider = None if pin is None else ADC(Pin(pin), atten=ADC.ATTN_11DB)
        self._frame = self._usb_frame()
        # Only a computer makes a soft reset, as Thonny and `operation flash` do.
        self._started_by_computer = machine.reset_cause() == machine.SOFT_RESET
        self._started_ms = time.ticks_ms()

    def rest(self, ms: int) -> None:
        """But not if a button was pressed during the step."""
        self._scanner.wait(0 if self._buttons.tapped else ms)

    def sleep(self) -> None:
        """One nap. Deep sleep would save little more on a DevKit, and restarts the game."""
        board, scanner = self._board, self._scanner
        if self._buttons.tapped or scanner.has_touch():
            return  # it came since the game last looked
        ok = board.button_ok
        scanner.watch_edges(False)  # pins may float in sleep, and those edges are not touches
        can_wake = board.chip == "esp32" and ok in _WAKE_PINS
        if ok is not None and can_wake and Pin(ok).value() != board.button_down_level:
            self._nap_until_ok(Pin(ok))
        else:
            self._nap_and_poll()
        scanner.watch_edges(True)
        scanner.settle()

    def _nap_until_ok(self, ok: Pin) -> None:
        level = esp32.WAKEUP_ANY_HIGH if self._board.button_down_level else esp32.WAKEUP_ALL_LOW
        try:
            esp32.wake_on_ext0(ok, level)
            machine.lightsleep(NAP_MS)
        finally:
            esp32.wake_on_ext0(None, esp32.WAKEUP_ALL_LOW)  # even a soft reset would leave it set
            self._buttons.connect()  # waking leaves the pin with the sleep controller
        if machine.wake_reason() == machine.EXT0_WAKE:
            self._buttons.tapped |= OK  # a tap of the tweezers on a foil pad is over by now

    def _nap_and_poll(self) -> None:
        buttons, scanner = self._buttons, self._scanner
        was_down = buttons.down()
        for _ in range(NAP_MS // POLL_MS):
            machine.lightsleep(POLL_MS)
            down = buttons.down()
            if down != was_down or scanner.closed() & ~scanner.ignored_mask:
                buttons.tapped |= down  # it may be up again before the game looks
                return

    def _usb_frame(self) -> int:
        address = _USB_FRAME.get(self._board.chip)
        return mem32[address] if address else 0

    def has_computer(self) -> bool:
        """A USB-serial chip hides whether a computer is there, so this also goes by the signs of one."""
        last_frame, self._frame = self._frame, self._usb_frame()
        if time.ticks_diff(time.ticks_ms(), self._started_ms) > ASSUME_USB_MS:
            self._started_by_computer = False  # the cable may be long gone, and the cells running down
        no_cells = self._divider is not None and not self.battery_mv()
        return self._console.heard() or self._frame != last_frame or self._started_by_computer or no_cells

    def battery_mv(self) -> int:
        self._scanner.trusts_edges = False  # a reading gives false edges on a classic chip's pins 36 and 39
        mv = int(self._divider.read_uv() // 1000 * self._board.battery_divider) if self._divider else 0
        return mv if mv >= LEAST_MV else 0

    def stop(self) -> None:
        """There is no timer to stop here."""
