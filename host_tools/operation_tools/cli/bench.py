"""`operation bench`."""

from pathlib import Path
from typing import Any

import click

from operation_tools.errors import Problem
from operation_tools.usb import ports, reflex_timing
from operation_tools.usb.link import Link


@click.command()
@click.option("--port", metavar="P", help="Time a real board instead: its port, or `auto` to search for it.")
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Also write benchmarks.md and its plot in this folder.",
)
def bench(port: str | None, out: Path | None) -> None:
    """Measure the firmware on an emulated Pico, or on your board."""
    if port and out:
        raise click.UsageError("--out is for the emulated benchmark. Leave out --out or --port.")
    if port:
        reflex_timing.examine(Link(ports.only_port(port)))
        return
    try:
        from operation_tools.lab.bench import browser, emulated, report
    except ModuleNotFoundError as error:
        raise Problem(f"The benchmark needs {error.name}.", 'In the checkout, run: pip install -e ".[bench]"')
    if out:
        report.folder_at(out).check([report.PAGE, report.PLOT])

    click.echo("Measuring. On two cores this takes up to twenty minutes.", err=True)
    results = emulated.measure(lambda name: click.echo(f"Done: {name}.", err=True))
    in_browser: dict[str, Any] | str
    try:
        in_browser = browser.measure()
    except Problem as problem:
        in_browser = problem.cause
    report.show(results, in_browser)
    if out:
        report.folder_at(out).write(report.files(results, in_browser))
        click.echo(f"Wrote {out / report.PAGE} and {out / report.PLOT}.")
