"""How much a page may send, and how fast."""

MAX_BYTES = 256 * 1024
MAX_ATTACHED_BYTES = 26 * 1024 * 1024
_PLAIN_BYTES = 64 * 1024  # a longer message counts as several
MAX_PER_SECOND = 200


class Throttle:
    """Delays a flood. Dropping messages would be simpler, but a lost "open" leaves a contact stuck."""

    def __init__(self) -> None:
        self._paid_up_s = 0.0

    def wait_s(self, now_s: float, size_bytes: int = 0) -> float:
        """How long the next message must wait. A second's worth may come all at once."""
        self._paid_up_s = max(self._paid_up_s, now_s - 1) + (1 + size_bytes // _PLAIN_BYTES) / MAX_PER_SECOND
        return max(0.0, self._paid_up_s - now_s)
