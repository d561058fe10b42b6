"""stored_checks.py FOLDER: loads a build's board and deck, and says whether that needed the checks."""

import json
import os
import sys

from operation.startup import config_files

sys.modules["machine"] = type("machine", (), {"Pin": None})  # only a faulty file's pins are touched
os.chdir(sys.argv[1])
board, board_faults = config_files.load_board()
deck, deck_faults = config_files.load_deck(board)
outcome = {
    "checked": [name for name in ("board", "deck") if "operation.config.%s_check" % name in sys.modules],
    "has_words": "operation.config.fault" in sys.modules,
    "faults": [fault.words()[0] for _, _, fault in board_faults + deck_faults],
    "board": board.__dict__,
    "newer": [board.tweezers, board.buttons_to, board.button_down_level, list(deck.players)],
    "deck": [[list(card) for card in deck.operations], deck.virus_cards, deck.currency, deck.players],
}
print(json.dumps(outcome))
