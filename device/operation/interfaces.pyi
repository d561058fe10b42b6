"""What the game asks of its hardware, real or virtual. Only the type checker reads this file.

A mask of contacts is a number with one bit for each: bit 0 is the first contact in the board file.
"""

from collections.abc import Callable as Callable
from collections.abc import Iterator as Iterator
from collections.abc import Sequence as Sequence
from typing import Any as Any
from typing import Protocol

from operation.display import View
from operation.display.picture import Picture
from operation.modes import Mode
from operation.system import System

Event = dict[str, Any]
ModeMaker = Callable[[System], Mode]
Notify = Callable[[str, str], None]  # takes a notice for the screen, and one for the console
Card = tuple[str, int, *tuple[int, ...]]  # a name, and then its values
PinUses = tuple[tuple[int, int, str], ...]  # each is a first pin, a last pin, and what uses them
Line = list[tuple[int, str]]  # on a small screen: each text on it, and how far from the left that starts
Block = tuple[int, list[Line]]  # lines that belong together, and their place in reading order

class Words:
    """A module of `operation.words`. Each has the names and types that the English one has."""

    CLASSIC_DECK: dict[str, Any]
    def money(self, amount: int, currency: str) -> str: ...
    def is_singular(self, count: int) -> bool: ...
    from operation.words.en import *  # type: ignore  # noqa: F403, F406

class Scanner(Protocol):
    """The reflex. It turns the nose and buzzer on by itself; the game only ever turns them off."""

    needs_processor: bool  # whether it stops watching while the game is busy

    def expect_pauses(self, trust_edges: bool) -> None:
        """Until the next wait, single calls may hold the processor for long.

        With `trust_edges`, an edge that could not be timed counts: no graze is lost, but noise may buzz.
        """
    def touched(self) -> int:
        """The contacts touched since the last call, however briefly."""
    def closed(self) -> int:
        """The contacts closed right now, ignored ones included."""
    def settle(self) -> None:
        """Wait until a touch that is still inside the glitch filter has come through."""
    def ignore(self, mask: int) -> None:
        """These contacts, and no others, neither buzz nor count."""
    def buzz(self) -> None:
        """Nose and buzzer on, as for a touch."""
    def hush(self) -> None:
        """Nose and buzzer off, unless a new touch is waiting."""
    def tone(self, hz: int) -> None:
        """A tune's note, or 0 for silence. The buzz always wins."""
    def set_volume(self, volume: str) -> None: ...

class Bus(Protocol):
    def writeto(self, address: int, data: bytes | bytearray, /) -> object: ...

class Screen(Protocol):
    """A driver for one kind of screen. No method raises an error if it is unplugged."""

    picture: Picture  # the one that is showing

    @property
    def address(self) -> int:
        """On its bus, or 0 once it has failed to answer."""
    def connect(self) -> int:
        """Find it and set it up, and return `address`. The next `show` lights it."""
    def draw(self, view: View, bars: int | None, in_try: bool) -> Picture:
        """This changes nothing on the screen. `bars` is the battery's gauge."""
    def show(self, picture: Picture) -> None:
        """This, `show_clock`, `step` and `refresh` run in tries, so they must allocate nothing."""
    def show_clock(self, seconds: int) -> None: ...
    def show_notice(self, text: str) -> None:
        """Cover the bottom line with as much of this as fits, until the next `show`. "" uncovers it."""
    def step(self, elapsed_ms: int) -> bool:
        """A small screen moves to its next frame here. True if this picture has more than one."""
    def refresh(self) -> None:
        """Called twice a second, to resend part of the picture, in case a loose wire spoilt it."""
    def power_down(self) -> None: ...

class Folder(Protocol):
    """Where the saves are. Any method may raise OSError."""

    def names(self) -> list[str]: ...
    def read(self, name: str) -> bytes: ...
    def write(self, name: str, data: bytes) -> None: ...
    def rename(self, name: str, new_name: str) -> None: ...
    def remove(self, name: str) -> None: ...

class Hardware(Protocol):
    @property
    def scanner(self) -> Scanner: ...
    @property
    def bus(self) -> Bus | None: ...
    @property
    def folder(self) -> Folder: ...
    def buttons_down(self) -> int:
        """The buttons that are down, or have been since the last call: OK 1, NEXT 2, BACK 4."""
    def is_lead_open(self) -> bool:
        """Whether the board file names TWEEZERS, and that pin has lost its way to ground."""
    def battery_mv(self) -> int:
        """The cells' voltage, or 0 on USB power or where it cannot be measured."""
    def has_computer(self) -> bool: ...
    def listen(self) -> tuple[int, int]:
        """Watch for noise for a moment: the contacts that flickered, and the longest flicker in µs."""
    def seed(self) -> int: ...
    def report(self, event: Event) -> None: ...
    def collect_garbage(self) -> object: ...
    def traceback(self, error: BaseException) -> str: ...
    @property
    def has_hooks(self) -> bool: ...
    @property
    def reports_tunes(self) -> bool: ...
    def import_hooks(self) -> object:
        """Run the maker's hooks.py, and return it as a module."""
