"""soak.py BOARD DECK SEED INPUTS: a child who presses everything, watched by a second scorekeeper."""

import json
import sys
from binascii import crc32

from account import Account
from builds import build

from operation.events import describe
from operation.storage import save_files
from operation_tools.virtual import VirtualBoard

WRAP_MS = 1 << 30
BUTTONS = ("ok", "next", "back")
PRESSES_MS = (0, 1, 15, 60, 60, 60, 200, 200, 499, 700, 6000)
PAUSES_MS = (0, 5, 25, 200, 600, 600, 600, 600, 1500)
WAITS_MS = (300, 2000, 11_000, 61_000, 130_000, 86_400_000)
INPUTS_A_MOOD = 100
# Careful spells finish games, browsing ones reach every menu, and wild ones do the rest.
MOODS = (
    ("ok",) * 40 + ("next", "back", "touch", "wait", "cut"),
    ("ok", "ok", "next", "next", "back", "touch", "wait"),
    ("ok", "next", "back", "chord", "touch") * 4
    + ("hold", "wait", "cut", "screen", "cells", "computer", "idle"),
)
IN_MENUS = ("next", "next", "ok", "ok") * 8 + (
    "menu",
) * 4  # or nearly every game would be the first on the list


class Soak:
    def __init__(self, board, deck, seed):
        self._random = seed
        self._deck = deck
        self._events = []
        self._held = []
        self._has_screen = True
        self.checksum = 0
        self.account = Account(board, deck)
        self.virtual = VirtualBoard(board, deck, self._events.append, seed)
        self.virtual.power_on()
        self._pass(0)

    def _below(self, limit):
        """`random` gives other numbers on each interpreter."""
        self._random = (self._random * 48271 + 11) % 2147483647
        return self._random // 64 % limit

    def _pick(self, choices):
        return choices[self._below(len(choices))]

    def _pass(self, ms):
        account, virtual = self.account, self.virtual
        if virtual.now_ms + ms >= WRAP_MS:
            account.count("wrap" if account.began_ms is None else "wrap in a try")
        account.now_ms += ms
        virtual.jump(ms)
        if virtual.errors:
            raise virtual.errors[0]
        account.spares_set = list(virtual.app.system.saves.settings.get("spares", []))
        # Checked out here, because the firmware would catch a failure inside its own call.
        while self._events:
            event = self._events.pop(0)
            self.checksum = crc32(describe(event, self._deck).encode(), self.checksum)
            try:
                account.hear(event)
            except Exception:
                print("The account disagrees with", event, "It has", account.state)
                raise
        account.check_try()

    def run(self, inputs):
        for number in range(inputs):
            if number % INPUTS_A_MOOD == 0:
                mood = self._pick(MOODS)
                self._tidy()
            kind = self._pick(mood if self.account.game else mood + IN_MENUS)
            if kind in BUTTONS:
                self._press([kind])
            else:
                getattr(self, "_" + kind)()
            self._pass(self._pick(PAUSES_MS))
            if self.account.game == "solo" or number % INPUTS_A_MOOD == 0:
                self._check_records()
        self._tidy()
        for _ in range(20):
            self._pass(500)
        assert not self.virtual.nose and not self.virtual.tone_hz, "left on"

    def _check_records(self):
        saved = self.virtual.files.get("records")
        record = list(save_files.decode(saved).values())[0] if saved else {"best_ms": None, "longest_run": 0}
        assert record == {name: self.account.state[name] for name in record}, record

    def _tidy(self):
        while self._held:
            self.virtual.set_contact(self._held.pop(), False)
        if not self._has_screen:
            self._screen()

    def _menu(self):
        self._press(["back"], 700)

    def _press(self, buttons, ms=None):
        self.account.ok_pressed = "ok" in buttons
        for button in buttons:
            self.virtual.set_button(button, True)
        self._pass(0)
        self.account.ok_pressed = False
        self._pass(ms or self._pick(PRESSES_MS))
        for button in buttons:
            self.virtual.set_button(button, False)
        self._pass(1)

    def _chord(self):
        if self._below(2):
            self._touch()  # seen in the same step as the press
        self._press([self._pick(BUTTONS) for _ in range(3)])

    def _touch(self):
        contact = self._below(len(self.virtual.board.contacts))
        if contact not in self._held:
            self.account.contact_closed(contact)
            self.virtual.set_contact(contact, True)
            self.virtual.set_contact(contact, False)

    def _hold(self):
        if self._held:
            self.virtual.set_contact(self._held.pop(), False)
            return
        for _ in range(1 + self._below(2)):
            self._held.append(self._below(len(self.virtual.board.contacts)))
            self.account.contact_closed(self._held[-1])
            self.virtual.set_contact(self._held[-1], True)

    def _wait(self):
        self._pass(self._pick(WAITS_MS))

    def _idle(self):
        for ms in (2000, 2000, 2000, 130_000, 1000):
            self._pass(ms)

    def _cut(self):
        self.account.cut()
        self.virtual.now_ms = WRAP_MS - 1 - self._below(8000)
        self.virtual.power_on()
        self._pass(0)

    def _screen(self):
        self._has_screen = not self._has_screen
        self.virtual.bus.plug(self._has_screen)

    def _cells(self):
        self.virtual.cells_mv = self._pick((0, 2900, 3400, 3800, 4600))

    def _computer(self):
        self.virtual.computer = not self._below(4)


board_name, deck_path, seed, inputs = sys.argv[1:]
soak = Soak(*build(board_name, deck_path, BATTERY="3-alkaline"), seed=int(seed))
soak.run(int(inputs))
print(json.dumps({"counts": soak.account.counts, "checksum": soak.checksum}))
