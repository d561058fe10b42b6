"""`operation flash`."""

from pathlib import Path

import click

from operation_tools.cli import options
from operation_tools.errors import Problem
from operation_tools.firmware.chips import model_to_install
from operation_tools.firmware.contents import device_files
from operation_tools.firmware.extras import read_extras
from operation_tools.project import load
from operation_tools.usb import ports
from operation_tools.usb.flashing import Flasher, Target, find_targets


@click.command()
@options.board_option
@options.deck_option
@options.port_option
@click.option(
    "--all", "every", is_flag=True, help="Flash every board that is plugged in, and report on each."
)
@options.extra_option
@options.source_option
@options.micropython_option
def flash(
    board: str,
    deck: str | None,
    port: str | None,
    every: bool,
    extras: tuple[Path, ...],
    source: bool,
    micropython: Path | None,
) -> None:
    """Put the game on a board, keeping its saves."""
    if port and every:
        raise click.UsageError("Give --port for one board or --all for every board, not both.")
    project = load(board, deck)
    model = model_to_install(project.board)
    files = device_files(project, source, read_extras(extras, model.chip))
    flasher = Flasher(files, model, micropython)
    named = ports.resolve(port)
    targets: list[Target] = [named] if named else find_targets(model, every)
    if every:
        _flash_all(flasher, targets)
    elif len(targets) > 1:
        raise ports.several_boards(list(map(str, targets)), "--port for one or --all for every one")
    else:
        click.echo(f"Done: {flasher.flash(targets[0])}. The game has been restarted.")


def _flash_all(flasher: Flasher, targets: list[Target]) -> None:
    report, failures = [], 0
    for target in targets:
        try:
            outcome = f"done: {flasher.flash(target)}"
        except Problem as problem:
            failures += 1
            outcome = f"FAILED: {problem.cause}\n    Fix: {problem.fix}"
        report.append(f"  {target}  {outcome}")
    click.echo("\n".join(["", f"{len(targets) - failures} of {len(targets)} boards have the game:", *report]))
    if failures:
        raise SystemExit(1)
