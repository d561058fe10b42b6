"""The MicroPython images that the emulated boards run. `make emulator` runs this module to download them."""

import os
from pathlib import Path

import click
from platformdirs import user_cache_path

from operation.config.models import MODELS
from operation_tools.errors import Problem
from operation_tools.firmware.images import RELEASE, Release, cached_path, fetch

VERSIONS = OLDEST, INSTALLED = ("1.23", "1.28")  # the oldest that the game runs on, and what `flash` installs
_OLDEST_RELEASES = {
    "pico": Release("20240602-v1.23.0", "b7966f448e5a23d2691ca28d6894065fc9dab659fcea0113a1f006c1702dd61c"),
    "pico-w": Release("20240602-v1.23.0", "33b87e058d7a7c02cebc34bcd9eff2c8fdfadf8cec1a60c2d896c5044da4fcb1"),
    "pico2": Release("20241129-v1.24.1", "74c701cf706f5690e9d0ea94c49e124207f7a96faab39d72527bfc4625914f8f"),
}


def find_image(model: str = "pico", version: str | None = None) -> Path | None:
    """The image that `make emulator` downloaded, unless OPERATION_UF2 names another for the Pico.

    `version` is one of VERSIONS. Without it, OPERATION_MICROPYTHON chooses.
    """
    release = _release(model, version or os.environ.get("OPERATION_MICROPYTHON") or INSTALLED)
    downloaded = user_cache_path("operation") / cached_path(MODELS[model], release).name
    return _named_image(model) or (downloaded if downloaded.is_file() else None)


def read_micropython(model: str, version: str | None = None) -> bytes:
    if not (image := find_image(model, version)):
        raise Problem(f"The emulator has no MicroPython for a {MODELS[model].title}.", "Run `make emulator`.")
    return image.read_bytes()


def _release(model: str, version: str) -> Release:
    """The emulated Pico 2 has only its own oldest."""
    if version not in VERSIONS:
        raise Problem(
            f"The emulator has no MicroPython {version}.",
            f"Choose {OLDEST} or {INSTALLED}, or give the path of another image in OPERATION_UF2.",
        )
    return _OLDEST_RELEASES[model] if version == OLDEST or model == "pico2" else RELEASE


def _named_image(model: str) -> Path | None:
    named = os.environ.get("OPERATION_UF2")
    return Path(named) if named and model == "pico" else None


@click.command()
@click.argument("models", nargs=-1, type=click.Choice(list(_OLDEST_RELEASES)))
def main(models: tuple[str, ...]) -> None:
    """Download the MicroPython images for these emulated boards, or for all of them."""
    wanted = [(name, _release(name, version)) for version in VERSIONS for name in models or _OLDEST_RELEASES]
    for name, release in dict.fromkeys(wanted):
        click.echo(f"{MODELS[name].title}: {_named_image(name) or fetch(MODELS[name], release)}")


if __name__ == "__main__":
    main()
