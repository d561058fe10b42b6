"""Small images with the structure of MicroPython's real ones."""

import hashlib
import struct

FLASH = 0x10000000
# Model: UF2 family, the board's name in MicroPython, and the address and KiB of its filesystem.
PICOS = {
    "pico": (0xE48BFF56, "Raspberry Pi Pico with RP2040", 0x100A0000, 1408),
    "pico-w": (0xE48BFF56, "Raspberry Pi Pico W with RP2040", 0x1012C000, 848),
    "pico2": (0xE48BFF59, "Raspberry Pi Pico2 with RP2350", 0x10100000, 3072),
    "pico2-w": (0xE48BFF59, "Raspberry Pi Pico 2 W with RP2350", 0x10180000, 2560),
    "rp2040-zero": (0xE48BFF56, "Waveshare RP2040-Zero with RP2040", 0x100A0000, 1408),
    "xiao-rp2040": (0xE48BFF56, "Seeed Studio XIAO RP2040 with RP2040", 0x100A0000, 1408),
}


def block(address, payload, number, total, family):
    header = struct.pack("<4s7I", b"UF2\n", 0x9E5D5157, 0x2000, address, 256, number, total, family)
    return header + payload.ljust(476, b"\0") + struct.pack("<I", 0x0AB16F30)


E10_BLOCK = block(0x10FFFF00, b"\xef" * 256, 0, 2, 0xE48BFF57)


def pico_image(model, version="1.28.0", name="MicroPython", suffix=""):
    family, machine, files_address, files_kib = PICOS[model]
    program = struct.pack("<5I", 0x7188EBF2, FLASH + 20, FLASH + 24, 0, 0xE71AA390)
    program += struct.pack("<I2H3I", FLASH + 24, 7, 0x504D, FLASH + 40, files_address, files_kib * 1024)
    program += f"{name}\0{name} v{version} on 2026-01-01\0; {machine}{suffix}\0".encode()
    program = program.ljust(19 * 256, b"\x55")  # ends part of the way through a sector
    blocks = [block(FLASH + n * 256, program[n * 256 :][:256], n, 19, family) for n in range(19)]
    return E10_BLOCK * ("RP2350" in machine) + b"".join(blocks)


def esp32_image(chip_id=0, offset=0x1000):
    def program(content):
        header = struct.pack("<4BI4xH9xB", 0xE9, 1, 2, 0x20, 0x40080000, chip_id, 1)
        body = header + struct.pack("<2I", 0x3FFB0000, len(content)) + content
        body += bytes(16 - len(body) % 16)
        return body + hashlib.sha256(body).digest()

    return program(b"boot").ljust(0x10000 - offset, b"\xff") + program(b"MicroPython!" * 100)
