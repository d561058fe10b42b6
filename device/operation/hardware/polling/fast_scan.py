"""The tight polling loop, compiled to machine code by viper. It is the same on every chip.

All that differs between chips is in `job`, an array of 32-bit words. Its indices are constants, because
MicroPython 1.26 and 1.27 can corrupt a variable that indexes a pointer.
"""

import micropython
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    ptr32: Any = None  # viper's own types
    uint: Any = None

# Words 0 to 13 come in pairs: one for pins 0 to 31, and one for pins 32 and up.
INPUTS = const(0)  # the input register's address
MASK = const(2)  # the pins to watch
OPEN = const(4)  # what those pins read when nothing touches them
CONTACTS = const(6)  # those of them that buzz. The rest are buttons, and only end the scan
HELD = const(8)  # the pins that have counted and are still closed: the loop looks past them, at the others
TOUCHED = const(10)  # result: the contacts' pins that have counted since this was cleared
FLICKERED = const(12)  # result: all the pins that were seen closed at all
NOSE = const(14)  # an address, then what to write there at a touch
BUZZER = const(16)  # the same
FILTER = const(18)  # how many more looks a closed pin must last
LEAST_LEFT = const(19)  # result: how near the longest flicker came to getting through the filter
SPARE = const(20)  # somewhere harmless for NOSE and BUZZER to point
WORDS = const(21)


@micropython.viper
def scan(job: ptr32, looks: int) -> bool:
    """True at a touch, with the outputs set. False at a press, or after `looks` looks (one at least)."""
    low_inputs = ptr32(job[INPUTS])
    high_inputs = ptr32(job[INPUTS + 1])
    low = job[HELD] & job[MASK] & (low_inputs[0] ^ job[OPEN])
    high = job[HELD + 1] & job[MASK + 1] & (high_inputs[0] ^ job[OPEN + 1])
    job[HELD] = low
    job[HELD + 1] = high
    low_mask = job[MASK] ^ low
    high_mask = job[MASK + 1] ^ high
    low_open = (job[OPEN] | low) ^ low
    high_open = (job[OPEN + 1] | high) ^ high
    nose = ptr32(job[NOSE])
    buzzer = ptr32(job[BUZZER])
    left = job[FILTER]
    while True:
        low = low_inputs[0] & low_mask ^ low_open
        high = high_inputs[0] & high_mask ^ high_open
        looks -= 1
        if low | high:
            if left <= 0:
                break
            left -= 1
            job[FLICKERED] = job[FLICKERED] | low
            job[FLICKERED + 1] = job[FLICKERED + 1] | high
        else:
            if left < job[LEAST_LEFT]:
                job[LEAST_LEFT] = left
            if looks <= 0:
                return False
            left = job[FILTER]
    job[HELD] = job[HELD] | low
    job[HELD + 1] = job[HELD + 1] | high
    low &= job[CONTACTS]
    high &= job[CONTACTS + 1]
    if not low | high:
        return False
    nose[0] = job[NOSE + 1]
    buzzer[0] = job[BUZZER + 1]
    job[TOUCHED] = job[TOUCHED] | low
    job[TOUCHED + 1] = job[TOUCHED + 1] | high
    return True


@micropython.viper
def closed_pins(inputs: ptr32, mask: int) -> int:
    """`machine.mem32` would do, but allocates whenever one of the register's top bits is set."""
    return int(inputs[0] & mask ^ mask)


@micropython.viper
def address_of(job: ptr32) -> uint:
    return uint(job)
