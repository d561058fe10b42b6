"""A scanner and a saves folder that exist only in memory."""

import errno


class VirtualScanner:
    """Like the real ones, it buzzes the moment that a contact closes, without waiting for the game."""

    needs_processor = False

    def __init__(self, closed: int, buzz_hz: int) -> None:
        self._buzz_hz = buzz_hz
        self.buzzing = False
        self.volume = "loud"
        self._note_hz = self._closed = self._latched = self._ignored = 0
        self.set_closed(closed)

    def set_closed(self, closed: int) -> None:
        self._fire(closed & ~self._closed & ~self._ignored)
        self._closed = closed

    def _fire(self, mask: int) -> None:
        self._latched |= mask
        self.buzzing = self.buzzing or bool(mask)

    def sounding_hz(self) -> int:
        return 0 if self.volume == "off" else self._buzz_hz if self.buzzing else self._note_hz

    def touched(self) -> int:
        latched, self._latched = self._latched, 0
        return latched

    def closed(self) -> int:
        return self._closed

    def settle(self) -> None:
        """There is no noise here, and so no filter to wait for."""

    def expect_pauses(self, trust_edges: bool) -> None:
        """It never pauses."""

    def ignore(self, mask: int) -> None:
        self._fire(self._closed & self._ignored & ~mask)
        self._ignored = mask

    def buzz(self) -> None:
        self.buzzing = True

    def hush(self) -> None:
        self._latched |= self._closed & ~self._ignored
        self.buzzing = bool(self._latched)

    def tone(self, hz: int) -> None:
        self._note_hz = hz

    def set_volume(self, volume: str) -> None:
        self.volume = volume


class VirtualFolder:
    def __init__(self, files: dict[str, bytes]) -> None:
        self._files = files

    def names(self) -> list[str]:
        return list(self._files)

    def read(self, name: str) -> bytes:
        if name not in self._files:
            raise OSError(errno.ENOENT)
        return self._files[name]

    def write(self, name: str, data: bytes) -> None:
        self._files[name] = data

    def rename(self, name: str, new_name: str) -> None:
        self._files[new_name] = self._files.pop(name)

    def remove(self, name: str) -> None:
        del self._files[name]
