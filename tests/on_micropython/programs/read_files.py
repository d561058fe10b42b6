"""read_files.py FOLDER: its board.py and deck.py as the device loads them, or null if it refuses them."""

import json
import os
import sys

from operation.startup.config_files import load_board, load_deck


def read():
    board, found = load_board()
    deck, more = load_deck(board)
    if found or more:
        return None
    return [board.__dict__, [tuple(card) for card in deck.operations], deck.virus_cards, deck.currency]


os.chdir(sys.argv[1])
try:
    print(json.dumps(read()))
except ImportError as error:
    # It has begun to explain a fault, which takes the pins that this MicroPython lacks.
    assert "Pin" in str(error) or "machine" in str(error), error
    print("null")
