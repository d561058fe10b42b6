"""Teams: classic for two teams, in which a Specialist's success also wins the Doctor's fee."""

from operation import rules
from operation.games.classic import Classic


class TeamRules(rules.Classic):
    """Only what a try is worth is different."""

    def value(self) -> int:
        return super().value() + (self.values[self.card()] if self.by_specialist else 0)


class Teams(Classic):
    """All that is not said here is as in classic: the questions, the screens, the money and the save."""

    name = "teams"
    seats = (2,)

    @staticmethod
    def title(words: object) -> tuple[str, str]:
        return "Teams", "Two sides, richer rescues"

    def lay_out(self, players: int, first: int) -> rules.Game:
        cards = self.cards()
        return TeamRules([card[1] for card in cards], [card[2] for card in cards], players, first)
