"""Writes lines to the USB console without ever waiting for it, and reads its two commands.

`print` blocks for half a second when a program has the port open and is not reading.
"""

import select
import sys
import time

from operation.interfaces import Any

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


class Console:
    """A program types `json` or `text`, and Enter, to choose how the events are written."""

    def __init__(self) -> None:
        self.backlog = b""
        self.wants_json = self.is_asked = False  # each `json` also asks how things stand
        self._typed = b""
        self._sent = 0
        self._byte = bytearray(1)
        self._stalled_at_ms: Any = None
        self._heard = self._in_line = False
        self._output = select.poll()
        self._output.register(sys.stdout, select.POLLOUT)
        self._input = select.poll()
        self._input.register(sys.stdin, select.POLLIN)
        self.listen()

    def say(self, line: str) -> None:
        """Lines wait for a reader. When too many do, the oldest go, but never one that is half sent."""
        line_end = self.backlog.find(b"\n", self._sent) + 1
        half_sent = self.backlog[self._sent : line_end] if self._in_line else b""
        waiting = self.backlog[self._sent + len(half_sent) :] + line.encode() + b"\r\n"
        most = JSON_BACKLOG_BYTES if self.wants_json else BACKLOG_BYTES
        while len(waiting) > most and waiting.find(b"\n") < len(waiting) - 1:
            waiting = waiting[waiting.find(b"\n") + 1 :]
        self.backlog, self._sent = half_sent + waiting, 0
        self.send()

    def send(self) -> None:
        stalled_at_ms = self._stalled_at_ms
        if stalled_at_ms is not None and 0 <= time.ticks_diff(time.ticks_ms(), stalled_at_ms) < RETRY_MS:
            return
        self._stalled_at_ms = None
        # A byte at a time, because `poll` promises room for no more than that.
        while self._sent < len(self.backlog):
            if not _is_ready(self._output):
                return
            start_ms = time.ticks_ms()
            self._byte[0] = self.backlog[self._sent]
            self._sent += 1
            self._in_line = self._byte[0] != _LINE_FEED
            sys.stdout.buffer.write(self._byte)
            if time.ticks_diff(time.ticks_ms(), start_ms) > SLOW_WRITE_MS:
                self._stalled_at_ms = start_ms  # the ESP32's `poll` always says that there is room
                return
        self.backlog = b""
        self._sent = 0

    def finish(self) -> None:
        """Send the rest, waiting if need be."""
        sys.stdout.buffer.write(self.backlog[self._sent :])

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
