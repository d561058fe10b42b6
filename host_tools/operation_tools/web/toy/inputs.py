"""What a page may send, and how fast."""

from typing import NamedTuple

MAX_BYTES = 256 * 1024
MAX_ATTACHED_BYTES = 26 * 1024 * 1024
_PLAIN_BYTES = 64 * 1024  # a longer message counts as several
MAX_PER_SECOND = 200


class Switch(NamedTuple):
    """Something that a player opens and closes."""

    kind: str  # "contact", "button", "power" or "pause"
    which: int | str = 0  # a contact's number, from 0, or a button's name


POWER = Switch("power")
PAUSE = Switch("pause")


class Hand(NamedTuple):
    """The piece in play, and whether the tweezers have hold of it."""

    piece: int = 0  # its place among the scene's sites
    is_closed: bool = False
    place: str = "in"  # "out" of its tunnel, or "home" in the tray, on its post or in the stomach


Input = tuple[Switch, bool] | Hand


def parse(message: object) -> Input | None:
    """A switch and whether it is now closed, or the hand, or None for anything else."""
    match message:
        case {"contact": int(number), "closed": bool(closed)} if not isinstance(number, bool):
            return Switch("contact", number), closed
        case {"button": str(name), "down": bool(closed)}:
            return Switch("button", name), closed
        case {"power": bool(closed)}:
            return POWER, closed
        case {"paused": bool(closed)}:
            return PAUSE, closed
        case {"piece": int(piece), "held": bool(closed), "place": "in" | "out" | "home" as place}:
            return Hand(piece, closed, place)
    return None


class Throttle:
    """Delays a flood. Dropping messages would be simpler, but a lost "open" leaves a contact stuck."""

    def __init__(self) -> None:
        self._paid_up_s = 0.0

    def wait_s(self, now_s: float, size_bytes: int = 0) -> float:
        """How long the next message must wait. A second's worth may come all at once."""
        self._paid_up_s = max(self._paid_up_s, now_s - 1) + (1 + size_bytes // _PLAIN_BYTES) / MAX_PER_SECOND
        return max(0.0, self._paid_up_s - now_s)
