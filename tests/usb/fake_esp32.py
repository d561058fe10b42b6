"""A stand-in ESP32 behind a pseudo-terminal, which sleeps, starts again and vanishes as those boards do."""

import os
import select
import threading
import tty
from contextlib import suppress

# What the chips' ROMs print.
STARTING = b"ets Jul 29 2019 12:21:46\r\n\r\nrst:0x1 (POWERON_RESET),boot:0x13 (SPI_FAST_FLASH_BOOT)\r\n"
BLANK = STARTING + b"invalid header: 0xffffffff\r\n"
DOWNLOAD_MODE = b"rst:0x15 (USB_UART_CHIP_RESET),boot:0x5 (DOWNLOAD(USB/UART0/1))\r\nwaiting for download\r\n"


class FakeEsp32:
    """While its board does not answer, each Ctrl-C is lost, and calls `on_lost` with the count so far."""

    def __init__(self, board, path):
        self.board, self.port = board, str(path)
        self.on_lost = lambda count: None
        self._lost = 0
        self._ends = None
        self._stop = threading.Event()
        self._thread = threading.Thread(target=self._serve, daemon=True)

    def __enter__(self):
        self._appear()
        self._thread.start()
        return self

    def __exit__(self, *error):
        self._stop.set()
        self._thread.join()
        self.vanish()

    def wake(self):
        self.board.answers = True

    def say(self, words):
        os.write(self._ends[0], words)

    def vanish(self, comes_back=False):
        if self._ends:
            os.remove(self.port)
            for end in self._ends:
                os.close(end)
            self._ends = None
        if comes_back:
            self._stop.wait(0.2)
            self._appear()

    def _appear(self):
        self._ends = os.openpty()
        tty.setraw(self._ends[1])
        os.symlink(os.ttyname(self._ends[1]), self.port)

    def _serve(self):
        with suppress(OSError):
            self.board.repl(self._read_key, self.say)

    def _read_key(self):
        while self._ends and not self._stop.is_set():
            if select.select(self._ends[:1], [], [], 0.02)[0]:
                key = os.read(self._ends[0], 1)
                if self.board.answers:
                    return key
                if key == b"\x03":
                    self._lost += 1
                    self.on_lost(self._lost)
        return b""
