"""Runs and checks a board.py or deck.py that someone has edited on the device."""

from operation.config.board import Board
from operation.config.setting_reader import Fault

TYPE_CHECKING = False
if TYPE_CHECKING:
    from operation.config.deck import Deck

    # A fault, with its file's name and the line that it is on.
    Found = tuple[str, int, Fault]


def check_board(chip: str | None) -> "tuple[Board, list[Found]]":
    """`chip` is the one that this is running on, if it is on one."""
    from operation.config.board_check import read_board

    values, lines, found = _read("board.py")
    board, faults = read_board(values)
    chip = chip or board.chip
    if found or faults or chip != board.chip:
        from operation.startup.config_faults import salvage

        board, faults = salvage(board, faults, values, lines, chip)
    return board, found or _located("board.py", lines, faults)


def check_deck(board: Board) -> "tuple[Deck, list[Found]]":
    from operation.config.deck_check import misfit, read_deck
    from operation.words import chosen

    values, lines, found = _read("deck.py")
    deck, faults = read_deck(values, {chosen.CODE: chosen})
    found = found or _located("deck.py", lines, faults)
    fault = misfit(board, deck)
    if fault and not found:
        found = _located("board.py", _read("board.py")[1], [fault])
    return deck, found


def _read(name: str) -> "tuple[dict[str, object], list[str], list[Found]]":
    try:
        with open(name) as file:
            text = file.read().replace("\ufeff", "")
    except (OSError, UnicodeError, MemoryError):
        return (
            {},
            [],
            [(name, 1, Fault("", "the file is missing, huge or not UTF-8 text", "run `operation flash`"))],
        )
    values: dict[str, object] = {}
    found = []
    try:
        exec(text, {}, values)
    except Exception as error:
        from operation.startup.config_faults import diagnose

        found.append(diagnose(name, text, error, values))
    values.pop("__doc__", None)
    if ".000" in text:  # a number that may be meant as thousands
        from operation.config.thousands import keep_as_text

        keep_as_text(values, text)
    lines = text.split("\n")
    return values, lines, found or _repeats(name, lines, values)


def _names(lines: list[str]) -> list[str]:
    """What each line sets. Nothing is set inside a long string."""
    names, in_string = [], False
    for line in lines:
        names.append(line.split("=")[0].rstrip() if "=" in line and not in_string else "")
        code = line if in_string else line.split("#")[0]
        in_string ^= (code.count('"""') + code.count("'''")) % 2 == 1
    return names


def _repeats(name: str, lines: list[str], values: dict[str, object]) -> "list[Found]":
    """Python lets the last one win, which may not be the line that was meant."""
    settings, found = _names(lines), []
    for number, setting in enumerate(settings, 1):
        if setting in values and settings.index(setting) + 1 < number:
            cause = "%s is set twice, here and on line %d" % (setting, settings.index(setting) + 1)
            found.append((name, number, Fault(setting, cause, "keep only one of them")))
    return found


def _located(name: str, lines: list[str], faults: "list[Fault]") -> "list[Found]":
    settings = _names(lines) if faults else []
    return [
        (name, settings.index(fault.setting) + 1 if fault.setting in settings else 1, fault)
        for fault in faults
    ]
