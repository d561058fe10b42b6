"""Options that several commands share."""

import os
from pathlib import Path

import click

board_option = click.option(
    "--board", default="pico", show_default=True, metavar="B", help="A shipped board's name, or a board file."
)
deck_option = click.option("--deck", metavar="D", help="A deck file; the classic deck if left out.")
port_option = click.option(
    "--port",
    metavar="P",
    help="The board's port, such as COM3 or /dev/ttyACM0. Left out, it is searched for.",
)
source_option = click.option(
    "--source", is_flag=True, help="Use readable .py files, to change in Thonny, in place of compiled ones."
)
micropython_option = click.option(
    "--micropython",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="IMAGE",
    help="A MicroPython image to use instead of downloading the official one.",
)
extra_option = click.option(
    "--extra",
    "extras",
    multiple=True,
    type=click.Path(readable=False),
    callback=lambda context, option, paths: tuple(Path(os.path.expanduser(path)) for path in paths),
    metavar="PATH",
    help="A file or folder of your own for the board's root, such as hooks.py. Give it as often as you like.",
)
