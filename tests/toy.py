"""The firmware on virtual hardware, for tests that read like play."""

from functools import cache

import pytest

from operation.config.board_check import read_board
from operation.config.deck import Deck
from operation.display import font
from operation.display.canvas import WIDTH
from operation_tools.project import inspect, locate
from operation_tools.project.literals import read_settings
from operation_tools.virtual import VirtualBoard, script
from operation_tools.virtual.shortcut import set_spares, start_game


def sweep(*values):
    """A test's parameters that only the full sweep tries."""
    return pytest.param(*values, marks=pytest.mark.sweep)


@cache
def _board_settings(name):
    return read_settings(locate(name, None)[0]).values


@cache
def _classic_deck():
    return inspect("pico-plate", None).deck


class Toy(VirtualBoard):
    def __init__(
        self,
        game=None,
        players=2,
        first=1,
        limit_s=0,
        seed=1,
        board="pico",
        deck=None,
        files=(),
        names=(),
        spares=(),
        **settings,
    ):
        wiring, faults = read_board(_board_settings(board) | settings)
        assert not faults
        self.events = []
        cards = inspect("pico-plate", deck).deck if deck else _classic_deck()
        if names:
            cards = Deck(cards.operations, cards.virus_cards, cards.currency, cards.words, names)
        super().__init__(wiring, cards, self.events.append, seed)
        self.files.update(files)
        if spares:
            set_spares(self, list(spares))
        players = 1 if game in ("solo", "challenge") else players
        self.power_on(game and (lambda system: start_game(system, game, players, first - 1, limit_s)))

    def play(self, inputs):
        """Inputs as `operation sim` takes them, between commas. Returns the kinds of event they caused."""
        before = len(self.events)
        for line in filter(str.strip, inputs.split(",")):
            script.perform(self, *script.parse(line, self))
        assert not self.errors
        return [event["event"] for event in self.events[before:]]

    def succeed(self, times=1):
        return self.play("ok, ok," * times)

    def fail(self):
        return self.play("ok, touch 1")

    def all(self, kind):
        return [event for event in self.events if event["event"] == kind]

    def last(self, kind):
        return self.all(kind)[-1]

    @property
    def card(self):
        card = self.last("card")
        return card["player"], card["role"], card["name"], card["value"]

    @property
    def scores(self):
        return [event for event in self.events if "scores" in event][-1]["scores"]

    @property
    def notices(self):
        return "\n".join(event["text"] for event in self.events if "text" in event)

    def shows(self, text):
        """Whether the text is on the screen just now, in any size."""
        if self.screen_kind == "lcd":
            return any(text in line for line in self.screen_lines)
        return is_drawn(text, self.screen)


def is_drawn(text, pixels):
    """Whether an OLED's pixels have the text: narrow or wide, and short or tall."""
    pages = [pixels[start : start + WIDTH] for start in range(0, len(pixels), WIDTH)]
    narrow = font.render(text)
    for columns in (narrow, bytes(column for column in narrow for _ in range(2))):
        tall = [sum(3 << 2 * y for y in range(8) if column >> y & 1) for column in columns]
        top, bottom = bytes(column & 255 for column in tall), bytes(column >> 8 for column in tall)
        if any(columns in page for page in pages):
            return True
        if any(top in upper and bottom in lower for upper, lower in zip(pages, pages[1:])):
            return True
    return False
