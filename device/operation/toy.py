"""What a maker's own code can ask of the toy: `play`, `show` and `time_left_ms`. See docs/hooks.md."""

from operation.interfaces import Sequence
from operation.toy_requests import Requests as Requests

_NOT_NOTES = "toy.play takes a list of (Hz, ms) pairs of numbers, such as [(440, 100), (0, 50)]"
_LISTS, _NUMBERS = (list, tuple), (int, float)  # built once, and not at each call
_SCREEN_LETTERS = 80  # no screen holds more
_SPACE = 32

requests = Requests(None)  # the hook runner puts its own here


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
    if text != requests.text:
        _check_text(text)
    requests.show(text)


def time_left_ms() -> int | None:
    """In a try with a time limit; otherwise None."""
    return requests.app.mode.time_left_ms() if requests.app else None


def _check_text(text: str) -> None:
    """It makes no new string, which would take too long in a try."""
    if len(text) > _SCREEN_LETTERS:
        raise ValueError("toy.show takes up to %d letters. Shorten the text" % _SCREEN_LETTERS)
    for code in text.encode():
        if code < _SPACE:
            raise ValueError("toy.show takes one line of text. Use spaces in place of line ends and tabs")
