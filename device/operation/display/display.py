"""The screen as the app sees it, whatever its kind, and whether or not it is there."""

from operation.display import View
from operation.display.kinds import open_screen
from operation.display.picture import Picture
from operation.interfaces import Bus

LOOK_EVERY_MS = 500
# A jammed bus can hold the chip for a second. So after a failure, the wait is this many times what it took.
BACK_OFF = 25
LONGEST_WAIT_MS = 60_000
TRY_NOTICE_MS = 3000


class Display:
    """Keeps the screen alive, and adds to each view what is not the mode's: the notice and the battery."""

    def __init__(self, kind: str | None, bus: Bus | None, buttons_mask: int) -> None:
        self.screen = open_screen(bus, kind) if kind and bus else None
        self._buttons_mask = buttons_mask
        self._look_in_ms = LOOK_EVERY_MS
        self._has_failed = self.in_try = False
        self._clock_s = self._try_notice_ms = 0
        self.try_notice = ""
        self._notices: list[str] = []  # the newest is shown, and the others wait behind it
        self.bars: int | None = None
        self.is_stale = True  # whether the mode should be asked for its view again
        self.answers = bool(self.connect())

    def connect(self) -> int:
        """Set the screen up and light it. Returns its address, or 0 if it does not answer."""
        self.is_stale = True
        return self.screen.connect() if self.screen else 0

    def address(self) -> int:
        return self.screen.address if self.screen else 0

    def power_down(self) -> None:
        if self.screen:
            self.screen.power_down()

    def add_notice(self, notice: str) -> None:
        """It stays until a press. A try has no time for a redraw, so there it covers one line for a while."""
        if self.in_try:
            self._try_notice_ms = TRY_NOTICE_MS
            self._show_try_notice(notice)
            return
        self.remove_notice(notice)
        self._notices.append(notice)
        self.is_stale = True

    def _show_try_notice(self, notice: str) -> None:
        if self.screen and notice != self.try_notice:
            self.screen.show_notice(notice)
        self.try_notice = notice

    def remove_notice(self, notice: str) -> None:
        if notice in self._notices:
            self._notices.remove(notice)
            self.is_stale = True

    def dismiss_notice(self) -> str:
        """Returns the one that was showing, if any."""
        notice = self._notices[-1] if self._notices else ""
        self.remove_notice(notice)
        return notice

    def complete(self, view: View, in_try: bool) -> View:
        view.hints = tuple(  # type: ignore[assignment]
            [hint if self._buttons_mask >> index & 1 else "" for index, hint in enumerate(view.hints)]
        )
        if self._notices and not in_try:
            view.news = self._notices[-1]
        return view

    def draw(self, view: View, in_try: bool) -> Picture | None:
        if view.clock_s is not None:
            self._clock_s = view.clock_s
        return self.screen.draw(self.complete(view, in_try), self.bars, in_try) if self.screen else None

    def show(self, picture: Picture | None) -> None:
        self.is_stale, self.try_notice = False, ""
        if self.screen and picture:
            picture.seconds = self._clock_s  # the clock may have run on since it was drawn
            self.screen.show(picture)

    def show_clock(self, seconds: int) -> None:
        self._clock_s = seconds
        if self.screen:
            self.screen.show_clock(seconds)

    def step(self, elapsed_ms: int) -> bool:
        """True when it is time to `check`."""
        if not self.screen:
            return False
        self.screen.step(elapsed_ms)
        if self.try_notice:
            self._try_notice_ms -= elapsed_ms
            if self._try_notice_ms <= 0:
                self._show_try_notice("")
        if self._has_failed:
            self._has_failed = False
            self._look_in_ms = min(max(LOOK_EVERY_MS, BACK_OFF * min(elapsed_ms, 5000)), LONGEST_WAIT_MS)
        else:
            self._look_in_ms -= elapsed_ms
        return self._look_in_ms <= 0

    def check(self) -> bool:
        """Refresh the screen, or look for it again. True if it has stopped answering, or has begun to."""
        self._look_in_ms = LOOK_EVERY_MS
        if self.screen and self.screen.address:
            self.screen.refresh()
        elif self.screen and self.screen.connect():
            self.is_stale = True
        answered, self.answers = self.answers, bool(self.address())
        self._has_failed = not self.answers
        return self.answers != answered
