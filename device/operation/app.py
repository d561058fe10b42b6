"""The game loop's one step: inputs, then the mode, then outputs. It only joins the parts, and never waits."""

from operation import tunes
from operation.battery import BatteryWatch
from operation.config.board import Board
from operation.config.deck import Deck
from operation.contacts import numbers
from operation.games import every_game
from operation.interfaces import Hardware, ModeMaker
from operation.modes import TO_MENU, Mode, match
from operation.modes.free import FreePlay
from operation.modes.menu import Menu
from operation.system import System

TICKS_MASK = (1 << 30) - 1  # MicroPython's clock wraps round here
USB_CHECK_MS = 500


class App:
    """Runs one mode at a time, and tells the scanner when slow work is coming."""

    def __init__(
        self, board: Board, deck: Deck, hardware: Hardware, now_ms: int, first_mode: ModeMaker | None
    ) -> None:
        hardware.scanner.expect_pauses(True)
        self.system = System(board, deck, hardware, list(every_game()))
        self.battery = BatteryWatch(board.battery, hardware.battery_mv) if board.battery else None
        self.asleep = False
        self._now_ms = now_ms
        self._usb_check_in_ms = USB_CHECK_MS
        self._waits_for_screen = False
        self.mode = first_mode(self.system) if first_mode else self._first_mode()

    def _first_mode(self) -> Mode:
        system, board = self.system, self.system.board
        if not board.display:
            reason = "The board file names no screen"
        elif not system.display.answers:
            reason = "The screen does not answer on SDA %s and SCL %s" % (board.sda, board.scl)
            self._waits_for_screen = board.button_ok is not None
        elif board.button_ok is None:
            reason = "The board file names no OK button"
        else:
            game = system.saves.open_game()
            system.saves.report_deck_change()
            return match.resume(system, game) if game else Menu(system)
        system.notify("", reason + ", so this is free play.")
        return FreePlay(system, has_menu=False)

    def expect_pauses(self) -> None:
        """Call this before slow work. Between tries any edge then counts, as noise costs nobody a turn."""
        self.system.hardware.scanner.expect_pauses(not self.mode.in_try)

    def step(self, now_ms: int) -> None:
        # Everything else counts elapsed time, so only this line has to know that the clock wraps.
        elapsed_ms = (now_ms - self._now_ms) & TICKS_MASK
        self._now_ms = now_ms
        system = self.system
        buttons = system.buttons
        # Buttons first and the latch second, so that a touch just before a press is in the latch.
        was_down_mask = buttons.down_mask
        press = buttons.update(system.hardware.buttons_down(), elapsed_ms)
        if press:
            system.hardware.scanner.settle()
        touched_mask = self._read_contacts(elapsed_ms)
        has_input = bool(touched_mask or buttons.down_mask & ~was_down_mask)
        if self.asleep:
            if not (has_input or system.hardware.has_computer()):
                return
            self.wake()
            press = elapsed_ms = 0
        system.idle_ms = 0 if has_input else system.idle_ms + elapsed_ms
        if (press or touched_mask) and not self.mode.in_try:
            self.expect_pauses()
            if press and system.display.dismiss_notice() == system.words.RECORDS_KEPT:
                system.saves.accept_deck_change()
        after = self.mode.step(press, touched_mask, elapsed_ms)
        if after:
            self._enter(after)
        self._update_outputs(elapsed_ms, bool(press or touched_mask))

    def _read_contacts(self, elapsed_ms: int) -> int:
        system = self.system
        contacts = system.contacts
        was_buzzing_mask, was_stuck_mask = contacts.buzzing_mask, contacts.stuck_mask
        touched_mask = contacts.update(elapsed_ms)
        new_mask = touched_mask & ~was_buzzing_mask
        if new_mask:
            system.report("touch", contacts=numbers(new_mask))
        if contacts.stuck_mask & ~was_stuck_mask:
            system.report_stuck(contacts.stuck_mask & ~was_stuck_mask)
        return touched_mask

    def _enter(self, mode: Mode) -> None:
        self.mode = mode
        self.expect_pauses()
        self.mode = Menu(self.system) if mode is TO_MENU else mode.enter()
        self.system.display.is_stale = True

    def _update_outputs(self, elapsed_ms: int, had_input: bool) -> None:
        """And whatever is due now and then. A try has time for only the screen and the tune."""
        system, in_try = self.system, self.mode.in_try
        display = system.display
        if display.step(elapsed_ms) and not (in_try and system.hardware.scanner.needs_processor):
            self._check_screen()
        is_sounding = bool(system.tunes.tune or system.contacts.buzzing_mask)
        if self.battery and not in_try and self.battery.step(elapsed_ms, is_sounding):
            self._show_battery(self.battery.bars)
        if display.is_stale:
            self.expect_pauses()
            display.show(self.mode.view(), in_try)
            if not in_try:
                self.mode.save()
                system.hardware.collect_garbage()  # now, while nobody is waiting, so that a try never has to
        elif had_input and not in_try:
            system.hardware.collect_garbage()  # a touch makes garbage even when the picture stays
        if system.tunes.tune:
            system.tunes.update(elapsed_ms)
        elif not in_try and self._is_sleep_due(elapsed_ms) and not is_sounding:
            self._sleep()

    def _check_screen(self) -> None:
        display = self.system.display
        if not display.address():
            self.expect_pauses()  # connecting is slow
        if not display.check():
            return
        text = "The screen answers." if display.answers else "The screen has stopped answering. Play goes on."
        self.system.notify("", text)
        if display.answers and self._waits_for_screen:
            self._waits_for_screen = False
            self._enter(self._first_mode())

    def _show_battery(self, bars: int | None) -> None:
        system = self.system
        if bars == 0:
            text = "The battery is low. Ask an adult to change or charge it."
            system.notify(system.words.LOW_BATTERY, text)
            system.tunes.play(tunes.LOW_BATTERY)
        else:
            system.display.remove_notice(system.words.LOW_BATTERY)
        system.display.bars = bars
        system.display.is_stale = True

    def _is_sleep_due(self, elapsed_ms: int) -> bool:
        """The toy stays awake while a computer is connected by USB."""
        self._usb_check_in_ms -= elapsed_ms
        if self._usb_check_in_ms > 0:
            return False
        self._usb_check_in_ms = USB_CHECK_MS
        if self.system.hardware.has_computer():
            self.system.idle_ms = 0
        return 0 < self.system.board.sleep_s * 1000 < self.system.idle_ms

    def _sleep(self) -> None:
        self.asleep = True
        self.system.hardware.scanner.hush()
        self.system.display.power_down()
        self.system.report("sleep")

    def wake(self) -> None:
        self.asleep = False
        self.expect_pauses()
        self.system.idle_ms = 0
        self.system.buttons.cancel_hold()
        self.system.display.connect()
        self.system.report("wake")
