"""A toy with a maker's files on it."""

from pathlib import Path

from operation_tools.virtual.own_code import OwnCode
from operation_tools.virtual.shortcut import start_game
from toy import Toy

DOCS = Path(__file__).parents[1] / "docs"


class OwnToy(Toy):
    """`texts` are written to the folder, and given as extras. Their errors are the tests' to look at."""

    def __init__(self, folder, texts, game=None, players=2, limit_s=0, **settings):
        super().__init__(**settings)
        self.events.clear()
        self._folder = folder
        self.write(texts)
        self.own = OwnCode({name: folder / name for name in texts}, self)
        self.power_on(game and (lambda system: start_game(system, game, players, 0, limit_s)))
        self.advance(0)

    def write(self, texts):
        for name, text in texts.items():
            (self._folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self._folder / name).write_bytes(text.encode() if isinstance(text, str) else text)

    def traceback(self, error):
        text = super().traceback(error)
        self.errors.clear()
        return text

    def play(self, inputs):
        kinds = super().play(inputs)
        assert "Unexpected error" not in self.notices
        return kinds

    def part(self, name):
        return {part["name"]: part for part in self.own.parts()}[name]

    @property
    def games(self):
        return [kind.name for kind in self.app.system.games]
