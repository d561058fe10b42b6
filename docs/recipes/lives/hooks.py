from operation import rules
from operation.display import View
from operation.games.game import Game

LIVES = 3


class LivesRules(rules.Game):
    STATE = rules.Game.STATE + ("lives",)  # so that undo and the save keep them

    def __init__(self, values: list[int], players: int, first: int) -> None:
        super().__init__(values, players, first)
        self.lives = [LIVES] * players

    def move_on(self, success: bool, took_ms: int) -> None:
        if not success:
            self.lives[self.turn] -= 1
        super().move_on(success, took_ms)
        while any(self.lives) and not self.lives[self.turn]:
            super().move_on(success, took_ms)  # past a player who is out

    def is_over(self) -> bool:
        return not self.pile or not any(self.lives)


class Lives(Game):
    name = "lives"

    @staticmethod
    def title(words: object) -> tuple[str, str]:
        return "Lives", "Three slips and you are out"

    def lay_out(self, players: int, first: int) -> rules.Game:
        return LivesRules([card[1] for card in self.cards()], players, first)

    def card_view(self) -> View:
        view = super().card_view()
        fee, lives = view.aside[1], self.rules.lives[self.rules.player()]
        view.aside = fee, f"Lives {lives}"  # a small screen shows only the second
        return view


GAMES = [Lives]
