"""Solo: every part out in one clean run, against your own best time."""

from operation.display import View
from operation.games.game import Game, Rules, require_counts
from operation.interfaces import Any, Card, Event, Sequence, Words
from operation.rules import Solo as SoloRules

MOST_PARTS = 24  # in any deck, because other decks' records are checked too


class Solo(Game):
    """There is no money: the score is the number of parts that are out."""

    name = "solo"
    seats = (1,)
    limits_s = (0,)
    records_file = "records"
    any_order = True
    rules: SoloRules

    @staticmethod
    def title(words: Words) -> tuple[str, str]:
        return words.SOLO

    def cards(self) -> "Sequence[Card]":
        return [(operation.name, 1) for operation in self.deck.operations]

    def lay_out(self, players: int, first: int) -> Rules:
        return SoloRules(len(self.names))

    def amount(self, value: int) -> str:
        return self.words.OF.format(value, len(self.names))

    def time_ms(self, try_ms: int) -> int:
        return self.rules.run_ms + try_ms

    def news(self, outcome: str, player: int, value: int) -> str:
        return self.words.WELL_DONE if outcome == "success" else self.words.ALL_BACK

    def _record_line(self) -> str:
        rules, words = self.rules, self.words
        if rules.spares[0]:
            return self._with_spares(words.NO_RECORD)
        if rules.best_ms is not None:
            return words.BEST_TIME.format(self.deck.seconds(rules.best_ms))
        return words.LONGEST.format(rules.longest_run) if rules.longest_run else ""

    def card_view(self) -> View:
        view = super().card_view()
        view.banner = self.amount(self.rules.scores[0])
        view.aside = self.words.PARTS_OUT, self.deck.seconds(self.rules.run_ms)
        view.detail = self._record_line()
        return view

    def try_view(self) -> View:
        view = super().try_view()
        view.title, view.clock_s = self.words.START, 0
        return view

    def winner_view(self) -> View:
        rules, words = self.rules, self.words
        is_best = rules.run_ms == rules.best_ms and not rules.spares[0]
        detail = words.NEW_BEST if is_best else self._record_line()
        view = View(words.OVER, large=self.deck.seconds(rules.run_ms), detail=detail)
        view.banner = words.ALL_OUT
        return view

    def pages(self) -> list[View]:
        return []

    def fill_in(self, event: Event) -> None:
        super().fill_in(event)
        if event["event"] == "card":
            event["value"] = 0
        elif event["event"] == "over":
            event["time_ms"] = self.rules.run_ms

    def check(self, players: int) -> None:
        super().check(players)
        rules = self.rules
        self._require_scores(rules.scores, len(self.names) - len(rules.pile) + 1)
        require_counts([rules.run_ms])
        self._check_record(rules.best_ms, rules.longest_run)

    def record(self) -> object:
        rules = self.rules
        return {"best_ms": rules.best_ms, "longest_run": rules.longest_run} if rules.longest_run else None

    def recall(self, record: Any) -> None:
        if not (isinstance(record, dict) and "best_ms" in record and "longest_run" in record):
            raise ValueError
        self._check_record(record["best_ms"], record["longest_run"])
        self.rules.best_ms, self.rules.longest_run = record["best_ms"], record["longest_run"]

    def forget_record(self) -> None:
        self.rules.best_ms, self.rules.longest_run = None, 0

    def combined(self, record: Any, other: Any) -> object:
        times_ms = [each["best_ms"] for each in (record, other) if each["best_ms"] is not None]
        longest_run = max(record["longest_run"], other["longest_run"])
        return {"best_ms": min(times_ms) if times_ms else None, "longest_run": longest_run}

    def _check_record(self, best_ms: int | None, longest_run: int) -> None:
        require_counts([] if best_ms is None else [best_ms])
        self._require_scores([longest_run], max(MOST_PARTS, len(self.names)) + 1)
