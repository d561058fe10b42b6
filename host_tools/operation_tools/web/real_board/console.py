"""Talks to a real board's console, as docs/events.md describes it. It knows nothing of ports."""

import json
import re
from collections.abc import Callable

from operation_tools.web import Json

# MicroPython's prompt takes only a return as a line end. The first one ends whatever was half typed.
HELLO = b"\r\njson\r\n"
GOODBYE = b"\r\ntext\r\n"
KEEP_AWAKE = b"\r\n"  # an ESP32 stays awake while it hears typing

TIMEOUT_S = 5.0
_REPEAT_S = 1.0
_LONGEST_LINE_BYTES = 8192
_QUOTED_LETTERS = 120
_PROMPT = b">>> "
# A board that restarts goes back to text, so its own lines of text must be told from a hook's.
_GAME_TEXT = re.compile(
    rb"Menu\.|Begin!|Asleep\.|Awake\.|Start (free play|\w+( for|\.))|Resume \w+\.|Notice: |Wiring: "
    rb"|Touch on contact |Stuck: contact |Tweezers: |Tune\.$"
    rb"|.+( \((doctor|specialist)\): .+| Scores: .+| used a spare touch: .+)\.$"
)


class Console:
    """Asks until the board answers, passes its events on, and works out why it does not.

    `status` is one of these:
        unplugged   there is no port          asking    it has not had long to answer
        connected   it sends JSON             silent    it does not answer: it may be asleep, or have no game
        prompt      the game is not running   foreign   something else talks, and `quote` is its last line
    """

    def __init__(
        self, on_event: Callable[[Json], None], on_loss: Callable[[], None], clock_s: Callable[[], float]
    ) -> None:
        self._on_event, self._on_loss, self._clock_s = on_event, on_loss, clock_s
        self._write: Callable[[bytes], None] | None = None
        self._unfinished = b""
        self._quiet_until_s = 0.0
        self._asked_s: float | None = None  # when the question that is still open was first put
        self.status = "unplugged"
        self.quote = ""

    @property
    def is_connected(self) -> bool:
        return self.status == "connected"

    def plug(self, write: Callable[[bytes], None]) -> None:
        self._write, self._unfinished = write, b""
        self._start_again()

    def unplug(self) -> None:
        self._write = None
        self._set_status("unplugged")

    def ask(self) -> None:
        """The answer is a `state`, and comes after every touch that was made before now."""
        self._asked_s = self._clock_s()
        self._send(HELLO)

    def tick(self, may_type: bool) -> None:
        if not self._write:
            return
        if self._asked_s is not None and self._clock_s() - self._asked_s > TIMEOUT_S:
            self._set_status("foreign" if self.quote else "silent")
        if self._clock_s() < self._quiet_until_s:
            return
        if not self.is_connected:
            self._send(HELLO)
        elif may_type:
            self._send(KEEP_AWAKE)

    def feed(self, data: bytes) -> None:
        if not self._write:
            return
        *lines, rest = (self._unfinished + data).split(b"\n")
        self._unfinished = rest[-_LONGEST_LINE_BYTES:]
        for line in lines:
            self._read(line.strip())
        if rest.startswith(_PROMPT):
            self._asked_s = None
            self._set_status("prompt")
        elif rest:
            self._keep_as_quote(rest)

    def _read(self, line: bytes) -> None:
        if event := _event_in(line):
            self._hear(event)
        elif _GAME_TEXT.match(line):
            self.quote = ""
            if self.status in ("connected", "prompt"):  # so it has just started
                self._start_again()
        elif line:
            self._keep_as_quote(line)

    def _keep_as_quote(self, text: bytes) -> None:
        if not self.is_connected:
            self.quote = "".join(filter(str.isprintable, text[:_QUOTED_LETTERS].decode(errors="replace")))

    def _hear(self, event: Json) -> None:
        if event["event"] == "state":
            self._asked_s, self.quote = None, ""
            self._quiet_until_s = self._clock_s() + _REPEAT_S
            self._set_status("connected")
        elif event["event"] == "notice" and not self.is_connected:
            # It has heard. Asking again would only keep a slow board from its answer.
            self._quiet_until_s = self._clock_s() + TIMEOUT_S
        elif event["event"] == "sleep":
            self._start_again()
        if self.is_connected:
            self._on_event(event)

    def _start_again(self) -> None:
        self.quote = ""
        self._set_status("asking")
        self.ask()

    def _set_status(self, status: str) -> None:
        was_connected, self.status = self.is_connected, status
        if was_connected and not self.is_connected:
            self._on_loss()

    def _send(self, data: bytes) -> None:
        self._quiet_until_s = self._clock_s() + _REPEAT_S
        if self._write:
            self._write(data)


def _event_in(line: bytes) -> Json | None:
    """A hook that prints no line end leaves its words in front of the next event."""
    try:
        event = json.loads(line[line.index(b"{") :])
    except (ValueError, RecursionError):
        return None
    match event:
        case {"event": "state", "mode": str(), "language": str(), "closed": list()}:
            return dict(event)
        case {"event": str(kind)} if kind != "state":
            return dict(event)
    return None
