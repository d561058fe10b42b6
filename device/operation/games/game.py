"""What a game must provide. docs/extending.md has an example."""

from operation.config.deck import MOST_PLAYERS, PART, Deck, Operation, id_of
from operation.display import View, font
from operation.interfaces import Any, Card, Event, Sequence, Words
from operation.rules import Game as Rules
from operation.storage.save_files import TOO_BIG, require_counts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from operation.modes import Mode

__all__ = ["MOST_PLAYERS", "Game", "Rules", "card_label", "require_counts"]

# What the usual screen has room for. The smaller ones show a long text a piece at a time.
ROWS_PER_PAGE = 6
LINE_DOTS, TITLE_DOTS = 128, 114  # the top line shares its room with the battery's gauge


class Game:
    """As it is, this plays the deck's operations in turns, for their Doctor's fees.

    A game sets `name`, writes `title`, and overrides whatever else differs. It never waits or touches a pin,
    and all that play changes is in its `rules`. Players and cards count from 0.
    """

    name = ""  # in events, saves and `operation sim --game`
    seats: tuple[int, ...] = tuple(range(2, MOST_PLAYERS + 1))  # how many can play; the first is the default
    limits_s: tuple[int, ...] = (0, 60, 45, 30, 20, 10, 120, 90)  # the same for time limits, where 0 is none
    limit_setting = "limit_s"  # the setting in which the menu remembers the limit
    any_order = False  # whether NEXT picks another card, instead of showing `pages`
    on_paths = False  # whether it is played on the virus board, whose foil joins the first contact
    records_file = ""  # its file among the saves, if it keeps records
    records_per_limit = False  # whether each time limit has its own records
    built_in: tuple[type, ...] = ()  # not for a game to set: our table of games fills it in

    def __init__(self, deck: Deck, players: int, first: int, limit_s: int) -> None:
        self.deck = deck
        self.words = deck.words
        self.limit_s = limit_s
        self.names = [card[0] for card in self.cards()]
        self.deck_id = id_of(self.cards())
        self.rules = self.lay_out(players, first)

    # Setting up

    @staticmethod
    def title(words: Words) -> tuple[str, str]:
        """For the menu: its name, and a line about it."""
        raise NotImplementedError

    @staticmethod
    def questions(words: Words) -> tuple[str, str, str, str]:
        """How it asks for the players, who is first and the time limit; and advice on who is first."""
        return words.HOW_MANY, words.WHO_FIRST, words.HOW_LONG, ""

    def cards(self) -> "Sequence[Card]":
        """Each is a tuple of a name and its values. They must not vary for a deck: saves depend on them."""
        return [(operation.name, operation.doctor_fee) for operation in self.deck.operations]

    def lay_out(self, players: int, first: int) -> Rules:
        """New rules, not yet shuffled. Their `STATE` must name every attribute that play changes."""
        return Rules([card[1] for card in self.cards()], players, first)

    # Playing

    def amount(self, value: int) -> str:
        """A score, or what a card is worth, in words."""
        return self.deck.money(value)

    def allowed_ms(self) -> int:
        """How long the next try may take, or 0 for no limit. Spare touches double it."""
        return self.limit_s * (2000 if self.rules.spares_left(0) else 1000)

    def time_ms(self, try_ms: int) -> int | None:
        """What a scoreboard's clock shows this far into a try, or None for no clock."""
        return max(0, int(self.allowed_ms()) - try_ms) if self.limit_s or self.allowed_ms() else None

    def fill_in(self, event: Event) -> None:
        """Add its own fields, of kinds that JSON can hold, to an event. A `card` event must get a verb."""
        if event["event"] == "card":
            event["verb"] = self._operation().verb

    def ending(self, over: "Mode") -> "Mode | None":
        """A mode of its own, to come between the winner's screen, which is `over`, and the menu."""
        return None

    # The screens. Each call must make new views, as the match adds the news and the buttons' hints to them.

    def news(self, outcome: str, player: int, value: int) -> str:
        """One line on a try that has just ended: "success", "touch", "timeout", "pass" or "declined"."""
        phrase = self.words.WON if outcome == "success" else self.words.FAILED[outcome]
        name, amount = self.deck.player_name(player), self.amount(value)
        line = phrase.format(player=name, amount=amount)
        # A long name is shortened, or it would push what happened off the line.
        while name[3:] and player < len(self.deck.players) and font.width(line) > TITLE_DOTS:
            name = name[:-1].rstrip()
            line = phrase.format(player=name + "…", amount=amount)
        return line

    def card_view(self) -> View:
        """Announces a try: who, which card, and what it is worth."""
        rules, verb = self.rules, self._operation().verb
        task = verb[0].upper() + verb[1:] if verb[0] <= "z" else verb  # MicroPython's capitals are only ASCII
        view = View(lead=task, large=card_label(self.names, rules.card()))
        view.banner = self.deck.player_name(rules.player())
        view.aside = "", self.amount(rules.value())
        seconds = self.deck.count(int(self.allowed_ms()) // 1000, self.words.SECONDS)
        view.detail = self._with_spares(self.words.IN_TIME.format(seconds) if self.allowed_ms() else "")
        return view

    def try_view(self) -> View:
        """Drawn once, as a try begins. A limit adds a countdown; else set `clock_s` to 0 to count up."""
        rules, words = self.rules, self.words
        view = View(large=card_label(self.names, rules.card()), detail=words.STEADY)
        view.title = self._heading(words.TRYING, rules.player(), self.amount(rules.value()))
        view.hints = words.IS_OUT if self._operation().kind == PART else words.DONE, "", ""
        return view

    def winner_view(self) -> View:
        """Shown once the rules say that the game is over."""
        words, winners = self.words, self.rules.winners()
        view = View(words.OVER)
        if len(winners) == 1:
            banner, large, detail = (self.deck.player_name(winners[0]),) + words.WINNER
        else:
            banner, large, detail = words.WINNERS
            names = [str(player + 1) for player in winners]
            if self.deck.has_names(len(self.rules.scores)):
                banner, names = words.AND, [self.deck.player_name(player) for player in winners]
            banner = banner.format(", ".join(names[:-1]), names[-1])
        if len(font.wrap(banner, LINE_DOTS)) > 2:  # too many names for the banner
            view.banner, view.lead, view.detail = self.deck.count(len(winners), words.PLAYERS), large, banner
        else:
            view.banner, view.large = banner, large
            view.detail = detail.format(self.amount(max(self.rules.scores)))
        return view

    def opening_pages(self) -> list[View]:
        """What the players must see after the deal, before the first card."""
        return []

    def pages(self) -> list[View]:
        """What NEXT shows between tries, one page a press. There may be none."""
        rules, words = self.rules, self.words
        title = words.FINAL if rules.is_over() else words.TO_GO.format(len(rules.pile))
        has_names = self.deck.has_names(len(rules.scores))
        views: list[View] = []
        for player, score in enumerate(rules.scores):
            if not views or (has_names and player % ROWS_PER_PAGE == 0):
                views.append(View(title))
                views[-1].rows = []
            label = self.deck.player_name(player) if has_names else words.PLAYER_SHORT.format(player + 1)
            views[-1].rows.append((label, "", self._listed_score(score)))
        return views + self.opening_pages()

    # The save. A record must be part of the rules' `STATE`, so that undo takes it back.

    def check(self, players: int) -> None:
        """Raise ValueError if the state that was read from a save makes no sense. It is then set aside."""
        rules = self.rules
        self._require_scores(rules.scores)
        require_counts(rules.pile, len(self.names))
        require_counts([rules.turn, rules.player()], players)
        if len(rules.scores) != players or players not in self.seats:
            raise ValueError

    def resume(self) -> None:
        """It was read from its save, and is about to carry on. A try that was in progress left no trace."""

    def record(self) -> object:
        """What to keep in `records_file`, or None. JSON must be able to hold it."""
        return None

    def recall(self, record: Any) -> None:
        """Take back what `record` gave. It has been in a file, so raise ValueError if it makes no sense."""

    def forget_record(self) -> None:
        """The records were cleared while this game was saved. Afterwards `record` must give None."""

    def combined(self, record: Any, other: Any) -> object:
        """The best of two records, with what they share counted once; or None to leave them apart."""
        return None

    def best(self) -> list[tuple[str, str, str]]:
        """For a scoreboard: its table of best scores, as a view's rows."""
        return []

    def _require_scores(self, scores: list[int], below: int = TOO_BIG) -> None:
        """Ours are counts. A maker's game may have penalties and fractions."""
        if type(self) in self.built_in or not isinstance(scores, list):
            require_counts(scores, below)
        elif not all(type(score) in (int, float) for score in scores):
            raise ValueError

    def _heading(self, phrase: str, player: int, amount: str = "") -> str:
        """The phrase about that player; or the name alone, if it is so long that both would not fit."""
        name = self.deck.player_name(player)
        line = phrase.format(player=name, amount=amount)
        return name if player < len(self.deck.players) and font.width(line) > TITLE_DOTS else line

    def _listed_score(self, score: int) -> str:
        return self.amount(score)

    def _with_spares(self, detail: str) -> str:
        """A card's small print, and then the player's spare touches, if there are any."""
        spares = self.rules.spares_left(0)
        return ", ".join(filter(None, (detail, self.deck.count(spares, self.words.SPARES) if spares else "")))

    def _operation(self) -> Operation:
        """The deck's operation that the card in play is named for; or else its first."""
        name, operations = self.names[self.rules.card()], self.deck.operations
        return ([operation for operation in operations if operation.name == name] or operations)[0]


def card_label(names: list[str], card: int) -> str:
    """A name that the font cannot show gets its number, so that players can still tell which it is."""
    name = names[card]
    return name if font.has(name) else "%d. %s" % (names.index(name) + 1, name)
