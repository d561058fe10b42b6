"""Runs on the board, under MicroPython: it touches its own contacts, and times its own nose.

A contact's pin is only ever pulled low, as the tweezers do, so this is safe even if they are touching.
"""

# mypy: ignore-errors

import gc
import time

from machine import Pin

TOUCHES = 48
TIMEOUT_US = 20_000
OUTPUT_ENABLE_SET = {"rp2040": 0x24, "rp2350": 0x38}  # in SIO

# Compiled only for PIO, since not every ESP32 build can compile viper.
RACE = """
@micropython.viper
def race(enable: int, contact: int, nose: int, most: int) -> int:
    inputs = ptr32(0xD0000004)
    ground = ptr32(int(inputs) - 4 + enable)
    looks = 1
    ground[0] = contact
    while looks < most and not inputs[0] & nose:
        looks += 1
    return looks
"""


def time_pio(board: object, scanner: object) -> dict:
    scope = {}
    exec(RACE, scope)
    race, enable = scope["race"], OUTPUT_ENABLE_SET[board.chip]
    start_us = time.ticks_us()
    race(enable, 0, 0, 100_000)
    look_us = time.ticks_diff(time.ticks_us(), start_us) / 100_000
    most = int(TIMEOUT_US / look_us)

    def touch(contact: int) -> "float | None":
        pin = scanner.pins[contact]
        pin.value(0)
        looks = race(enable, 1 << board.contacts[contact], 1 << board.nose, most)
        return looks * look_us if looks < most else None

    return {"look_us": look_us, "times": {"pio": each_touch(board, scanner, touch)}}


def time_polling(board: object, scanner: object) -> dict:
    from operation.hardware.polling.burst import Burst
    from operation.hardware.polling.fast_scan import HELD, scan

    burst, nose = Burst(board), Pin(board.nose)
    burst.set_filter(board.filter_us)
    look_us, touched = 1000 / burst.looks_per_ms, [False]
    scanner.wait(0)  # from here on, its handler works as in a try

    def scans_us() -> float:
        start_us = time.ticks_us()
        for _ in range(20):  # the clock counts only whole microseconds
            burst.job[HELD] = burst.job[HELD + 1] = 0  # or a closed contact would count only once
            touched[0] = scan(burst.job, 0)
        return time.ticks_diff(time.ticks_us(), start_us) / 20

    def in_loop(contact: int) -> "float | None":
        burst.watch(1 << contact)
        open_us = scans_us()
        scanner.pins[contact].init(Pin.OUT, value=0)
        closed_us = scans_us()
        return max(0, closed_us - open_us) + look_us if touched[0] else None

    def in_gap(contact: int) -> "float | None":
        pin = scanner.pins[contact]
        pin.init(Pin.OPEN_DRAIN, Pin.PULL_UP, value=1)
        start_us = time.ticks_us()
        pin.value(0)
        while not nose.value():
            if time.ticks_diff(time.ticks_us(), start_us) > TIMEOUT_US:
                return None
        return time.ticks_diff(lit_us[0], start_us)

    def buzz() -> None:
        lit_us[0] = time.ticks_us()  # a little late: the handler has just lit the nose
        real_buzz()

    lit_us, real_buzz, scanner.buzz = [0], scanner.buzz, buzz
    times = {"gap": each_touch(board, scanner, in_gap)}
    scanner.watch_edges(False)
    times["loop"] = each_touch(board, scanner, in_loop)
    return {"look_us": look_us, "times": times}


def each_touch(board: object, scanner: object, touch: object) -> list:
    times = []
    gc.collect()
    for number in range(TOUCHES):
        contact = number % len(board.contacts)
        try:
            times.append(touch(contact))
        finally:
            scanner.pins[contact].init(Pin.IN, Pin.PULL_UP)
        time.sleep_us(300)  # for the pull-up to raise a long wire
        scanner.settle()
        scanner.touched()
        scanner.hush()
    return times


def measure() -> dict:
    try:
        from operation.hardware.scanner import outputs_off
        from operation.startup import config_files
    except ImportError:
        return {"refused": "game"}
    board, faults = config_files.load_board()
    if faults or board.nose is None:
        return {"refused": "faults" if faults else "nose"}
    if board.scanner == "pio":
        from operation.hardware.rp2.pio_scanner import PioScanner as Scanner
    else:
        from operation.hardware.polling.poll_scanner import PollScanner as Scanner
    scanner = Scanner(board)
    try:
        scanner.arm()
        scanner.set_volume("off")
        if scanner.closed():
            return {"refused": "closed"}
        found = (time_pio if board.scanner == "pio" else time_polling)(board, scanner)
        return dict(found, filter_us=board.filter_us)
    finally:
        scanner.stop()
        outputs_off(board)
