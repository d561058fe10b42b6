"""What is shown, and one driver for each kind of screen."""

MOST_SECONDS = 999  # that a clock can show
_ZERO, _SPACE = b"0 "


class View:
    """What a mode wants shown. It holds no positions: each kind of screen lays it out as it can.

    The fields are in reading order. Any may be left empty.
    """

    news = ""  # what has just happened. Where there is one line for both, it takes the title's place
    banner = ""  # whose turn it is, or who won
    aside = ("", "")  # two small things that go with the banner. The second matters more
    rows: "list[tuple[str, str, str]]" = []  # a list: each row's label, its text, and an amount
    marks: "list[list[str]]" = []  # groups of short words to tick off
    clock_s: int | None = None
    most_s = MOST_SECONDS  # the most that this clock will show
    hints = ("", "", "")  # what OK, NEXT and BACK do now
    footer = ""  # in place of the hints

    def __init__(self, title: str = "", lead: str = "", large: str = "", detail: str = "") -> None:
        self.title = title
        self.lead = lead  # a few words that lead up to `large`
        self.large = large  # the one thing that must be seen
        self.detail = detail  # up to a sentence

    def hint(self, button: int, hint: str) -> None:
        """A hint for just one button: OK 1, NEXT 2 or BACK 4."""
        self.hints = hint if button == 1 else "", hint if button == 2 else "", hint if button == 4 else ""

    def clock_digits(self) -> int:
        return 0 if self.clock_s is None else len(str(min(self.most_s, MOST_SECONDS)))


def clock_letter(seconds: int, place: int) -> int:
    """The ASCII code of one of a clock's digits, or of a space. Place 0 is the units."""
    rest = (seconds if seconds < MOST_SECONDS else MOST_SECONDS) // (1, 10, 100)[place]
    return _ZERO + rest % 10 if rest or not place else _SPACE
