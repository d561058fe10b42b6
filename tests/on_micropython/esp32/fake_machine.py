"""The ESP32 port's `machine` module: the same arguments, and the same errors."""

import micropython
from silicon import TO_PWM, Refused, chip

from operation_tools.virtual.board import screen_named

PWRON_RESET, SOFT_RESET = 1, 5
EXT0_WAKE, TIMER_WAKE = 2, 4
_KEEP = -1
_SCREEN_ADDRESS = 0x3C
_WAKING_US = 1000

screen = screen_named("ssd1306")


class _Pin:
    def __init__(self, number):
        self.number = number

    def init(self, mode=None, pull=_KEEP, *, value=None):
        number = self.number
        if value is not None:
            chip.driven[number] = int(bool(value))
        if mode == Pin.OUT and number in chip.facts.input_only:
            raise ValueError("pin can only be input")
        if mode is not None:
            chip.is_output[number] = mode == Pin.OUT
            chip.registers[chip.select_word(number)] = chip.facts.to_gpio
            if chip.with_sleep_controller == number:
                chip.with_sleep_controller = None
        if pull != _KEEP:
            if pull and number in chip.facts.input_only:
                raise Refused("pin %d has no pull-up" % number)
            chip.pulled_up[number] = pull == Pin.PULL_UP
        chip.refresh(number)

    def value(self, level=None):
        if level is None:
            return chip.level(self.number)
        chip.driven[self.number] = int(bool(level))

    def irq(self, handler=None, trigger=3, wake=None):
        if handler and trigger != Pin.IRQ_FALLING:
            raise Refused("only falling edges are modelled")
        chip.handlers[self.number] = handler
        if chip.ext0 == self.number:
            chip.ext0 = None


class Pin:
    IN, OUT, PULL_DOWN, PULL_UP, IRQ_RISING, IRQ_FALLING = 1, 3, 1, 2, 1, 2

    def __new__(cls, number, *arguments, **keywords):
        """There is one object for each pin."""
        if number not in chip.facts.pins:
            raise ValueError("invalid pin")
        pin = chip.pin_objects.setdefault(number, _Pin(number))
        pin.init(*arguments, **keywords)
        return pin


def _need_output(pin):
    if pin.number in chip.facts.input_only:
        raise ValueError("not supported on Pin(%d)" % pin.number)


class PWM:
    def __init__(self, pin, freq=5000, *, duty_u16=32768):
        _need_output(pin)
        self._active = True
        self.init(freq=freq, duty_u16=duty_u16)
        chip.pwms[pin.number] = self
        chip.is_output[pin.number] = True
        chip.registers[chip.select_word(pin.number)] = TO_PWM

    def _check(self, within_range, message):
        if not self._active:
            raise RuntimeError("PWM inactive")
        if not within_range:
            raise ValueError(message)

    def init(self, *, freq, duty_u16):
        """There is no `freq` here: a `duty_u16` just after it would spin with interrupts off."""
        self._check(isinstance(freq, int) and 0 < freq <= 40_000_000, "frequency must be from 1Hz to 40MHz")
        self.hz = freq
        self.duty_u16(duty_u16)

    def duty_u16(self, duty):
        self._check(isinstance(duty, int) and 0 <= duty <= 65535, "duty_u16 must be from 0 to 65535")
        self.duty = duty

    def deinit(self):
        self._active = False
        self.duty = 0


class ADC:
    ATTN_0DB, ATTN_2_5DB, ATTN_6DB, ATTN_11DB = range(4)
    _HIGHEST_MV = (950, 1250, 1750, 2450)

    def __init__(self, pin, *, atten=0):
        if pin.number not in chip.facts.adc:
            raise ValueError("invalid pin")
        if atten not in range(4):
            raise ValueError("invalid atten")
        self._number, self._highest_mv = pin.number, self._HIGHEST_MV[atten]

    def read_uv(self):
        for pin in (36, 39) if chip.name == "esp32" else ():  # erratum 3.11: they read low for 80 ns
            chip.falling_edge(pin)
        chip.adc_readings += 1
        chip.leave_c()
        return 1000 * min(max(chip.millivolts.get(self._number, 0), 150), self._highest_mv)


class I2C:
    """Only to be imported: a write through it would leave the contacts unwatched."""


class SoftI2C:
    def __init__(self, scl, sda, *, freq=400_000, timeout=50_000):
        _need_output(scl)
        _need_output(sda)
        self._sda = sda.number
        self._byte_us = 9_000_000 // freq
        self._sent = bytearray(256)
        self._count = None

    def start(self):
        self._count = 0
        chip.grounded[self._sda] = True

    def write(self, data):
        if self._count is None:
            raise Refused("a write needs a start")
        chip.in_c = True
        for byte in data:
            self._sent[self._count] = byte
            self._count += 1
        try:
            chip.reach("redraw", self._byte_us * len(data))
        finally:
            chip.leave_c()
        return len(data) * (self._sent[0] == _SCREEN_ADDRESS << 1)

    def stop(self):
        count, self._count = self._count, None
        chip.grounded[self._sda] = False
        # The screen's own memory is not the firmware's.
        micropython.heap_lock()
        was_locked = micropython.heap_unlock()
        if was_locked:
            micropython.heap_unlock()
        try:
            if count > 8 or count > 2 and not self._sent[1]:  # not one that Ctrl-C cut short
                screen.writeto(_SCREEN_ADDRESS, self._sent[1:count])
        finally:
            if was_locked:
                micropython.heap_lock()
            chip.in_c = True
            chip.reach("redraw")
            chip.leave_c()


class _Memory:
    def __getitem__(self, address):
        if address == chip.facts.usb_frame:
            return chip.now_us // 1000 % 2048 << (8 if chip.name == "esp32-s3" else 0) if chip.usb_host else 0
        return chip.registers[chip.word(address, False)]

    def __setitem__(self, address, value):
        chip.registers[chip.word(address, True)] = value
        chip.take_writes()


mem32 = _Memory()


def reset_cause():
    return SOFT_RESET if chip.soft_reset else PWRON_RESET


def wake_reason():
    return chip.wake_reason


def lightsleep(ms):
    """No pin interrupt wakes it: only the timer and ext0 do."""
    chip.in_c = chip.asleep = True
    chip.wake_reason = TIMER_WAKE
    if chip.ext0 is not None and chip.name != "esp32" and chip.ext0 not in chip.resistors:
        raise Refused("the ext0 pin has no pull-up in sleep")
    try:
        for _ in range(ms):
            if chip.ext0 is not None and chip.grounded[chip.ext0]:
                chip.wake_reason = EXT0_WAKE
                break
            chip.slept_ms += 1
            chip.reach("nap", 1000)
        chip.reach("nap", _WAKING_US)
    finally:
        chip.asleep = False
        if chip.ext0 is not None:
            chip.with_sleep_controller = chip.ext0
            chip.refresh(chip.ext0)
        # On all but the classic chip, sleep disconnects every pin. The worst case is an edge on each.
        for pin in chip.facts.pins if chip.name != "esp32" else ():
            chip.falling_edge(pin)
        chip.leave_c()
