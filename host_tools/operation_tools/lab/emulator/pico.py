"""Stock MicroPython on an emulated Pico.

    pico = EmulatedPico({"main.py": b"while True: print('hello')"})
    pico.run_until_text("hello")

Left out: the second core, `machine.reset()`, the time that flash writes take, the time that the clocks take
to start after `lightsleep`, and the stopping of PWM during it. Set `flash_cache` to put that in.
"""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any

from rp2040py.device.bootrom import BOOTROM_B1
from rp2040py.execute_batch import execute_batch
from rp2040py.simulator import Simulator
from rp2040py.utils.logging import ConsoleLogger, LogLevel

from operation_tools.firmware import uf2
from operation_tools.firmware.chips import FLASH_START
from operation_tools.lab.emulator import console, filesystem
from operation_tools.lab.emulator.board import SCL, SDA, EmulatedBoard
from operation_tools.lab.emulator.flash_cache import FlashCache
from operation_tools.lab.emulator.i2c import I2cBlock, I2cWires, screen_named
from operation_tools.lab.emulator.images import find_image as find_image
from operation_tools.lab.emulator.images import read_micropython
from operation_tools.lab.emulator.pins import Pins, before_writes
from operation_tools.lab.emulator.pio import CYCLE_NS, PacedPio

FLASH_BYTES = 2 * 1024 * 1024
VBUS_PIN = 24
VSYS_CHANNEL = 3
_SLEEP_EN0, _SLEEP_EN0_PIO, _ALL_CLOCKS = 0xA8, 1 << 12, 0xFFFFFFFF
_FILES = slice(FLASH_BYTES - 1408 * 1024, FLASH_BYTES)


class EmulatedPico(EmulatedBoard):
    """An RP2040 board, with a USB cable and the screen that `oled` names."""

    def __init__(
        self, files: dict[str, bytes] | None, oled: str | None = "ssd1306", image: Path | None = None
    ) -> None:
        """With `files` None, the flash holds the UF2 `image` and nothing else."""
        flash = bytearray(b"\xff" * FLASH_BYTES)
        for block in uf2.read_blocks(image.read_bytes() if image else read_micropython("pico")):
            offset = block.address - FLASH_START
            flash[offset : offset + block.size] = block.payload
        if files is not None:
            flash[_FILES] = filesystem.make_image(files, _FILES.stop - _FILES.start)

        super().__init__()
        self.oled = screen_named(oled, lambda: self.now_ns) if oled else None
        self.pins = Pins(self._edges, lambda: self.now_ns)
        self.flash_cache: FlashCache | None = None
        self._vsys_volts = 4.8
        self._powered_at_ns = 0
        if self.oled:
            self.pins.pulled_up |= {SDA, SCL}
            I2cWires(self.pins, self.oled, SDA, SCL, lambda: self.now_ns)
        self._power_on(bytes(flash))
        self.set_vbus(True)

    # Time

    @property
    def now_ns(self) -> int:
        return self._powered_at_ns + int(self.chip.clock.nanos)

    @property
    def awake_ns(self) -> int:
        """How long the core has run instructions, and not waited for an interrupt, since power-on."""
        return int(self.chip.core.cycles) * CYCLE_NS

    def _run_for(self, span_ns: int) -> None:
        self._simulator.stopped = False
        self._stop_alarm.schedule(span_ns)
        if self.flash_cache:
            self.flash_cache.run(self._simulator)
        while not self._simulator.stopped:
            execute_batch(self._simulator, 1)

    @contextmanager
    def finely(self) -> Iterator[None]:
        """Inside this block PIO runs every instruction. That is slow, and is for testing the shortcuts."""
        for block in self._pio:
            block.unpark()
            block.shortcuts = False
        try:
            yield
        finally:
            for block in self._pio:
                block.shortcuts = True

    # Pins

    def drive(self, pin: int, low: bool) -> None:
        self.pins.ground(pin, low)

    def set_vsys(self, volts: float) -> None:
        self._vsys_volts = volts
        self.chip.adc.channel_values[VSYS_CHANNEL] = min(4095, round(volts / 3 / 3.3 * 4096))

    def set_vbus(self, present: bool) -> None:
        """Only the sense pin, so a test can still read the console of a game on batteries."""
        self.pins.pull_up(VBUS_PIN, present)
        self.pins.ground(VBUS_PIN, not present)

    # Console

    def type(self, data: bytes) -> None:
        self.usb_console.type(data)

    def execute(self, code: str, timeout_ms: float = 2000) -> str:
        """At the prompt, runs `code` and returns what it printed. An exception raises RuntimeError."""
        self.start(code)
        printed = self.run_until_text("\x04", timeout_ms)[:-1]
        if error := self.run_until_text("\x04")[:-1]:
            raise RuntimeError(error)
        return printed

    def start(self, code: str) -> None:
        """At the prompt, starts `code` and leaves it running."""
        self.type(b"\x01" + code.encode() + b"\x04")
        self.run_until_text("CTRL-B to exit\n>OK")

    def serve(self) -> AbstractContextManager[str]:
        """Runs in a thread during the block, and gives a port for mpremote. Use `at` to act meanwhile."""
        return console.serve(self, self.type)

    # Flash and power

    def files(self) -> dict[str, bytes]:
        return filesystem.read_image(bytes(self.chip.flash[_FILES]))

    def power_cut(self) -> None:
        """The power goes and comes straight back. Only the flash is kept; `now_ns` carries on."""
        self._powered_at_ns = self.now_ns
        if self.oled:
            self.oled.power_up()
        self._power_on(bytes(self.chip.flash[:FLASH_BYTES]))

    def _power_on(self, flash: bytes) -> None:
        self.asleep = False
        self._simulator = Simulator()
        self.chip: Any = self._simulator.rp2040
        self.chip.logger = ConsoleLogger(LogLevel.ERROR)
        self.chip.load_bootrom(BOOTROM_B1)
        self.chip.flash[:FLASH_BYTES] = flash
        self.chip.core.pc = FLASH_START
        self._stop_alarm = self.chip.clock.create_alarm(self._simulator.stop)
        self.usb_console = console.UsbConsole(self.chip, self.received)
        self._pio = [PacedPio(self.chip, index) for index in range(2)]
        self.pins.connect(self.chip, [block.unpark for block in self._pio])
        self._watch_sleep(self.chip.clocks)
        I2cBlock(self.chip, self.oled, SDA, SCL, lambda: self.now_ns)
        self.set_vsys(self._vsys_volts)

    def _watch_sleep(self, clocks: Any) -> None:
        """rp2040py forgets what SLEEP_EN0 was given, and MicroPython 1.28 reads it back to add a bit."""
        self._sleep_en0 = _ALL_CLOCKS
        read = clocks.read_uint32
        clocks.read_uint32 = lambda offset: self._sleep_en0 if offset == _SLEEP_EN0 else read(offset)
        before_writes(clocks, self._gate_clocks)

    def _gate_clocks(self, offset: int, value: int) -> None:
        """`lightsleep` names the clocks that stay on just before it sleeps, and restores them just after."""
        if offset == _SLEEP_EN0:
            self._sleep_en0 = value
            self.asleep = not value & _SLEEP_EN0_PIO
            for block in self._pio:
                block.set_clocked(not self.asleep)
            self._wake_if_pending()

    def _wake_if_pending(self) -> None:
        """On silicon, an interrupt that was held back before `wfi` ends it at once. rp2040py sleeps on."""
        core = self.chip.core
        if self.asleep and not core.waiting:
            self.chip.clock.create_alarm(self._wake_if_pending).schedule(1000)
        elif core.pending_interrupts & core.enabled_interrupts:
            core.waiting = False
