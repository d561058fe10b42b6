"""littlefs itself, set up as MicroPython's RP2 port has it, to fill and read an emulated board's flash."""

import posixpath

from littlefs import LittleFS, UserContext

from operation_tools.firmware.littlefs_writer import BLOCK_BYTES


def make_image(files: dict[str, bytes], size_bytes: int) -> bytes:
    flash = UserContext(buffer=bytearray(b"\xff" * size_bytes))
    filesystem = _filesystem(flash, size_bytes)
    filesystem.format()
    filesystem.mount()
    for name, content in sorted(files.items()):
        filesystem.makedirs(posixpath.dirname(name), exist_ok=True)
        with filesystem.open(name, "wb") as file:
            file.write(content)
    filesystem.unmount()
    return bytes(flash.buffer)


def read_image(image: bytes) -> dict[str, bytes]:
    filesystem = _filesystem(UserContext(buffer=bytearray(image)), len(image))
    filesystem.mount()
    files = {}
    for folder, _, names in filesystem.walk("/"):
        for name in names:
            path = f"{folder}/{name}".lstrip("/")
            with filesystem.open(path, "rb") as file:
                files[path] = file.read()
    return files


def _filesystem(flash: UserContext, size_bytes: int) -> LittleFS:
    return LittleFS(
        flash,
        mount=False,
        block_size=BLOCK_BYTES,
        block_count=size_bytes // BLOCK_BYTES,
        read_size=32,
        prog_size=256,
        cache_size=1024,  # MicroPython's own, which sets how large a file is kept inside its folder
        disk_version=0x00020001,
    )
