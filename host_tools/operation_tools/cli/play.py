"""`operation play`"""

import asyncio
import contextlib
import threading
import webbrowser
from pathlib import Path

import click

from operation_tools import project
from operation_tools.cli.options import board_option, deck_option, extra_option
from operation_tools.firmware.extras import checked_extras
from operation_tools.web.server.server import serving
from operation_tools.web.server.session_pool import SessionPool


@click.command()
@board_option
@deck_option
@extra_option
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8642,
    show_default=True,
    metavar="N",
    help="The port to listen on. 0 is any free one.",
)
@click.option("--no-browser", is_flag=True, help="Print the address, but do not open it.")
@click.option(
    "--connect",
    metavar="P",
    help="Put a real board on the big screen. P is its serial port, as for `flash --port`, or auto.",
)
def play(
    board: str, deck: str | None, extras: tuple[Path, ...], port: int, no_browser: bool, connect: str | None
) -> None:
    """Play in the browser, on the real firmware."""
    design = project.load(board, deck)
    files = checked_extras(extras, design.board.chip) if extras else {}
    with contextlib.suppress(KeyboardInterrupt), contextlib.ExitStack() as stack:
        equip = None
        if connect is not None:
            from operation_tools.web.server.serial_port import Port  # only this needs pyserial

            equip = stack.enter_context(contextlib.closing(Port(connect))).equip
        asyncio.run(_serve(SessionPool(design, equip=equip, extras=files), port, not no_browser))


async def _serve(pool: SessionPool, port: int, open_browser: bool) -> None:
    async with serving(pool, port) as address:
        click.echo(f"The virtual board is at {address}\nPress Ctrl-C to stop.")
        if open_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        await asyncio.Event().wait()
