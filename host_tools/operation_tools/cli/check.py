"""`operation check`."""

import click

from operation_tools.cli.options import board_option, deck_option
from operation_tools.project import load


@click.command()
@board_option
@deck_option
def check(board: str, deck: str | None) -> None:
    """Find the mistakes in a board file and a deck file."""
    project = load(board, deck)
    contacts = len(project.board.contacts)
    scanner = "PIO" if project.board.scanner == "pio" else "polling"
    click.echo(
        f"No faults in {project.board_path.name} or {project.deck_path.name}. "
        f"Chip: {project.board.chip}. Contacts: {contacts}. "
        f"Operations: {len(project.deck.operations)}. Scanner: {scanner}."
    )
