"""A real board in free play lends its contacts, and the page's own firmware plays the game with them."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from operation.config.board_check import read_board
from operation.lead import BREAK_MS
from operation_tools.project import Project
from operation_tools.web import Json
from operation_tools.web.real_board.console import Console
from operation_tools.web.toy.toy import Toy

# One plate stands for all the real contacts, however many. The real board has held the buzz already.
_BOARD = {
    "CHIP": "rp2040",
    "CONTACTS": [2],
    "NOSE": 15,
    "BUZZER": 16,
    "BUTTON_OK": 17,
    "BUTTON_NEXT": 18,
    "BUTTON_BACK": 19,
    "DISPLAY": "ssd1306",
    "SDA": 20,
    "SCL": 21,
    "TWEEZERS": 22,
    "HOLD_MS": 0,
    "SLEEP_S": 0,
}


class RealContacts:
    """Stands between the page's buttons and the toy, so that a touch on its way up the cable still wins."""

    def __init__(self, toy: Toy, console: Console) -> None:
        self._toy, self._console = toy, console
        self._waiting: deque[tuple[str, bool]] = deque()  # buttons that went down or up, the oldest first
        self.is_closed = False
        self.is_lead_open = False
        self.buzzes_too = False

    def refit(self, project: Project) -> Project:
        """The design, on a board that can play every game. Its own may have no screen and no buttons."""
        kept = {"MIN_TRY_MS": project.board.min_try_ms, "SOUND": project.board.sound}
        return replace(project, board=read_board(_BOARD | kept)[0])

    def is_waiting(self) -> bool:
        """Meanwhile a try's clock stands still, so the cable's delay costs the player nothing."""
        return bool(self._waiting)

    def set_button(self, button: str, down: bool) -> None:
        self._waiting.append((button, down))
        if len(self._waiting) == 1:
            self._pass_on()

    def hear(self, event: Json, is_closed: bool) -> None:
        self._set_closed(is_closed)
        if event["event"] == "state" and self._waiting:
            # The board has reported every touch that came before the oldest press.
            self._toy.assistant.set_button(*self._waiting.popleft())
            self._toy.board.advance(0)
            self._pass_on()

    def set_lead(self, connected: bool) -> None:
        if connected == self.is_lead_open:
            with self._changing():
                self.is_lead_open = not connected
                self._toy.board.set_lead(connected)
                self._toy.board.advance(2 * BREAK_MS)  # the real board has timed the break already

    def _set_closed(self, is_closed: bool) -> None:
        with self._changing():
            self.is_closed = is_closed
            self._toy.board.set_contact(0, is_closed)
            self._toy.board.advance(0)

    @contextmanager
    def _changing(self) -> Iterator[None]:
        """If the change ends the try, the presses that were meant for it go too. A spare touch ends none."""
        toy = self._toy
        toy.catch_up()
        was_running = toy.scoreboard.standing.phase == "running"
        yield
        if was_running and toy.scoreboard.standing.phase != "running":
            self._drop_presses()

    def interrupt(self) -> None:
        """Nobody is watching the contacts. As after a power cut, a try is announced again, with no result."""
        self._drop_presses()
        self._set_closed(False)
        if self._toy.scoreboard.standing.phase == "running" and self._toy.board.powered:
            self._toy.set_power(True)

    def _pass_on(self) -> None:
        """Up to the first press that begins or ends a try, which has to wait for the board's answer."""
        while self._waiting:
            (button, down), phase = self._waiting[0], self._toy.scoreboard.standing.phase
            begins = button == "ok" and phase == "announced" and self._toy.board.state != "leaving"
            if not (down and (begins or phase == "running")):
                self._toy.assistant.set_button(button, down)
            elif self._console.is_connected:
                self._console.ask()
                return
            self._waiting.popleft()

    def _drop_presses(self) -> None:
        releases = [button for button, down in self._waiting if not down]
        self._waiting.clear()
        for button in releases:
            self._toy.assistant.set_button(button, False)
