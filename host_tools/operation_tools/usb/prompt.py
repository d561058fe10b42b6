"""Gets a board that is playing, asleep or starting to MicroPython's prompt, and back to the game.

mpremote sends Ctrl-C once and then only listens, and a sleeping ESP32 hears nothing. So the port is held open
here, and Ctrl-C is repeated.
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
KNOCK_S = 0.5
START_KNOCK_S = 0.05  # to get in before main.py, which may take the console's pin or ignore Ctrl-C

_STOP = b"\x03\x02"  # stop any program, and leave mpremote's raw prompt
_PROMPT = b">>> "
# What an ESP32's ROM prints at each start, and when it has no program to start.
_STARTING = re.compile(rb"rst:0x")
_NO_PROGRAM = re.compile(rb"invalid header: 0x|flash read err|waiting for download")
# A board that says any of this may hold the game, whatever else it does. Brownout is a weak supply.
_MAY_BE_OURS = re.compile(
    rb"MicroPython|MPY:|Traceback|Brownout|^(Menu\.|Start |Resume |Notice:)", re.MULTILINE
)


class NoAnswer(Problem):
    """There is no MicroPython prompt on the port. The game may well be there."""

    def __init__(self, port: str) -> None:
        super().__init__(
            f"MicroPython does not answer on {port}.",
            "If the game is on it, run this again and press the game's OK button, or the board's RESET. To "
            "give a new board MicroPython, run `operation flash`: on an ESP32 hold BOOT and tap RESET while "
            "it waits, and on a Pico hold BOOTSEL as you plug it in.",
        )


class NoMicroPython(NoAnswer):
    """The board was seen to start without MicroPython. Mere silence may be a sleeping game."""

    def __init__(self, port: str, own_usb: bool, only_vanished: bool) -> None:
        super().__init__(port)
        self.own_usb = own_usb
        self.only_vanished = (
            only_vanished  # its port went away, which a blank C3's or S3's does at each start
        )


class PortBusy(Problem):
    """Another program has the port open."""


class _Call:
    """One attempt to reach the prompt, and what was heard during it."""

    def __init__(self, name: str) -> None:
        self._name = name
        self.heard = b""
        self.vanished = False
        self.maker: int | None = None
        self.started_at: float | None = None

    def answered(self, patience_s: float, reset: bool = False) -> bool:
        """Once the board is seen to start, the wait is for MicroPython and no longer for a person."""
        began = time.monotonic()

        def is_waiting() -> bool:
            deadline = began + patience_s if self.started_at is None else self.started_at + START_S
            return time.monotonic() < deadline and not self.has_no_program

        while is_waiting():
            try:
                with opened(self._name) as port:
                    self.maker = (ports.usb_id(self._name) or (self.maker,))[0]
                    if reset:
                        reset = False
                        _reset(port)
                    while is_waiting():
                        self.heard += _knock(port, KNOCK_S if self.started_at is None else START_KNOCK_S)
                        if _PROMPT in self.heard:
                            return True
                        if _STARTING.search(self.heard):
                            self.started_at = self.started_at or time.monotonic()
            except OSError:
                self.vanished = True
                self.started_at = self.started_at or time.monotonic()
            except Problem:
                if not self.vanished:  # if it has, it is still away or its permissions are not yet set
                    raise
        return False

    @property
    def has_no_program(self) -> bool:
        return bool(_NO_PROGRAM.search(self.heard))

    def failure(self) -> NoAnswer:
        rom_spoke = self.has_no_program or bool(_STARTING.search(self.heard))
        # Any other maker's port goes away only when it is unplugged.
        dropped_its_usb = self.vanished and self.maker in (ports.ESPRESSIF, None)
        if (rom_spoke or dropped_its_usb) and not _MAY_BE_OURS.search(self.heard):
            return NoMicroPython(self._name, self.maker == ports.ESPRESSIF, only_vanished=not rom_spoke)
        return NoAnswer(self._name)


def wake(name: str) -> None:
    """Leaves the board at the prompt, where it does not sleep. Raises NoAnswer."""
    call = _Call(name)
    if call.answered(QUICK_S):
        return
    if not call.has_no_program and call.started_at is None:
        click.echo(
            f"{name} does not answer. If the game is on it and asleep, press its OK button now.", err=True
        )
        # A reset wakes a game, which has saved itself, and makes any other ESP32 show what it holds.
        if call.answered(WAKE_S, reset=ports.board_ports().get(name) != "rp2"):
            return
    raise call.failure()


def answers_now(name: str) -> bool:
    with suppress(Problem):
        return _Call(name).answered(QUICK_S)
    return False


def restart(name: str) -> None:
    """Ctrl-D at the prompt. mpremote's own soft reset would skip main.py, and after a hard reset an ESP32
    could not tell that a computer is there."""
    with suppress(OSError), opened(name, QUICK_S) as port:
        for _ in range(5):
            port.write(_STOP)
            if port.read_until(_PROMPT).endswith(_PROMPT):
                port.write(b"\x04")
                if port.read_until(b"soft reboot").endswith(b"soft reboot"):
                    return
    raise Problem(f"The board on {name} did not restart.", "Unplug it and plug it in again.")


@contextmanager
def opened(name: str, read_s: float = START_KNOCK_S) -> Iterator[serial.SerialBase]:
    with _open(name, read_s) as port:
        try:
            yield port
        finally:
            # RTS before DTR: the other order, which Windows uses on closing a port, resets an ESP32.
            with suppress(OSError):  # not every port has these lines
                port.rts = False
                port.dtr = False


def _open(name: str, read_s: float) -> serial.SerialBase:
    deadline = time.monotonic() + QUICK_S
    while True:
        try:
            return serial.serial_for_url(name, 115200, timeout=read_s, write_timeout=3, exclusive=True)
        except Exception as error:  # a port that goes away just then raises termios's own error
            if time.monotonic() > deadline:
                raise explain_closed_port(name, error)
            time.sleep(0.1)


def _knock(port: serial.SerialBase, listen_s: float) -> bytes:
    with suppress(serial.SerialTimeoutException):  # a sleeping chip's own USB port takes nothing in
        port.write(_STOP)
    heard, deadline = b"", time.monotonic() + listen_s
    with suppress(OSError):  # its last words may matter, and the next write fails too
        while time.monotonic() < deadline and _PROMPT not in heard and not _STARTING.search(heard):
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
    return Problem(
        f"There is no board on {port}.", "Check the cable and the name, or leave out --port to search for it."
    )
