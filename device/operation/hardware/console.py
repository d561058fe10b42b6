"""Writes lines to the USB console without ever waiting for it, and reads its two commands.

`print` blocks for half a second when a program has the port open and is not reading.
Lines are put together as bytes: making a string takes MicroPython long enough to hide a graze.
"""

import io
import json
import select
import sys
import time

from operation.hardware.scanner import Scanner
from operation.interfaces import Any, Event

BACKLOG_BYTES = 1024
JSON_BACKLOG_BYTES = 6144  # the longest deck's `start` and `card`, together
SLOW_WRITE_MS = 100  # a byte that takes this long means that nothing is reading
RETRY_MS = 60_000
_INPUT_BYTES = 512
_LINE_FEED, _RETURN = 10, 13
_WORD_BYTES = 4
_ANSWERS = {
    b"json": '{"event": "notice", "text": "Events are JSON now."}',
    b"text": "Notice: Events are text now.",
}


class Console(io.IOBase):
    """A program types `json` or `text`, and Enter, to choose how the events are written."""

    def __init__(self, scanner: Scanner) -> None:
        self.backlog: list[bytearray] = []  # the lines that wait
        self._line = bytearray()
        self._write_out = scanner.between_looks(sys.stdout.buffer.write)  # a try's longest call
        self.wants_json = self.is_asked = False  # each `json` also asks how things stand
        self._typed = b""
        self._backlog_bytes = self._sent = 0  # all their bytes, and how many of the first line's have gone
        self._byte = bytearray(1)
        self._stalled_at_ms: Any = None
        self._heard = False
        self._output = select.poll()
        self._output.register(sys.stdout, select.POLLOUT)
        self._input = select.poll()
        self._input.register(sys.stdin, select.POLLIN)
        self.listen()

    def say(self, *texts: str) -> None:
        for text in texts:
            self.write(text)
        self._end_line()

    def say_json(self, event: Event) -> None:
        json.dump(event, self)  # it calls `write` for each piece, so the scanner has its turn between them
        self._end_line()

    def write(self, piece: Any) -> int:
        if piece:
            self._line.extend(piece)
        return len(piece)

    def _end_line(self) -> None:
        """Lines wait for a reader. When too many do, the oldest go, but never one that is half sent."""
        self.write(b"\r\n")
        backlog, oldest = self.backlog, 1 if self._sent else 0
        backlog.append(self._line)
        self._backlog_bytes += len(self._line)
        self._line = bytearray()
        most = JSON_BACKLOG_BYTES if self.wants_json else BACKLOG_BYTES
        while self._backlog_bytes > most and len(backlog) > oldest + 1:
            self._backlog_bytes -= len(backlog.pop(oldest))
        self.send()

    def send(self) -> None:
        stalled_at_ms = self._stalled_at_ms
        if stalled_at_ms is not None and 0 <= time.ticks_diff(time.ticks_ms(), stalled_at_ms) < RETRY_MS:
            return
        self._stalled_at_ms = None
        # A byte at a time, because `poll` promises room for no more than that.
        while self.backlog and _is_ready(self._output):
            start_ms = time.ticks_ms()
            self._byte[0] = self.backlog[0][self._sent]
            is_last = self._sent + 1 == len(self.backlog[0])
            self._sent = 0 if is_last else self._sent + 1
            self._write_out(self._byte)
            if is_last:
                self._backlog_bytes -= len(self.backlog.pop(0))
            if time.ticks_diff(time.ticks_ms(), start_ms) > SLOW_WRITE_MS:
                self._stalled_at_ms = start_ms  # the ESP32's `poll` always says that there is room
                return

    def finish(self) -> None:
        """Send the rest, waiting if need be."""
        for line in self.backlog:
            self._write_out(line[self._sent :])
            self._sent = 0

    def listen(self) -> None:
        """Take all the typing: once it fills MicroPython's buffer, not even Ctrl-C gets in."""
        for _ in range(_INPUT_BYTES):
            if not (_is_ready(self._input) and sys.stdin.buffer.readinto(self._byte)):  # type: ignore[union-attr]
                return
            self._heard = True
            self._stalled_at_ms = None
            self._take(self._byte[0])

    def _take(self, byte: int) -> None:
        if byte not in (_LINE_FEED, _RETURN):
            self._typed = self._typed[:_WORD_BYTES] + self._byte  # one too many marks a longer line
            return
        word, self._typed = self._typed.lower(), b""
        if word in _ANSWERS:
            self.wants_json = self.is_asked = word == b"json"
            self.say(_ANSWERS[word])

    def heard(self) -> bool:
        heard, self._heard = self._heard, False
        return heard


def _is_ready(poller: "select.poll") -> bool:
    for _ in poller.ipoll(0):
        return True
    return False
