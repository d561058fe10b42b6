"""Checks a MicroPython UF2 for an RP2 board, and adds the game's files to it."""

import re
import struct
from dataclasses import dataclass, replace

from operation.config.chips import CHIPS
from operation.config.models import Model
from operation_tools.firmware import littlefs_writer, uf2
from operation_tools.firmware.chips import FLASH_START, dotted, suits

SECTOR_BYTES = littlefs_writer.BLOCK_BYTES
_LARGEST_FLASH_BYTES = 16 * 1024 * 1024
# Every Pico program carries a table of facts about itself, its "binary info".
_INFO_MARKER = struct.pack("<I", 0x7188EBF2)
_INFO_BLOCK_DEVICE = 7


@dataclass(frozen=True)
class Rp2Image:
    family: int
    preamble: list[uf2.Block]  # an RP2350 image starts with a block of its own, for erratum RP2350-E10
    program: bytes  # the flash from its start, in whole sectors
    files_address: int
    files_bytes: int


class OtherModel(ValueError):
    """The image was built for `machine`, which is not this model."""

    def __init__(self, machine: str, model: Model) -> None:
        super().__init__(f"is for a {machine}, but the board file is for a {model.title}")
        self.machine = machine


def read(image: bytes, model: Model) -> Rp2Image:
    """Raises ValueError, with words that follow "The file", unless the game can run on it on this model."""
    blocks = uf2.read_blocks(image)
    chip, family = CHIPS[model.chip], blocks[-1].family
    program = _flash([block for block in blocks if block.family == family])
    version = re.search(rb"MicroPython v(\d+)\.(\d+)", program)
    machine = re.search(rb"; ([ -~]{1,80} with RP2[-\w]+)", program)
    if version and (number := (int(version[1]), int(version[2]))) < chip.oldest and family == chip.uf2_family:
        raise ValueError(
            f"is MicroPython {dotted(number)}, and the game needs {dotted(chip.oldest)} or later"
        )
    if not version or not machine:
        raise ValueError("is not MicroPython for a Pico")
    if b"RISCV" in machine[1]:
        raise ValueError("is the RISC-V build of MicroPython, and the game needs the Arm one")
    if family != chip.uf2_family or not suits(model, machine[1].decode()):
        raise OtherModel(machine[1].decode(), model)
    address, size = _find_filesystem(program)
    if FLASH_START + len(program) > address:
        raise ValueError("already has files in it")
    return Rp2Image(family, [block for block in blocks if block.family != family], program, address, size)


def sparing_files(image: bytes, model: Model) -> bytes:
    """The same image, with any block for erratum RP2350-E10 moved out of the filesystem.

    The chip erases the sector that this block names. It names the end of 16 MB, which on a smaller flash
    wraps round to the filesystem's last sector. Any sector will do, so it gets the one after the program.
    """
    found = read(image, model)
    spare = min(FLASH_START + len(found.program), found.files_address - SECTOR_BYTES)
    blocks = uf2.read_blocks(image)
    return b"".join((replace(b, address=spare) if b in found.preamble else b).pack() for b in blocks)


def with_files(image: Rp2Image, files: dict[str, bytes]) -> bytes:
    """One numbered run of blocks, since the chip restarts as soon as it has had all of a run.

    Only whole sectors are written, or the RP2040 may leave part of one unwritten (erratum RP2040-E14).
    """
    disk = littlefs_writer.lay_out(files, image.files_bytes)
    spans = [(FLASH_START, image.program), (image.files_address, disk)]
    pages = [
        (address + start, content[start : start + uf2.PAGE_BYTES])
        for address, content in spans
        for start in range(0, len(content), uf2.PAGE_BYTES)
    ]
    blocks = [
        uf2.Block(uf2.HAS_FAMILY, address, len(page), number, len(pages), image.family, page)
        for number, (address, page) in enumerate(pages)
    ]
    return b"".join(block.pack() for block in image.preamble + blocks)


def _flash(blocks: list[uf2.Block]) -> bytes:
    if not all(0 <= block.address - FLASH_START < _LARGEST_FLASH_BYTES for block in blocks):
        raise ValueError("is not MicroPython for a Pico")
    end = max(block.address + len(block.payload) for block in blocks) - FLASH_START
    flash = bytearray(b"\xff" * (end + -end % SECTOR_BYTES))
    for block in blocks:
        start = block.address - FLASH_START
        flash[start : start + len(block.payload)] = block.payload
    return bytes(flash)


def _find_filesystem(program: bytes) -> tuple[int, int]:
    """Its address and size. They are read from the image, because they have moved between releases."""
    try:
        start, end = struct.unpack_from("<2I", program, program.index(_INFO_MARKER) + 4)
        for (entry,) in struct.iter_unpack("<I", program[start - FLASH_START : end - FLASH_START]):
            if FLASH_START <= entry < FLASH_START + len(program) - 16:  # a few are in RAM
                kind, _, name, address, size = struct.unpack_from("<2H3I", program, entry - FLASH_START)
                if kind == _INFO_BLOCK_DEVICE and program.startswith(b"MicroPython\0", name - FLASH_START):
                    if 0 < size <= _LARGEST_FLASH_BYTES and size % SECTOR_BYTES == 0:
                        return address, size
    except (ValueError, struct.error):
        pass
    raise ValueError("does not say where MicroPython keeps its files")
