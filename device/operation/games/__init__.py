"""One file a game, and the table that lists them. docs/extending.md shows how to write one."""

from operation.games.challenge import Challenge
from operation.games.classic import Classic
from operation.games.game import Game
from operation.games.solo import Solo
from operation.games.virus import Virus
from operation.interfaces import Iterator

GAMES = (Classic, Solo, Virus, Challenge)  # in the menu's order
Game.built_in = GAMES
OWN: dict[str, type[Game]] = {}  # those from hooks.py, by name


def every_game() -> "Iterator[type[Game]]":
    """All that are part of the firmware. A copy of the project may add its own at the end."""
    yield from GAMES


def game_named(name: str) -> type[Game]:
    """Plain `Game` for a name that is not known here, as a real board's own game is not on a computer."""
    for game in every_game():
        if game.name == name:
            return game
    return OWN.get(name, Game)
