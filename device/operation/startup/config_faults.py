"""Says what is wrong with a board or deck file: on the console, and on the screen if it can be driven."""

import json
import time

from machine import Pin

from operation.config.board import Board
from operation.config.board_check import BUZZER_KINDS, SETTINGS, read_board
from operation.config.chips import CHIPS
from operation.config.fault import Fault, Kind
from operation.config.models import MODELS
from operation.config.pin_reader import PinReader
from operation.config.setting_reader import Reader
from operation.display.display import LOOK_EVERY_MS
from operation.display.kinds import open_screen
from operation.interfaces import Any, Bus, Callable, Iterator
from operation.modes.bad_file import BadDeck, fault_view
from operation.startup import tracebacks
from operation.storage.error_log import line_in
from operation.words import chosen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from operation.startup.edited_files import Found
    from operation.system import System

CURLY_QUOTES = Kind("curly quotes are not quotes to Python", 'type straight ones (")')
NOT_PYTHON = Kind("{type}: {error}", "check the commas, quotes and brackets here and on the line before")
WRONG_CHIP = Kind("this board's chip is an {chip}", 'write CHIP = "{chip}", and check MODEL and the pins')
UNKNOWN_CHIP = Kind(WRONG_CHIP.cause, "use a board that is supported")


def _line_by_line(lines: list[str]) -> "Iterator[tuple[str, object]]":
    """Each setting that can be read by itself: enough to find the screen, and to silence the buzzer."""
    for line in lines:
        values: dict[str, object] = {}
        try:
            exec(line.strip(), {}, values)
        except Exception:
            continue
        yield from values.items()


def diagnose(name: str, lines: list[str], error: Exception, values: dict[str, object]) -> "Found":
    """Names the line that `error` came from, and saves what it can of the other lines into `values`."""
    values.update(_line_by_line(lines))
    number = line_in("<string>", tracebacks.text_of(error)) or 1
    if any(quote in "".join(lines[number - 1 : number]).split("#")[0] for quote in "“”‘"):
        return name, number, Fault(CURLY_QUOTES)
    return name, number, Fault(NOT_PYTHON, type=type(error).__name__, error=str(error))


def salvage(
    board: Board, faults: list[Fault], values: dict[str, object], lines: list[str], chip: str
) -> tuple[Board, list[Fault]]:
    """What can still be used, on this chip, of the `board` that a faulty file gave; and the file's faults."""
    flashed = _as_flashed(chip)
    if board.chip != chip:  # the scanners would write to another chip's registers
        kind = WRONG_CHIP if chip in CHIPS else UNKNOWN_CHIP
        faults = [Fault(kind, "CHIP" if "CHIP" in values else "MODEL", chip=chip)]
    if any(fault.setting in ("CHIP", "MODEL") for fault in faults):
        # Its pins have not been read for this board yet.
        named = MODELS.get(str(values.get("MODEL")))
        model = values["MODEL"] if named and named.chip == chip else flashed.get("model")
        board = read_board(dict(values, CHIP=chip, MODEL=model))[0]
    # A faulty file may be wrong about which level is silence, so its outputs are not driven at all.
    board.nose = board.buzzer = None
    if board.chip == chip:
        _silence(board, list(_line_by_line(lines)), flashed.get("buzzer"))
    return board, faults


def _as_flashed(chip: str) -> "dict[str, Any]":
    """The board that was installed, before its file was edited. Empty if that is not known."""
    try:
        with open("operation/board.json") as file:
            values = json.loads(file.read())[1]
    except (OSError, ValueError):
        return {}
    return dict(values) if values["chip"] == chip else {}


def _silence(board: Board, settings: list[tuple[str, object]], flashed_pin: int | None) -> None:
    """An RP2 pin starts pulled down, which sounds an active-low buzzer. Frees every pin that may have one."""
    kinds = [value for name, value in settings if name == "BUZZER_KIND"]
    pull = None
    if len(kinds) == 1 and kinds[0] in BUZZER_KINDS:
        pull = Pin.PULL_UP if kinds[0] == "active-low" else Pin.PULL_DOWN
    named = [value for name, value in settings if name == "BUZZER" or name not in SETTINGS]
    pins = PinReader(Reader({}, ()), board)
    for pin in map(pins.number, named + [flashed_pin]):
        if pin is not None and pins.suits("BUZZER", pin, "output"):
            Pin(pin, Pin.IN, pull)  # type: ignore[arg-type]


def bad_board(board: Board, faults: "list[Found]", bus: "Bus | None", may_stay: bool = True) -> None:
    """With no pins to trust, all we can do is say so. On a small screen, that lasts until Ctrl-C."""
    _print(faults)
    if bus and board.display:
        screen = open_screen(bus, board.display)
        screen.connect()
        screen.show(screen.draw(fault_view(chosen, *faults[0]), None, False))
        while may_stay and screen.address and screen.step(LOOK_EVERY_MS):
            time.sleep_ms(LOOK_EVERY_MS)


def bad_deck(faults: "list[Found]") -> "Callable[[System], BadDeck]":
    """The mode to run in place of the game."""
    _print(faults)
    return lambda system: BadDeck(system, faults[0])


def _print(faults: "list[Found]") -> None:
    for name, line, fault in faults:
        print("{}:{}: error: {}. Fix: {}.".format(name, line, *fault.words()))
