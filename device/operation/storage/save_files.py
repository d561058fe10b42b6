"""Small checksummed files that a power cut cannot spoil. docs/saves.md gives the format."""

import json
from binascii import crc32

from operation.interfaces import Any, Callable, Folder, Notify, Words

VERSION = 1
TOO_BIG = 1_000_000_000  # no score or time gets this far
_SCRATCH = "new.tmp"
_ROOM_BYTES = 2048
_DAMAGE = (OSError, ValueError, TypeError, LookupError, AttributeError, MemoryError, RuntimeError)


class Unusable(ValueError):
    """A save that is whole, but not for this game. The argument says why."""


def require_counts(numbers: list[int], below: int = TOO_BIG, least: int = 0) -> None:
    """For data from a save: raise ValueError unless it is a list of whole numbers in that range."""
    if not isinstance(numbers, list):
        raise ValueError
    for number in numbers:
        if type(number) is not int or not least <= number < below:  # isinstance would let True pass
            raise ValueError


def encode(data: object) -> bytes:
    body = json.dumps(data).encode()
    return ("OPERATION %d %08x\n" % (VERSION, crc32(body))).encode() + body


def decode(content: bytes) -> Any:
    header, body = content.split(b"\n", 1)
    magic, version, checksum = header.decode().split(" ", 2)
    if magic == "OPERATION" and int(version) > VERSION:
        raise Unusable("is from a newer version")
    if magic != "OPERATION" or int(version) != VERSION or checksum != "%08x" % crc32(body):
        raise ValueError
    return json.loads(body.decode())


def replace(folder: Folder, name: str, content: bytes) -> None:
    """Renaming is the one step that a power cut cannot catch half done."""
    folder.write(_SCRATCH, content)
    folder.rename(_SCRATCH, name)


class SaveFiles:
    """Never overwrites a save that it cannot use, and never stops play for one that it cannot write."""

    def __init__(self, folder: Folder, words: Words, notify: Notify) -> None:
        self._folder = folder
        self._words = words
        self._notify = notify
        self._stored: dict[str, object] = {}
        self._protected: list[str] = []  # unusable saves that could not be moved out of the way
        self._warned = False

    def load(self, name: str, read: "Callable[[Any], Any]") -> Any:
        """What `read` makes of a save's data, or None. It raises an error if the data makes no sense."""
        self._stored[name] = None
        try:
            if name in self._protected or name not in self._folder.names():
                return None
            data = decode(self._folder.read(name))
            result = read(data)
            self._stored[name] = data
            return result
        except Unusable as error:
            reason = error.args[0]
        except _DAMAGE:
            bytearray(_ROOM_BYTES)  # if even this fails, the memory is full and the file is not to blame
            reason = "is damaged"
        self._set_aside(name, reason)
        return None

    def keep(self, name: str, data: object) -> bool:
        """Write `data` if it has changed; None removes the save. Do not alter `data` afterwards."""
        if name in self._stored and data == self._stored[name]:
            return True
        try:
            if name in self._protected:
                raise OSError
            if data is not None:
                replace(self._folder, name, encode(data))
            elif name in self._folder.names():
                self._folder.remove(name)
            self._stored[name] = data
            return True
        except OSError:
            if not self._warned:
                self._warned = True
                text = "Cannot save: the board's storage is full or read-only. Play goes on, unsaved."
                self._notify(self._words.CANNOT_SAVE, text)
            return False

    def _aside_numbers(self, name: str) -> list[int]:
        """Of the saves of that name that were set aside, the newest first."""
        start = name + ".aside"
        ends = [file[len(start) :] for file in self._folder.names() if file.startswith(start)]
        return sorted([int(end) for end in ends if end.isdigit()], reverse=True)

    def _set_aside(self, name: str, reason: str) -> None:
        try:
            aside = "%s.aside%d" % (name, max(self._aside_numbers(name) + [0]) + 1)
            self._folder.rename(name, aside)
            outcome = "It is set aside as saves/%s." % aside
        except OSError:
            self._protected.append(name)
            outcome = "It is left as it is."
        self._notify(self._words.SET_ASIDE, "The saved %s file %s. %s" % (name, reason, outcome))

    def usable_aside(self, name: str, read: "Callable[[Any], Any]") -> list[tuple[str, Any]]:
        """The files that were set aside from that name, the newest first, with what `read` makes of each."""
        try:
            numbers = [] if name in self._protected else self._aside_numbers(name)
        except OSError:
            return []
        usable = []
        for number in numbers:
            aside = "%s.aside%d" % (name, number)
            try:
                self._stored[aside] = data = decode(self._folder.read(aside))
                usable.append((aside, read(data)))
            except _DAMAGE:
                self._stored.pop(aside, None)
        return usable

    def bring_back(self, name: str, update: "Callable[[Any], Any]") -> bool:
        """Where `load` found nothing: put back the newest save that was set aside, and that `update` accepts.

        `update` returns the save's data as it should be today, or raises an error.
        """
        for aside, data in self.usable_aside(name, update):
            if self.keep(aside, data):  # before the rename, so that a cut cannot bring back the old data
                try:
                    self._folder.rename(aside, name)
                except OSError:
                    continue
                del self._stored[aside]
                return True
        return False
