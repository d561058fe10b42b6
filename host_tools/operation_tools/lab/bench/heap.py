"""Looks at the heap of the emulated game: how full it is, and when it is collected."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from operation_tools.lab.emulator.branch import branch
from operation_tools.lab.emulator.game import EmulatedGame

ESP32_FREE_BYTES = 13_000  # what a classic chip can have left of its heap in a twelve-player game
ESP32_GAP_BYTES = 10_000  # at most this much of that is kept in one piece
_COUNT_PIN, _COLLECT_PIN, _FILL_PIN = 22, 26, 28
_RETURN_ADDRESS = 14  # the register

# This goes at the top of main.py. Grounding a spare pin then prints the heap's figures.
PROBE = f"""
import gc
from machine import Pin, mem32
def count(pin):
    print("heap", gc.mem_alloc(), gc.mem_free(), mem32[id(gc.collect) + 4])
def collect(pin):
    gc.collect()
    count(pin)
def fill(pin):
    global filling
    gc.collect()
    kept_free = [(None,) * 62 for _ in range(16)]  # the room for a try, which is the scanner's
    filling, left = None, gc.mem_free() - {ESP32_FREE_BYTES}
    for size in range({ESP32_GAP_BYTES}, 0, -500):
        try:
            kept_free.append(bytearray(size))
            break
        except MemoryError:
            pass
    for size in (4096, 1024, 256, 64, 16):
        try:
            while left >= size:
                filling = (filling, (None,) * (size // 4 - 6)) if size > 16 else (filling,)
                left -= size
        except MemoryError:
            pass
    kept_free.clear()
    collect(pin)
for number, handler in (({_COUNT_PIN}, count), ({_COLLECT_PIN}, collect), ({_FILL_PIN}, fill)):
    Pin(number, Pin.IN, Pin.PULL_UP).irq(handler, Pin.IRQ_FALLING)
"""


def _probe(pico: EmulatedGame, pin: int) -> list[int]:
    pico.pulse(pin, 10)
    pico.run_until_text("heap ")
    return [int(word) for word in pico.run_until_text("\n").split()]


def used_bytes(pico: EmulatedGame, collect: bool) -> int:
    return _probe(pico, _COLLECT_PIN if collect else _COUNT_PIN)[0]


def free_bytes(pico: EmulatedGame) -> int:
    return _probe(pico, _COLLECT_PIN)[1]


def fill(pico: EmulatedGame) -> None:
    """Until as little is free as on an ESP32."""
    _probe(pico, _FILL_PIN)


@contextmanager
def _each_call(pico: EmulatedGame, callback: Callable[[Any], None]) -> Iterator[None]:
    core = pico.chip.core
    usual, core.bl_taken = core.bl_taken, lambda core, is_indirect: callback(core)
    yield
    core.bl_taken = usual


def _collectors_first_call(pico: EmulatedGame) -> int:
    """Where it returns to. The image has no symbols, so this follows `gc.collect` two calls down."""
    calls: list[tuple[int, int]] = []
    with _each_call(pico, lambda core: calls.append((core.pc | 1, core.registers[_RETURN_ADDRESS]))):
        entry = _probe(pico, _COLLECT_PIN)[2]
    return calls[[target for target, _ in calls].index(entry) + 2][1]


def collections(pico: EmulatedGame, play: Callable[[], object]) -> int:
    """How many there are while `play` runs, MicroPython's own included."""
    address, found = branch(_collectors_first_call, pico), []

    def on_call(core: Any) -> None:
        if core.registers[_RETURN_ADDRESS] == address:
            found.append(pico.now_ns)

    with _each_call(pico, on_call):
        play()
    return len(found)
