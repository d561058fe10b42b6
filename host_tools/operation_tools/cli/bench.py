"""`operation bench`."""

from pathlib import Path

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
        with Link(ports.only_port(port)) as link:
            click.echo("\n".join(reflex_timing.describe(reflex_timing.measure(link))))
        click.echo("The game has been restarted.")
        return
    try:
        from operation_tools.lab.bench import browser, emulated, report
    except ModuleNotFoundError as error:
        raise Problem(f"The benchmark needs {error.name}.", 'In the checkout, run: pip install -e ".[bench]"')
    if out:
        report.folder_at(out).check([report.PAGE, report.PLOT])
    micropython = emulated.micropython_version()  # first, in case the emulator cannot start

    click.echo("Measuring. On two cores this takes about 40 minutes.", err=True)
    in_browser = browser.measure()
    tables, usual = emulated.measure(lambda done, total: click.echo(f"Done: {done} of {total}.", err=True))
    tables |= in_browser
    report.show(tables, usual)
    if out:
        report.folder_at(out).write(report.files(tables, usual, micropython))
        click.echo(f"Wrote {out / report.PAGE} and {out / report.PLOT}.")
