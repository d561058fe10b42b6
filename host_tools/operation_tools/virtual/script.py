"""The inputs that `operation sim` takes, one a line."""

from operation.config.setting_reader import whole_number
from operation_tools.virtual.board import BUTTONS, VirtualBoard

VALID = "ok, next, back, menu, touch N, hold N, release N, unplug, plug, wait MS, screen, cut"
INPUT_MS = 600
TAP_MS = 50
HELD_MS = 540
LONGEST_WAIT_MS = 24 * 60 * 60 * 1000


class BadInput(Exception):
    """Its argument says what is wrong with the line."""


def parse(line: str, virtual: VirtualBoard) -> tuple[str, int] | None:
    """The input and its number, or None for a blank line or a # comment."""
    words = line.split("#")[0].lower().split()
    if not words:
        return None
    word = words[0]
    number = whole_number(words[1]) if len(words) == 2 else None
    if word in ("touch", "hold", "release"):
        edges = len(virtual.deck.operations)
        if number is None or not 1 <= number <= edges:
            raise BadInput("%s needs a contact from 1 to %d" % (word, edges))
    elif word == "wait":
        if number is None or not 0 <= number <= LONGEST_WAIT_MS:
            raise BadInput("wait needs whole milliseconds, from 0 to %d" % LONGEST_WAIT_MS)
    elif word not in BUTTONS + ("menu", "screen", "cut", "unplug", "plug") or len(words) > 1:
        raise BadInput("that is not an input")
    elif word in ("unplug", "plug") and virtual.board.tweezers is None:
        raise BadInput("%s needs TWEEZERS in the board file, set to the pin that checks the lead" % word)
    return word, number or 0


def perform(virtual: VirtualBoard, word: str, number: int = 0) -> None:
    spent_ms = 0
    if word in BUTTONS or word == "menu":
        button, spent_ms = (_holdable(virtual), HELD_MS) if word == "menu" else (word, TAP_MS)
        virtual.set_button(button, True)
        virtual.advance(0)
        virtual.advance(spent_ms)
        virtual.set_button(button, False)
    elif word == "touch":
        was_held = virtual.is_closed(number - 1)
        virtual.set_contact(number - 1, True)
        virtual.advance(0)
        virtual.set_contact(number - 1, was_held)
    elif word in ("hold", "release"):
        virtual.set_contact(number - 1, word == "hold")
    elif word in ("unplug", "plug"):
        virtual.set_lead(word == "plug")
    elif word == "cut":
        virtual.power_on()
    if word != "screen":
        virtual.advance(number if word == "wait" else INPUT_MS - spent_ms)


def _holdable(virtual: VirtualBoard) -> str:
    """BACK, or on a build with fewer buttons the last that it has."""
    fitted = [name for name, pin in zip(BUTTONS, virtual.board.button_pins()) if pin is not None]
    return (fitted or BUTTONS)[-1]
