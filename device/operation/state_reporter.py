"""Tells a program on the console how things stand. It is loaded only once that program asks for JSON."""

from operation import rules
from operation.contacts import each
from operation.games import every_game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from operation.app import App
    from operation.games.game import Game
    from operation.interfaces import Event
    from operation.modes import Mode
    from operation.system import System


class StateReporter:
    """Reports `state` and `open`, which docs/events.md describes. They bypass the hooks."""

    def __init__(self) -> None:
        self._mode: "Mode | None" = None
        self._closed_mask = 0

    def step(self, app: "App", is_asked: bool) -> None:
        """Comes after the app's step, so every touch from before the asking has been reported already."""
        system, mode = app.system, app.mode
        # A contact that is buzzing reports no second touch, so it counts as closed until the buzz ends.
        closed_mask = system.contacts.buzzing_mask | system.contacts.stuck_mask
        if self._closed_mask & ~closed_mask:
            system.hardware.report({"event": "open", "contacts": _numbers(self._closed_mask & ~closed_mask)})
        # A try has no time to spare for so long a line.
        if is_asked or (mode is not self._mode and not mode.in_try):
            system.hardware.scanner.expect_pauses(not mode.in_try)
            state = _game_state(mode.game, mode) if mode.game else {}
            if mode.name == "menu":
                state = _kept_table(system)
            state.update(event="state", mode=mode.name, language=system.deck.language)
            state["closed"] = _numbers(closed_mask)
            system.hardware.report(state)
        self._mode, self._closed_mask = mode, closed_mask


def _numbers(mask: int) -> list[int]:
    return [contact + 1 for contact in each(mask)]


def _game_state(game: "Game", mode: "Mode") -> "Event":
    """The game words its own amounts, so a scoreboard needs neither its rules nor its deck."""
    play = game.rules
    state: "Event" = {
        "game": game.name,
        "title": game.title(game.words)[0],
        "limit_s": game.limit_s,
        "scores": list(play.scores),
        "amounts": [game.amount(score) for score in play.scores],
        "one_run": isinstance(play, rules.Solo),
        "in_try": mode.in_try,
        "clock_ms": game.time_ms(mode.try_ms()),
        "best": game.best(),
    }
    if play.is_over():
        state["winners"] = [player + 1 for player in play.winners()]
        return state
    name, player = game.names[play.card()], play.player() + 1
    state.update(event="card", player=player, role="doctor", name=name, value=play.value())
    game.fill_in(state)
    state["worth"] = game.amount(state["value"]) if state["value"] else ""
    return state


def _kept_table(system: "System") -> "Event":
    """Between games: the first table of best scores that has any, for the time limit last played."""
    for kind in every_game():
        if kind.records_file:
            limit_s = system.saves.settings.get(kind.limit_setting, kind.limits_s[0])
            game = kind(system.deck, kind.seats[0], 0, limit_s)
            system.saves.prepare_for(game)
            if game.best():
                return {"best": game.best(), "limit_s": limit_s}
    return {"best": []}
