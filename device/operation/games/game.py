"""What a game is made of. As it stands: the deck's operations, taken in turns, for their Doctor's fees."""

from binascii import crc32

from operation import rules
from operation.config.deck import PART, Deck, Operation
from operation.display import View, font

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from operation.interfaces import Event
    from operation.modes import Mode
    from operation.system import System

MOST_PLAYERS = 12
LIMITS_S = (0, 60, 45, 30, 20, 10, 120, 90)
ID_LETTERS = 8  # in a deck's id
TOO_BIG = 1_000_000_000  # no score or time gets this far


class Game:
    """Joins the rules to a deck, the screen and a save. A game overrides only what it does differently."""

    name = ""  # in events, saves and `operation sim --game`
    seats: tuple[int, ...] = tuple(range(2, MOST_PLAYERS + 1))  # how many can play; the first is the default
    limits_s: tuple[int, ...] = LIMITS_S  # the same for the time limit, where 0 is none
    limit_setting = "limit_s"  # where the menu remembers that
    records_file = ""  # if it keeps any
    needed_mask = 0  # the contacts that it cannot be played without
    any_order = False  # whether the player picks the next card
    has_pages = True  # whether NEXT shows `pages` between tries
    on_paths = False  # whether it is played on the virus board, in place of the patient

    def __init__(self, deck: Deck, players: int, first: int, limit_s: int) -> None:
        self.deck = deck
        self.words = deck.words
        self.limit_s = limit_s
        self.names = [card[0] for card in self.cards()]
        self.rules: "Any" = self.lay_out(players, first)

    @staticmethod
    def title(words: "Any") -> tuple[str, str]:
        """For the menu: its name, and a line about it."""
        raise NotImplementedError

    @staticmethod
    def questions(words: "Any") -> tuple[str, str, str, str]:
        """How it asks for the players, who is first and the time limit; and advice on who is first."""
        return words.HOW_MANY, words.WHO_FIRST, words.HOW_LONG, ""

    # The cards, and what they pay

    def cards(self) -> "list[Any]":
        """Each is its name, and then its values."""
        return [(operation.name, operation.doctor_fee) for operation in self.deck.operations]

    def lay_out(self, players: int, first: int) -> rules.Game:
        return rules.Game([card[1] for card in self.cards()], players, first)

    def operation(self) -> Operation:
        """The deck's operation that the card in play is named for; or else its first."""
        name, operations = self.names[self.rules.card()], self.deck.operations
        return ([operation for operation in operations if operation.name == name] or operations)[0]

    def amount(self, value: int) -> str:
        return self.deck.money(value)

    def score(self, value: int) -> str:
        """In a list of scores."""
        return self.amount(value)

    def may_decline(self) -> bool:
        return False

    def allowed_ms(self) -> int:
        """How long the next try may take, or 0 for as long as it likes."""
        return self.limit_s * 1000

    def time_ms(self, try_ms: int) -> int | None:
        """The clock that a scoreboard should show, this far into a try."""
        return max(0, self.allowed_ms() - try_ms) if self.limit_s else None

    # The screens

    def player_name(self, player: int) -> str:
        return str(self.words.PLAYER.format(player + 1))

    def card_name(self, card: int) -> str:
        """A name that the font cannot show gets its number, so that players can still tell which it is."""
        name = str(self.names[card])
        return name if font.has(name) else "%d. %s" % (self.names.index(name) + 1, name)

    def first_news(self) -> str:
        return str(self.words.FIRST_CARD)

    def news(self, outcome: str, player: int, value: int) -> str:
        """What to say of a try that has just ended."""
        phrase = self.words.WON if outcome == "success" else self.words.FAILED[outcome]
        return str(phrase.format(player=self.player_name(player), amount=self.amount(value)))

    def task(self) -> str:
        verb = str(self.operation().verb)
        return verb[0].upper() + verb[1:] if verb[0] <= "z" else verb  # MicroPython's capitals are only ASCII

    def done_hint(self) -> str:
        is_part = self.operation().kind == PART
        return str(self.words.IS_OUT if is_part else self.words.DONE)

    def card_view(self) -> View:
        play, words = self.rules, self.words
        view = View(lead=self.task(), large=self.card_name(play.card()))
        view.banner = self.player_name(play.player())
        view.aside = "", self.amount(play.value())
        if self.limit_s:
            view.detail = words.IN_TIME.format(self.deck.count(self.limit_s, words.SECONDS))
        return view

    def try_view(self) -> View:
        """The match adds the clock to it, if there is a limit. With `clock_s` set, one counts up."""
        play, words = self.rules, self.words
        title = words.TRYING.format(player=self.player_name(play.player()), amount=self.amount(play.value()))
        return View(title, large=self.card_name(play.card()), detail=words.STEADY)

    def winner_view(self) -> View:
        words, winners = self.words, self.rules.winners()
        amount = self.amount(max(self.rules.scores))
        if len(winners) == 1:
            banner, large, detail = (self.player_name(winners[0]),) + words.WINNER
        else:
            banner, large, detail = words.WINNERS
            banner = banner.format(", ".join(str(player + 1) for player in winners[:-1]), winners[-1] + 1)
        view = View(words.OVER, large=large, detail=detail.format(amount))
        view.banner = banner
        return view

    def opening_pages(self) -> list[View]:
        """What the players must see of the deal, before the first card."""
        return []

    def pages(self) -> list[View]:
        """What NEXT shows between tries."""
        play, words = self.rules, self.words
        view = View(words.FINAL if play.is_over() else words.TO_GO.format(len(play.pile)))
        view.rows = [
            (words.PLAYER_SHORT.format(player + 1), "", self.score(score))
            for player, score in enumerate(play.scores)
        ]
        return [view] + self.opening_pages()

    def best(self) -> list[tuple[str, str, str]]:
        """Its table of best scores, as a view's rows."""
        return []

    def ending(self, system: "System", over: "Mode") -> "Mode | None":
        """A mode of its own, to come between the winner, which is `over`, and the menu."""
        return None

    # Events

    def fill_in(self, event: "Event") -> None:
        """Add its own fields to an event of the match."""
        if event["event"] == "card":
            event["verb"] = self.operation().verb

    @staticmethod
    def describe(event: "Event", deck: Deck) -> str:
        """For the console, in English: what a `start` event says, or what a `card` event asks for."""
        if event["event"] == "card":
            return "%s %s for %s" % (event["verb"], event["name"], deck.money(event["value"]))
        line = "Start %s" % event["game"]
        return line + " for %d players" % event["players"] if event["players"] > 1 else line

    # The save

    def deck_id(self) -> str:
        """Changes with the names and values of this game's cards, and with nothing else in the deck."""
        return id_of(self.cards())

    def check(self, players: int) -> None:
        """Raise an error if the state that was read from a save makes no sense."""
        play = self.rules
        require_counts(play.scores)
        require_counts(play.pile, len(self.names))
        require_counts([play.turn, play.player()], players)
        if len(play.scores) != players or players not in self.seats:
            raise ValueError

    def records_key(self) -> str:
        """Whose records these are. It starts with the deck's id, so that they come back with their deck."""
        return self.deck_id()

    def record(self) -> object:
        """What to keep in `records_file`, or None. It is part of the rules' state, so undo takes it back."""
        return None

    def recall(self, record: "Any") -> None:
        """Start with what `record` gave last time. Raise an error if it makes no sense."""

    def forget_record(self) -> None:
        """The records were cleared while this game was saved. Afterwards `record` must give None."""

    def combined(self, record: "Any", other: "Any") -> object:
        """The best of two records, with what they share counted once; or None to leave them apart."""
        return None


def id_of(cards: "list[Any]") -> str:
    lines = ["\t".join(str(cell) for cell in card) for card in cards]
    return "%08x" % crc32("\n".join(lines).encode())


def require_counts(numbers: list[int], below: int = TOO_BIG, least: int = 0) -> None:
    if not isinstance(numbers, list):
        raise TypeError
    for number in numbers:
        if type(number) is not int or not least <= number < below:  # isinstance would let True pass
            raise ValueError
