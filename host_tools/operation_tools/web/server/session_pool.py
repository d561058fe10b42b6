"""One session for each browser tab. They all start from the same files, which are watched for changes."""

import asyncio
import contextlib
import secrets
from binascii import crc32
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from operation_tools.errors import Problem
from operation_tools.project import Project
from operation_tools.web import Json
from operation_tools.web.features import feature_class
from operation_tools.web.session.design_folder import DesignFolder
from operation_tools.web.session.session import Session

MAX_SESSIONS = 32
_RELOAD_GRACE_S = 0.7  # a reloaded page can arrive before the old one's socket has closed
_WATCH_EVERY_S = 0.4


@dataclass(eq=False)
class Tab:
    """One page's connection to a session."""

    session: Session
    page: str  # a random id, which is new each time that the page is loaded
    has_news: asyncio.Event = field(default_factory=asyncio.Event)
    left: asyncio.Event = field(default_factory=asyncio.Event)

    def leave(self) -> None:
        if not self.left.is_set():
            self.left.set()
            self.has_news.set()
            self.session.leave()


class SessionPool:
    """A session outlasts its page, so a reload carries on the game. `equip` is called with each new one.

    `extras` are the maker's own files, by their names on a board. Each session runs its own copy of them.
    """

    def __init__(
        self,
        project: Project,
        seed: int | None = None,
        equip: Callable[[Session], None] | None = None,
        extras: dict[str, Path] | None = None,
    ) -> None:
        self._seed, self._equip, self._extras = seed, equip, extras or {}
        self.tabs: dict[str, Tab] = {}  # the one that arrived longest ago is first
        self.files = DesignFolder.of(project)
        self.start = self._describe_start()
        self._stamps = self._read_stamps()

    @property
    def scene(self) -> Json:
        drawn: Json = self.files.stage.setup["scene"]
        return drawn

    async def open_tab(self, name: str, page: str) -> Tab | None:
        """With the named session, or a new one if another page is using that. None if there are too many."""
        last = self.tabs.get(name)
        if last and last.page == page:
            last.leave()
        elif last:
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(last.left.wait(), _RELOAD_GRACE_S)
        if last and last.left.is_set() and self.tabs.get(name) is last:
            session = self.tabs.pop(name).session
        elif self._make_room():
            session = Session(secrets.token_hex(8), self.files, feature_class, self._seed, self._extras)
            if self._equip:
                self._equip(session)
        else:
            return None
        tab = self.tabs[session.name] = Tab(session, page)
        session.wake = tab.has_news.set
        session.greet()
        return tab

    def _make_room(self) -> bool:
        unused = [name for name, tab in self.tabs.items() if tab.left.is_set()]
        if len(self.tabs) >= MAX_SESSIONS and unused:
            del self.tabs[unused[0]]
        return len(self.tabs) < MAX_SESSIONS

    async def watch(self) -> None:
        """Reloads once a change has settled, since an editor may empty or remove a file as it saves."""
        previous = self._stamps
        while True:
            await asyncio.sleep(_WATCH_EVERY_S)
            stamps = self._read_stamps()
            if stamps == previous != self._stamps:
                self.reload()
                # A picture that the deck has only now named is no second change.
                self._stamps = {path: stamps.get(path, new) for path, new in self._read_stamps().items()}
            previous = stamps

    def reload(self) -> None:
        """A page that has a design of its own hears of the new `start`, and changes over by itself."""
        self.files.reload()
        self.start = self._describe_start()
        for tab in self.tabs.values():
            if tab.session.files is self.files:
                tab.session.use(self.files)
            elif self._extras:
                tab.session.toy.rebuild(tab.session.project)
            tab.has_news.set()

    def _describe_start(self) -> Json:
        """By this a browser knows whether the design that it keeps was made from these files, as they are."""
        files, version = self.files, 0
        for name in files.names():
            with contextlib.suppress(Problem):
                version = crc32(files.read(name), version)
        return {"place": crc32(bytes(files.board_path) + bytes(files.deck_path)), "version": version}

    def _read_stamps(self) -> dict[Path, tuple[int, int] | None]:
        """Each file's time and size, or None if it is missing."""
        paths = (*self.files.paths().values(), *self._extras.values())
        stamps: dict[Path, tuple[int, int] | None] = dict.fromkeys(paths)
        for path in stamps:
            with contextlib.suppress(OSError, ValueError):  # a deck may give a name that no file can have
                stamps[path] = path.stat().st_mtime_ns, path.stat().st_size
        return stamps
