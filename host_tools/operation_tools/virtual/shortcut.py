"""Starts a game without going through the menu."""

from operation.games import game_named
from operation.modes import Mode
from operation.modes.free import FreePlay
from operation.modes.match import deal, start
from operation.system import System


def start_game(system: System, name: str, players: int, first: int, limit_s: int) -> Mode:
    if name == "free":
        return FreePlay(system)
    return start(system, deal(system, game_named(name), players, first, limit_s))
