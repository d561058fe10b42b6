"""Board and deck files, read as the device reads them."""

from operation.config.board_check import read_board
from operation.config.deck_check import read_deck

CLASSIC = "device/operation/config/classic_deck.py"


def _settings(path):
    values = {}
    with open(path, "rb") as file:
        exec(file.read().decode(), {}, values)
    values.pop("__doc__", None)
    return values


def build(board_name="pico", deck_path=CLASSIC, **changes):
    values = _settings("boards/%s.py" % board_name)
    values.update(changes)
    board, board_faults = read_board(values)
    cards = _settings(deck_path)
    code = cards.get("LANGUAGE", "en")
    deck, deck_faults = read_deck(cards, {code: __import__("operation.words." + code, None, None, ["CODE"])})
    assert not board_faults + deck_faults, [fault.words() for fault in board_faults + deck_faults]
    return board, deck
