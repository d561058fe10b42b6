"""The MicroPython images that the emulated boards run. `make emulator` runs this module to download them."""

import os
from pathlib import Path

import click
from platformdirs import user_cache_path

from operation.config.models import MODELS
from operation_tools.errors import Problem
from operation_tools.firmware.images import PICO_RELEASE, Release, cached_path, fetch

# The oldest series that the game runs on, on each board.
RELEASES = {
    "pico": PICO_RELEASE,
    "pico-w": Release("20240602-v1.23.0", "33b87e058d7a7c02cebc34bcd9eff2c8fdfadf8cec1a60c2d896c5044da4fcb1"),
    "pico2": Release("20241129-v1.24.1", "74c701cf706f5690e9d0ea94c49e124207f7a96faab39d72527bfc4625914f8f"),
}


def find_image(model: str = "pico") -> Path | None:
    """The image that `make emulator` downloaded, unless OPERATION_UF2 names another for the Pico."""
    downloaded = user_cache_path("operation") / cached_path(MODELS[model], RELEASES[model]).name
    return _named_image(model) or (downloaded if downloaded.is_file() else None)


def read_micropython(model: str) -> bytes:
    if not (image := find_image(model)):
        raise Problem(f"The emulator has no MicroPython for a {MODELS[model].title}.", "Run `make emulator`.")
    return image.read_bytes()


def _named_image(model: str) -> Path | None:
    named = os.environ.get("OPERATION_UF2")
    return Path(named) if named and model == "pico" else None


@click.command()
@click.argument("models", nargs=-1, type=click.Choice(list(RELEASES)))
def main(models: tuple[str, ...]) -> None:
    """Download the MicroPython images for these emulated boards, or for all of them."""
    for name in models or RELEASES:
        click.echo(f"{MODELS[name].title}: {_named_image(name) or fetch(MODELS[name], RELEASES[name])}")


if __name__ == "__main__":
    main()
