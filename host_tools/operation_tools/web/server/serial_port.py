"""The serial port of `operation play --connect`. It only carries bytes, to one page's RealBoard at a time."""

import asyncio
import queue
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any

import serial

from operation_tools.errors import Problem
from operation_tools.usb import ports, prompt
from operation_tools.web.real_board.console import GOODBYE
from operation_tools.web.real_board.feature import RealBoard
from operation_tools.web.session.session import Session

_READ_S = 0.01
_READ_BYTES = 4096
_RETRY_S = 0.5


class Port:
    """It is open only while a page wants it, so Disconnect frees it for Thonny or `operation flash`."""

    def __init__(self, name: str) -> None:
        """Raises a Problem if the board cannot be reached now. Later, it is waited for."""
        with prompt.opened(ports.only_port(name, "--connect")):
            pass
        self.name = name
        self._carrier: _Carrier | None = None
        # pyserial blocks, so it gets a thread. With only one, each carrier waits for the one before.
        self._thread = ThreadPoolExecutor(max_workers=1)

    def equip(self, session: Session) -> None:
        session.feature("real").attach(self)

    def hand_to(self, board: RealBoard) -> None:
        last = self._carrier
        if last and not last.stopped.is_set():
            last.stopped.set()
            last.board.unplug("" if last.board is board else "elsewhere")
            last.board.session.wake()
        board.unplug("asking")
        self._carrier = _Carrier(self.name, board)
        self._thread.submit(self._carrier.run)

    def take_from(self, board: RealBoard) -> None:
        if self._carrier and self._carrier.board is board:
            self._carrier.stopped.set()

    def close(self) -> None:
        """Returns once the board has been put back to text."""
        if self._carrier:
            self._carrier.stopped.set()
        self._thread.shutdown()


class _Carrier:
    """Carries bytes for one page until it is stopped. Its RealBoard is called only in the server's thread."""

    def __init__(self, port_name: str, board: RealBoard) -> None:
        self._port_name, self.board = port_name, board
        self._loop = asyncio.get_running_loop()
        self.stopped = threading.Event()

    def run(self) -> None:
        while not self.stopped.is_set():
            is_busy = False
            try:
                with prompt.opened(ports.only_port(self._port_name), _READ_S) as port:
                    self._carry(port)
            except (Problem, OSError) as error:
                is_busy = isinstance(error, prompt.PortBusy)
            self._tell(self.board.unplug, "busy" if is_busy else "")
            self.stopped.wait(_RETRY_S)

    def _carry(self, port: serial.SerialBase) -> None:
        to_send: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._tell(self.board.console.plug, to_send.put)
        while not self.stopped.is_set():
            data = b""
            while not to_send.empty():
                data += to_send.get()
            if data:
                with suppress(serial.SerialTimeoutException):  # a sleeping chip's own USB takes nothing in
                    port.write(data)
            if heard := port.read(_READ_BYTES):
                self._tell(self.board.console.feed, heard)
        port.write(GOODBYE)

    def _tell(self, method: Callable[[Any], None], value: object) -> None:
        def call() -> None:
            if not self.stopped.is_set():
                method(value)
                self.board.session.wake()

        with suppress(RuntimeError):  # the server has stopped
            self._loop.call_soon_threadsafe(call)
