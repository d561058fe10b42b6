"""What every emulated board offers a test: its clock, its pins and its console."""

import heapq
import itertools
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable

SDA, SCL = 20, 21  # where the screen is wired


class EmulatedBoard(ABC):
    """Time passes only inside the `run_` methods and `pulse`."""

    def __init__(self) -> None:
        self.received = bytearray()
        self._edges: dict[int, list[tuple[int, bool]]] = defaultdict(list)
        self._read_up_to = 0
        self._due: list[tuple[int, int, Callable[[], object]]] = []
        self._order = itertools.count()

    @property
    @abstractmethod
    def now_ns(self) -> int:
        """Since the power first came on."""

    @abstractmethod
    def drive(self, pin: int, low: bool) -> None:
        """Joins a pin to ground, as the tweezers or a button do, or lets it go."""

    @abstractmethod
    def _run_for(self, span_ns: int) -> None:
        """Runs the chip, and adds what it prints to `received`."""

    @property
    def console(self) -> str:
        return _text(self.received)

    def level(self, pin: int) -> bool:
        return bool(self._edges[pin]) and self._edges[pin][-1][1]

    def edges(self, pin: int, since_ns: int = 0) -> list[tuple[int, bool]]:
        """The time and new level of each change."""
        return [edge for edge in self._edges[pin] if edge[0] >= since_ns]

    def at(self, ns: int, callback: Callable[[], object]) -> None:
        """Calls back when `now_ns` reaches `ns`, between two instructions."""
        heapq.heappush(self._due, (ns, next(self._order), callback))

    def run_ms(self, ms: float) -> None:
        end_ns = self.now_ns + round(ms * 1e6)
        while True:
            while self._due and self._due[0][0] <= self.now_ns:
                heapq.heappop(self._due)[2]()
            if self.now_ns >= end_ns:
                return
            self._run_for(min(end_ns, self._due[0][0] if self._due else end_ns) - self.now_ns)

    def run_until(
        self, predicate: Callable[[], object], timeout_ms: float = 2000, step_ms: float = 1
    ) -> None:
        """Checks every `step_ms`. Raises TimeoutError, which shows the end of the console."""
        end_ns = self.now_ns + timeout_ms * 1e6
        while not predicate():
            if self.now_ns >= end_ns:
                raise TimeoutError(f"Not within {timeout_ms} ms. The console ends:\n{self.console[-1500:]}")
            self.run_ms(step_ms)

    def run_until_text(self, text: str, timeout_ms: float = 2000) -> str:
        """Waits for `text` to appear after the last text waited for. Returns all from there to its end."""
        start, wanted = self._read_up_to, text.replace("\n", "\r\n").encode()
        self.run_until(lambda: self.received.find(wanted, start) >= 0, timeout_ms)
        self._read_up_to = self.received.find(wanted, start) + len(wanted)
        return _text(self.received[start : self._read_up_to])

    def pulse(self, pin: int, us: float) -> None:
        """Grounds a pin now, and runs for that long."""
        self.drive(pin, True)
        self.run_ms(us / 1000)
        self.drive(pin, False)


def _text(received: bytearray) -> str:
    return received.decode(errors="replace").replace("\r\n", "\n")
