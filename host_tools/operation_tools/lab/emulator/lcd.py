"""Character LCDs that hold a driver to the HD44780's timings, on a controller as slow as any may be."""

from collections.abc import Callable

from operation_tools.virtual.lcd import RS, RW, E, VirtualGroveLcd, VirtualLcd

POWER_ON_NS = 40_000_000
RESET_NS = (4_100_000, 100_000, 0)  # after each of the three "8 bits" that a controller must get first
# The datasheet's 37 µs and 1.52 ms are for a clock of 270 kHz, which may be as slow as 190.
INSTRUCTION_NS, HOME_NS = 53_000, 2_160_000
E_PULSE_NS = 450
BYTE_NS = 85_000  # the PCF8574 is made for 100 kHz, and a chip's divider may be a little over that


class Lcd(VirtualLcd):
    """Each broken rule is added to `faults`. What comes while the controller is busy is lost, too."""

    status = 0xFF  # the byte that a read returns
    _reset_instruction = 0x30  # "8 bits", in its top half

    def __init__(self, columns: int, rows: int, now_ns: Callable[[], int], address: int = 0x27) -> None:
        self._now_ns = now_ns
        super().__init__(columns, rows, address)
        self.faults: list[str] = []
        self.last_write_ns = 0  # when the last letter arrived
        self.last_change_ns = 0  # and when the picture last changed
        self._start(0)

    def _start(self, now_ns: int) -> None:
        self.lose_power()
        self._ready_ns = now_ns + POWER_ON_NS
        self._resets = 0
        self._byte_ns = self._rose_ns = -BYTE_NS

    def power_up(self) -> None:
        self._start(self._now_ns())

    def unplug(self) -> None:
        self.plug(False)

    def replug(self) -> None:
        self.plugged = True
        self.power_up()

    @property
    def on(self) -> bool:
        return self.is_on or self.backlight

    @property
    def screen(self) -> bytes:
        return self.pixels()

    def answers(self, address: int) -> bool:
        return self.plugged and address == self.address

    def write(self, byte: int, now_ns: int) -> None:
        if not self.plugged:
            return
        moved_mask, was_high = byte ^ self.pins, self.pins & E
        self._require(now_ns - self._byte_ns >= BYTE_NS, "the bus is too fast for the backpack", now_ns)
        self._byte_ns = now_ns
        if moved_mask & (RS | RW):
            self._require(not (byte | self.pins) & E, "RS or RW moved with no time to set up or hold", now_ns)
        if moved_mask & E and not was_high:
            self._rose_ns = now_ns
        elif moved_mask & E and not self.pins & RW:
            self._require(not moved_mask & 0xF0, "the data moved as E fell", now_ns)
            self._require(now_ns - self._rose_ns >= E_PULSE_NS, "E's pulse was too short", now_ns)
            if not self._require(self._rose_ns >= self._ready_ns, "the controller was busy", now_ns):
                self.pins = byte
        self.receive(byte)

    def take(self, byte: int, is_data: bool) -> None:
        now_ns = self._byte_ns
        busy_ns = HOME_NS if not is_data and byte < 4 else INSTRUCTION_NS
        if self._resets < len(RESET_NS):
            is_reset = not is_data and byte & 0xF0 == self._reset_instruction
            if self._require(is_reset, "the reset sequence was not finished", now_ns):
                busy_ns = max(busy_ns, RESET_NS[self._resets])
                self._resets += 1
        self._ready_ns = now_ns + busy_ns
        # The reset passes through one-line mode, for far less time than liquid crystal takes to fade.
        is_function_set = not is_data and byte >> 5 == 1
        before = self.cells()
        super().take(byte, is_data)
        if is_data:
            self.last_write_ns = now_ns
        if not is_function_set and self.cells() != before:
            self.last_change_ns = now_ns

    def _require(self, holds: object, fault: str, now_ns: int) -> bool:
        if not holds:
            self.faults.append(f"{now_ns / 1e6:.3f} ms: {fault}")
        return bool(holds)


class GroveLcd(Lcd, VirtualGroveLcd):
    """Its controller never holds the clock line down, so here too a byte that comes early is lost."""

    _reset_instruction = 0x20  # as its maker's own library sends

    def write(self, byte: int, now_ns: int) -> None:
        self._byte_ns = now_ns
        if self.plugged:
            self.receive(byte)

    def take(self, byte: int, is_data: bool) -> None:
        if self._require(self._byte_ns >= self._ready_ns, "the controller was busy", self._byte_ns):
            super().take(byte, is_data)
