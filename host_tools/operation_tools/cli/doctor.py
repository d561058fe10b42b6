"""`operation doctor`."""

from pathlib import Path

import click

from operation_tools.cli.options import port_option
from operation_tools.errors import Problem
from operation_tools.usb import ports
from operation_tools.usb.bug_report import BugReport
from operation_tools.usb.doctor import examine


@click.command()
@port_option
@click.option(
    "--report",
    "report_path",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Also time the board, and write what a bug report needs into this file.",
)
def doctor(port: str | None, report_path: Path | None) -> None:
    """Show a board's error log, and test its wiring."""
    report = BugReport(port or "")
    if report_path:
        report.write(report_path)  # to fail now, and not after the wiring test
    try:
        examine(ports.only_port(port), report, with_timing=bool(report_path))
        report.ending = "Every step ran."
    except Problem as problem:
        report.ending = problem.cause
        raise
    finally:
        if report_path:
            report.write(report_path)
            click.echo(f"Wrote {report_path}. Read it through, then attach it to your bug report.")
