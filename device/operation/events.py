"""Each event as one readable line. docs/events.md lists them."""

from operation.config.deck import Deck
from operation.games import game_named
from operation.interfaces import Event

NOTICE = "Notice: "
_FIXED = {"begin": "Begin!", "menu": "Menu.", "sleep": "Asleep. Press OK to wake.", "wake": "Awake."}
_OUTCOMES = {"success": "success!", "touch": "BUZZ, a touch!", "timeout": "timeout.", "pass": "gave up."}
_BEFORE_A_TRY = {"pass": "declined."}


def _listed(numbers: list[int]) -> str:
    return ", ".join(str(number) for number in numbers)


def _who(player: int, deck: Deck, unnamed: str = "Player %d") -> str:
    return deck.players[player - 1] if player <= len(deck.players) else unnamed % player


def _scores(scores: list[int], deck: Deck) -> str:
    if not deck.players:
        return _listed(scores)
    return ", ".join("%s %s" % (_who(seat, deck, "P%d"), score) for seat, score in enumerate(scores, 1))


def _winners(winners: list[int], deck: Deck) -> str:
    if deck.players:
        who = ", ".join(_who(player, deck, "player %d") for player in winners)
    else:
        who = ("players " if len(winners) > 1 else "player ") + _listed(winners)
    return who + (" win!" if len(winners) > 1 else " wins!")


def _start(event: Event, deck: Deck) -> str:
    if event["game"] == "free":
        return "Start free play."
    name, players = event["game"], event["players"]
    line = "Start %s for %d players." % (name, players) if players > 1 else "Start %s." % name
    if "specialists" not in event:
        return line
    hands = sorted((player, name) for name, player in event["specialists"].items())
    dealt = ", ".join("%s %s" % (_who(player, deck, "P%d"), name) for player, name in hands)
    return "%s Specialists: %s." % (line, dealt or "none, as there are fewer cards than players")


def _task(event: Event, deck: Deck) -> str:
    name, value = event["name"], event["value"]
    if game_named(event["game"]).on_paths:
        return "push a virus along the %s for %d point%s" % (name, value, "s" * (value != 1))
    return "%s %s" % (event["verb"], name) + (" for " + deck.money(value) if value else "")


def describe(event: Event, deck: Deck, outcomes: dict[str, str] = _OUTCOMES) -> str:
    kind = event["event"]
    if kind in _FIXED:
        return _FIXED[kind]
    if kind == "start":
        return _start(event, deck)
    if kind == "card":
        return "%s (%s): %s." % (_who(event["player"], deck), event["role"], _task(event, deck))
    if kind == "touch":
        return "Touch on contact %s." % _listed(event["contacts"])
    if kind == "spare":
        return "%s used a spare touch: %d left." % (_who(event["player"], deck), event["left"])
    if kind == "tweezers":
        return (
            "Tweezers: the lead is connected."
            if event["connected"]
            else "Tweezers: the lead is out or broken."
        )
    if kind == "tune":
        return "Tune."  # a hook may play one in a try, which has no time to spell its notes
    if kind == "stuck":
        return "Stuck: contact %d (%s) stays closed." % (event["contact"], event["name"])
    if "text" in event:
        return ("Wiring: " if kind == "wiring" else NOTICE) + str(event["text"])
    if kind == "result":
        line = "%s, %s: %s" % (_who(event["player"], deck), event["name"], outcomes[event["outcome"]])
    elif kind == "over":
        line = "Game over: " + _winners(event["winners"], deck)
    else:
        line = "Undo." if kind == "undo" else "Resume %s." % event["game"]
    return "%s Scores: %s." % (line, _scores(event["scores"], deck))


class Narrator:
    """Describes a game's events in order, and so can tell a Specialist who declines from one who gives up."""

    def __init__(self, deck: Deck) -> None:
        self._deck = deck
        self._is_announced = False  # a card is, and its try has not begun

    def describe(self, event: Event) -> str:
        if event["event"] in ("card", "begin"):
            self._is_announced = event["event"] == "card"
        return describe(event, self._deck, _BEFORE_A_TRY if self._is_announced else _OUTCOMES)
