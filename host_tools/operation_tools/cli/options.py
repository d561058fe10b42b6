"""Options that several commands share."""

import click

board_option = click.option(
    "--board", default="pico", show_default=True, metavar="B", help="A shipped board's name, or a board file."
)
deck_option = click.option("--deck", metavar="D", help="A deck file; the classic deck if left out.")
