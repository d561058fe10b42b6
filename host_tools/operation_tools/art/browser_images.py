"""Does the job of images.py on the site, which has no Pillow: there the browser decodes the pictures.

A browser decodes asynchronously, and the checks cannot wait for that. So the site's worker.js has each
picture decoded as it arrives, before any deck names it.
"""

from binascii import crc32
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any

from operation.config.fault import Kind

from . import raster
from .model import Image

_ready: dict[tuple[int, bool], Image | Kind] = {}  # by each file's checksum, and whether it is for a part


async def prepare(content: bytes, pixels: int, decode: Callable[..., Awaitable[Any]]) -> None:
    """`pixels` is from its header, or 0 if it is no picture. `decode` is the site's pictures.js's, for it."""
    key = crc32(content)
    if pixels > raster.MOST_PIXELS:
        _ready[key, False] = _ready[key, True] = raster.TOO_MANY_PIXELS
    if (key, True) in _ready or not pixels:
        return
    if decoded := await decode(raster.PATIENT_PX, raster.PART_PX, raster.CLEAR_ALPHA, raster.JPEG_QUALITY):
        patient, part = decoded.patient, decoded.part
        _ready[key, False] = Image(patient.jpeg.to_bytes(), patient.width, patient.height)
        solid = raster.edge(decoded.alpha.to_bytes(), part.width)
        _ready[key, True] = Image(part.jpeg.to_bytes(), part.width, part.height, solid)


def normalised(path: Path, is_part: bool, version: object) -> Image | Kind:
    return _ready.get((crc32(path.read_bytes()), is_part), raster.DAMAGED)
