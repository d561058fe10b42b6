"""The `operation` command."""

import errno
from importlib import import_module
from typing import Any

import click

from operation_tools.errors import Problem

COMMANDS = ("play", "sim", "check", "flash", "doctor", "build", "kit", "site", "bench")


class LazyGroup(click.Group):
    """Imports a subcommand only when it is run, so `check` does not wait for a web server to load."""

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except OSError as error:
            if error.errno == errno.EPIPE:  # as after `| head`, which click ends quietly
                raise
            place = f"{error.filename}: " if error.filename else ""
            fix = "Make room on the disk" if error.errno == errno.ENOSPC else "Check the paths and cables"
            raise Problem(f"{place}{error.strerror or error}.", f"{fix}, and try again.") from error

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"operation_tools.cli.{cmd_name}"), cmd_name)
        return command


@click.group(cls=LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="operation-game")
def main() -> None:
    """Play, check, install and print a home-built Operation game."""
