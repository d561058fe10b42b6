"""Virus: push each one along its path to the stomach, for points."""

from operation.display import View
from operation.games.game import Game, Rules
from operation.interfaces import Card, Event, Sequence, Words
from operation.rules import Virus as VirusRules


class Virus(Game):
    """It has its own cards, and its own board."""

    name = "virus"
    on_paths = True

    @staticmethod
    def title(words: Words) -> tuple[str, str]:
        return words.VIRUS

    @staticmethod
    def questions(words: Words) -> tuple[str, str, str, str]:
        return words.HOW_MANY, words.WHO_FIRST, words.HOW_LONG, words.YOUNGEST

    def cards(self) -> "Sequence[Card]":
        return self.deck.virus_cards

    def lay_out(self, players: int, first: int) -> Rules:
        return VirusRules([card[1] for card in self.cards()], players, first)

    def amount(self, value: int) -> str:
        return self.deck.count(value, self.words.POINTS)

    def fill_in(self, event: Event) -> None:
        if event["event"] == "card":
            event["verb"] = "push"

    def card_view(self) -> View:
        view = super().card_view()
        view.lead = self.words.PUSH
        return view

    def try_view(self) -> View:
        view = super().try_view()
        view.hints = self.words.DONE, "", ""
        return view

    def _listed_score(self, score: int) -> str:
        """A bare number, so that twelve of them fit."""
        return self.deck.number(score)
