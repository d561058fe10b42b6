"""Tells a program on the console how things stand. It is imported only once that program asks for JSON."""

from operation.app import App
from operation.contacts import numbers
from operation.games.game import Game
from operation.interfaces import Event
from operation.modes import Mode
from operation.rules import Solo
from operation.system import System


class StateReporter:
    """Reports `state` and `open`, which docs/events.md describes. They bypass the hooks."""

    def __init__(self) -> None:
        self._mode: Mode | None = None
        self._closed_mask = 0

    def step(self, app: App, is_asked: bool) -> None:
        """Comes after the app's step, so every touch from before the asking has been reported already."""
        system, mode = app.system, app.mode
        # A contact that is buzzing reports no second touch, so it counts as closed until the buzz ends.
        closed_mask = system.contacts.buzzing_mask | system.contacts.stuck_mask
        if self._closed_mask & ~closed_mask:
            opened = numbers(self._closed_mask & ~closed_mask)
            system.hardware.report({"event": "open", "contacts": opened})
        # A try has no time to spare for so long a line.
        if is_asked or (mode is not self._mode and not mode.in_try):
            app.expect_pauses()
            state = _game_state(mode.game, mode) if mode.game else {}
            if mode.name == "menu":
                state = _kept_table(system)
            state.update(event="state", mode=mode.name, language=system.deck.language)
            state["closed"] = numbers(closed_mask)
            if system.hardware.is_lead_open():
                state["lead_open"] = True
            system.hardware.report(state)
        self._mode, self._closed_mask = mode, closed_mask


def _game_state(game: Game, mode: Mode) -> Event:
    """The game words its own amounts, so a scoreboard needs neither its rules nor its deck."""
    rules = game.rules
    state: Event = {
        "game": game.name,
        "title": game.title(game.words)[0],
        "limit_s": game.limit_s,
        "scores": list(rules.scores),
        "names": game.deck.players[: len(rules.scores)],
        "spares": list(rules.spares),
        "amounts": [game.amount(score) for score in rules.scores],
        "one_run": isinstance(rules, Solo),
        "in_try": mode.in_try,
        "clock_ms": game.time_ms(mode.try_ms),
        "best": game.best(),
    }
    if rules.is_over():
        state["winners"] = [player + 1 for player in rules.winners()]
        return state
    name, player = game.names[rules.card()], rules.player() + 1
    state.update(event="card", player=player, role="doctor", name=name, value=rules.value())
    game.fill_in(state)
    state["spares_left"] = rules.spares_left(mode.touches)
    state["worth"] = game.amount(state["value"]) if state["value"] else ""
    return state


def _kept_table(system: System) -> Event:
    """Between games: the first table of best scores that has any, for the time limit last played."""
    for kind in system.saves.games_with_records:
        limit_s = system.saves.settings.get(kind.limit_setting, kind.limits_s[0])
        game = kind(system.deck, kind.seats[0], 0, limit_s)
        system.saves.give_record(game)
        if game.best():
            return {"best": game.best(), "limit_s": limit_s}
    return {"best": []}
