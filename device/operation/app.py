"""The game loop's one step: inputs, then the mode, then outputs. It only joins the parts, and never waits."""

from operation import tunes
from operation.battery import BatteryWatch
from operation.buttons import OK
from operation.config.board import Board
from operation.config.deck import Deck
from operation.contacts import numbers
from operation.games import every_game
from operation.games.game import Game
from operation.interfaces import Hardware, ModeMaker, Sequence
from operation.modes import TO_MENU, Mode, match
from operation.modes.free import FreePlay
from operation.modes.menu import Menu
from operation.system import System

TICKS_MASK = (1 << 30) - 1  # MicroPython's clock wraps round here
USB_CHECK_MS = 500


class App:
    """Runs one mode at a time, and tells the scanner when slow work is coming."""

    def __init__(
        self,
        board: Board,
        deck: Deck,
        hardware: Hardware,
        now_ms: int,
        first_mode: ModeMaker | None,
        own_games: "Sequence[type[Game]]" = (),
    ) -> None:
        hardware.scanner.expect_pauses(True)
        self.system = System(board, deck, hardware, list(every_game()) + list(own_games))
        self.battery = BatteryWatch(board.battery, hardware.battery_mv) if board.battery else None
        self.asleep = False
        self._now_ms = now_ms
        self._usb_check_in_ms = USB_CHECK_MS
        self._waits_for_screen = self._has_seen_deck_change = False
        self.has_garbage = True
        self.mode = first_mode(self.system) if first_mode else self._first_mode()
        self.system.buttons.down_mask = hardware.buttons_down()  # a press before the first screen is not one

    def _first_mode(self) -> Mode:
        system, board = self.system, self.system.board
        advice = ""
        if not board.display:
            reason = "The board file names no screen"
        elif not system.display.answers:
            from operation.display.silent_screen import explain  # most screens answer

            reason = "The screen does not answer on SDA %s and SCL %s" % (board.sda, board.scl)
            advice = " " + explain(board.display, system.hardware.bus)
            self._waits_for_screen = board.button_ok is not None
        elif board.button_ok is None:
            reason = "The board file names no OK button"
        else:
            game = system.saves.open_game()
            system.saves.report_deck_change()
            return match.resume(system, game) if game else Menu(system)
        system.notify("", reason + ", so this is free play." + advice)
        return FreePlay(system, has_menu=False)

    def expect_pauses(self) -> None:
        """Call this before slow work. Between tries any edge then counts, as noise costs nobody a turn."""
        self.system.hardware.scanner.expect_pauses(not self.mode.in_try)
        self.has_garbage = True

    def tidy(self) -> None:
        """Call this last in a step. It does a try's slow work ahead of time, while nobody is waiting."""
        if not self.has_garbage:
            return
        system = self.system
        is_polled = system.hardware.scanner.needs_processor
        # A polled try pauses for a spare touch, under its buzz, when another touch would change nothing.
        if is_polled or not self.mode.in_try:
            self.expect_pauses()
            for later in self.mode.ahead:
                if is_polled and not later.picture:
                    later.picture = system.display.draw(later.view(), True)
            system.hardware.collect_garbage()
            self.has_garbage = False

    def step(self, now_ms: int) -> None:
        elapsed_ms, self._now_ms = now_ms - self._now_ms, now_ms
        if elapsed_ms < 0:  # the clock has wrapped. Everything else counts elapsed time, and need not know
            elapsed_ms &= TICKS_MASK
        system = self.system
        buttons, contacts = system.buttons, system.contacts
        # Buttons first and the latch second, so that a touch just before a press is in the latch.
        was_down_mask = buttons.down_mask
        press = buttons.update(system.hardware.buttons_down(), elapsed_ms)
        if press:
            system.hardware.scanner.settle()
        was_buzzing_mask, was_stuck_mask = contacts.buzzing_mask, contacts.stuck_mask
        touched_mask = contacts.update(elapsed_ms)
        if touched_mask & ~was_buzzing_mask:
            system.report("touch", contacts=numbers(touched_mask & ~was_buzzing_mask))
        if contacts.stuck_mask & ~was_stuck_mask:
            system.report_stuck(contacts.stuck_mask & ~was_stuck_mask)
        has_input = bool(touched_mask or buttons.down_mask & ~was_down_mask)
        if self.asleep:
            if not (has_input or system.hardware.has_computer()):
                return
            self.wake()
            press = elapsed_ms = 0
        system.idle_ms = 0 if has_input else system.idle_ms + elapsed_ms
        if contacts.lead.update(system.hardware.is_lead_open(), elapsed_ms):
            system.report("tweezers", connected=not contacts.lead.is_out)
        if (press or touched_mask) and not self.mode.in_try:
            self._before_input(press)
        after = self.mode.step(press, touched_mask, elapsed_ms)
        if after:
            self._enter(after)
        self._update_outputs(elapsed_ms)

    def _before_input(self, press: int) -> None:
        if not (press == OK and self.mode.ahead):  # a try begins with no pause
            self.expect_pauses()
        if press and self.system.display.dismiss_notice() == self.system.words.RECORDS_KEPT:
            self._has_seen_deck_change = True

    def _enter(self, mode: Mode) -> None:
        self.mode = mode
        self.system.display.in_try = mode.in_try
        if not mode.in_try:
            self.expect_pauses()
            self.mode = Menu(self.system) if mode is TO_MENU else mode.enter()
        self.system.display.is_stale = True

    def _update_outputs(self, elapsed_ms: int) -> None:
        """And whatever is due now and then. A try has time for only the screen and the tune."""
        system, in_try = self.system, self.mode.in_try
        display = system.display
        is_sounding = bool(system.tunes.tune or system.contacts.buzzing_mask)
        if self.battery and not in_try and self.battery.step(elapsed_ms, is_sounding):
            self._show_battery(self.battery.bars)
        if display.step(elapsed_ms) and not (in_try and system.hardware.scanner.needs_processor):
            self._check_screen()
        if display.is_stale:
            self._redraw()
        if system.tunes.tune:
            system.tunes.update(elapsed_ms)
        elif not in_try and self._is_sleep_due(elapsed_ms) and not is_sounding:
            self._sleep()

    def _redraw(self) -> None:
        system, mode = self.system, self.mode
        display = system.display
        if not mode.picture:
            self.expect_pauses()
        display.show(mode.picture or display.draw(mode.view(), mode.in_try))
        if mode.in_try:
            return
        if self._has_seen_deck_change:
            self._has_seen_deck_change = False
            system.saves.accept_deck_change()
        mode.save()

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
