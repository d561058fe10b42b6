"""The wiring test: ticks off each contact and button as it is touched, and names what is wrong."""

from operation.buttons import HELD, NAMES, OK
from operation.contacts import each
from operation.display import View
from operation.modes import TO_MENU, Mode
from operation.system import System

BUZZ_MS = 500
SETTLE_MS = 1500  # what is closed all through this, from the start, is always closed
BOUNCE_MS = 300  # flickers this soon after a real touch are its bounce
NOISY_FLICKERS = 4
# With no news for this long, the buttons are doubted: sooner, once there is nothing else left to try.
PATIENCE_MS, LAST_PATIENCE_MS = 20_000, 4000


def _mark(index: int, faulty_mask: int, ticked_mask: int) -> str:
    return "!" if faulty_mask >> index & 1 else "✓" if ticked_mask >> index & 1 else ""


class WiringTest(Mode):
    """The console gets each finding in full, in English, and the screen gets a short form."""

    name = "wiring"

    def __init__(self, system: System, entered_by: int = 0) -> None:
        """`entered_by` is the button that began the test. It may well be down still, and is not stuck."""
        super().__init__(system)
        board, scanner = system.board, system.hardware.scanner
        self._count = len(board.contacts)
        self._age_ms = self._news_at_ms = 0
        self._was_closed_mask = self._always_closed_mask = scanner.closed()
        self._was_down_mask = system.buttons.down_mask
        self._always_down_mask = self._began_down_mask = self._was_down_mask & ~entered_by
        self._may_doubt_buttons = bool(system.buttons.fitted_mask) and not entered_by
        self._is_lead_open = self._was_lead_ever_open = False
        self._ticked_mask = self._faulty_mask = self._noisy_mask = 0
        self._pressed_mask = self._stuck_buttons_mask = 0
        self._flickers = [0] * self._count
        self._touched_at_ms = [-BOUNCE_MS] * self._count
        self._longest_us = 0
        self.is_done = False
        system.contacts.switch_off(0)
        sound = system.saves.settings["sound"]
        scanner.set_volume("soft" if sound == "off" else sound)
        scanner.buzz()
        address = system.display.connect()
        if not board.display:
            screen = "the board file names no screen."
        elif address:
            screen = "the screen answers at 0x%02X." % address
        else:
            from operation.display.silent_screen import explain  # most screens answer

            screen = "the screen does not answer on SDA %s and SCL %s. " % (board.sda, board.scl)
            screen += explain(board.display, system.hardware.bus)
        system.report("wiring", text=screen)
        self._say("the nose should light and the buzzer sound, now.", system.words.DID_IT_BUZZ)

    def _say(self, text: str, short: str) -> None:
        self.system.report("wiring", text=text)
        self._message = short
        self._has_news = True
        self._news_at_ms = self._age_ms

    def _named(self, contact: int) -> str:
        name, pin = self.system.contact_name(1 << contact), self.system.board.contacts[contact]
        return "contact %d (%s, pin %d)" % (contact + 1, name, pin)

    def step(self, press: int, touched_mask: int, elapsed_ms: int) -> Mode | None:
        system, scanner = self.system, self.system.hardware.scanner
        if press == HELD or (press == OK and self.is_done):
            self._finish()
            scanner.hush()
            scanner.set_volume(system.saves.settings["sound"])
            return TO_MENU
        self._has_news = False
        before_ms = self._age_ms
        self._age_ms += elapsed_ms
        if before_ms < BUZZ_MS <= self._age_ms and not system.contacts.buzzing_mask:
            scanner.hush()
        closed_mask = scanner.closed()
        self._always_closed_mask &= closed_mask
        self._always_down_mask &= system.buttons.down_mask
        if before_ms < SETTLE_MS <= self._age_ms:
            self._name_always_closed()
        self._watch_contacts(touched_mask, closed_mask)
        self._watch_noise(closed_mask)
        self._watch_buttons()
        if self._age_ms >= SETTLE_MS:
            self._watch_lead()
            contacts_mask, buttons_mask = self._untried_masks()
            if not contacts_mask | buttons_mask:
                self._finish()
            elif self._age_ms - self._news_at_ms > (PATIENCE_MS if contacts_mask else LAST_PATIENCE_MS):
                self._doubt_buttons()
        return self if self._has_news else None

    def _untried_masks(self) -> tuple[int, int]:
        """The contacts, and the buttons."""
        return (
            (1 << self._count) - 1 & ~(self._ticked_mask | self._faulty_mask),
            self.system.buttons.fitted_mask & ~(self._pressed_mask | self._stuck_buttons_mask),
        )

    def _name_always_closed(self) -> None:
        system, words = self.system, self.system.words
        if system.board.tweezers is not None and not system.hardware.is_lead_open():
            system.report("wiring", text="the tweezers' lead is whole.")
        self._say("touch each contact with the tweezers, and press each button.", words.TOUCH_ALL)
        self._faulty_mask |= self._always_closed_mask
        for contact in each(self._always_closed_mask):
            text = " is always closed. Look for foil or bare wire that touches GND."
            self._say(self._named(contact) + text, words.CLOSED.format(contact + 1))
        self._stuck_buttons_mask = self._always_down_mask
        for button in each(self._always_down_mask):
            text = "button %s is always down. Try its other legs." % NAMES[button]
            self._say(text, words.DOWN.format(NAMES[button]))
        if self._began_down_mask == system.buttons.fitted_mask:
            self._doubt_buttons()

    def _doubt_buttons(self) -> None:
        """Wired to the other rail, a button is always down if it has its own resistor, and else never."""
        if self._may_doubt_buttons:
            self._may_doubt_buttons = False
            rail = "gnd" if self.system.board.button_down_level else "3v3"
            text = 'no press has been seen. If each button joins its pin to %s, write BUTTONS_TO = "%s".'
            self._say(text % (rail.upper(), rail), self.system.words.TRY_BUTTONS_TO.format(rail))

    def _watch_lead(self) -> None:
        system, words = self.system, self.system.words
        if system.board.tweezers is None or system.hardware.is_lead_open() == self._is_lead_open:
            return
        self._is_lead_open, self._was_lead_ever_open = not self._is_lead_open, True
        if self._is_lead_open:
            text = "the tweezers' lead is open. Check both its cores: one to GND, and one to pin %d."
            self._say(text % system.board.tweezers, words.LEAD_OUT[0])
        else:
            self._say("the tweezers' lead is whole.", words.TOUCH_ALL)

    def _watch_contacts(self, touched_mask: int, closed_mask: int) -> None:
        words = self.system.words
        # A real touch lasts; noise may hit two wires at once without their being joined.
        together_mask = closed_mask & ~self._was_closed_mask & ~self._faulty_mask
        together = each(together_mask)
        if len(together) > 1:
            self._faulty_mask |= together_mask
            text = " are shorted together. Leave a gap between their foil."
            short = words.SHORTED.format(", ".join(str(n + 1) for n in together[:-1]), together[-1] + 1)
            self._say(" and ".join(map(self._named, together)) + text, short)
        alone_mask = touched_mask & ~(self._faulty_mask | self._always_closed_mask)
        if len(each(alone_mask)) == 1 and not self._ticked_mask & alone_mask:
            self._ticked_mask |= alone_mask
            short = words.WORKS.format(self.system.contact_name(alone_mask))
            self._say(self._named(each(alone_mask)[0]) + " works.", short)
        self._was_closed_mask = closed_mask

    def _watch_noise(self, closed_mask: int) -> None:
        flickered_mask, longest_us = self.system.hardware.listen()
        for contact in each(closed_mask):
            self._flickers[contact] = 0
            self._touched_at_ms[contact] = self._age_ms
        for contact in each(flickered_mask):
            if self._age_ms - self._touched_at_ms[contact] < BOUNCE_MS:
                continue
            self._flickers[contact] += 1
            self._longest_us = max(self._longest_us, longest_us)
            if self._flickers[contact] >= NOISY_FLICKERS and not self._noisy_mask >> contact & 1:
                self._noisy_mask |= 1 << contact
                self._faulty_mask |= 1 << contact
                text = " is noisy: it flickers for up to %d us. Shorten its wire, or try FILTER_US = %d."
                short = self.system.words.NOISY.format(contact + 1, self._filter_us())
                self._say(self._named(contact) + text % (self._longest_us, self._filter_us()), short)
        if not any(self._flickers) and not self._noisy_mask:
            self._longest_us = 0

    def _filter_us(self) -> int:
        """Twice the longest flicker, in round tens: pulses of half the filter never count."""
        if not self._noisy_mask:
            return self.system.board.filter_us
        return max(10, (2 * self._longest_us + 9) // 10 * 10)

    def _watch_buttons(self) -> None:
        down_mask = self.system.buttons.down_mask
        new_mask = down_mask & ~self._was_down_mask
        if new_mask & ~self._began_down_mask:
            self._may_doubt_buttons = False
        # One that was down all along may be inverted, and then this is its release.
        for button in each(new_mask & ~self._pressed_mask & ~self._stuck_buttons_mask):
            self._pressed_mask |= 1 << button
            self._say("button %s works." % NAMES[button], self.system.words.WORKS.format(NAMES[button]))
        self._was_down_mask = down_mask

    def _finish(self) -> None:
        if self.is_done:
            return
        self.is_done = True
        self._doubt_buttons()
        system = self.system
        faults = len(each(self._faulty_mask)) + len(each(self._stuck_buttons_mask)) + self._was_lead_ever_open
        faults += bool(system.display.screen and not system.display.address())
        contacts_mask, buttons_mask = self._untried_masks()
        untried = [str(contact + 1) for contact in each(contacts_mask)]
        untried += [NAMES[button] for button in each(buttons_mask)]
        text = "done. Faults: %d." % faults + (" Never touched: %s." % ", ".join(untried) if untried else "")
        filter_us = self._filter_us()
        self._say("%s Use FILTER_US = %d." % (text, filter_us), system.words.TESTED.format(faults, filter_us))

    def view(self) -> View:
        words, buttons = self.system.words, self.system.buttons
        view = View(words.WIRING[0], detail=self._message)
        stuck_mask, pressed_mask = self._stuck_buttons_mask, self._pressed_mask
        view.marks = [
            [str(n + 1) + _mark(n, self._faulty_mask, self._ticked_mask) for n in range(self._count)],
            [NAMES[n] + _mark(n, stuck_mask, pressed_mask) for n in each(buttons.fitted_mask)],
        ]
        if self.is_done:
            view.hint(OK, words.MENU)
        else:
            view.hint(buttons.holdable, words.HOLD_TO_LEAVE)
        return view
