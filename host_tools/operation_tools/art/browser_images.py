"""Takes the place of `art/images.py` on the site, where the browser decodes pictures and there is no Pillow.

A browser decodes only in its own time, and the checks cannot wait. So page/worker.js has each picture decoded
as it arrives, before any deck names it.
"""

import struct
from binascii import crc32
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any

from operation_tools.art import raster
from operation_tools.art.model import Image

_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_ready: dict[tuple[int, int, bool], Image] = {}


async def prepare(content: bytes, decode: Callable[..., Awaitable[Any]]) -> None:
    """`decode` is page/pictures.js's, for this content."""
    key = len(content), crc32(content)
    if (*key, True) in _ready or not 0 < _pixels(content) <= raster.MOST_PIXELS:
        return
    if decoded := await decode(raster.PATIENT_PX, raster.PART_PX, raster.CLEAR_ALPHA, raster.JPEG_QUALITY):
        patient, part = decoded.patient, decoded.part
        _ready[*key, False] = Image(patient.jpeg.to_bytes(), patient.width, patient.height)
        solid = raster.edge(decoded.alpha.to_bytes(), part.width)
        _ready[*key, True] = Image(part.jpeg.to_bytes(), part.width, part.height, solid)


def normalised(path: Path, is_part: bool, version: object) -> Image:
    content = path.read_bytes()
    if image := _ready.get((len(content), crc32(content), is_part)):
        return image
    raise raster.too_many_pixels() if _pixels(content) > raster.MOST_PIXELS else raster.damaged()


def _pixels(content: bytes) -> int:
    """From its header, since decoding a huge picture can cost the tab. 0 if it is no PNG or JPEG."""
    width = height = 0
    if content.startswith(b"\x89PNG") and len(content) >= 24:
        width, height = struct.unpack_from(">2I", content, 16)
    elif content.startswith(b"\xff\xd8"):
        place = 2
        while not width and 0 <= (place := content.find(0xFF, place)) <= len(content) - 9:
            marker, length = struct.unpack_from(">xBH", content, place)
            if marker in _JPEG_FRAMES:
                height, width = struct.unpack_from(">2H", content, place + 5)
            place += 1 if marker in (0, 0xFF) else 2 + length
    return width * height
