"""The pins that a board file names, and the level on each."""

from typing import NamedTuple

from operation.config.models import model_of
from operation_tools.locale.words import say
from operation_tools.project import Project
from operation_tools.virtual.board import BUTTONS, VirtualBoard

Switch = int | str  # a contact's number, from 0, or a button's name


class Pin(NamedTuple):
    """One row of the page's table of pins."""

    gpio: int
    name: str
    use: str
    idle: str  # its level when nothing is happening
    switch: Switch | None = None


class Wiring:
    """Its words are in the language that is being spoken when it is made."""

    def __init__(self, project: Project) -> None:
        board = self._board = project.board
        prefix = "GP" if board.is_rp2() else "IO"
        labels = {gpio: name for name, gpio in model_of(board).named_pins().items() if name.startswith("D")}
        self.pins: list[Pin] = []

        def add(gpio: int | None, use: str, idle: str, switch: Switch | None = None) -> None:
            if gpio is not None:
                self.pins.append(Pin(gpio, labels.get(gpio, f"{prefix}{gpio}"), use, idle, switch))

        for i, contact in enumerate(board.contacts):
            add(contact, project.deck.contact_name(i, len(board.contacts)), "1", i)
        for name, gpio in zip(BUTTONS, board.button_pins()):
            add(gpio, say("{name} button", name=name.upper()), str(1 - board.button_down_level), name)
        add(board.tweezers, say("Tweezers' second core"), "0")
        add(board.nose, say("Nose"), str(board.nose_off_level))
        add(board.buzzer, say("Buzzer"), str(board.buzzer_off_level()))
        if board.display:
            add(board.sda, say("Screen data"), "I²C")
            add(board.scl, say("Screen clock"), "I²C")
        self.switches = {pin.switch for pin in self.pins if pin.switch is not None}
        self.buttons = [name for name in BUTTONS if name in self.switches]

    def levels(self, closed: set[Switch], now: VirtualBoard) -> list[str]:
        board, tone_hz = self._board, now.tone_hz

        def level(pin: Pin) -> str:
            if pin.switch in closed and pin.switch in BUTTONS:
                return str(board.button_down_level)
            if pin.switch in closed or pin.gpio == board.tweezers:  # these reach ground by the lead
                return str(int(now.is_lead_open()))
            if pin.gpio == board.nose:
                return str(now.nose ^ board.nose_off_level)
            if pin.gpio == board.buzzer and tone_hz:
                return f"{tone_hz} Hz" if board.plays_tunes() else str(1 - board.buzzer_off_level())
            return pin.idle

        return [level(pin) for pin in self.pins]
