"""Gets a board that is playing, asleep or starting to MicroPython's prompt.

mpremote sends Ctrl-C only once, and a sleeping ESP32 hears nothing. So here Ctrl-C is repeated.
"""

import errno
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import click
import serial

from operation_tools.errors import Problem
from operation_tools.usb import ports

QUICK_S = 3.0  # for a board that is awake to answer, and for a port that has gone to come back
WAKE_S = 30.0  # for somebody to find the OK button
START_S = 10.0  # for MicroPython to start
RETRY_S = 0.5  # between one Ctrl-C and the next
START_RETRY_S = 0.05  # to get in before main.py, which may take the console's pin or ignore Ctrl-C

INTERRUPT = b"\x03\x02"  # Ctrl-C stops any program, and Ctrl-B leaves mpremote's raw REPL
PROMPT = b">>> "
# What an ESP32's ROM prints at each start, and when it has no program to start.
_STARTING = b"rst:0x"
_NO_PROGRAM = re.compile(rb"invalid header: 0x|flash read err|waiting for download")
# A board that prints any of this may hold some release of the game. Brownout is a weak supply.
_MAY_BE_OURS = re.compile(rb"(?m)MicroPython|MPY:|Traceback|Brownout|^(Menu\.|Start |Resume |Notice:)")


class NoAnswer(Problem):
    """There is no MicroPython prompt on the port. The game may well be there."""

    def __init__(self, port: str) -> None:
        super().__init__(
            f"MicroPython does not answer on {port}.",
            "If the game is on it, run this again and press the game's OK button, or the board's RESET. To "
            "give a new board MicroPython, run `operation flash`: on an ESP32 hold BOOT and tap RESET while "
            "it waits, and on a Pico hold BOOTSEL as you plug it in. If a Pico stays silent, its boot.py may "
            f"never end: {ports.REPLACE_ALL_FILES}.",
        )


class NoMicroPython(NoAnswer):
    """The board was seen to start without MicroPython. Mere silence may be a sleeping game."""

    def __init__(self, port: str, own_usb: bool, only_vanished: bool) -> None:
        super().__init__(port)
        self.own_usb = own_usb
        self.only_vanished = only_vanished  # a blank C3's or S3's port goes away at each start


class PortBusy(Problem):
    """Another program has the port open."""


class _Attempt:
    """One attempt to reach the prompt, and what was heard during it."""

    def __init__(self, name: str) -> None:
        self._name = name
        self.heard = b""
        self.vanished = False
        self.vendor: int | None = None
        self.started_at: float | None = None

    def reaches_prompt(self, timeout_s: float, reset: bool = False) -> bool:
        """Once the board is seen to start, the wait is for MicroPython and no longer for a person."""
        began = time.monotonic()

        def is_waiting() -> bool:
            deadline = self.started_at + START_S if self.started_at else began + timeout_s
            return time.monotonic() < deadline and not _NO_PROGRAM.search(self.heard)

        while is_waiting():
            try:
                with opened(self._name) as port:
                    self.vendor = (ports.usb_id(self._name) or (self.vendor,))[0]
                    if reset:
                        reset = False
                        _reset(port)
                    while is_waiting():
                        self.heard += _interrupt(port, START_RETRY_S if self.started_at else RETRY_S)
                        if PROMPT in self.heard:
                            return True
                        if _STARTING in self.heard:
                            self.started_at = self.started_at or time.monotonic()
            except OSError:
                self.vanished = True
                self.started_at = self.started_at or time.monotonic()
            except Problem:
                if not self.vanished:  # if it has, it is still away or its permissions are not yet set
                    raise
        return False


def wake(name: str) -> None:
    """Leaves the board at the prompt, where it does not sleep. Raises NoAnswer."""
    attempt = _Attempt(name)
    if attempt.reaches_prompt(QUICK_S):
        return
    if not attempt.started_at and not _NO_PROGRAM.search(attempt.heard):
        click.echo(
            f"{name} does not answer. If the game is on it and asleep, press its OK button now.", err=True
        )
        # A reset wakes a game, which has saved itself, and makes any other ESP32 show what it holds.
        if attempt.reaches_prompt(WAKE_S, reset=ports.board_ports().get(name) != "rp2"):
            return
    rom_spoke = _STARTING in attempt.heard or _NO_PROGRAM.search(attempt.heard)
    # Any other vendor's port goes away only when it is unplugged.
    dropped_its_usb = attempt.vanished and attempt.vendor in (ports.ESPRESSIF, None)
    if (rom_spoke or dropped_its_usb) and not _MAY_BE_OURS.search(attempt.heard):
        raise NoMicroPython(name, own_usb=attempt.vendor == ports.ESPRESSIF, only_vanished=not rom_spoke)
    raise NoAnswer(name)


def answers_now(name: str) -> bool:
    with suppress(Problem):
        return _Attempt(name).reaches_prompt(QUICK_S)
    return False


@contextmanager
def opened(name: str, read_s: float = START_RETRY_S) -> Iterator[serial.SerialBase]:
    deadline = time.monotonic() + QUICK_S
    while True:
        try:
            # Without inter_byte_timeout, Linux keeps VMIN at 0, and Chrome then takes the port for unplugged.
            port = serial.serial_for_url(
                name, 115200, timeout=read_s, write_timeout=3, inter_byte_timeout=1, exclusive=True
            )
            break
        except Exception as error:  # a port that goes away just then raises termios's own error
            if time.monotonic() > deadline:
                raise explain_closed_port(name, error)
            time.sleep(0.1)
    try:
        yield port
    finally:
        # RTS before DTR: the other order, which Windows uses on closing a port, resets an ESP32.
        with suppress(OSError):  # not every port has these lines
            port.rts = False
            port.dtr = False
        port.close()


def _interrupt(port: serial.SerialBase, listen_s: float) -> bytes:
    """Sends one Ctrl-C, and returns what the board prints."""
    with suppress(serial.SerialTimeoutException):  # a sleeping chip's own USB port takes nothing in
        port.write(INTERRUPT)
    heard, deadline = b"", time.monotonic() + listen_s
    with suppress(OSError):  # what it printed before its port went may matter, and the next write fails too
        while time.monotonic() < deadline and not heard.endswith((PROMPT, _STARTING)):
            heard += port.read(1)
    return heard


def _reset(port: serial.SerialBase) -> None:
    """As esptool does: RTS without DTR holds an ESP32 in reset."""
    with suppress(OSError):
        for level in (True, False):
            port.rts = level
            port.dtr = False  # some of Windows's drivers send RTS only along with DTR
            time.sleep(0.1 if level else 0)


def explain_closed_port(port: str, error: Exception) -> Problem:
    number = getattr(error, "errno", None)
    # Windows has no number here, and calls a port that is in use a PermissionError.
    if number in (errno.EBUSY, errno.EAGAIN) or "PermissionError" in str(error):
        return PortBusy(
            f"Another program is using {port}.",
            "Close Thonny (or choose Run > Disconnect in it) and any serial monitor, then run this again.",
        )
    if number in (errno.EACCES, errno.EPERM):
        return Problem(
            f"You don't have permission to use {port}.",
            "Run `sudo usermod -aG dialout $USER` (on Arch the group is uucp), then log out and in again.",
        )
    return Problem(f"There is no board on {port}.", "Check the cable and the name, or give auto to search.")
