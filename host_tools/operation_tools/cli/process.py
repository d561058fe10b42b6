"""What every command needs of its process: streams that can be used, and a Ctrl-C that ends it cleanly."""

import io
import os
import select
import signal
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from operation_tools.errors import Problem


class _ClosedInput(io.RawIOBase):
    """Stands for a standard input that is closed, which matters only to a command that reads it."""

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        raise Problem("Standard input is closed.", "Run this at a terminal, or pipe the input to it.")


def prepare_streams() -> None:
    sys.stdin = sys.stdin or io.TextIOWrapper(io.BufferedReader(_ClosedInput()))
    sys.stdout = sys.stdout or open(os.devnull, "w")
    sys.stderr = sys.stderr or open(os.devnull, "w")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a Windows pipe lacks most letters


@contextmanager
def no_traceback_after_ctrl_c() -> Iterator[None]:
    """A library that is interrupted as it loads may print or raise anything: numpy raises an ImportError."""
    # Python reports each signal on this socket. A handler of our own would keep asyncio from using its.
    signals, sender = socket.socketpair()
    sender.setblocking(False)
    signal.set_wakeup_fd(sender.fileno(), warn_on_full_buffer=False)
    hooks = sys.excepthook, sys.unraisablehook

    def was_pressed() -> bool:
        return bool(select.select([signals], [], [], 0)[0])

    sys.excepthook = lambda *error: was_pressed() or hooks[0](*error)
    sys.unraisablehook = lambda error: was_pressed() or hooks[1](error)
    try:
        yield
    except BaseException as error:
        if isinstance(error, SystemExit) or not was_pressed():
            raise
        sys.exit("\nAborted!")  # as click says it
    finally:
        sys.excepthook, sys.unraisablehook = hooks
        signal.set_wakeup_fd(-1)
        signals.close()
        sender.close()
