"""The pins that a board file names, and the level on each."""

from collections.abc import Set
from typing import NamedTuple

from operation.config.models import model_of
from operation_tools.locale.words import say
from operation_tools.project import Project
from operation_tools.web.toy.inputs import BUTTONS, Switch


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
        fitted = [(name, gpio) for name, gpio in zip(BUTTONS, board.button_pins()) if gpio is not None]
        rows: list[tuple[int | None, str, str, Switch | None]] = [
            *(
                (gpio, project.deck.contact_name(i, len(board.contacts)), "1", Switch("contact", i))
                for i, gpio in enumerate(board.contacts)
            ),
            *(
                (gpio, say("{name} button", name=name.upper()), "1", Switch("button", name))
                for name, gpio in fitted
            ),
            (board.nose, say("Nose"), str(board.nose_off_level), None),
            (board.buzzer, say("Buzzer"), str(board.buzzer_off_level()), None),
        ]
        if board.display:
            rows += [
                (board.sda, say("Screen data"), "I²C", None),
                (board.scl, say("Screen clock"), "I²C", None),
            ]
        prefix = "GP" if board.is_rp2() else "IO"
        named = model_of(board).named_pins().items()
        own_names = {gpio: label for label, gpio in named if label.startswith("D")}
        self.pins = [
            Pin(gpio, own_names.get(gpio, f"{prefix}{gpio}"), use, idle, switch)
            for gpio, use, idle, switch in rows
            if gpio is not None
        ]
        self.buttons = [name for name, _ in fitted]
        self.switches = {pin.switch for pin in self.pins if pin.switch}

    def levels(self, closed: Set[Switch], nose: bool, tone_hz: int) -> list[str]:
        board = self._board

        def level(pin: Pin) -> str:
            if pin.switch:
                return "0" if pin.switch in closed else "1"
            if pin.gpio == board.nose:
                return str(nose ^ board.nose_off_level)
            if pin.gpio == board.buzzer and tone_hz:
                return f"{tone_hz} Hz" if board.plays_tunes() else str(1 - board.buzzer_off_level())
            return pin.idle

        return [level(pin) for pin in self.pins]
