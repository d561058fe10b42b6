"""Solo: every part out in one clean run, against your own best time."""

from operation import rules
from operation.config.deck import Deck
from operation.display import View
from operation.games.game import Game, require_counts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from operation.interfaces import Event

MOST_PARTS = 24  # in any deck: the records of the others are checked too


class Solo(Game):
    """There is no money: the score is the number of parts that are out."""

    name = "solo"
    seats = (1,)
    limits_s = (0,)
    records_file = "records"
    any_order = True
    has_pages = False

    @staticmethod
    def title(words: "Any") -> "Any":
        return words.SOLO

    def cards(self) -> "list[Any]":
        return [(operation.name, 1) for operation in self.deck.operations]

    def lay_out(self, players: int, first: int) -> rules.Game:
        return rules.Solo(len(self.names))

    def amount(self, value: int) -> str:
        return str(self.words.OF.format(value, len(self.names)))

    def time_ms(self, try_ms: int) -> int:
        return int(self.rules.run_ms) + try_ms

    def news(self, outcome: str, player: int, value: int) -> str:
        return str(self.words.WELL_DONE if outcome == "success" else self.words.ALL_BACK)

    def record_line(self) -> str:
        play, words = self.rules, self.words
        if play.best_ms is not None:
            return str(words.BEST_TIME.format(self.deck.seconds(play.best_ms)))
        return str(words.LONGEST.format(play.longest_run)) if play.longest_run else ""

    def card_view(self) -> View:
        view = super().card_view()
        view.banner = self.amount(self.rules.scores[0])
        view.aside = self.words.PARTS_OUT, self.deck.seconds(self.rules.run_ms)
        view.detail = self.record_line()
        return view

    def try_view(self) -> View:
        view = super().try_view()
        view.title, view.clock_s = self.words.START, 0
        return view

    def winner_view(self) -> View:
        play, words = self.rules, self.words
        detail = words.NEW_BEST if play.run_ms == play.best_ms else self.record_line()
        view = View(words.OVER, large=self.deck.seconds(play.run_ms), detail=detail)
        view.banner = words.ALL_OUT
        return view

    def fill_in(self, event: "Event") -> None:
        super().fill_in(event)
        if event["event"] == "card":
            event["value"] = 0
        elif event["event"] == "over":
            event["time_ms"] = self.rules.run_ms

    @staticmethod
    def describe(event: "Event", deck: Deck) -> str:
        if event["event"] == "card":
            return "%s %s" % (event["verb"], event["name"])
        return Game.describe(event, deck)

    def check(self, players: int) -> None:
        super().check(players)
        play = self.rules
        require_counts(play.scores, len(self.names) - len(play.pile) + 1)
        require_counts([play.run_ms])
        self._check_record(play.best_ms, play.longest_run)

    def record(self) -> object:
        play = self.rules
        return {"best_ms": play.best_ms, "longest_run": play.longest_run} if play.longest_run else None

    def recall(self, record: "Any") -> None:
        self._check_record(record["best_ms"], record["longest_run"])
        self.rules.best_ms, self.rules.longest_run = record["best_ms"], record["longest_run"]

    def forget_record(self) -> None:
        self.rules.best_ms, self.rules.longest_run = None, 0

    def combined(self, record: "Any", other: "Any") -> object:
        times_ms = [each["best_ms"] for each in (record, other) if each["best_ms"] is not None]
        longest_run = max(record["longest_run"], other["longest_run"])
        return {"best_ms": min(times_ms) if times_ms else None, "longest_run": longest_run}

    def _check_record(self, best_ms: int | None, longest_run: int) -> None:
        require_counts([] if best_ms is None else [best_ms])
        require_counts([longest_run], max(MOST_PARTS, len(self.names)) + 1)
