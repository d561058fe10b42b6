"""Emulated Raspberry Pi Picos that run stock MicroPython, for tests and the benchmark."""
