"""The board's half of an install. mpremote runs this there, in MicroPython; it is never stored.

Each answer is a line of JSON after an @, which sets it apart from anything that a boot.py prints. It ends
with the sum of all the answers' bytes so far, so that one that is garbled or lost on the way is noticed.
"""

import binascii
import json
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

checksum = 0


def say(*words: object) -> None:
    global checksum
    text = json.dumps(words)
    checksum += sum(text.encode())
    print("@%s %d" % (text, checksum))


def identify() -> None:
    say("identity", sys.implementation.name, sys.implementation.version[:3], os.uname().machine)


def exists(path: str) -> bool:
    try:
        os.stat(path)
    except OSError:
        return False
    return True


def files_in(path: str) -> "Iterator[str]":
    try:
        is_folder = os.stat(path)[0] & 0x4000
    except OSError:
        return
    if is_folder:
        for name in os.listdir(path):
            yield from files_in(path + "/" + name)
    else:
        yield path


def digest(path: str) -> str:
    import hashlib  # here, so that firmware without it can still identify itself

    sha = hashlib.sha256()
    with open(path, "rb") as file:
        while piece := file.read(1024):
            sha.update(piece)
    return binascii.hexlify(sha.digest()[:8]).decode()


def survey(*places: str) -> None:
    for place in places:
        for path in files_in(place):
            say("file", path, digest(path))


def flash_words(offset: int) -> "list[int]":
    """256 bytes of an RP2's flash, which is mapped into memory at 0x10000000."""
    from machine import mem32  # type: ignore[import-not-found]

    return [mem32[0x10000000 + offset + step] for step in range(0, 256, 4)]


def measure_flash() -> None:
    """Addresses past the end of an RP2's flash wrap round, so its start appears again there."""
    block_bytes, _, blocks = os.statvfs("/")[:3]
    for size_mb in (1, 2, 4, 8) if " with RP2" in os.uname().machine else ():
        size_bytes = size_mb * 1024 * 1024
        if size_bytes <= block_bytes * blocks and flash_words(size_bytes) == flash_words(0):
            say("small flash", size_mb)
            return


def measure_room(staging: str) -> None:
    """What an interrupted flash left in `staging` will be cleared first."""
    block_bytes, _, _, free_blocks = os.statvfs("/")[:4]
    say("room", block_bytes * free_blocks + sum(os.stat(path)[6] for path in files_in(staging)))


def show(path: str) -> None:
    if exists(path):
        with open(path, "rb") as file:
            while piece := file.read(768):
                say("content", path, binascii.b2a_base64(piece).decode())


def folder_of(path: str) -> str:
    return "/".join(path.split("/")[:-1])


def make_folders_for(path: str) -> None:
    folder = folder_of(path)
    if folder and not exists(folder):
        make_folders_for(folder)
        os.mkdir(folder)


def append(path: str, base64: bytes) -> None:
    make_folders_for(path)
    with open(path, "ab") as file:
        say("sent", file.write(binascii.a2b_base64(base64)))


def verify(path: str, expected: str) -> None:
    if digest(path) != expected:
        raise ValueError("a file was damaged on its way to the board")


def prune(folder: str) -> None:
    """An empty folder called rules would be imported in place of rules.mpy."""
    if folder and not os.listdir(folder):
        os.rmdir(folder)
        prune(folder_of(folder))


def move(path: str, new_path: str) -> None:
    """Replaces `new_path` in one step, so a power cut leaves the old file or the new one."""
    make_folders_for(new_path)
    os.rename(path, new_path)
    say("moved", path, new_path)
    prune(folder_of(path))


def remove(path: str) -> None:
    os.remove(path)
    prune(folder_of(path))


def remove_folder(folder: str) -> None:
    for path in files_in(folder):
        remove(path)
    if exists(folder):
        os.rmdir(folder)
