"""Reads what is on a board that runs MicroPython, and brings it up to date."""

import base64
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field

from operation.config.board import chip_in
from operation_tools.errors import Problem
from operation_tools.firmware import room
from operation_tools.firmware.chips import CHIPS, Chip, Version, dotted
from operation_tools.output import manifest
from operation_tools.output.plan import Plan, places_of
from operation_tools.usb.link import RECONNECT, Link

STAGING = ".flashing"
# The board compiles each script in its own memory, so scripts must stay small.
PIECE_BYTES = 3072
SCRIPT_CHARACTERS = 6000


class Unsuitable(Problem):
    """The board answers, but the game cannot run on it as it is."""


@dataclass
class Survey:
    """What a board is, and what it holds."""

    firmware: str = ""  # "micropython", if all is well
    version: Version = ()
    machine: str = ""  # such as "Raspberry Pi Pico with RP2040"
    free_bytes: int = 0
    small_flash_mb: int = 0  # the flash's size, if MicroPython's filesystem is too large for it
    digests: dict[str, str] = field(default_factory=dict)
    contents: dict[str, bytes] = field(default_factory=dict)

    @property
    def installed(self) -> manifest.Entries:
        return manifest.read(self.contents.get(manifest.PATH, b""))


def survey(link: Link, chip_name: str | None, paths: Iterable[str], also_read: Iterable[str] = ()) -> Survey:
    """Looks where `paths` would go, and wherever the last install put files.

    Raises Unsuitable for a board that cannot run the game, or whose chip is not the one named.
    """
    found, places = Survey(), places_of(paths)
    shows = [f"show({path!r})" for path in (manifest.PATH, *also_read)]
    script = "\n".join(
        ["identify()", "measure_flash()", f"measure_room({STAGING!r})", _survey_of(places), *shows]
    )
    for kind, *words in link.ask([script]):
        if kind == "identity":
            found.firmware, found.version, found.machine = words[0], tuple(words[1]), words[2]
            _check_firmware(found, link.port, chip_name)  # at once, as the rest may fail on a wrong board
        elif kind == "small flash":
            found.small_flash_mb = words[0]
        elif kind == "room":
            found.free_bytes = words[0]
        elif kind == "file":
            found.digests[words[0]] = words[1]
        elif kind == "content":
            found.contents[words[0]] = found.contents.get(words[0], b"") + base64.b64decode(words[1])
    if others := places_of(manifest.paths_in(found.installed)) - places:
        found.digests |= {path: digest for _, path, digest in link.ask([_survey_of(others)])}
    return found


def _survey_of(places: set[str]) -> str:
    return f"survey(*{sorted(places)!r})"


def check_flash_size(found: Survey, port: str) -> None:
    if size_mb := found.small_flash_mb:
        raise Unsuitable(
            f"The board on {port} has {size_mb} MB of flash, and its MicroPython is built for more. "
            "Saved games would in time overwrite MicroPython itself.",
            "Copy off any files that you want, in Thonny. Then hold BOOTSEL (or BOOT) as you plug it in, and "
            f'run this again with MODEL = "other" in the board file, and --micropython with a build for '
            f"{size_mb} MB. Nothing was changed.",
        )


def check_room(found: Survey, plan: Plan, port: str) -> None:
    if plan.write and (
        cause := room.shortfall(plan.writes_in_order, found.free_bytes, f"the board on {port}")
    ):
        raise Unsuitable(
            cause,
            "Leave out an extra, or delete files in Thonny. Old files go only once the new have arrived, so "
            "to swap a large extra, flash once without it. Nothing was changed.",
        )


def _check_firmware(found: Survey, port: str, chip_name: str | None) -> None:
    actual = chip_in(found.machine)
    if actual not in CHIPS:
        supported = ", ".join(chip.title for chip in CHIPS.values())
        raise Unsuitable(
            f"The game does not run on the {found.machine} on {port}.", f"Use one of: {supported}."
        )
    chip = CHIPS[actual]
    if found.firmware != "micropython":
        raise Unsuitable(
            f"The board on {port} runs {found.firmware}, not MicroPython.", _reinstall(chip, port)
        )
    if chip_name and chip_name != actual:
        raise wrong_chip(port, actual, chip_name)
    if "RISCV" in found.machine:
        raise Unsuitable(
            f"The board on {port} has the RISC-V build of MicroPython, and the game needs the Arm one.",
            _reinstall(chip, port),
        )
    if found.version < chip.oldest:
        raise Unsuitable(
            f"The board on {port} has MicroPython {dotted(found.version)}, "
            f"and the game needs {dotted(chip.oldest)} or later.",
            _reinstall(chip, port),
        )


def wrong_chip(place: str, actual: str, wanted: str) -> Unsuitable:
    shipped = {"rp2040": "pico", "rp2350": "pico2", "esp32-c3": "esp32-c3-supermini"}.get(actual, actual)
    return Unsuitable(
        f"The board on {place} is an {CHIPS[actual].title}, but the board file is for an "
        f"{CHIPS[wanted].title}.",
        f"Use `--board {shipped}` if it is that model. If not, use a board file of your own, "
        f'with its MODEL (or "other") and CHIP = "{actual}".',
    )


def _reinstall(chip: Chip, port: str) -> str:
    if chip.port == "rp2":
        return "Hold its BOOTSEL button as you plug it in. `operation flash` will then install MicroPython."
    return (
        f"Copy off any files that you want, erase it with `python -m esptool --port {port} erase-flash`, "
        "then run `operation flash`, which installs MicroPython."
    )


def apply(
    link: Link, plan: Plan, on_sent: Callable[[int], None], on_kept: Callable[[str, str], None]
) -> None:
    """Carries out the plan, then reads the board's files back to be sure."""
    digests = {}
    for kind, *words in link.ask(_in_scripts(_steps(plan))):
        if kind == "sent":
            on_sent(words[0])
        elif kind == "moved" and words[0] in plan.keep:
            on_kept(*words)
        elif kind == "file":
            digests[words[0]] = words[1]
    expected = dict(plan.writes_in_order)
    wrong = [path for path, content in expected.items() if digests.get(path) != manifest.digest(content)]
    wrong += [path for path in plan.remove if path in digests]
    if wrong:
        raise Problem(f"These files on the board are not as they should be: {', '.join(wrong)}.", RECONNECT)


def _steps(plan: Plan) -> Iterator[str]:
    # The slow part happens out of the way, so a flash that is cut short here leaves the old game whole.
    yield f"remove_folder({STAGING!r})"
    staged = plan.writes_in_order
    for number, (_, content) in enumerate(staged):
        for start in range(0, max(1, len(content)), PIECE_BYTES):
            yield f"append('{STAGING}/{number}', {base64.b64encode(content[start : start + PIECE_BYTES])!r})"
        yield f"verify('{STAGING}/{number}', {manifest.digest(content)!r})"

    first, *rest = (f"move('{STAGING}/{number}', {path!r})" for number, (path, _) in enumerate(staged))
    yield first
    yield from (f"move({path!r}, {copy!r})" for path, copy in plan.keep.items())
    yield from (f"remove({path!r})" for path in plan.remove)
    yield from rest
    yield _survey_of(places_of([*plan.write, *plan.remove]))


def _in_scripts(steps: Iterator[str]) -> list[str]:
    scripts = [""]
    for step in steps:
        if len(scripts[-1]) + len(step) > SCRIPT_CHARACTERS:
            scripts.append("")
        scripts[-1] += step + "\n"
    return scripts
