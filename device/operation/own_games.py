"""The games that hooks.py lists in GAMES: checks each, and finds which one an error belongs to."""

from operation.games import OWN, every_game
from operation.games.game import Game, Rules
from operation.interfaces import Any, Words
from operation.modes.setup import Setup

_OTHER_SAVES = "game", "settings"
_SAVE_METHODS = "check", "recall", "record", "forget_record", "combined"  # called while a file is being read


class _Failure(Exception):
    """Carries a game, and its own error, past the code that would take it for damage to the save."""


class OwnGames:
    def __init__(self, games: list[type[Game]]) -> None:
        """It keeps the games that work in that list."""
        self._games = games
        self.last_made: type[Game] | None = None  # a game can fail before it is the one being played
        self.playing: object = None  # a game's name, from its start until the menu, so through its `ending`

    def add(self, kind: Any, words: Words) -> None:
        if not (isinstance(kind, type) and issubclass(kind, Game)):
            raise TypeError("list subclasses of Game, with no quotes or (), such as GAMES = [Teams]")
        name, taken = kind.name, ["free"] + [other.name.lower() for other in list(every_game()) + self._games]
        if not (isinstance(name, str) and name.strip()) or name.lower() in taken:
            problem = "another game is called %r" if name and isinstance(name, str) else "its name is %r"
            raise ValueError(
                (problem + '. In its class, write name = "%s"') % (name, _free_name(kind, taken))
            )
        if kind.title == Game.title:
            raise TypeError("it has no title. Give it one, as docs/extending.md shows")
        _require(kind.title(words), str, 2, 'title must return two texts, such as "Teams", "Two sides"')
        _require(kind.questions(words), str, 4, "questions must return four texts")
        _require(kind.seats, int, 0, "seats must list numbers of players, such as (2,) or (2, 3, 4)")
        _require(kind.limits_s, int, 0, "limits_s must list whole seconds, such as (0,) or (0, 60)")
        if kind.records_file in _OTHER_SAVES:
            raise ValueError('records_file is another of the saves. Write records_file = "%s_records"' % name)
        OWN[name] = kind
        self._games.append(self._watched(kind))

    def _watched(self, kind: Any) -> Any:
        """The same game, but it says when it is made, and its own errors are never taken for a bad save's."""

        def make(game: Game, deck: object, players: int, first: int, limit_s: int) -> None:
            self.last_made = type(game)
            try:
                kind.__init__(game, deck, players, first, limit_s)
                _require_state(game.rules)
                if len(game.rules.scores) != players:
                    raise ValueError("lay_out must make rules for %d players, as seats allows" % players)
            except Exception as error:
                if players not in kind.seats:
                    raise  # the save is at fault
                raise _Failure(type(game), error)

        methods = {name: _guarded(getattr(kind, name)) for name in _SAVE_METHODS}
        return type(kind.__name__, (kind,), dict(methods, __init__=make))

    def blame(self, error: BaseException, mode: object) -> tuple[type[Game], BaseException] | None:
        """The game that was in use when the app failed, if it is one of these, and its error."""
        suspects = [mode.kind if isinstance(mode, Setup) else type(getattr(mode, "game", None))]
        suspects += [kind for kind in self._games if kind.name == self.playing]
        kind: Any = ([kind for kind in suspects if kind in self._games] + [self.last_made])[0]
        self.playing = None
        if isinstance(error, _Failure):
            kind, error = error.args
        if kind not in self._games:
            return None
        self._games.remove(kind)
        return kind, error


def _guarded(method: Any) -> Any:
    """Only a ValueError means that the data is bad. Any other error is the game's own."""

    def call(game: Game, *arguments: object, **named: object) -> object:
        try:
            return method(game, *arguments, **named)
        except ValueError:
            raise
        except Exception as error:
            raise _Failure(type(game), error)

    return call


def _require_state(rules: Rules) -> None:
    for parent in type(rules).__bases__ + (Rules,):
        for name in getattr(parent, "STATE", ()):
            if name not in rules.STATE:
                fix = "its rules' STATE lacks %r. Add to the parent's: STATE = rules.%s.STATE + (...)"
                raise ValueError(fix % (name, parent.__name__))


def _free_name(kind: type, taken: list[str]) -> str:
    name = kind.__name__.lower()
    return "my_" + name if name in taken else name


def _require(values: object, kind: type, count: int, fix: str) -> None:
    """A count of 0 is any but none."""
    if not (isinstance(values, (list, tuple, range)) and values and len(values) == (count or len(values))):
        raise TypeError(fix)
    if not all(isinstance(value, kind) for value in values):
        raise TypeError(fix)
