"""Runs scripts on one board through mpremote's transport, and turns its failures into advice."""

import json
import re
import struct
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, redirect_stdout, suppress
from pathlib import Path
from typing import Any, Self

from mpremote.transport import TransportError  # type: ignore[import-untyped]
from mpremote.transport_serial import SerialTransport  # type: ignore[import-untyped]

from operation_tools.errors import Problem
from operation_tools.usb import ports, prompt

ON_BOARD = Path(__file__).with_name("on_board.py")
PORT_TIMEOUT_S = 20.0  # for each read and write while a script is being sent
SCRIPT_TIMEOUT_S = 120.0  # of silence while it runs: an emulated board can take half a minute over one write
RECONNECT = "Unplug the board, plug it in again and run this once more."

_CTRL_D = b"\x04"


class Link:
    """`with Link(port) as link:` stops the board's program, and restarts it at the end of the block."""

    def __init__(self, port: str) -> None:
        self.port = port
        self.should_restart = True

    def __enter__(self) -> Self:
        prompt.wake(self.port)
        with self._explained():
            self._transport = SerialTransport(self.port, timeout=PORT_TIMEOUT_S)
            self._transport.serial.write_timeout = PORT_TIMEOUT_S
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        try:
            if self.should_restart:
                self._restart()
        except Problem:
            if not error:  # the earlier error is the one to report
                raise
        finally:
            with suppress(OSError), closing(self._transport.serial):  # an unplugged port raises an error
                self._transport.close()

    def load(self, *scripts: Path) -> None:
        """Clears the board's memory with a soft reset, then runs these files there."""
        with self._explained(), redirect_stdout(None):  # mpremote prints what it did not expect
            self._interrupt()
            try:
                self._transport.enter_raw_repl()
            except TransportError:
                raise Problem(
                    f"The board on {self.port} did not finish restarting. The likely cause is a boot.py "
                    "on it that never ends, which also keeps the game from starting.",
                    f"Press Stop in Thonny, and delete boot.py. Or, for a Pico, {ports.REPLACE_ALL_FILES}.",
                )
        for script in scripts:
            self.run(script.read_text(encoding="utf-8"))

    def run(
        self, script: str, on_line: Callable[[str], None] = lambda line: None, wait_forever: bool = False
    ) -> None:
        """`on_line` is given each line as the script prints it."""
        line = bytearray()

        def on_byte(byte: bytes) -> None:
            line.extend(byte)
            if byte == b"\n":
                on_line(line.decode(errors="replace").rstrip())
                line.clear()

        with self._explained():
            _, error = self._transport.exec_raw(script, None if wait_forever else SCRIPT_TIMEOUT_S, on_byte)
        last_line = error.decode(errors="replace").strip().rpartition("\n")[2]
        if re.match(r"OSError: (\[Errno )?28\b", last_line):
            raise Problem("The board's storage is full.", "Delete files that you don't need, in Thonny.")
        if last_line:
            raise Problem(f"The board on {self.port} reported: {last_line}", RECONNECT)

    def ask(self, expression: str) -> list[Any]:
        """The items of a list or a generator on the board. It needs ON_BOARD to be loaded."""
        lines: list[str] = []
        self.run(f"answer({expression})", lines.append)
        with suppress(ValueError):
            *items, checksum = (line[1:] for line in lines if line.startswith("@"))
            if int(checksum) == sum("".join(items).encode()):
                return [json.loads(item) for item in items]
        raise Problem(
            f"The answer from {self.port} was garbled.", "Run this again, or try another USB cable."
        )

    def _interrupt(self) -> None:
        """Tries several times: opening the port resets some DevKits, which then miss a Ctrl-C."""
        for _ in range(5):
            self._transport.serial.write(prompt.INTERRUPT)
            if self._hears(prompt.PROMPT):
                return
        raise prompt.NoAnswer(self.port)

    def _restart(self) -> None:
        """mpremote's soft reset skips main.py. After a hard one, an ESP32 cannot tell that it is on USB."""
        with suppress(OSError, prompt.NoAnswer):
            self._interrupt()
            self._transport.serial.write(_CTRL_D)
            if self._hears(b"soft reboot"):
                return
        raise Problem(f"The board on {self.port} did not restart.", "Unplug it and plug it in again.")

    def _hears(self, text: bytes) -> bool:
        return text in self._transport.read_until(1, text, timeout_overall=prompt.QUICK_S)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (OSError, TransportError, struct.error):  # the last is mpremote's, for a reply that is cut off
            raise Problem(f"The board on {self.port} stopped answering.", RECONNECT)
