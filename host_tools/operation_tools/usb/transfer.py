"""Reads what is on a board that runs MicroPython, and brings it up to date."""

import base64
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import click

from operation.config.board import chip_in
from operation.config.chips import CHIPS
from operation_tools.errors import Problem
from operation_tools.firmware.chips import dotted
from operation_tools.output import manifest
from operation_tools.output.plan import Plan, places_of
from operation_tools.usb.link import ON_BOARD, RECONNECT, Link

STAGING = ".flashing"
# The board compiles each script in its own memory, so scripts must stay small.
PIECE_BYTES = 3072
SCRIPT_CHARACTERS = 6000


@dataclass
class Survey:
    """What a board is, and what it holds."""

    machine: str  # such as "Raspberry Pi Pico with RP2040"
    version: str
    free_bytes: int
    small_flash_mb: int  # the flash's size, if MicroPython's filesystem is too large for it
    installed: manifest.Entries
    digests: dict[str, str]


def survey(link: Link, chip_name: str | None = None, paths: Iterable[str] = ()) -> Survey:
    """Looks where `paths` would go, and wherever the last install put files. Refuses an unsuitable board."""
    link.load(ON_BOARD)
    firmware, version, machine = link.ask("identity()")
    _check_firmware(link.port, firmware, tuple(version), machine, chip_name)
    click.echo(f"{link.port}: {machine}, MicroPython {dotted(version)}")
    free_bytes, small_flash_mb = link.ask(f"[free_bytes({STAGING!r}), small_flash_mb()]")
    installed = manifest.read(read(link, manifest.PATH))
    digests = _digests(link, places_of([*paths, *manifest.paths_in(installed)]))
    return Survey(machine, dotted(version), free_bytes, small_flash_mb, installed, digests)


def read(link: Link, path: str) -> bytes:
    """A missing file is empty."""
    return b"".join(map(base64.b64decode, link.ask(f"read({path!r})")))


def _digests(link: Link, places: set[str]) -> dict[str, str]:
    return dict(link.ask(f"digests({sorted(places)!r})"))


def _check_firmware(
    port: str, firmware: str, version: tuple[int, ...], machine: str, chip_name: str | None
) -> None:
    actual = chip_in(machine)
    if actual not in CHIPS:
        supported = ", ".join(chip.title for chip in CHIPS.values())
        raise Problem(f"The game does not run on the {machine} on {port}.", f"Use one of: {supported}.")
    chip, board = CHIPS[actual], f"The board on {port}"
    reinstall = "Hold its BOOTSEL button as you plug it in. `operation flash` will then install MicroPython."
    if chip.port == "esp32":
        reinstall = (
            f"Copy off any files that you want, erase it with `python -m esptool --port {port} erase-flash`, "
            "then run `operation flash`, which installs MicroPython."
        )
    if firmware != "micropython":
        raise Problem(f"{board} runs {firmware}, not MicroPython.", reinstall)
    if chip_name and chip_name != actual:
        raise wrong_chip(port, actual, chip_name)
    if "RISCV" in machine:
        raise Problem(f"{board} has MicroPython's RISC-V build, and the game needs the Arm one.", reinstall)
    if version < chip.oldest:
        needed = f"the game needs {dotted(chip.oldest)} or later"
        raise Problem(f"{board} has MicroPython {dotted(version)}, and {needed}.", reinstall)


def wrong_chip(place: str, actual: str, wanted: str) -> Problem:
    shipped = {"rp2040": "pico", "rp2350": "pico2", "esp32-c3": "esp32-c3-supermini"}.get(actual, actual)
    return Problem(
        f"The board on {place} is an {CHIPS[actual].title}, but the board file is for an "
        f"{CHIPS[wanted].title}.",
        f"Use `--board {shipped}` if it is that model. If not, use a board file of your own, "
        f'with its MODEL (or "other") and CHIP = "{actual}".',
    )


def apply(link: Link, plan: Plan) -> None:
    """The slow part happens in STAGING, so an install that is cut short there leaves the old game whole."""
    staged = {f"{STAGING}/{number}": content for number, (_, content) in enumerate(plan.writes_in_order)}
    label = f"Sending {sum(map(len, staged.values())) / 1000:.1f} kB"
    with click.progressbar(_in_scripts(_staging_steps(staged)), label=label) as scripts:
        for script in scripts:
            link.run(script)
    _verify(_digests(link, {STAGING}), staged)

    link.should_restart = False  # half of a game must not run
    for path, copy in plan.keep.items():  # said first, so that a pulled cable cannot hide a move
        click.echo(f"{path} on the board held your own changes. It is kept there as {copy}.")
    first, *rest = (f"move({draft!r}, {path!r})" for draft, (path, _) in zip(staged, plan.writes_in_order))
    keeps = (f"move({path!r}, {copy!r})" for path, copy in plan.keep.items())
    removals = (f"remove({path!r})" for path in plan.remove)
    for script in _in_scripts([first, *keeps, *removals, *rest]):
        link.run(script)
    _verify(_digests(link, places_of([*plan.write, *plan.remove])), dict(plan.writes_in_order), plan.remove)
    link.should_restart = True


def _staging_steps(staged: dict[str, bytes]) -> Iterator[str]:
    yield f"for path in files_in({STAGING!r}): remove(path)"
    for path, content in staged.items():
        for start in range(0, max(1, len(content)), PIECE_BYTES):
            yield f"append({path!r}, {base64.b64encode(content[start : start + PIECE_BYTES])!r})"


def _in_scripts(steps: Iterable[str]) -> list[str]:
    scripts = [""]
    for step in steps:
        if len(scripts[-1]) + len(step) > SCRIPT_CHARACTERS:
            scripts.append("")
        scripts[-1] += step + "\n"
    return scripts


def _verify(digests: dict[str, str], files: dict[str, bytes], removed: Iterable[str] = ()) -> None:
    wrong = [path for path, content in files.items() if digests.get(path) != manifest.digest(content)]
    wrong += [path for path in removed if path in digests]
    if wrong:
        raise Problem(f"These files on the board are not as they should be: {', '.join(wrong)}.", RECONNECT)
