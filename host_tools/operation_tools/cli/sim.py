"""`operation sim`."""

import io
import json
import sys
from contextlib import redirect_stderr, redirect_stdout
from copy import deepcopy
from pathlib import Path
from typing import Any, TextIO

import click

from operation.config.setting_reader import whole_number
from operation.events import Narrator, describe
from operation.games.game import MOST_PLAYERS, Game
from operation.modes import Mode
from operation.modes.free import FreePlay
from operation.rules import MOST_SPARES
from operation.storage import error_log
from operation.system import System
from operation_tools.cli import options, terminal
from operation_tools.errors import Problem, utf8_text
from operation_tools.firmware.extras import checked_extras
from operation_tools.project import load
from operation_tools.virtual import VirtualBoard, script
from operation_tools.virtual.own_code import OwnCode
from operation_tools.virtual.shortcut import set_spares, start_game


@click.command()
@options.board_option
@options.deck_option
@click.option(
    "--game", metavar="NAME", help="Skip the menu: classic, solo, virus, challenge, free, or your own."
)
@click.option("--players", type=click.IntRange(1, MOST_PLAYERS), metavar="N", help="2 to 12; 2 if left out.")
@click.option("--first", type=click.IntRange(1, MOST_PLAYERS), metavar="P", help="Who goes first.")
@click.option(
    "--limit", type=click.IntRange(0, 999), metavar="SECONDS", help="The game's time limit; 0 is none."
)
@click.option("--spare", metavar="N,N,...", help="Each player's spare touches a try, 0 to 3, such as 0,2,0.")
@click.option("--seed", type=int, metavar="N", help="The same seed deals the same cards.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")
@options.extra_option
def sim(
    board: str,
    deck: str | None,
    game: str | None,
    players: int | None,
    first: int | None,
    limit: int | None,
    spare: str | None,
    seed: int | None,
    as_json: bool,
    extras: tuple[Path, ...],
) -> None:
    """Run the firmware on virtual hardware: play at the terminal, or pipe in a script.

    One input a line: ok, next, back, menu, touch N, hold N, release N, unplug, plug, wait MS, screen, cut.
    """
    project, game = load(board, deck), game and game.lower()
    if game in (None, "free") and (players, first, limit) != (None, None, None):
        raise Problem(
            "--players, --first and --limit need a game with turns.", "Add --game classic or --game virus."
        )
    if game not in (None, "free") and project.board.button_ok is None:
        raise Problem(f"{project.board_path.name} has no OK button.", "Add BUTTON_OK, or use --game free.")
    spares = _spares(spare, game) if spare is not None else []

    # The firmware would take a closed pipe, or a wrong option, for its own error. So both wait until later.
    events: list[dict[str, Any]] = []
    problems: list[Exception] = []

    def hear(event: dict[str, Any]) -> None:
        describe(event, project.deck), _json(event)  # an own game's bad event fails here, as on a board
        events.append(deepcopy(event))

    def first_mode(system: System) -> Mode:
        """Only now are the maker's own games known."""
        try:
            kind = _kind(str(game), system.games, events)
            setup = _choices(kind, system.games, players, first, limit, spares)
        except (Problem, click.BadParameter) as problem:
            problems.append(problem)
            return FreePlay(system)
        return start_game(system, kind.name, *setup)

    virtual = VirtualBoard(project.board, project.deck, hear, seed)
    OwnCode(checked_extras(extras, project.board.chip), virtual)
    if spares:
        set_spares(virtual, spares)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # a Windows pipe could not take the screen otherwise
    # Standard output is for the game alone. At a terminal, all else waits to go under the screen.
    out, at_terminal = sys.stdout, sys.stdin.isatty() and sys.stdout.isatty() and not as_json
    printed = io.TextIOWrapper(io.BytesIO(), "utf-8", "replace") if at_terminal else sys.stderr
    with redirect_stdout(printed), redirect_stderr(printed):
        virtual.power_on(None if game is None else FreePlay if game == "free" else first_mode)
        if problems:
            raise problems[0]
        if not virtual.app:
            virtual.advance(0)  # that game failed at once, and the menu takes its place
        if at_terminal:
            terminal.play(virtual, events, out, printed)
        else:
            _run_script(virtual, events, out, as_json)
    click.echo(virtual.files.get(error_log.LOG, b"").decode(), err=True, nl=False)  # as `doctor` would


def _spares(text: str, game: str | None) -> list[int]:
    """Seats that are left out get none."""
    if game == "free":
        fix = "Leave out --spare, or choose another --game."
        raise Problem("Free play has no tries, and so no spare touches.", fix)
    counts = [whole_number(part.strip()) for part in text.split(",")]
    spares = [count for count in counts if count is not None and 0 <= count <= MOST_SPARES]
    if len(spares) < len(counts) or len(spares) > MOST_PLAYERS:
        fix = f"Give each player a number from 0 to {MOST_SPARES}, with commas between, such as 0,2,0."
        raise Problem(f'--spare cannot be "{text[:40]}".', fix)
    return spares


def _kind(name: str, games: list[type[Game]], events: list[dict[str, Any]]) -> type[Game]:
    kinds = {kind.name.lower(): kind for kind in games}
    if name in kinds:
        return kinds[name]
    if faults := [event["text"] for event in events if "file" in event]:
        raise Problem(
            "\n".join([*faults, f"So there is no game called {name}."]), "Mend that, and run this again."
        )
    text = f"{name!r} is not one of {', '.join(kinds)}, free. For your own, list it in GAMES in hooks.py"
    raise click.BadParameter(f"{text}, and give each file with --extra.", param_hint="'--game'")


def _choices(
    kind: type[Game],
    games: list[type[Game]],
    players: int | None,
    first: int | None,
    limit: int | None,
    spares: list[int],
) -> tuple[int, int, int]:
    """How many play, who starts (counted from 0), and the time limit in seconds."""
    game, seats, limits_s = kind.name, tuple(kind.seats), kind.limits_s
    if players is not None and players not in seats:
        if seats == (1,):
            raise Problem(f"{game.title()} is for one player.", "Leave out --players.")
        alone = " or ".join(other.name for other in games if 1 in other.seats)
        fix = f"Alone, use --game {alone}." if players == 1 else "Change --players, or leave it out."
        is_span = len(seats) > 2 and max(seats) - min(seats) == len(seats) - 1
        counts = f"{min(seats)} to {max(seats)}" if is_span else " or ".join(map(str, seats))
        raise Problem(f"{game.title()} is for {counts} players.", fix)
    players = players or seats[0]
    if first and first > players:
        raise Problem(f"There is no player {first}.", f"Give --first a number from 1 to {players}.")
    if len(spares) > players:
        fix = "Give one number for each player, or change --players."
        raise Problem(f"--spare has {len(spares)} numbers, but the game seats {players}.", fix)
    if limit == 0 and 0 not in limits_s:
        raise Problem(f"{game.title()} needs a time limit.", "Give --limit 1 or more, or leave it out.")
    return players, (first or 1) - 1, limits_s[0] if limit is None else limit


def _json(fields: dict[str, Any]) -> str:
    return json.dumps(dict(sorted(fields.items(), key=lambda field: field[0] != "event")))


def _run_script(virtual: VirtualBoard, events: list[dict[str, Any]], out: TextIO, as_json: bool) -> None:
    narrator = Narrator(virtual.deck)

    def flush() -> None:
        for event in events:
            click.echo(_json(event) if as_json else narrator.describe(event), out)
        events.clear()

    flush()
    for number, raw in enumerate(sys.stdin.buffer, 1):
        line = utf8_text(raw, "The script", number).strip()
        try:
            parsed = script.parse(line, virtual)
        except script.BadInput as error:
            raise Problem(f'line {number}, "{line[:60]}": {error}.', f"The valid inputs are {script.VALID}.")
        if parsed is None:
            continue
        if as_json:
            click.echo(_json({"input": line.split("#")[0].strip()}), out)
        script.perform(virtual, *parsed)
        flush()
        if parsed[0] == "screen":
            picture = virtual.screen_lines
            click.echo(_json({"event": "screen", "lines": picture}) if as_json else "\n".join(picture), out)
