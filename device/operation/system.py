"""The buttons, contacts, sound, screen and saves of one toy, which the app steps and the modes use."""

from operation.buttons import Buttons
from operation.config.board import Board
from operation.config.deck import Deck
from operation.contacts import Contacts, each
from operation.display.display import Display
from operation.interfaces import Event, Hardware
from operation.storage.saves import Saves
from operation.tunes import TunePlayer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from operation.games.game import Game


class System:
    """Events wait here until the step is over, so that the screen comes first."""

    def __init__(self, board: Board, deck: Deck, hardware: Hardware, games: "list[type[Game]]") -> None:
        self.board = board
        self.deck = deck
        self.words = deck.words
        self.hardware = hardware
        self.games = games
        self.events: list[Event] = []
        fitted_mask = sum(1 << index for index, pin in enumerate(board.button_pins()) if pin is not None)
        self.buttons = Buttons(fitted_mask, hardware.buttons_down())
        self.contacts = Contacts(hardware.scanner, len(board.contacts), board.hold_ms)
        self.tunes = TunePlayer(hardware.scanner)
        self.display = Display(board.display, hardware.bus, fitted_mask)
        self.idle_ms = 0  # since the last press or touch
        self.saves = Saves(hardware.folder, deck, games, board.sound, self.notify)
        hardware.scanner.set_volume(self.saves.settings["sound"])

    def report(self, kind: str, **fields: object) -> Event:
        fields["event"] = kind
        self.events.append(fields)
        return fields

    def notify(self, notice: str, text: str) -> None:
        """`text` goes to the console, and `notice`, if any, stays on the screen until a press."""
        self.report("notice", text=text)
        if notice:
            self.display.add_notice(notice)

    def contact_name(self, mask: int) -> str:
        """The name of the first contact in the mask."""
        return self.deck.contact_name(each(mask)[0], len(self.board.contacts))

    def report_stuck(self, mask: int) -> None:
        for contact in each(mask):
            self.report("stuck", contact=contact + 1, name=self.contact_name(1 << contact))
