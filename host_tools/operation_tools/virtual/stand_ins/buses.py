"""The stand-ins that send bytes."""

from collections.abc import Callable
from typing import Any

from operation_tools.virtual.stand_ins.bench import Part


class UART(Part):
    """Nothing ever answers."""

    def __init__(self, number: int, baudrate: int = 115200, *others: object, **options: Any) -> None:
        self._name, self._sent, self._writes = f"UART {number}", b"", 0
        UART.init(self, baudrate, **options)

    def init(self, baudrate: int = 115200, *others: object, **options: Any) -> None:
        for line in options.keys() & {"tx", "rx"}:
            self._bench.claim(options[line], is_output=line == "tx")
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
        pins = [self._bench.claim(pin, is_output=pin is not sd or mode == I2S.TX) for pin in (sck, ws, sd)]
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
