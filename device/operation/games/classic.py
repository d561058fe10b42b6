"""Classic: Doctor cards from a pile, and a second try for whoever holds the Specialist's."""

from operation import rules
from operation.config.deck import Deck
from operation.display import View
from operation.games.game import Game, require_counts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from operation.interfaces import Event

HANDS_A_PAGE = 6


class Classic(Game):
    """The game in the box."""

    name = "classic"

    @staticmethod
    def title(words: "Any") -> "Any":
        return words.CLASSIC

    def cards(self) -> "list[Any]":
        return [(card.name, card.doctor_fee, card.specialist_fee) for card in self.deck.operations]

    def lay_out(self, players: int, first: int) -> rules.Game:
        cards = self.cards()
        return rules.Classic([card[1] for card in cards], [card[2] for card in cards], players, first)

    def may_decline(self) -> bool:
        return bool(self.rules.by_specialist)

    def hands(self) -> list[tuple[int, int]]:
        """Each Specialist card that was dealt: who holds it, and which it is."""
        return sorted(
            (holder, card) for card, holder in enumerate(self.rules.holders) if holder != rules.NOBODY
        )

    def first_news(self) -> str:
        return super().first_news() if self.hands() else str(self.words.NO_HANDS[0])

    def card_view(self) -> View:
        view = super().card_view()
        view.aside = self.words.SPECIALIST if self.rules.by_specialist else self.words.DOCTOR, view.aside[1]
        return view

    def opening_pages(self) -> list[View]:
        words, hands = self.words, self.hands()
        starts = range(0, len(hands), HANDS_A_PAGE)
        views: list[View] = []
        for start in starts:
            views.append(View(words.HANDS.format(len(views) + 1, len(starts))))
            views[-1].rows = [
                (words.PLAYER_SHORT.format(holder + 1), self.card_name(card), "")
                for holder, card in hands[start : start + HANDS_A_PAGE]
            ]
        return views or [View(words.NO_HANDS[0], detail=words.NO_HANDS[1])]

    def fill_in(self, event: "Event") -> None:
        super().fill_in(event)
        if event["event"] in ("start", "resume"):
            event["specialists"] = {self.names[card]: holder + 1 for holder, card in self.hands()}
        elif event["event"] == "card" and self.rules.by_specialist:
            event["role"] = "specialist"

    @staticmethod
    def describe(event: "Event", deck: Deck) -> str:
        line = Game.describe(event, deck)
        if event["event"] == "card":
            return line
        hands = sorted((player, name) for name, player in event["specialists"].items())
        dealt = ", ".join("P%d %s" % hand for hand in hands)
        return "%s. Specialists: %s" % (line, dealt or "none, as there are fewer cards than players")

    def check(self, players: int) -> None:
        super().check(players)
        require_counts(self.rules.holders, players, least=rules.NOBODY)
        if len(self.rules.holders) != len(self.names) or not isinstance(self.rules.by_specialist, bool):
            raise ValueError
