"""The cards. `deck_check` fills them in from a deck file."""

from binascii import crc32
from collections import namedtuple

from operation.interfaces import Any, Sequence, Words

# What an operation asks for, whichever word its card uses: a part out, the rubber band on, or something else.
PART, BAND, OTHER = "part", "band", "other"
MOST_PLAYERS = 12
ID_LETTERS = 8  # in the id of some cards

Operation = namedtuple("Operation", ("name", "title", "verb", "doctor_fee", "specialist_fee", "kind"))


class Deck:
    """The cards, and the language that they are played in: `words` is a module of `operation.words`."""

    def __init__(
        self,
        operations: list[Operation],
        virus_cards: list[tuple[str, int]],
        currency: str,
        words: Any,
        players: "Sequence[str]" = (),
    ) -> None:
        self.operations = operations
        self.virus_cards = virus_cards
        self.currency = currency
        self.words: Words = words
        self.language: str = words.CODE
        self.players = list(players)  # the names of the first seats
        self._shown_names: dict[int, str] = {}
        if players:
            from operation.display import font  # not at the top, which runs before the reflex is armed

            self._shown_names = {seat: name for seat, name in enumerate(players) if font.has(name)}

    def money(self, amount: float) -> str:
        """A maker's game may have penalties and fractions."""
        size = abs(amount)
        text = self.words.money(int(size), self.currency)
        if size % 1:
            text = text.replace(str(int(size)), self.number(size))
        return "-" + text if amount < 0 else text

    def number(self, value: float) -> str:
        """A whole number has no decimals, even if it came from a division."""
        return ("%.2f" % value).replace(".", self.words.DECIMAL_MARK) if value % 1 else str(int(value))

    def count(self, count: int, forms: tuple[str, str]) -> str:
        """The singular or the plural, with the number filled in."""
        return forms[0 if self.words.is_singular(count) else 1].format(self.number(count))

    def seconds(self, ms: int) -> str:
        return self.words.TENTHS.format(ms // 1000, ms // 100 % 10)

    def player_name(self, player: int) -> str:
        """For the screen. A seat with no name, or with one that the font cannot show, goes by its number."""
        return self._shown_names.get(player) or self.words.PLAYER.format(player + 1)

    def has_names(self, seats: int) -> bool:
        """Whether the screen shows a name for any of that many seats."""
        return any(seat < seats for seat in self._shown_names)

    def contact_name(self, contact: int, contacts: int) -> str:
        """The name of contact `contact`, from 0, on a board that has `contacts` of them."""
        return str(self.operations[contact].name if contacts == len(self.operations) else self.words.PLATE)


def id_of(cards: "Sequence[Sequence[object]]") -> str:
    """A checksum of their names and values, by which a save knows its deck."""
    lines = ["\t".join(str(cell) for cell in card) for card in cards]
    return "%08x" % crc32("\n".join(lines).encode())
