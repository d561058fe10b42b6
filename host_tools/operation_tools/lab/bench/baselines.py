"""The usual ways to sense twelve contacts, to compare ours with.

Each also writes to the screen and collects garbage every 100 ms.
"""

from operation_tools.lab.bench.touches import GRAZE_US, NS_PER_MS, TOUCHES, Sweep, spread, sweep
from operation_tools.lab.emulator.game import EmulatedGame

_PROGRAM = """
import gc, micropython, time
from machine import I2C, Pin

pins = [Pin(number, Pin.IN, Pin.PULL_UP) for number in range(2, 14)]
nose = Pin(15, Pin.OUT, value=0)
bus = I2C(0, sda=Pin(20), scl=Pin(21), freq=400_000)
picture = b"\\x40" + bytes(1024)
%s
time.sleep_ms(5)
print("ready")
while True:
    due = time.ticks_add(time.ticks_ms(), 100)
    bus.writeto(0x3C, picture)
    gc.collect()
    while time.ticks_diff(due, time.ticks_ms()) > 0:
        sense()
"""
_TIGHT = """
def sense():
    for pin in pins:
        if not pin.value():
            nose.on()
"""
_VIPER = """
@micropython.viper
def sense():
    sio = ptr32(0xD0000000)
    for _ in range(2000):
        if sio[1] & 0x3FFC != 0x3FFC:
            sio[5] = 1 << 15
"""
_INTERRUPT = """
def on_touch(pin):
    nose.on()
for pin in pins:
    pin.irq(on_touch, Pin.IRQ_FALLING, hard=%s)
def sense():
    pass
"""

# Each with how many ms to wait for the nose. A loop has no memory, so it answers at once or never.
BASELINES = {
    "Poll, then sleep 10 ms": (_TIGHT + "    time.sleep_ms(10)\n", 1),
    "Tight Python loop": (_TIGHT, 1),
    "Viper loop alone": (_VIPER, 1),
    "Soft pin interrupt": (_INTERRUPT % False, 100),
    "Hard pin interrupt": (_INTERRUPT % True, 100),
}


def measure(name: str) -> Sweep:
    code, timeout_ms = BASELINES[name]
    pico = EmulatedGame({"main.py": (_PROGRAM % code).encode()})
    pico.run_until_text("ready")
    moments_ns = spread([(pico.now_ns, pico.now_ns + 100 * NS_PER_MS)], TOUCHES)
    return sweep(pico, GRAZE_US, moments_ns, timeout_ms=timeout_ms)
