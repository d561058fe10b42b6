"""The computer's end of the USB cable, and a loopback port that lets mpremote use it."""

import select
import socket
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from typing import Any

from rp2040py.usb.cdc import USBCDC

from operation_tools.lab.emulator.board import EmulatedBoard


class UsbConsole:
    def __init__(self, chip: Any, received: bytearray) -> None:
        self._usb = chip.usb_ctrl
        self._typed = bytearray()
        self._waiting: tuple[int, int] | None = None  # the endpoint that wants bytes, and how many
        self._cdc = USBCDC(self._usb)
        self._cdc.on_serial_data = received.extend
        # What is printed before a computer connects is lost, so connect sooner than a real one would.
        self._usb.on_usb_enabled = lambda: self._usb.reset_alarm.schedule(1000)
        # rp2040py answers every read at once, with an empty packet if need be, so the core never rests.
        self._answer_at_once = self._usb.on_endpoint_read
        self._usb.on_endpoint_read = self._on_read
        self._unread: list[int] | None = None
        self._acknowledge = self._usb._indicate_buffer_ready
        self._usb._indicate_buffer_ready = self._on_packet

    def set_reading(self, reading: bool) -> None:
        """A program that has the port open and does not read leaves the Pico's packets waiting."""
        unread, self._unread = self._unread or [], None if reading else []
        for endpoint in unread:
            self._on_packet(endpoint, False)

    def _on_packet(self, endpoint: int, from_computer: bool) -> None:
        if self._unread is None or from_computer or endpoint == 0:
            self._acknowledge(endpoint, from_computer)
        else:
            self._unread.append(endpoint)

    def type(self, data: bytes) -> None:
        self._typed += data
        if self._typed and self._waiting:
            endpoint, size = self._waiting
            self._waiting = None
            self._usb.endpoint_read_done(endpoint, self._typed[:size])
            del self._typed[:size]

    def _on_read(self, endpoint: int, size: int) -> None:
        if endpoint == 0:
            self._answer_at_once(endpoint, size)
        else:
            self._waiting = (endpoint, size)
            self.type(b"")


@contextmanager
def serve(pico: EmulatedBoard, type_keys: Callable[[bytes], None]) -> Iterator[str]:
    stop = threading.Event()
    with socket.create_server(("127.0.0.1", 0)) as server, ThreadPoolExecutor(1) as thread:
        running = thread.submit(_relay, pico, type_keys, server, stop)
        try:
            yield f"socket://127.0.0.1:{server.getsockname()[1]}"
        finally:
            stop.set()
            running.result()


def _relay(
    pico: EmulatedBoard, type_keys: Callable[[bytes], None], server: socket.socket, stop: threading.Event
) -> None:
    while not stop.is_set():
        if not _step(pico, server):
            continue
        with server.accept()[0] as client, suppress(ConnectionError):
            client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            sent = len(pico.received)
            while not stop.is_set():
                if _step(pico, client):
                    if not (data := client.recv(4096)):
                        break
                    type_keys(data)
                client.sendall(pico.received[sent:])
                sent = len(pico.received)


def _step(pico: EmulatedBoard, connection: socket.socket) -> bool:
    """Runs half a millisecond, never faster than real time. True if the connection can then be read."""
    due = time.monotonic() + 0.0005
    pico.run_ms(0.5)
    return bool(select.select([connection], [], [], max(0, due - time.monotonic()))[0])
