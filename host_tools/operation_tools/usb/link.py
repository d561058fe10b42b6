"""Talks to one board through the mpremote command, and turns its failures into advice."""

import json
import queue
import re
import subprocess
import sys
import threading
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from operation_tools.errors import Problem
from operation_tools.output.atomic import scratch_folder
from operation_tools.usb import prompt
from operation_tools.usb.prompt import NoAnswer as NoAnswer

ON_BOARD = Path(__file__).with_name("on_board.py")
# mpremote does not put a limit on every wait, so these do.
FIRST_WORD_S = 20.0
PATIENCE_S = 120.0  # between lines: an emulated board can take half a minute over one write
RECONNECT = "Unplug the board, plug it in again and run this once more."


class Link:
    """The way to one board. No port is held between calls."""

    def __init__(self, port: str) -> None:
        self.port = port
        self._has_stopped_it = False

    def ask(self, scripts: Iterable[str]) -> Iterator[list[Any]]:
        """Runs scripts that call on_board.py's functions, and yields each answer as it comes."""
        sign_of_life, checksum, answer = "print()", 0, None
        scripts = [sign_of_life, ON_BOARD.read_text(encoding="utf-8"), *scripts, "say()"]
        for line in self.run(scripts, PATIENCE_S):
            if line.startswith("@["):
                text, _, stated = line[1:].rpartition(" ")
                checksum += sum(text.encode())
                try:
                    answer = json.loads(text)
                except ValueError:
                    raise self.garbled()
                if stated != str(checksum):
                    raise self.garbled()
                if answer:
                    yield answer
        if answer != []:  # the empty answer comes last, to show that none was lost at the end
            raise self.garbled()

    def run(self, scripts: list[str], patience_s: float | None) -> Iterator[str]:
        """Stops the board's program, runs the scripts in turn, and yields each line that they print."""
        prompt.wake(self.port)
        self._has_stopped_it = True
        try:
            yield from self._mpremote(scripts, patience_s)
        except NoAnswer:  # opening the port resets some DevKits, which then miss mpremote's one Ctrl-C
            yield from self._mpremote(scripts, patience_s)

    def restart(self) -> None:
        """Starts the board's program again, unless the board was never reached."""
        if self._has_stopped_it:
            prompt.restart(self.port)

    def garbled(self) -> Problem:
        return Problem(
            f"The answer from {self.port} was garbled.", "Run this again, or try another USB cable."
        )

    def _mpremote(self, scripts: list[str], patience_s: float | None) -> Iterator[str]:
        with scratch_folder() as folder, open(folder / "complaints", "w+b") as complaints:
            command = [sys.executable, "-m", "mpremote", "connect", f"port:{self.port}"]
            for number, script in enumerate(scripts):
                (folder / str(number)).write_bytes(script.encode())
                command += ["run", str(number), "+"]
            line = ""
            with subprocess.Popen(
                command, cwd=folder, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=complaints
            ) as mpremote:
                try:
                    for line in self._lines(mpremote, patience_s):
                        yield line
                    mpremote.wait()
                finally:
                    mpremote.kill()
            if mpremote.returncode:
                complaints.seek(0)
                raise self._explain(complaints.read().decode(errors="replace"), line)

    def _lines(self, mpremote: subprocess.Popen[bytes], patience_s: float | None) -> Iterator[str]:
        lines: queue.Queue[bytes | None] = queue.Queue()

        def pump() -> None:
            with suppress(ValueError):  # closed, because nobody is listening any more
                for line in mpremote.stdout or ():
                    lines.put(line)
            lines.put(None)

        threading.Thread(target=pump, daemon=True).start()
        quiet_s, heard = 0.0, False
        while patience_s is None or quiet_s < (patience_s if heard else FIRST_WORD_S):
            try:
                line = lines.get(timeout=0.25)  # Windows cannot interrupt a longer wait with Ctrl-C
            except queue.Empty:
                quiet_s += 0.25
                continue
            if line is None:
                return
            quiet_s, heard = 0.0, True
            yield line.decode(errors="replace").rstrip()
        raise self._lost() if heard else NoAnswer(self.port)

    def _explain(self, complaint: str, last_line: str) -> Problem:
        """mpremote complains of its own troubles. An exception on the board is the last line printed."""
        if "failed to access" in complaint or "invalid URL" in complaint:
            with prompt.opened(self.port):  # mpremote does not say why, so this raises the real reason
                return Problem(f"{self.port} could not be opened just then.", "Run this once more.")
        if "could not enter raw repl" in complaint and not last_line.startswith("@["):
            return NoAnswer(self.port)
        if complaint or not last_line:
            return self._lost()
        if re.match(r"OSError: (\[Errno )?28\b", last_line):
            return Problem("The board's storage is full.", "Delete files that you don't need, in Thonny.")
        return Problem(f"The board on {self.port} reported: {last_line}", RECONNECT)

    def _lost(self) -> Problem:
        return Problem(f"The board on {self.port} stopped answering.", RECONNECT)
