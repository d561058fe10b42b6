"""Adds the firmware's events up into what the page shows, so that a reloaded page has missed nothing."""

from dataclasses import asdict, dataclass, field, replace
from typing import Any

from operation.config.deck import Deck
from operation.games import game_named
from operation.games.game import Game
from operation.storage import same_deck


@dataclass(frozen=True)
class Card:
    """The try that is announced or running."""

    name: str
    player: int
    role: str
    title: str
    worth: str


@dataclass(frozen=True)
class Standing:
    """How the game stands."""

    phase: str = "menu"  # or "wiring", "free", "announced", "running", "over"
    title: str = ""
    is_run: bool = False  # the parts come out in any order, and one failure puts them all back
    has_paths: bool = False
    deck_id: str = ""  # for a game with paths: the same in every language
    card: Card | None = None
    scores: list[str] = field(default_factory=list)
    specialists: list[tuple[str, int]] = field(default_factory=list)
    done: list[str] = field(default_factory=list)
    winners: list[int] = field(default_factory=list)
    news: str | None = None  # the last outcome, or "undo"


class Scoreboard:
    """It goes by events alone, and asks the game that they name how to word its amounts."""

    _game: Game

    def __init__(self, deck: Deck) -> None:
        self._deck = deck
        self.standing = Standing()

    def as_json(self) -> dict[str, Any]:
        return asdict(self.standing)

    def hear(self, event: dict[str, Any]) -> bool:
        """False for an event that is not about the game."""
        now = self.standing
        match event["event"]:
            case "menu":
                now = Standing()
            case "wiring" if now.phase != "wiring":
                now = Standing("wiring")
            case "start" if not event["players"]:
                now = Standing("free")
            case "start" | "resume":
                now = self._lay_out(event)
                event = {"scores": [0] * event["players"]} | event
            case "card":
                now = replace(now, phase="announced", card=self._card(event), winners=[])
            case "begin":
                now = replace(now, phase="running", news=None)
            case "result":
                now = replace(now, news=event["outcome"])
            case "undo":
                now = replace(now, news="undo")
            case "over":
                now = replace(now, phase="over", card=None, winners=list(event["winners"]))
            case _:
                return False
        if "scores" in event:
            now = replace(now, scores=[self._game.amount(score) for score in event["scores"]])
        # In the order that they came out, so that nothing moves about in the tray.
        done = event.get("done", now.done)
        self.standing = replace(now, done=sorted(done, key=[*now.done, *done].index))
        return True

    def _lay_out(self, event: dict[str, Any]) -> Standing:
        game = self._game = game_named(event["game"])(self._deck, event["players"], 0, event["limit_s"])
        title, _ = game.title(self._deck.words)
        specialists = list(event.get("specialists", {}).items())
        deck_id = min(same_deck.ids_of(game)) if game.on_paths else ""
        return Standing("announced", title, game.any_order, game.on_paths, deck_id, specialists=specialists)

    def _card(self, event: dict[str, Any]) -> Card:
        title = next((o.title for o in self._deck.operations if o.name == event["name"]), "")
        worth = "" if self._game.any_order else self._game.amount(event["value"])
        return Card(event["name"], event["player"], event["role"], title, worth)
