"""The UF2 format: 512-byte blocks, each with 256 bytes for one address of the flash."""

import struct
from dataclasses import dataclass

BLOCK_BYTES = 512
PAGE_BYTES = 256
HAS_FAMILY = 0x2000
START = b"UF2\n"

_MAGIC = (0x0A324655, 0x9E5D5157, 0x0AB16F30)
_LAYOUT = struct.Struct("<8I476sI")


@dataclass(frozen=True)
class Block:
    flags: int
    address: int
    size: int
    number: int
    total: int
    family: int
    data: bytes

    @property
    def payload(self) -> bytes:
        return self.data[: self.size]

    def pack(self) -> bytes:
        header = (self.flags, self.address, self.size, self.number, self.total, self.family)
        return _LAYOUT.pack(*_MAGIC[:2], *header, self.data, _MAGIC[2])


def read_blocks(image: bytes) -> list[Block]:
    """Raises ValueError, with words that follow "The file", unless it is a whole UF2 file."""
    if not image.startswith(START):
        raise ValueError("is not a UF2 file")
    if len(image) % BLOCK_BYTES:
        raise ValueError("is cut off")
    blocks = []
    for first, second, *fields, last in _LAYOUT.iter_unpack(image):
        if (first, second, last) != _MAGIC:
            raise ValueError("is damaged")
        blocks.append(Block(*fields))
    last_block = blocks[-1]
    numbers = [block.number for block in blocks if block.family == last_block.family]
    if numbers != list(range(last_block.total)):
        raise ValueError("is cut off")
    return blocks
