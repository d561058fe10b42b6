"""Carries out what a maker's code asks of `toy`."""

from operation.interfaces import Hardware, Sequence

TYPE_CHECKING = False
if TYPE_CHECKING:
    from operation.app import App


class Requests:
    """What was asked for waits here until the end of the step, so it can be asked at any moment."""

    def __init__(self, hardware: "Hardware | None") -> None:
        self.app: "App | None" = None
        self._hardware = hardware
        self._tune: list[int] = []  # used again for each tune, as a try must not make garbage
        self._length: int | None = None  # of the tune that is waiting to start
        self.text = self._shown_text = ""
        self._is_text_new = False
        self._is_asked = self._was_asked = False  # whether `show` was called in this step, and in the last

    def play(self, notes: "Sequence[tuple[float, float]]") -> None:
        tune, length = self._tune, 0
        for hz, ms in notes:
            if length == len(tune):
                tune += 0, 0
            tune[length], tune[length + 1] = round(hz), round(ms)
            length += 2
        self._length = length
        if self._hardware and self._hardware.reports_tunes:
            self._hardware.report({"event": "tune", "notes": [[round(hz), round(ms)] for hz, ms in notes]})

    def show(self, text: str) -> None:
        is_repeat = text == self.text and (self._is_asked or self._was_asked)  # as on_step may, at every step
        self.text, self._is_asked = text, True
        if not is_repeat:
            self._is_text_new = True
            if self._hardware and text:
                self._hardware.report({"event": "notice", "text": text})

    def carry_out(self, app: "App") -> None:
        display = app.system.display
        if self._length is not None and not app.asleep:
            app.system.tunes.play(self._tune, self._length)
        if self._is_text_new:
            display.remove_notice(self._shown_text)
            self._shown_text = self.text
        # A try's notice soon goes by itself, so there each repeat counts.
        if self._is_asked and (app.mode.in_try or (self._is_text_new and self.text)):
            display.add_notice(self.text)
        self._length, self._is_text_new = None, False
        self._is_asked, self._was_asked = False, self._is_asked
