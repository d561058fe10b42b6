"""One file a game, and the table that lists them. docs/extending.md shows how to add one."""

from operation.games.challenge import Challenge
from operation.games.classic import Classic
from operation.games.game import Game
from operation.games.solo import Solo
from operation.games.virus import Virus
from operation.interfaces import Iterator

GAMES = (Classic, Solo, Virus, Challenge)  # in the menu's order


def every_game() -> "Iterator[type[Game]]":
    yield from GAMES


def game_named(name: str) -> type[Game]:
    return {game.name: game for game in every_game()}[name]
