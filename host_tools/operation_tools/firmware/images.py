"""MicroPython's official images: downloaded once, checked at every use."""

import hashlib
import http.client
import ssl
import struct
import urllib.request
from contextlib import suppress
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

import click
from platformdirs import user_cache_path

from operation.config.chips import CHIPS, Chip
from operation.config.models import Model
from operation_tools.errors import Problem
from operation_tools.firmware import rp2_image
from operation_tools.output.atomic import explained

DOWNLOADS = "https://micropython.org/resources/firmware"
LARGEST_BYTES = 40 * 1024 * 1024
_ESP32_APP_ADDRESS = 0x10000
_GIVE_ITS_OWN = (
    'If it is a Pico 2, write MODEL = "pico2" in the board file. Otherwise get its UF2 from '
    "https://micropython.org/download/ or its maker, and give it with --micropython."
)


@dataclass(frozen=True)
class Release:
    """A version of MicroPython, as the names of its files give it."""

    name: str
    sha256: str = ""  # of the one image that is taken from it, if that is known


# It has the later fixes to sleep, lacks the viper fault of 1.26 and 1.27, and is the first with builds for
# the Zero and the XIAO.
RELEASE = Release("20260406-v1.28.0")


def cached_path(model: Model, release: Release) -> Path:
    suffix = "uf2" if CHIPS[model.chip].port == "rp2" else "bin"
    return user_cache_path("operation") / f"{model.build}-{release.name}.{suffix}"


def fetch(model: Model, release: Release) -> Path:
    """An official image, which is downloaded unless the cache has a whole copy."""
    cached = cached_path(model, release)
    try:
        _check(cached.read_bytes(), model, release.sha256)
    except (OSError, ValueError):
        image = _download(model, release, cached)
        with explained(cached):
            cached.parent.mkdir(parents=True, exist_ok=True)
            cached.write_bytes(image)
    return cached


def obtain(model: Model, given: Path | None = None) -> Path:
    """A checked image for this model: the one given, or else the official one."""
    if given:
        try:
            with given.open("rb") as file:
                _check(file.read(LARGEST_BYTES), model)
        except ValueError as error:
            fix = f"Get one from https://micropython.org/download/{model.build}/, or leave out --micropython."
            raise Problem(f"{given} {error}.", fix if model.build else _GIVE_ITS_OWN)
        return given
    if not model.build:
        raise Problem(
            f"A {model.title} needs a MicroPython that is made for its size of flash.", _GIVE_ITS_OWN
        )
    return fetch(model, RELEASE)


def require_esptool() -> None:
    if not find_spec("esptool"):
        raise Problem(
            "Installing MicroPython on an ESP32 needs esptool.",
            "Run `python -m pip install esptool` with the Python that runs `operation`, then try again.",
        )


def _download(model: Model, release: Release, cached: Path) -> bytes:
    url = f"{DOWNLOADS}/{cached.name}"
    other_way = f"Or fetch that file some other way, and save it as {cached}."
    fix = f"Check your connection and try again. {other_way}"
    click.echo(f"Downloading {url}", err=True)
    try:
        with urllib.request.urlopen(url, timeout=30) as response:
            image: bytes = response.read(LARGEST_BYTES)
    except (OSError, http.client.HTTPException) as error:
        reason = getattr(error, "reason", error)
        if isinstance(reason, ssl.SSLCertVerificationError):  # python.org's build for macOS starts with none
            fix = (
                f"On a Mac, run Install Certificates.command, in Python's folder in Applications. {other_way}"
            )
        raise Problem(f"Could not download {url}: {reason}.", fix)
    try:
        _check(image, model, release.sha256)
    except ValueError as error:
        raise Problem(f"The download of {url} {error}.", fix)
    return image


def _check(image: bytes, model: Model, sha256: str = "") -> None:
    """Raises ValueError, with words that follow "The file"."""
    chip = CHIPS[model.chip]
    if chip.port == "rp2":
        rp2_image.read(image, model)
    else:
        _check_esp32(image, chip)
    if sha256 and hashlib.sha256(image).hexdigest() != sha256:
        raise ValueError("is damaged")


def _check_esp32(image: bytes, chip: Chip) -> None:
    """The file is a boot loader, then MicroPython, which ends with its own SHA-256."""
    require_esptool()
    from esptool import FatalError  # type: ignore[import-untyped]
    from esptool.bin_image import LoadFirmwareImage  # type: ignore[import-untyped]

    program = None
    with suppress(FatalError, RuntimeError, struct.error, TypeError):
        program = LoadFirmwareImage(chip.esptool_name, image[_ESP32_APP_ADDRESS - chip.image_offset :])
    if not program or program.chip_id != chip.image_id or b"MicroPython" not in image:
        raise ValueError(f"is cut off, or is not MicroPython for an {chip.title}")
    if program.append_digest and program.stored_digest != program.calc_digest:
        raise ValueError("is cut off or damaged")
