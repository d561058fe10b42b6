"""Classic: Doctor cards from a pile, and a second try for whoever holds the Specialist's."""

from operation.display import View
from operation.games.game import ROWS_PER_PAGE, Game, Rules, card_label, require_counts
from operation.interfaces import Event, Words
from operation.rules import NOBODY
from operation.rules import Classic as ClassicRules


class Classic(Game):
    """The game in the box."""

    name = "classic"
    rules: ClassicRules

    @staticmethod
    def title(words: Words) -> tuple[str, str]:
        return words.CLASSIC

    def cards(self) -> list[tuple[str, int, int]]:
        return [(card.name, card.doctor_fee, card.specialist_fee) for card in self.deck.operations]

    def lay_out(self, players: int, first: int) -> Rules:
        cards = self.cards()
        return ClassicRules([card[1] for card in cards], [card[2] for card in cards], players, first)

    def hands(self) -> list[tuple[int, int]]:
        """Each Specialist card that was dealt: who holds it, and which it is."""
        return sorted((holder, card) for card, holder in enumerate(self.rules.holders) if holder != NOBODY)

    def card_view(self) -> View:
        view = super().card_view()
        view.aside = self.words.SPECIALIST if self.rules.by_specialist else self.words.DOCTOR, view.aside[1]
        if max(self.rules.holders) == NOBODY:
            view.news = self.words.NO_HANDS[0]
        return view

    def opening_pages(self) -> list[View]:
        words, hands = self.words, self.hands()
        if hands and self.deck.has_names(len(self.rules.scores)):
            return self._named_hands(hands)
        starts = range(0, len(hands), ROWS_PER_PAGE)
        views: list[View] = []
        for start in starts:
            views.append(View(words.HANDS.format(len(views) + 1, len(starts))))
            views[-1].rows = [
                (words.PLAYER_SHORT.format(holder + 1), card_label(self.names, card), "")
                for holder, card in hands[start : start + ROWS_PER_PAGE]
            ]
        return views or [View(words.NO_HANDS[0], detail=words.NO_HANDS[1])]

    def _named_hands(self, hands: list[tuple[int, int]]) -> list[View]:
        """A name needs a line of its own, above its cards. A page's first name is its title."""
        views: list[View] = []
        for player in range(len(self.rules.scores)):
            heading = self._heading(self.words.HAND_OF, player)
            rows = [("-", card_label(self.names, card), "") for holder, card in hands if holder == player]
            if views and len(views[-1].rows) + 1 + len(rows) <= ROWS_PER_PAGE:
                views[-1].rows += [("", heading, "")] + rows
                continue
            for start in range(0, len(rows), ROWS_PER_PAGE):
                views.append(View(heading))
                views[-1].rows = rows[start : start + ROWS_PER_PAGE]
        return views

    def fill_in(self, event: Event) -> None:
        super().fill_in(event)
        if event["event"] in ("start", "resume"):
            event["specialists"] = {self.names[card]: holder + 1 for holder, card in self.hands()}
        elif event["event"] == "card" and self.rules.by_specialist:
            event["role"] = "specialist"

    def check(self, players: int) -> None:
        rules = self.rules
        require_counts(rules.holders, players, least=NOBODY)
        if len(rules.holders) != len(self.names) or not isinstance(rules.by_specialist, bool):
            raise ValueError
        if rules.by_specialist and not rules.pile:
            raise ValueError
        super().check(players)  # last, as it asks whose try it is
