"""The games: who tries what, and what it pays. No pins, screens or clocks, and no imports.

Players and cards count from 0 here. A card is its position in the deck.
"""

NOBODY = -1
MOST_SPARES = 3


class Dice:
    """Our own generator, because `random` gives other numbers on MicroPython than on CPython."""

    def __init__(self, seed: int) -> None:
        self.state = seed

    def below(self, limit: int) -> int:
        while True:
            # 128 bits of state: a small one could never deal most orders of the cards.
            for _ in range(2):
                state = (self.state * 0x9E3779B97F4A7C15F39CC0605CEDC835 + 1) & ((1 << 128) - 1)
                self.state = state ^ (state >> 64)
            roll = self.state >> 104
            # The last few rolls would favour the low numbers, so they are thrown again.
            if roll < (1 << 24) // limit * limit:
                return roll % limit

    def shuffled(self, count: int) -> list[int]:
        cards = list(range(count))
        for last in range(count - 1, 0, -1):
            other = self.below(last + 1)
            cards[last], cards[other] = cards[other], cards[last]
        return cards


class Game:
    """What all the games share: a pile whose top card is in play, turns, scores and undo."""

    # The attributes that play changes. They are all that undo and a save need.
    STATE: tuple[str, ...] = ("pile", "scores", "turn")
    by_specialist = False

    def __init__(self, values: list[int], players: int, first: int) -> None:
        self.values = values
        self.pile = list(range(len(values)))
        self.scores = [0] * players
        self.turn = first
        self.spares = [0] * players  # the touches that each player is forgiven in every try
        self.before: dict[str, object] | None = None

    def deal(self, dice: Dice) -> None:
        self.pile = dice.shuffled(len(self.values))

    def card(self) -> int:
        return self.pile[0]

    def player(self) -> int:
        return self.turn

    def value(self) -> int:
        return self.values[self.card()]

    def spares_left(self, touches: int) -> int:
        """After this many touches in the try. Below 0, the try has failed."""
        return self.spares[self.player()] - touches

    def pick_another(self) -> None:
        """The top card goes to the bottom."""
        self.pile.append(self.pile.pop(0))

    def is_over(self) -> bool:
        return not self.pile

    def winners(self) -> list[int]:
        best = max(self.scores)
        return [player for player, score in enumerate(self.scores) if score == best]

    def finish(self, success: bool, took_ms: int = 0) -> None:
        """End the try. A touch, running out of time and giving up are all the same failure."""
        self.before = self.snapshot()
        if success:
            self.scores[self.player()] += self.value()
            self.pile.pop(0)
        self.move_on(success, took_ms)

    def move_on(self, success: bool, took_ms: int) -> None:
        self.turn = (self.turn + 1) % len(self.scores)

    def spend(self, took_ms: int) -> None:
        """A try was called off, neither won nor lost. Only a game with one clock minds how long it took."""

    def undo(self) -> bool:
        """Take back the last result, if there is one."""
        if self.before is None:
            return False
        self.restore(self.before)
        self.before = None
        return True

    def snapshot(self) -> dict[str, object]:
        return {name: _copy(getattr(self, name)) for name in self.STATE}

    def restore(self, snapshot: dict[str, object]) -> None:
        for name in self.STATE:
            setattr(self, name, _copy(snapshot[name]))


class Classic(Game):
    """Doctor and Specialist cards. `turn` stays with whoever drew while the Specialist tries."""

    STATE = Game.STATE + ("holders", "by_specialist")

    def __init__(self, doctor_fees: list[int], specialist_fees: list[int], players: int, first: int) -> None:
        super().__init__(doctor_fees, players, first)
        self.specialist_fees = specialist_fees
        self.holders = [NOBODY] * len(doctor_fees)
        self.by_specialist = False

    def deal(self, dice: Dice) -> None:
        players = len(self.scores)
        cards = dice.shuffled(len(self.holders))
        # Everyone holds equally many; the remainder is out of the game.
        for dealt in range(len(cards) // players * players):
            self.holders[cards[dealt]] = dealt % players
        super().deal(dice)

    def player(self) -> int:
        return self.holders[self.card()] if self.by_specialist else self.turn

    def value(self) -> int:
        return (self.specialist_fees if self.by_specialist else self.values)[self.card()]

    def move_on(self, success: bool, took_ms: int) -> None:
        if not success:
            if not self.by_specialist and self.holders[self.card()] != NOBODY:
                self.by_specialist = True
                return
            self.pile.append(self.pile.pop(0))
        self.by_specialist = False
        super().move_on(success, took_ms)


class Virus(Game):
    """A card stays face up, and passes from player to player, until someone wins it."""


class Solo(Game):
    """Every part out in one clean run. The score is the number of parts that are out."""

    STATE = Game.STATE + ("run_ms", "best_ms", "longest_run")

    def __init__(self, parts: int, best_ms: int | None = None, longest_run: int = 0) -> None:
        super().__init__([1] * parts, 1, 0)
        self.run_ms = 0
        self.best_ms = best_ms
        self.longest_run = longest_run

    def deal(self, dice: Dice) -> None:
        """There are no cards to shuffle: the player picks the order."""

    def spend(self, took_ms: int) -> None:
        self.run_ms += took_ms

    def move_on(self, success: bool, took_ms: int) -> None:
        if not success:
            self.pile = list(range(len(self.values)))
            self.scores = [0]
            self.run_ms = 0
            return
        self.spend(took_ms)
        if self.spares[0]:
            return  # such a run sets no record
        self.longest_run = max(self.longest_run, self.scores[0])
        if self.is_over() and (self.best_ms is None or self.run_ms < self.best_ms):
            self.best_ms = self.run_ms


def _copy(value: object) -> object:
    if isinstance(value, dict):
        return {key: _copy(item) for key, item in value.items()}
    return [_copy(item) for item in value] if isinstance(value, list) else value
