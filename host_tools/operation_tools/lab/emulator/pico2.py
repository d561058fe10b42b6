"""Stock MicroPython on an emulated Pico 2. The chip is rp2350js, which Node.js runs from rp2350/main.js.

    with EmulatedPico2({"main.py": b"while True: print('hello')"}) as pico:
        pico.run_until_text("hello")

Left out: typing at the console, sleep, VSYS and VBUS, I2C reads, and the time that flash writes take.
"""

import json
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Self

from operation.config.models import MODELS
from operation_tools.firmware import rp2_image
from operation_tools.firmware.chips import FLASH_START
from operation_tools.lab.emulator import filesystem
from operation_tools.lab.emulator.board import SCL, SDA, EmulatedBoard
from operation_tools.lab.emulator.images import find_image, read_micropython
from operation_tools.lab.emulator.oled import ADDRESS, Oled

_PROGRAM = Path(__file__).parent / "rp2350" / "main.js"


def what_is_missing() -> str | None:
    """What this computer lacks to emulate a Pico 2, and how to get it."""
    if not shutil.which("node"):
        return "no Node.js: install it from nodejs.org, then run `make test-emulator`"
    if not any((folder / "node_modules/rp2350js").is_dir() for folder in _PROGRAM.parents):
        return "no rp2350js: run `npm install`"
    if not find_image("pico2"):
        return "no MicroPython image for the Pico 2: run `make emulator`"
    return None


class EmulatedPico2(EmulatedBoard):
    """A Pico 2 with an OLED, whose console can be read. It has power inside a `with` block."""

    def __init__(self, files: dict[str, bytes]) -> None:
        micropython = rp2_image.read(read_micropython("pico2"), MODELS["pico2"])
        self._files_offset = micropython.files_address - FLASH_START
        self._folder = tempfile.TemporaryDirectory()
        self._flash = Path(self._folder.name, "flash.bin")
        self._flash.write_bytes(
            micropython.program.ljust(self._files_offset, b"\xff")
            + filesystem.make_image(files, micropython.files_bytes)
        )
        super().__init__()
        self.oled = Oled("ssd1306")
        self._grounded: set[int] = set()
        self._now_ns = 0

    def __enter__(self) -> Self:
        self._power_on()
        return self

    def __exit__(self, *error: object) -> None:
        self._power_off()
        self._folder.cleanup()

    @property
    def now_ns(self) -> int:
        return self._now_ns

    def drive(self, pin: int, low: bool) -> None:
        (self._grounded.add if low else self._grounded.discard)(pin)

    def files(self) -> dict[str, bytes]:
        return filesystem.read_image(self._flash.read_bytes()[self._files_offset :])

    def power_cut(self) -> None:
        """The power goes and comes straight back. Only the flash is kept; `now_ns` carries on."""
        self._power_off()
        self._power_on()

    def _power_on(self) -> None:
        self._powered_at_ns = self._now_ns
        self._node = subprocess.Popen(
            ["node", _PROGRAM, self._flash, json.dumps({"sda": SDA, "scl": SCL, "address": ADDRESS})],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def _power_off(self) -> None:
        self._node.kill()
        self._node.communicate()
        self.oled.power_up()
        for pin in filter(self.level, self._edges):
            self._edges[pin].append((self._now_ns, False))

    def _run_for(self, span_ns: int) -> None:
        assert self._node.stdin and self._node.stdout
        print(
            json.dumps({"ns": span_ns, "grounded": list(self._grounded)}), file=self._node.stdin, flush=True
        )
        if not (answer := self._node.stdout.readline()):
            raise RuntimeError(f"rp2350js has stopped. The console ends:\n{self.console[-1500:]}")
        for chip_ns, *event in json.loads(answer):
            self._now_ns = self._powered_at_ns + chip_ns
            match event:
                case ["printed", data]:
                    self.received.extend(data)
                case ["edge", pin, level]:
                    self._edges[pin].append((self._now_ns, level))
                case ["i2c start"]:
                    self.oled.begin()
                case ["i2c byte", byte]:
                    self.oled.write(byte, self._now_ns)
