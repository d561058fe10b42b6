"""One virtual game: the firmware on a real clock, and what it has to tell its page."""

import time
from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from operation.events import describe
from operation_tools.locale import words
from operation_tools.project import Project
from operation_tools.virtual import VirtualBoard
from operation_tools.web.toy.assistant import Assistant
from operation_tools.web.toy.inputs import PAUSE, POWER, Hand, Input, Switch
from operation_tools.web.toy.readout import readout
from operation_tools.web.toy.scoreboard import Scoreboard
from operation_tools.web.toy.wiring import Wiring

if TYPE_CHECKING:
    from operation_tools.web.real_board.loan import Loan

LOG_LINES = 200
_LONGEST_LEAP_MS = 1500  # a computer that has been asleep does not replay the whole night


class Toy:
    """A board, the page's hold on its switches, and what the page was last told."""

    def __init__(
        self, project: Project, seed: int | None, clock_s: Callable[[], float] = time.monotonic
    ) -> None:
        self._seed = seed
        self.clock_s = clock_s
        self._log: deque[str] = deque(maxlen=LOG_LINES)
        self._new_lines: list[str] = []
        self._new_events: list[dict[str, Any]] = []
        self._told: dict[str, Any] = {}
        self._volume = "loud"
        self.is_paused = False
        self.loan: Loan | None = None  # a real board's contacts, in place of the page's tweezers
        self._build(project, {}, powered=True)

    def rebuild(self, project: Project, saves: dict[str, bytes] | None = None) -> None:
        """Like flashing a real one: it restarts, and keeps its saves unless it is given others."""
        files = self.board.files if saves is None else saves
        self._build(self.loan.refit(project) if self.loan else project, files, self.board.powered)
        self.repeat()

    def repeat(self) -> None:
        """The next news has everything, changed or not."""
        self._told = {}

    @property
    def phase(self) -> str:
        return self._scoreboard.standing.phase

    def _build(self, project: Project, files: dict[str, bytes], powered: bool) -> None:
        self._deck = project.deck
        with words.speaking(project.deck.language):
            self._wiring = Wiring(project)
        self._scoreboard = Scoreboard(project.deck)
        self._closed: set[Switch] = set()
        self.board = VirtualBoard(project.board, project.deck, self._hear, self._seed)
        self.board.files.update(files)
        self.board.set_contact(0, bool(self.loan and self.loan.is_closed))
        self.assistant = Assistant(self.board, self._scoreboard)
        if powered:
            self.board.power_on()
        self._now_s = self.clock_s()

    def _hear(self, event: dict[str, Any]) -> None:
        line = describe(event, self._deck)
        self._log.append(line)
        self._new_lines.append(line)
        self.assistant.hear(event)
        if self._scoreboard.hear(event):
            self._new_events.append(event)

    def greet(self) -> None:
        """For a page that has just arrived. The game's clock has stood still since the last one left."""
        self.repeat()
        self._new_lines = list(self._log)
        self._now_s = self.clock_s()

    def catch_up(self) -> None:
        elapsed_ms = max(0, int((self.clock_s() - self._now_s) * 1000))
        self._now_s += elapsed_ms / 1000
        if not self._is_held_up():
            let_pass = self.board.advance if self.board.busy else self.board.jump
            let_pass(min(elapsed_ms, _LONGEST_LEAP_MS))
            self.assistant.act()

    def _is_held_up(self) -> bool:
        """A pause stops only a try's clock. At other times, a tune may as well finish."""
        is_waiting = self.is_paused or bool(self.loan and self.loan.is_waiting)
        return is_waiting and self.board.state in ("try", "leaving")

    def _is_silent(self) -> bool:
        """A real board has buzzed already, but it plays none of the page's tunes."""
        is_echo = bool(self.loan and not self.loan.buzzes_too) and self.board.scanner.buzzing
        return is_echo or self._is_held_up()

    def obey(self, change: Input) -> None:
        if not isinstance(change, Hand):
            self.work(*change)
        elif not self.loan:
            self.catch_up()
            self.assistant.hand = change
            self.assistant.act()

    def work(self, switch: Switch, closed: bool) -> None:
        """Ignores a switch that this build lacks. The reflex answers now; the game, at its next step."""
        self.catch_up()
        if switch == PAUSE:
            self.is_paused = closed
        elif switch == POWER and closed != self.board.powered:
            (self.board.power_on if closed else self.board.power_off)()
        elif switch in self._wiring.switches and not (self.loan and switch.kind == "contact"):
            (self._closed.add if closed else self._closed.discard)(switch)
            if isinstance(switch.which, int):
                self.board.set_contact(switch.which, closed)
            else:
                (self.loan or self.assistant).set_button(switch.which, closed)

    def let_go(self) -> None:
        """The page has gone, and cannot open what it closed."""
        self.assistant.hand = Hand()
        for switch in (*self._closed, PAUSE):
            self.work(switch, False)

    def news(self) -> dict[str, Any]:
        """Whatever has changed since the page was last told."""
        board = self.board
        if board.powered:
            self._volume = board.volume  # the setting outlasts a power cut, as the saves do
        lent = {Switch("contact", 0)} if self.loan and self.loan.is_closed else set()
        now = readout(board) | {
            "nose": board.nose,
            "tone_hz": 0 if self._is_silent() else board.tone_hz,
            "volume": self._volume,
            "levels": self._wiring.levels(self._closed | lent, board.nose, board.tone_hz),
        }
        news = {name: value for name, value in now.items() if (name, value) not in self._told.items()}
        if self._new_events or not self._told:
            news |= {"game": self._scoreboard.as_json(), "events": self._new_events}
        if self._new_lines:
            news["log"] = self._new_lines
        self._told, self._new_events, self._new_lines = now, [], []
        return news
