"""Each event as one readable line. docs/events.md lists them."""

from operation.config.deck import Deck
from operation.games import game_named
from operation.interfaces import Event

_FIXED = {"begin": "Begin!", "menu": "Menu.", "sleep": "Asleep. Press OK to wake.", "wake": "Awake."}
_OUTCOMES = {"success": "success!", "touch": "BUZZ, a touch!", "timeout": "timeout.", "pass": "pass."}


def _listed(numbers: list[int]) -> str:
    return ", ".join(str(number) for number in numbers)


def _start(event: Event) -> str:
    if event["game"] == "free":
        return "Start free play."
    name, players = event["game"], event["players"]
    line = "Start %s for %d players." % (name, players) if players > 1 else "Start %s." % name
    if "specialists" not in event:
        return line
    hands = sorted((player, name) for name, player in event["specialists"].items())
    dealt = ", ".join("P%d %s" % hand for hand in hands)
    return "%s Specialists: %s." % (line, dealt or "none, as there are fewer cards than players")


def _task(event: Event, deck: Deck) -> str:
    name, value = event["name"], event["value"]
    if game_named(event["game"]).on_paths:
        return "push a virus along the %s for %d point%s" % (name, value, "s" * (value != 1))
    return "%s %s" % (event["verb"], name) + (" for " + deck.money(value) if value else "")


def describe(event: Event, deck: Deck) -> str:
    kind = event["event"]
    if kind in _FIXED:
        return _FIXED[kind]
    if kind == "start":
        return _start(event)
    if kind == "card":
        return "Player %d (%s): %s." % (event["player"], event["role"], _task(event, deck))
    if kind == "touch":
        return "Touch on contact %s." % _listed(event["contacts"])
    if kind == "stuck":
        return "Stuck: contact %d (%s) stays closed." % (event["contact"], event["name"])
    if "text" in event:
        return "%s: %s" % ("Wiring" if kind == "wiring" else "Notice", event["text"])
    if kind == "result":
        line = "Player %d, %s: %s" % (event["player"], event["name"], _OUTCOMES[event["outcome"]])
    elif kind == "over":
        line = "Game over: players %s win!" if len(event["winners"]) > 1 else "Game over: player %s wins!"
        line %= _listed(event["winners"])
    else:
        line = "Undo." if kind == "undo" else "Resume %s." % event["game"]
    return "%s Scores: %s." % (line, _listed(event["scores"]))
