"""A board on a loopback port that can be unplugged, for `--connect` or for web_serial.js to reach."""

import contextlib
import queue
import socket
from concurrent.futures import Future
from pathlib import Path

from json_toy import JsonToy
from operation_tools.lab.emulator.console import serve

WEB_SERIAL = Path(__file__).with_name("web_serial.js")


class VirtualPico(JsonToy):
    """As much of an emulated Pico as `serve` needs."""

    _owed_ms = 0

    @property
    def received(self):
        return self.printed

    def run_ms(self, ms):
        self._owed_ms += ms
        if self._owed_ms >= 5:
            self.jump(10)  # `serve` takes about twice as long as it asks for
            self._owed_ms = 0


class UsbSocket:
    """While it is plugged in, the board runs in a thread of its own, and is reached through `do`."""

    def __init__(self, board):
        self.board = board
        self.url = self._link = None
        self.is_busy = False
        self._plugged = contextlib.ExitStack()
        self._jobs = queue.SimpleQueue()

    def plug(self):
        self.url = self._plugged.enter_context(serve(self, self.type))

    def unplug(self):
        self.url = None
        self._plugged.close()

    def do(self, job):
        done = Future()
        self._jobs.put(lambda: done.set_result(job(self.board)))
        return done.result(60)

    # For `serve`

    @property
    def received(self):
        return self.board.received

    def type(self, data):
        self.board.type(data)

    def run_ms(self, ms):
        while not self._jobs.empty():
            self._jobs.get()()
        self.board.run_ms(ms)

    # For web_serial.js

    def join(self, page):
        page.expose_function("usb", lambda name, *values: getattr(self, f"_{name}")(*values))
        page.add_init_script(path=WEB_SERIAL)

    def _is_plugged(self):
        return bool(self.url)

    def _open(self):
        self._close()
        if self.url and not self.is_busy:
            self._link = socket.create_connection(("127.0.0.1", int(self.url.rpartition(":")[2])))
            self._link.setblocking(False)
        return bool(self._link)

    def _write(self, data):
        with contextlib.suppress(OSError, AttributeError):
            self._link.sendall(bytes(data))

    def _read(self):
        try:
            return list(self._link.recv(4096)) or None
        except BlockingIOError:
            return []
        except (OSError, AttributeError):
            return None

    def _close(self):
        if self._link:
            self._link.close()
        self._link = None
