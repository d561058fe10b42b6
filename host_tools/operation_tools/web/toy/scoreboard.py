"""Adds a board's events up into what the page shows, so that a reloaded page has missed nothing."""

from dataclasses import dataclass, field, replace

from operation.games.game import Game
from operation.storage import same_deck
from operation_tools.web import Json


@dataclass
class Card:
    """The try that is announced or running."""

    name: str
    player: int
    role: str
    worth: str
    title: str = ""  # its Specialist's


@dataclass
class Standing:
    """How the game stands."""

    phase: str = "menu"  # or "wiring", "free", "announced", "running", "over"
    title: str = ""
    one_run: bool = False  # one failure puts every part back
    counts_down: bool = False  # its clock shows the time left
    has_paths: bool = False
    deck_id: str = ""  # for a game with paths: the same in every language
    card: Card | None = None
    choices: list[str] = field(default_factory=list)  # the cards that NEXT goes round, if the player picks
    scores: list[str] = field(default_factory=list)
    names: list[str] = field(default_factory=list)  # of the first seats
    spares: int = 0  # the spare touches that the player in play has for each try
    spares_left: int = 0
    specialists: list[tuple[str, int]] = field(default_factory=list)
    done: list[str] = field(default_factory=list)
    winners: list[int] = field(default_factory=list)
    news: str | None = None  # the last outcome, "decline" or "undo"


class Scoreboard:
    """For the virtual board or a real one. The board words the scores, so a maker's own game shows too."""

    def __init__(self) -> None:
        self.standing = Standing()

    def hear(self, event: Json) -> bool:
        """False for an event that is not about the game. docs/events.md lists them all."""
        now = self.standing
        match event:
            case {"event": "state", "game": _}:
                self._read_state(event)
            case {"event": "menu" | "state"}:
                self.standing = Standing()
            case {"event": "wiring"} if now.phase != "wiring":
                self.standing = Standing("wiring")
            case {"event": "start", "players": 0}:
                self.standing = Standing("free")
            case {"event": "start" | "resume"}:
                self.standing = Standing(specialists=list(event.get("specialists", {}).items()))
            case {"event": "card" | "over", "done": done}:
                # In the order that they came out, so that nothing moves about in the tray.
                now.done = sorted(done, key=[*now.done, *done].index)
            case {"event": "begin"} if now.card:
                now.phase, now.news = "running", None
            case {"event": "result", "outcome": "success" | "touch" | "timeout" | "pass" as outcome}:
                now.news = "decline" if outcome == "pass" and now.phase == "announced" else outcome
            case {"event": "spare", "left": int(left)}:
                now.spares_left = left
            case {"event": "undo"}:
                now.news = "undo"
            case _:
                return False
        return True

    def _read_state(self, state: Json) -> None:
        """If a field was garbled on the cable, this raises an error and changes nothing."""
        card, phase, spares = None, "over", 0
        if "winners" not in state:
            card = Card(str(state["name"]), int(state["player"]), str(state["role"]), str(state["worth"]))
            phase = "running" if state["in_try"] else "announced"
            spares = int(dict(enumerate(state.get("spares", []), 1)).get(card.player, 0))
        self.standing = replace(
            self.standing,
            phase=phase,
            title=str(state["title"]),
            one_run=bool(state.get("one_run")),
            counts_down=bool(state["limit_s"]) and not state.get("one_run"),  # a run is timed upwards
            card=card,
            scores=list(map(str, state["amounts"])),
            names=list(map(str, state.get("names", []))),
            spares=spares,
            spares_left=int(state.get("spares_left", spares)),
            winners=list(map(int, state.get("winners", []))),
        )

    def add_details(self, game: Game) -> None:
        """What the events leave out. Only the virtual board's game is at hand to ask."""
        now = self.standing
        now.has_paths = game.on_paths
        now.deck_id = min(same_deck.ids_of(game)) if game.on_paths else ""
        now.choices = []
        if now.card and now.card.role == "specialist":  # who must try this card, or decline it
            now.card.title = next((o.title for o in game.deck.operations if o.name == now.card.name), "")
        elif game.any_order:
            cards = game.cards()
            now.choices = [cards[card][0] for card in game.rules.pile]
