"""Puts the stand-ins in place of the port's modules, before the firmware imports them."""

import gc
import io
import sys

import silicon
from silicon import RAM, words_at

LOOKS_PER_US = 1  # a real chip is several times faster; this keeps the tests short
_TICKS = 1 << 30
_POLL, _READABLE, _WRITABLE = 3, 1, 4


class Time:
    def ticks_us(self):
        return silicon.chip.now_us % _TICKS

    def ticks_ms(self):
        return silicon.chip.now_us // 1000 % _TICKS

    def ticks_diff(self, later, earlier):
        return (later - earlier + _TICKS // 2) % _TICKS - _TICKS // 2


class Collector:
    """No handler runs during a collection."""

    def threshold(self, amount):
        gc.threshold(amount)

    def collect(self):
        silicon.chip.in_c = True
        gc.collect()
        silicon.chip.reach("collection", 5000)
        silicon.chip.leave_c()


class Arrays:
    """The polling loop's job holds its own address in 32 bits, so it has to lie where a chip's RAM does."""

    def array(self, kind, values):
        assert kind == "I" and not any(values)
        words = words_at(RAM + silicon.chip.ram_used, len(values))
        silicon.chip.ram_used += 4 * len(values)
        return words


class Serial(io.IOBase):
    """The console's `sys`, and both of its streams. As on the port, it always claims to have room."""

    def __init__(self):
        self.stdin = self.stdout = self.buffer = self
        self.sent, self.typed = bytearray(), []

    def ioctl(self, request, flags):
        return flags & (_WRITABLE | _READABLE * bool(self.typed)) if request == _POLL else -1

    def write(self, data):
        self.sent.extend(data)

    def readinto(self, buffer):
        buffer[0] = self.typed.pop(0)
        return 1


def _watch_viper(chip):
    """The real viper functions still run. These check the addresses that they get, and count the time."""
    from operation.hardware.polling import fast_scan as fast

    scan, closed_pins = fast.scan, fast.closed_pins

    def checked_scan(job, looks):
        chip.in_c = True
        for bank in range(2):
            chip.word(job[fast.INPUTS + bank], False)
            address = job[fast.BUZZER if bank else fast.NOSE]
            if not RAM <= address < RAM + chip.ram_used:
                chip.word(address, True)
        if looks:
            chip.reach("burst")
        touched = scan(job, looks)
        chip.take_writes()
        chip.reach("loop's end", (job[fast.FILTER] if touched and not looks else looks) // LOOKS_PER_US)
        chip.leave_c()
        return touched

    def checked_closed_pins(address, mask):
        chip.word(address, False)
        return closed_pins(address, mask)

    fast.scan, fast.closed_pins = checked_scan, checked_closed_pins


def install(chip_name):
    chip = silicon.chip = silicon.Chip(chip_name)
    chip.serial = Serial()
    sys.modules.update(
        machine=__import__("fake_machine"), esp32=__import__("fake_esp32"), time=Time(), array=Arrays()
    )
    sys.modules["gc"] = Collector()
    from operation.hardware import console

    console.sys = chip.serial
    _watch_viper(chip)
    return chip
