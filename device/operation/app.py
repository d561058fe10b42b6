"""The game loop's one step: inputs, then the mode, then outputs. It only joins the parts, and never waits."""

from operation import tunes
from operation.config.board import Board
from operation.config.deck import Deck
from operation.contacts import each
from operation.modes import TO_MENU, Mode
from operation.system import System

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from operation.battery import BatteryWatch
    from operation.interfaces import Hardware

TICKS_MASK = (1 << 30) - 1  # MicroPython's clock wraps round here


class App:
    """Each mode is imported where it is first needed, so that the first screen waits for only its own."""

    def __init__(
        self,
        board: Board,
        deck: Deck,
        hardware: "Hardware",
        now_ms: int,
        first_mode: "Callable[[System], Mode] | None" = None,
    ) -> None:
        self.system = System(board, deck, hardware)
        self.battery: "BatteryWatch | None" = None
        self.asleep = False
        self._now_ms = now_ms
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
            if not game:
                return self._menu()
            from operation.modes.match import resume

            return resume(system, game)
        from operation.modes.free import FreePlay

        system.notify("", reason + ", so this is free play.")
        return FreePlay(system, has_menu=False)

    def _menu(self) -> Mode:
        from operation.modes.menu import Menu

        return Menu(self.system)

    def load_the_rest(self) -> None:
        """What the first screen need not wait for. After this, no press in a game waits for an import."""
        if self.system.board.battery:
            from operation.battery import BatteryWatch

            self.battery = BatteryWatch(self.system.board.battery, self.system.hardware.battery_mv)
        if self.mode.name != "free":
            from operation.modes import menu, setup  # noqa: F401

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
        is_stirred = bool(touched_mask or buttons.down_mask & ~was_down_mask)
        if self.asleep:
            if not (is_stirred or system.hardware.has_computer()):
                return
            self.wake()
            press = elapsed_ms = 0
        system.sleep_timer.step(elapsed_ms, is_stirred)
        if (press or touched_mask) and not self.mode.in_try:
            system.hardware.scanner.expect_pauses(True)
            if press and system.display.dismiss_notice() == system.words.RECORDS_KEPT:
                system.saves.accept_deck_change()
                system.saves.keep_settings()
        after = self.mode.step(press, touched_mask, elapsed_ms)
        if after:
            self._show(after)
        self._tend(elapsed_ms)

    def _read_contacts(self, elapsed_ms: int) -> int:
        system = self.system
        contacts = system.contacts
        was_buzzing_mask, was_stuck_mask = contacts.buzzing_mask, contacts.stuck_mask
        touched_mask = contacts.update(elapsed_ms)
        if touched_mask & ~was_buzzing_mask:
            system.report(
                "touch", contacts=[contact + 1 for contact in each(touched_mask & ~was_buzzing_mask)]
            )
        if contacts.stuck_mask & ~was_stuck_mask:
            system.report_stuck(contacts.stuck_mask & ~was_stuck_mask)
        return touched_mask

    def _show(self, mode: Mode) -> None:
        self.mode = self._menu() if mode is TO_MENU else mode
        self.system.display.is_stale = True

    def _tend(self, elapsed_ms: int) -> None:
        """The outputs, and whatever is due now and then. A try has time for only the screen and the tune."""
        system, in_try = self.system, self.mode.in_try
        display = system.display
        if display.step(elapsed_ms, in_try):
            self._screen_came_or_went()
        is_sounding = bool(system.tunes.tune or system.contacts.buzzing_mask)
        if self.battery and not in_try and self.battery.step(elapsed_ms, is_sounding):
            self._show_battery(self.battery.bars)
        if display.is_stale:
            system.hardware.scanner.expect_pauses(not in_try)
            display.show(self.mode.view(), in_try)
            if not in_try:
                self.mode.save()
                system.hardware.collect_garbage()  # now, while nobody is waiting, so that a try never has to
        if system.tunes.tune:
            system.tunes.update(elapsed_ms)
        elif not in_try and system.sleep_timer.is_due(elapsed_ms) and not is_sounding:
            self._sleep()

    def _screen_came_or_went(self) -> None:
        answers = self.system.display.answers
        self.system.notify(
            "", "The screen answers." if answers else "The screen has stopped answering. Play goes on."
        )
        if answers and self._waits_for_screen:
            self._waits_for_screen = False
            self._show(self._first_mode())

    def _show_battery(self, bars: int | None) -> None:
        system = self.system
        if bars == 0:
            system.notify(
                system.words.LOW_BATTERY, "The battery is low. Ask an adult to change or charge it."
            )
            system.tunes.play(tunes.LOW_BATTERY)
        else:
            system.display.remove_notice(system.words.LOW_BATTERY)
        system.display.bars = bars
        system.display.is_stale = True

    def _sleep(self) -> None:
        self.asleep = True
        self.system.hardware.scanner.hush()
        self.system.display.power_down()
        self.system.report("sleep")

    def wake(self) -> None:
        self.asleep = False
        self.system.sleep_timer.stir()
        self.system.buttons.forget()
        self.system.display.connect()
        self.system.report("wake")
