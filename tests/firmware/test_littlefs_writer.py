"""Our own layout of a filesystem, as littlefs itself finds it."""

import random

import pytest
from littlefs import LittleFS, UserContext

from operation_tools.firmware import littlefs_writer
from operation_tools.lab.emulator import filesystem

SIZE = 848 * 1024


def disk_of(files, old=b"\xff" * SIZE):
    start = littlefs_writer.lay_out(files, SIZE)
    return start + old[len(start) :]


def random_files(seed):
    """Names that start alike, a folder that needs several pairs of blocks, and sizes at each boundary."""
    chance = random.Random(seed)
    sizes = [0, 1, 511, 512, 513, 4096, 4097, 8188, 8189, 12276, 12277, 70_000]
    sizes += [chance.randrange(600) for _ in range(90)]
    folders = ["", "a.d/", "a.d/é/", "crowd/", "crowd/", "crowd/"]
    return {
        chance.choice(folders) + "".join(chance.choices("abZ_", k=chance.randint(1, 4))): chance.randbytes(
            size
        )
        for size in sizes
    }


@pytest.mark.parametrize("seed", range(10))
def test_littlefs_reads_it_whatever_was_on_the_disk_before(seed):
    files, old = random_files(seed), filesystem.make_image(random_files(seed + 100), SIZE)
    assert filesystem.read_image(disk_of(files, old)) == files


@pytest.mark.parametrize("seed", range(10))
def test_littlefs_can_change_every_folder_and_fill_the_disk_without_harming_a_file(seed):
    files = random_files(seed)
    flash = UserContext(buffer=bytearray(disk_of(files)))
    mounted = LittleFS(
        flash,
        mount=False,
        block_size=4096,
        block_count=SIZE // 4096,
        read_size=32,
        prog_size=256,
        cache_size=1024,
    )
    mounted.mount()
    for name in list(files)[::3]:
        mounted.remove(name)
        del files[name]
    mounted.mkdir("saves")
    changes = [(name, b"new") for name in list(files)[::2]] + [("saves/game", bytes(100_000))] * 12
    for name, content in changes:
        with mounted.open(name, "wb") as file:
            file.write(content)
    assert filesystem.read_image(bytes(flash.buffer)) == files | dict(changes)
