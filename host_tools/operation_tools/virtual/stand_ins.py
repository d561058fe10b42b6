"""Stand-ins for `machine` and `neopixel`, for a maker's code on a virtual board. They say what is done."""

import sys
from collections.abc import Callable, Iterator
from itertools import groupby
from types import ModuleType
from typing import Any

from operation import taken_pins
from operation.app import TICKS_MASK
from operation.config.chips import CHIPS
from operation_tools.virtual.board import VirtualBoard

_QUIET_MS = 1000
_LINES_AT_ONCE = 12  # a part that changes more often than this in that time is left alone until it is over
_PICO_LED = 25


class Bench:
    """The parts that one board's code has made since power-on."""

    def __init__(self, virtual: VirtualBoard) -> None:
        self.virtual = virtual
        self.parts: dict[str, Part] = {}
        self.levels: dict[int, int] = {}  # each pin's, however many objects there are for it
        self.outputs: set[int] = set()
        self._said: dict[str, str] = {}
        self._lines: dict[str, int] = {}
        self._counted_from_ms = virtual.now_ms

    def modules(self) -> dict[str, ModuleType]:
        def module(name: str, *kinds: type[Part]) -> ModuleType:
            def missing(wanted: str) -> None:
                if wanted.startswith("__"):
                    raise AttributeError(wanted)
                raise ImportError(
                    f"a virtual board has no {name}.{wanted}, only {', '.join(own)}. Try this on a real board"
                )

            own = {kind.__name__: type(kind.__name__, (kind,), {"_bench": self}) for kind in kinds}
            made = ModuleType(name)
            vars(made).update(own, __getattr__=missing)
            return made

        modules = {
            "machine": module("machine", Pin, PWM, ADC, UART, I2S),
            "neopixel": module("neopixel", NeoPixel),
        }
        if self.virtual.board.is_rp2():
            modules["rp2"] = module("rp2", StateMachine)
            vars(modules["rp2"]).update(PIO=_PIO, asm_pio=lambda **options: lambda program: program)
        return modules

    def number(self, pin: Any) -> int:
        """Of a pin that is given by number, by name or as a Pin."""
        chip = CHIPS[self.virtual.board.chip]
        if isinstance(pin, Pin):
            return pin._number
        if isinstance(pin, str) and self.virtual.board.is_rp2():
            digits = pin.removeprefix("GP").removeprefix("IO")
            pin = _PICO_LED if pin == "LED" else int(digits) if digits.isdecimal() else pin
        if not isinstance(pin, int) or not chip.has(pin):
            raise ValueError(f"the {chip.title} has no pin {pin!r}. Use a free pin of your board")
        return pin

    def since_ms(self, then_ms: int) -> int:
        return (self.virtual.now_ms - then_ms) & TICKS_MASK

    def tell(self, part: "Part", is_news: bool = False) -> None:
        """On standard error, if it has changed."""
        name, text = part._name, part._text()
        self.parts[name] = part
        if text == self._said.get(name) and not is_news:
            return
        self._lines[name] = self._lines.get(name, 0) + 1
        if self._lines[name] <= _LINES_AT_ONCE:
            self._said[name] = text
            print(f"{name}: {text}", file=sys.stderr)

    def step(self) -> None:
        for part in list(self.parts.values()):
            part._step()
        if self.since_ms(self._counted_from_ms) >= _QUIET_MS:
            self._counted_from_ms, self._lines = self.virtual.now_ms, {}
            for part in list(self.parts.values()):
                self.tell(part)


class Part:
    """What the real class lacks starts with an underscore, so that no maker's subclass clashes with it."""

    _bench: Bench
    _name = ""

    def __getattr__(self, wanted: str) -> Any:
        raise AttributeError(
            f"a virtual board's {type(self).__name__} has no {wanted}. Try this on a real board"
        )

    def _claim(self, pin: Any) -> int:
        number = self._bench.number(pin)
        taken_pins.check_pin(self._bench.virtual.board, number, True)
        return number

    def _text(self) -> str:
        raise NotImplementedError

    def _fields(self) -> dict[str, Any]:
        return {}

    def _step(self) -> None:
        """Time has passed."""


def snapshot(part: Part) -> dict[str, Any]:
    return {"name": part._name, "text": part._text()} | part._fields()


class Pin(Part):
    """Nothing is wired to an input, so it reads as its pull leaves it."""

    IN, OUT, OPEN_DRAIN = 0, 1, 2
    PULL_UP, PULL_DOWN = 1, 2
    IRQ_FALLING, IRQ_RISING = 4, 8

    def __init__(self, pin: Any, mode: int | None = None, pull: int | None = None, **options: Any) -> None:
        self._number = self._bench.number(pin)
        self._name = f"Pin {self._number}"
        taken_pins.check_pin(self._bench.virtual.board, self._number, False)
        if mode is not None or pull is not None or options:
            Pin.init(self, mode, pull, **options)

    def init(
        self, mode: int | None = None, pull: int | None = None, *, value: object = None, drive: int = 0
    ) -> None:
        bench, number = self._bench, self._claim(self)
        if mode == Pin.IN:
            bench.outputs.discard(number)
            bench.levels[number] = int(pull == Pin.PULL_UP)
        elif mode is not None:
            bench.outputs.add(number)
            bench.levels[number] = bench.levels.get(number, 0) if value is None else int(bool(value))
        bench.tell(self)

    def value(self, level: object = None) -> int | None:
        if level is None:
            return self._bench.levels.get(self._number, 0)
        if self._number in self._bench.outputs:
            self._bench.levels[self._number] = int(bool(level))
        self._bench.tell(self)
        return None

    def on(self) -> None:
        self.value(1)

    def off(self) -> None:
        self.value(0)

    def toggle(self) -> None:
        self.value(not self.value())

    def irq(self, *arguments: object, **options: object) -> None:
        """Its level never changes, so the handler is never called."""

    __call__, high, low = value, on, off

    def _text(self) -> str:
        level = Pin.value(self)
        return (
            ("off", "on")[bool(level)]
            if self._number in self._bench.outputs
            else f"an input, reading {level}"
        )

    def _fields(self) -> dict[str, Any]:
        is_output = self._number in self._bench.outputs
        return {"kind": "pin", "pin": self._number, "level": Pin.value(self), "is_output": is_output}


class PWM(Part):
    def __init__(self, pin: Any, **settings: int) -> None:
        self._number = self._bench.number(pin)
        taken_pins.check_pwm(self._bench.virtual.board, self._number)
        self._name = f"PWM on pin {self._number}"
        self._hz, self._duty = 1000, 0.0
        PWM.init(self, **settings)

    def init(
        self, *, freq: int | None = None, duty_u16: int | None = None, duty_ns: int | None = None,
        duty: int | None = None, invert: int = 0,
    ) -> None:  # fmt: skip
        if any(not isinstance(value, int | None) for value in (freq, duty_u16, duty_ns, duty)):
            raise TypeError("PWM takes whole numbers. Use round(number)")
        if freq is not None and freq <= 0:
            raise ValueError(f"PWM cannot run at {freq} Hz. To stop it, use duty_u16(0)")
        if duty is not None and self._bench.virtual.board.is_rp2():
            raise AttributeError("only an ESP32's PWM has duty. Use duty_u16")
        self._hz = freq or self._hz
        for value, whole in ((duty_u16, 65535), (duty_ns, 1e9 / self._hz), (duty, 1023)):
            if value is not None:
                self._duty = min(max(value / whole, 0), 1)
        self._bench.tell(self)

    def _setting(self, name: str, value: int | None, now: float) -> int | None:
        if value is None:
            return round(now)
        PWM.init(self, **{name: value})
        return None

    def freq(self, hz: int | None = None) -> int | None:
        return self._setting("freq", hz, self._hz)

    def duty_u16(self, value: int | None = None) -> int | None:
        return self._setting("duty_u16", value, self._duty * 65535)

    def duty_ns(self, value: int | None = None) -> int | None:
        return self._setting("duty_ns", value, self._duty * 1e9 / self._hz)

    def duty(self, value: int | None = None) -> int | None:
        return self._setting("duty", value, self._duty * 1023)

    def deinit(self) -> None:
        PWM.init(self, duty_u16=0)

    def _text(self) -> str:
        pulse_ms = self._duty * 1000 / self._hz
        return f"{self._hz} Hz, {pulse_ms:.2f} ms pulses ({self._duty:.0%})" if self._duty else "off"

    def _fields(self) -> dict[str, Any]:
        return {"kind": "pwm", "pin": self._number, "hz": self._hz, "duty": self._duty}


class ADC(Part):
    """It reads half way, like a knob in the middle."""

    ATTN_0DB, ATTN_2_5DB, ATTN_6DB, ATTN_11DB = range(4)
    CORE_TEMP = 4

    def __init__(self, pin: Any, **options: object) -> None:
        is_channel = self._bench.virtual.board.is_rp2() and pin in range(5)
        self._number = 26 + pin if is_channel else self._claim(pin)
        self._name = f"ADC channel {pin}" if is_channel else f"ADC on pin {self._number}"
        if self._bench.virtual.board.is_rp2() and not is_channel and self._number < 26:
            raise ValueError(f"pin {self._number} has no ADC. Use pin 26, 27 or 28")
        self._bench.tell(self)

    def read_u16(self) -> int:
        return 32768

    def read(self) -> int:
        return 2048

    def read_uv(self) -> int:
        return 1_650_000

    def atten(self, attenuation: int) -> None:
        """Half way is the same in every range."""

    def _text(self) -> str:
        return "reads 32768, half way"

    def _fields(self) -> dict[str, Any]:
        return {"kind": "adc", "pin": self._number}


class UART(Part):
    """Nothing ever answers."""

    def __init__(self, number: int, baudrate: int = 115200, *others: object, **options: Any) -> None:
        self._name, self._sent, self._writes = f"UART {number}", b"", 0
        UART.init(self, baudrate, **options)

    def init(self, baudrate: int = 115200, *others: object, **options: Any) -> None:
        for line in options.keys() & {"tx", "rx"}:
            self._claim(options[line])
        self._baudrate = baudrate
        self._bench.tell(self)

    def write(self, data: Any) -> int:
        self._sent = data.encode() if isinstance(data, str) else bytes(memoryview(data))
        self._writes += 1
        self._bench.tell(self, is_news=True)
        return len(self._sent)

    def any(self) -> int:
        return 0

    def read(self, *arguments: object) -> None:
        """None, as after a timeout."""

    readline = readinto = flush = deinit = read

    def _hex(self) -> str:
        return self._sent[:32].hex(" ") + " …" * (len(self._sent) > 32)

    def _text(self) -> str:
        return f"sent {self._hex()}" if self._writes else f"{self._baudrate} baud"

    def _fields(self) -> dict[str, Any]:
        return {"kind": "uart", "sent": self._hex(), "writes": self._writes}


class I2S(Part):
    """It takes as long as the real one to play what it is given, and then calls the `irq` handler."""

    RX, TX = 0, 1
    MONO, STEREO = 0, 1

    def __init__(
        self,
        number: int,
        *,
        sck: Any,
        ws: Any,
        sd: Any,
        mode: int,
        bits: int,
        format: int,
        rate: int,
        ibuf: int,
    ) -> None:
        pins = [self._claim(pin) for pin in (sck, ws, sd)]
        if self._bench.virtual.board.is_rp2() and pins[1] != pins[0] + 1:
            raise ValueError("on a Pico, ws must be the pin after sck")
        if bits not in (16, 32):
            raise ValueError(f"I2S cannot play {bits}-bit sound. Use 16 or 32 bits")
        self._name, self._hz = f"I2S {number}", rate
        self._bytes_per_ms = rate * bits / 8 * (2 if format == I2S.STEREO else 1) / 1000
        self._room_ms = ibuf / self._bytes_per_ms
        self._queued_ms = self._sound_ms = 0.0
        self._stepped_at_ms = self._bench.virtual.now_ms
        self._handler: Callable[[I2S], object] | None = None
        self._is_copying = False
        self._bench.tell(self)

    def irq(self, handler: "Callable[[I2S], object] | None") -> None:
        self._handler = handler

    def write(self, samples: Any) -> int:
        size = memoryview(samples).nbytes
        if not self._queued_ms:
            self._sound_ms, self._stepped_at_ms = 0, self._bench.virtual.now_ms
        self._queued_ms += size / self._bytes_per_ms
        self._sound_ms += size / self._bytes_per_ms
        self._is_copying = bool(size)
        self._bench.tell(self)
        return size

    def deinit(self) -> None:
        self._queued_ms, self._is_copying = 0, False

    def _step(self) -> None:
        self._queued_ms -= self._bench.since_ms(self._stepped_at_ms)
        self._stepped_at_ms = self._bench.virtual.now_ms
        while self._handler and self._is_copying and self._queued_ms <= self._room_ms:
            self._is_copying = False
            self._handler(self)
        self._queued_ms = max(self._queued_ms, 0)
        self._bench.tell(self)

    def _text(self) -> str:
        if self._queued_ms:
            return f"playing at {self._hz} Hz"
        return f"played {self._sound_ms:.0f} ms of sound" if self._sound_ms else "silent"

    def _fields(self) -> dict[str, Any]:
        return {"kind": "i2s", "playing": bool(self._queued_ms), "hz": self._hz}


class NeoPixel(Part):
    def __init__(self, pin: Pin, n: int, bpp: int = 3, timing: object = 1) -> None:
        if not isinstance(pin, Pin):
            raise TypeError(f"NeoPixel takes a Pin. Write NeoPixel(Pin({pin!r}), {n})")
        self.pin, self.n, self.bpp = pin, n, bpp
        self._name = f"NeoPixels on pin {self._claim(pin)}"
        self._colours = [bytes(bpp)] * n
        NeoPixel.write(self)

    def __len__(self) -> int:
        return self.n

    def __iter__(self) -> Iterator[tuple[int, ...]]:
        return map(tuple, self._colours)

    def __getitem__(self, led: int) -> tuple[int, ...]:
        return tuple(self._colours[led])

    def __setitem__(self, led: int, colour: Any) -> None:
        self._colours[led] = bytes(colour[part] & 255 for part in range(self.bpp))

    def fill(self, colour: Any) -> None:
        for led in range(self.n):
            self[led] = colour

    def write(self) -> None:
        self._shown = list(map(tuple, self._colours))
        self._bench.tell(self)

    def _text(self) -> str:
        runs = [(len(list(leds)), colour) for colour, leds in groupby(self._shown)]
        texts = [f"{count} x {colour}" if count > 1 else str(colour) for count, colour in runs]
        return ", ".join(texts[:8] + ["…"] * (len(texts) > 8)) if any(map(any, self._shown)) else "off"

    def _fields(self) -> dict[str, Any]:
        colours = [list(colour[:3]) for colour in self._shown]
        return {"kind": "strip", "pin": self.pin._number, "colours": colours}


class StateMachine(Part):
    """No PIO program runs here. This only says, as the board would, when one is the game's."""

    def __init__(self, number: int, *arguments: object, **options: object) -> None:
        taken_pins.check_state_machine(self._bench.virtual.board, number)
        raise ImportError("a virtual board runs no PIO programs. Try this on a real board")


class _PIO:
    """What a program's decorator names."""

    IN_LOW, IN_HIGH, OUT_LOW, OUT_HIGH = range(4)
    SHIFT_LEFT, SHIFT_RIGHT = range(2)
    JOIN_NONE, JOIN_TX, JOIN_RX = range(3)
