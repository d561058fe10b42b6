"""The screen's bus under the polling scanner.

One `machine.I2C` write holds the processor until its last byte, and no interrupt's handler runs meanwhile.
This bus returns to Python after each byte: about 20 µs at 400 kHz, and 100 µs at 100 kHz.
"""

import errno

from machine import Pin, SoftI2C

from operation.hardware.scanner import Scanner

_TIMEOUT_US = 100  # for the clock line to rise. None of our screens holds it down, so that is a fault


class ByteBus:
    """I2C writes of any length, through which the contacts are still watched. They allocate nothing."""

    def __init__(self, sda: int, scl: int, hz: int, scanner: Scanner) -> None:
        self._scanner = scanner
        # With no screen plugged in, only these pull-ups keep the lines from reading as an answer.
        self._sda, clock = Pin(sda, Pin.IN, Pin.PULL_UP), Pin(scl, Pin.IN, Pin.PULL_UP)
        self._wires = SoftI2C(sda=self._sda, scl=clock, freq=hz, timeout=_TIMEOUT_US)
        self._write = self._wires.write
        self._byte = bytearray(1)

    def writeto(self, address: int, data: bytes | bytearray) -> None:
        wires, write, byte = self._wires, self._write, self._byte
        if not self._sda.value():
            raise OSError(errno.EIO)  # it is held low, which would pass for an answer to every byte
        byte[0] = address << 1
        wires.start()
        try:
            # A start pulls the data line low. Looking also gives a handler its turn before the first byte.
            if self._sda.value() or not write(byte):
                raise OSError(errno.ENODEV)
            if self._scanner.trusts_edges:  # no touch can be lost now, and one call is twice as fast
                if write(data) != len(data):
                    raise OSError(errno.EIO)
            else:
                for byte[0] in data:
                    if not write(byte):
                        raise OSError(errno.EIO)
        finally:
            wires.stop()
