"""Challenge: one short go against the clock, and a place on the table. It is for a queue at a fair."""

from operation.buttons import BACK, HELD, NEXT, OK
from operation.display import View
from operation.games.game import Game, Rules, require_counts
from operation.interfaces import Any, Event, Words
from operation.modes import TO_MENU, Mode
from operation.modes.match import deal, start

PENALTY_MS = 5000
PLACES = 5
LETTERS = "-ABCDEFGHIJKLMNOPQRSTUVWXYZ"
NO_INITIALS = "---"
RESUMED, SPARED = "*", "+"  # the marks of a go that outlived a power cut, and of one with spare touches
DOUBLE_CLICK_MS = 500


def _enter(row: list[Any], table: list[list[Any]]) -> int:
    """Put the row on the table, below any equal result. Returns its place, or 0 if it has none."""
    ahead = len([other for other in table if other[:2] >= row[:2]])
    table.insert(ahead, row)
    del table[PLACES:]
    return ahead + 1 if ahead < PLACES else 0


def _signed(row: list[Any], initials: str) -> list[Any]:
    return row[:2] + [initials] + row[3:]


class ChallengeRules(Rules):
    """One clock for the whole go. A row of the table is money, time left, initials, and any marks."""

    STATE = Rules.STATE + ("left_ms", "table", "place")

    def __init__(self, fees: list[int], limit_ms: int) -> None:
        super().__init__(fees, 1, 0)
        self.left_ms = limit_ms
        self.table: list[list[Any]] = []
        self.place = 0  # this go's, from 1; or 0 if it has none
        self.was_resumed = False  # not in STATE: undo must not clear it

    def is_over(self) -> bool:
        return not self.pile or not self.left_ms

    def move_on(self, success: bool, took_ms: int) -> None:
        if not success:
            self.left_ms = max(0, self.left_ms - PENALTY_MS)
            self.pick_another()
        self.spend(took_ms)

    def spend(self, took_ms: int) -> None:
        """The time is gone for good, so undo loses it too. With none to go back to, there is no undo."""
        self.left_ms = max(0, self.left_ms - took_ms)
        before: Any = self.before
        undo_left_ms = before["left_ms"] - took_ms if before else 0
        self.before = dict(before, left_ms=undo_left_ms) if undo_left_ms > 0 else None
        if self.is_over() and self.scores[0] > 0:
            # The place is taken at once, so that a power cut while the initials are entered cannot lose it.
            marks = (RESUMED if self.was_resumed else "") + (SPARED if self.spares[0] else "")
            row = [self.scores[0], self.left_ms, NO_INITIALS]
            self.place = _enter(row + [marks] if marks else row, self.table)

    def sign(self, initials: str) -> None:
        self.table[self.place - 1] = _signed(self.table[self.place - 1], initials)
        self.before = None  # or the next person in the queue could undo it


class Challenge(Game):
    """The Doctor's cards and fees, for one player."""

    name = "challenge"
    seats = (1,)
    limits_s = (60, 45, 30, 180, 120, 90)
    limit_setting = "challenge_s"
    records_file = "challenge"
    records_per_limit = True
    rules: ChallengeRules

    @staticmethod
    def title(words: Words) -> tuple[str, str]:
        return words.CHALLENGE

    @staticmethod
    def questions(words: Words) -> tuple[str, str, str, str]:
        return "", "", words.HOW_LONG_GO, ""

    def lay_out(self, players: int, first: int) -> Rules:
        return ChallengeRules([card[1] for card in self.cards()], self.limit_s * 1000)

    def allowed_ms(self) -> int:
        return self.rules.left_ms

    def news(self, outcome: str, player: int, value: int) -> str:
        if outcome == "success":
            return self.words.YOU_WON.format(self.amount(value))
        return self.words.COST.format(self.deck.count(PENALTY_MS // 1000, self.words.SECONDS))

    def card_view(self) -> View:
        view = super().card_view()
        view.banner = self.amount(self.rules.scores[0])
        view.aside = self.deck.seconds(self.rules.left_ms), "+" + view.aside[1]
        view.detail = self._with_spares(RESUMED + self.words.MARKS[0] if self.rules.was_resumed else "")
        return view

    def try_view(self) -> View:
        view = super().try_view()
        view.title = "%s +%s" % (self.amount(self.rules.scores[0]), self.amount(self.rules.value()))
        return view

    def winner_view(self) -> View:
        rules, words = self.rules, self.words
        view = View(words.OVER, large=self.amount(rules.scores[0]))
        view.banner = words.TIME_UP if rules.pile else words.ALL_OUT
        view.detail = words.PLACE.format(rules.place) if rules.place else words.NO_PLACE
        return view

    def best(self) -> list[tuple[str, str, str]]:
        """An arrow marks this go's row. Time left only matters where there is some."""
        rows = []
        for place, row in enumerate(self.rules.table, 1):
            money, left_ms, signature = row[0], row[1], "".join(row[2:])
            time_left = "(%s) " % self.deck.seconds(left_ms) if left_ms else ""
            arrow = " <" if place == self.rules.place else ""
            rows.append((str(place), signature + arrow, time_left + self.amount(money)))
        return rows

    def pages(self) -> list[View]:
        view = View(self.words.TABLE.format(self.limit_s))
        view.rows = self.best()
        view.detail = "" if view.rows else self.words.NOBODY_YET
        marks = "".join([row[1] for row in view.rows])
        key = [mark + meaning for mark, meaning in zip((RESUMED, SPARED), self.words.MARKS) if mark in marks]
        if key:
            view.rows.append(("", "  ".join(key), ""))
        return [view]

    def ending(self, over: Mode) -> Mode:
        rules = self.rules
        is_unsigned = rules.place and rules.table[rules.place - 1][2] == NO_INITIALS
        return (Initials if is_unsigned else Table)(self, over)

    def fill_in(self, event: Event) -> None:
        super().fill_in(event)
        if event["event"] == "result":
            event["left_ms"] = self.rules.left_ms
        elif event["event"] == "over":
            event["time_ms"] = self.limit_s * 1000 - self.rules.left_ms

    def check(self, players: int) -> None:
        super().check(players)
        self._check_table(self.rules.table)
        require_counts([self.rules.left_ms], self.limit_s * 1000 + 1)
        require_counts([self.rules.place], len(self.rules.table) + 1)

    def resume(self) -> None:
        """Nothing is saved in a try, so a power cut gives back that try's time. The mark tells a judge."""
        self.rules.was_resumed = True

    def record(self) -> object:
        return list(self.rules.table) or None

    def recall(self, record: Any) -> None:
        self._check_table(record)
        rules = self.rules
        own_row = rules.table[rules.place - 1] if rules.place else None
        rules.table = list(record)
        rules.place = record.index(own_row) + 1 if own_row in record else 0

    def forget_record(self) -> None:
        self.recall([])

    def combined(self, record: Any, other: Any) -> object:
        table, unmatched = list(record), list(record)
        for row in other:
            unsigned = _signed(row, NO_INITIALS)
            if row in unmatched:
                unmatched.remove(row)
            elif unsigned in unmatched and unsigned in table:  # the same go, before it was signed
                unmatched.remove(unsigned)
                table[table.index(unsigned)] = row
            else:
                _enter(row, table)
        return table

    def _check_table(self, table: Any) -> None:
        if not isinstance(table, list) or len(table) > PLACES:
            raise ValueError
        for row in table:
            if not isinstance(row, list) or row[3:] not in ([], [RESUMED], [SPARED], [RESUMED + SPARED]):
                raise ValueError
            money, left_ms, initials = row[:3]
            self._require_scores([money])
            require_counts([left_ms])
            if not isinstance(initials, str) or len(initials) != len(NO_INITIALS) or initials.strip(LETTERS):
                raise ValueError


class _AfterTheGo(Mode):
    """The game is kept until its table has been seen."""

    game: Challenge

    def __init__(self, game: Challenge, over: Mode) -> None:
        super().__init__(over.system)
        self.game = game
        self._over = over
        self.system.buttons.ignore_ms = DOUBLE_CLICK_MS  # or a double click would skip this screen

    def save(self) -> None:
        self._over.save()


class Initials(_AfterTheGo):
    """NEXT and BACK go through the letters, and OK takes one. OK on the first blank skips them all."""

    name = "initials"
    _taken = ""
    _letter = 0

    def press(self, button: int) -> Mode:
        if button == HELD:  # start them again, or go back to the result
            return Initials(self.game, self._over) if self._taken else self._over
        if button != OK:
            self._letter = (self._letter + (1 if button == NEXT else -1)) % len(LETTERS)
            return self
        self._taken += LETTERS[self._letter]
        self._letter = 0
        if self._taken != LETTERS[0] and len(self._taken) < len(NO_INITIALS):
            return self
        self.game.rules.sign((self._taken + NO_INITIALS)[: len(NO_INITIALS)])
        return Table(self.game, self._over)

    def view(self) -> View:
        words = self.system.words
        letters = list(self._taken) + ["[%s]" % LETTERS[self._letter]] + list(NO_INITIALS)
        view = View(self.game.title(words)[0], words.INITIALS, " ".join(letters[: len(NO_INITIALS)]))
        view.hints = words.YES if self._taken or self._letter else words.SKIP, "A-Z", "Z-A"
        return view


class Table(_AfterTheGo):
    """The best five. NEXT deals again for whoever is next in the queue."""

    name = "table"

    def press(self, button: int) -> Mode:
        if button in (BACK, HELD):
            return self._over
        if button == NEXT:
            game = self.game
            return start(self.system, deal(self.system, type(game), len(game.rules.scores), 0, game.limit_s))
        self.system.saves.forget_game()
        return TO_MENU

    def view(self) -> View:
        view = self.game.pages()[0]
        view.hints = self.system.words.END, self.system.words.AGAIN, ""
        return view
