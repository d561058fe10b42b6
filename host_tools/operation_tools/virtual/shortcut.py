"""Does what the menu does, without going through it."""

from operation.modes import Mode
from operation.modes.free import FreePlay
from operation.modes.match import deal, start
from operation.storage.saves import Saves
from operation.system import System
from operation_tools.virtual.board import VirtualBoard


def start_game(system: System, name: str, players: int, first: int, limit_s: int) -> Mode:
    if name == "free":
        return FreePlay(system)
    kind = {kind.name: kind for kind in system.games}[name]
    return start(system, deal(system, kind, players, first, limit_s))


def set_spares(virtual: VirtualBoard, spares: list[int]) -> None:
    """Each seat's spare touches, saved for the next power-on."""
    saves = Saves(virtual.folder, virtual.deck, [], virtual.board.sound, lambda notice, text: None)
    saves.settings["spares"] = spares
    saves.keep_settings()
