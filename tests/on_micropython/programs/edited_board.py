"""edited_board.py FOLDER CHIP: checks the folder's board.py as a device does. Prints its faults and pulls."""

import json
import os
import sys

from operation.startup.edited_files import check_board

pulls = {}


class Pin:
    IN, PULL_UP, PULL_DOWN = "in", "up", "down"

    def __init__(self, number, mode, pull):
        assert mode == Pin.IN
        pulls[str(number)] = pull


class Machine:
    Pin = Pin


sys.modules["machine"] = Machine
os.chdir(sys.argv[1])
board, found = check_board(sys.argv[2])
faults = ["{}: {}. {}".format(line, *fault.words()) for _, line, fault in found]
print(json.dumps({"faults": faults, "pulls": pulls, "buzzer": board.buzzer, "sda": board.sda}))
