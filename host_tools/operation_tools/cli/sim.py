"""`operation sim`."""

import io
import json
import sys
from copy import deepcopy
from pathlib import Path
from typing import Any

import click

from operation.events import describe
from operation.games import every_game, game_named
from operation.games.game import MOST_PLAYERS
from operation.storage import error_log
from operation_tools.cli import options, terminal
from operation_tools.cli.own_hooks import hooks_in
from operation_tools.errors import Problem
from operation_tools.firmware.extras import read_extras, utf8_text
from operation_tools.project import load
from operation_tools.virtual import VirtualBoard, script
from operation_tools.virtual.shortcut import start_game

GAMES = [game.name for game in every_game()]


@click.command()
@options.board_option
@options.deck_option
@click.option("--game", type=click.Choice([*GAMES, "free"], case_sensitive=False), help="Skip the menu.")
@click.option("--players", type=click.IntRange(1, MOST_PLAYERS), metavar="N", help="2 to 12; 2 if left out.")
@click.option("--first", type=click.IntRange(1, MOST_PLAYERS), metavar="P", help="Who goes first.")
@click.option(
    "--limit", type=click.IntRange(0, 999), metavar="SECONDS", help="The game's time limit; 0 is none."
)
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
    seed: int | None,
    as_json: bool,
    extras: tuple[Path, ...],
) -> None:
    """Run the firmware on virtual hardware: play at the terminal, or pipe in a script.

    One input a line: ok, next, back, menu, touch N, hold N, release N, wait MS, screen, cut.
    """
    project = load(board, deck)
    if game in (None, "free") and (players, first, limit) != (None, None, None):
        raise Problem(
            "--players, --first and --limit need a game with turns.", "Add --game classic or --game virus."
        )
    if game not in (None, "free") and project.board.button_ok is None:
        raise Problem(f"{project.board_path.name} has no OK button.", "Add BUTTON_OK, or use --game free.")
    setup = game and (game, *_choices(game, players, first, limit))

    # The firmware would take a closed pipe for its own error, so events are printed after each input.
    events: list[dict[str, Any]] = []
    virtual = VirtualBoard(project.board, project.deck, lambda event: events.append(deepcopy(event)), seed)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # a Windows pipe could not take the screen otherwise
    with hooks_in(read_extras(extras, project.board.chip), lambda: virtual.now_ms) as virtual.import_hooks:
        virtual.power_on((lambda system: start_game(system, *setup)) if setup else None)
        if sys.stdin.isatty() and sys.stdout.isatty() and not as_json:
            terminal.play(virtual, events)
        else:
            _run_script(virtual, events, as_json)
    click.echo(virtual.files.get(error_log.LOG, b"").decode(), err=True, nl=False)  # as `doctor` would


def _choices(game: str, players: int | None, first: int | None, limit: int | None) -> tuple[int, int, int]:
    """How many play, who starts (counted from 0), and the time limit in seconds."""
    if game == "free":
        return 0, 0, 0
    seats, limits_s = game_named(game).seats, game_named(game).limits_s
    if players is not None and players not in seats:
        if seats == (1,):
            raise Problem(f"{game.title()} is for one player.", "Leave out --players.")
        alone = " or ".join(other.name for other in every_game() if 1 in other.seats)
        fix = f"Alone, use --game {alone}." if players == 1 else "Change --players, or leave it out."
        raise Problem(f"{game.title()} is for {min(seats)} to {max(seats)} players.", fix)
    players = players or seats[0]
    if first and first > players:
        raise Problem(f"There is no player {first}.", f"Give --first a number from 1 to {players}.")
    if limit == 0 and 0 not in limits_s:
        raise Problem(f"{game.title()} needs a time limit.", "Give --limit 1 or more, or leave it out.")
    return players, (first or 1) - 1, limits_s[0] if limit is None else limit


def _json(fields: dict[str, Any]) -> str:
    return json.dumps(dict(sorted(fields.items(), key=lambda field: field[0] != "event")))


def _run_script(virtual: VirtualBoard, events: list[dict[str, Any]], as_json: bool) -> None:
    def flush() -> None:
        for event in events:
            click.echo(_json(event) if as_json else describe(event, virtual.deck))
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
            click.echo(_json({"input": line.split("#")[0].strip()}))
        script.perform(virtual, *parsed)
        flush()
        if parsed[0] == "screen":
            picture = virtual.screen_lines
            click.echo(_json({"event": "screen", "lines": picture}) if as_json else "\n".join(picture))
