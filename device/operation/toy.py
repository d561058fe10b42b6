"""What a maker's own code can ask of the toy: `play`, `show` and `time_left_ms`. See docs/hooks.md."""

from operation.interfaces import Hardware, Sequence

TYPE_CHECKING = False
if TYPE_CHECKING:
    from operation.app import App

_NOT_NOTES = "toy.play takes a list of (Hz, ms) pairs of numbers, such as [(440, 100), (0, 50)]"
_LISTS, _NUMBERS = (list, tuple), (int, float)  # built once, and not at each call
_SCREEN_LETTERS = 80  # no screen holds more
_SPACE = 32


def play(notes: "Sequence[tuple[float, float]]") -> None:
    """Play (Hz, ms) pairs in place of any tune that is playing. 0 Hz is a rest. It returns at once."""
    if not isinstance(notes, _LISTS):
        raise TypeError(_NOT_NOTES)
    for note in notes:
        if not isinstance(note, _LISTS) or len(note) != 2:
            raise TypeError(_NOT_NOTES)
        hz, ms = note
        if not (isinstance(hz, _NUMBERS) and isinstance(ms, _NUMBERS)):
            raise TypeError(_NOT_NOTES)
        if hz and not 20 <= hz <= 20_000:
            raise ValueError("toy.play cannot play %s Hz. Use 20 to 20000, or 0 for a rest" % hz)
        if not 0 <= ms <= 60_000:
            raise ValueError("toy.play cannot hold a note for %s ms. Use 0 to 60000" % ms)
    requests.play(notes)


def show(text: str) -> None:
    """Put a notice on the screen, in place of the last one. An empty text takes it away."""
    if not isinstance(text, str):
        raise TypeError('toy.show takes text, such as "Hurry!". For a number, use str(number)')
    requests.show(text)


def time_left_ms() -> int | None:
    """In a try with a time limit; otherwise None."""
    return requests.app.mode.time_left_ms() if requests.app else None


class Requests:
    """What was asked for waits here until the end of the step, so it can be asked at any moment."""

    def __init__(self, hardware: "Hardware | None") -> None:
        self.app: "App | None" = None
        self._hardware = hardware
        self._tune: list[int] = []  # used again for each tune, as a try must not make garbage
        self._length: int | None = None  # of the tune that is waiting to start
        self._text = self._notice = ""
        self._is_text_new = False
        self._steps_since_text = 2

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
        if text != self._text:
            _check_text(text)
        if text != self._text or self._steps_since_text > 1:  # on_step may repeat itself at every step
            self._text, self._is_text_new = text, True
            if self._hardware and text:
                self._hardware.report({"event": "notice", "text": text})
        self._steps_since_text = 0

    def carry_out(self, app: "App") -> None:
        display, in_try = app.system.display, app.mode.in_try
        if self._length is not None and not app.asleep:
            app.system.tunes.play(self._tune, self._length)
        if self._is_text_new:
            display.remove_notice(self._notice)
            self._notice = self._text
        # A try's notice soon goes by itself, so there each repeat counts.
        if not self._steps_since_text and (in_try or (self._is_text_new and self._notice)):
            display.add_notice(self._notice)
        self._length, self._is_text_new = None, False
        if self._steps_since_text < 2:
            self._steps_since_text += 1


def _check_text(text: str) -> None:
    """It makes no new string, which would take too long in a try."""
    if len(text) > _SCREEN_LETTERS:
        raise ValueError("toy.show takes up to %d letters. Shorten the text" % _SCREEN_LETTERS)
    for code in text.encode():
        if code < _SPACE:
            raise ValueError("toy.show takes one line of text. Use spaces in place of line ends and tabs")


requests = Requests(None)  # the hook runner puts its own here
