"""`operation build` never writes over or takes over one of its inputs, and a full disk harms nothing."""

import errno
import os
from pathlib import Path

import pytest

from firmware.fake_images import pico_image
from firmware.test_build import contents
from operation_tools.firmware import images
from operation_tools.output import manifest

pytestmark = pytest.mark.usefixtures("firmware")


@pytest.fixture
def here(tmp_path, monkeypatch):
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")
    return tmp_path / "work"


def edit(path):
    Path(path).write_bytes(Path(path).read_bytes() + b"# a week's work\n")
    return Path(path).read_bytes()


def linked(link):
    def spell(name):
        link(Path(name).absolute(), Path("..", name))
        return Path("..", name)

    return spell


@pytest.mark.parametrize("kind", ["deck", "board"])
@pytest.mark.parametrize(
    "spell, out",
    [
        (str, "."),
        (os.path.abspath, "../work"),
        (str, "new/.."),
        (linked(os.symlink), "."),
        (linked(os.link), "."),
    ],
    ids=["plain", "absolute", "roundabout", "link", "hard link"],
)
def test_an_input_in_the_folder_stays_its_owners(operation, here, kind, spell, out):
    operation("build", "--out", ".")
    mine = edit(f"{kind}.py")
    operation("build", f"--{kind}", spell(f"{kind}.py"), "--out", out)
    assert f"{kind}.py" in operation("build", "--out", ".", status=1)
    assert Path(f"{kind}.py").read_bytes() == mine


def test_an_extra_in_the_folder_is_not_removed_once_it_is_no_longer_named(operation, here, tmp_path):
    (tmp_path / "hooks.py").write_text("pass\n")
    operation("build", "--extra", "../hooks.py", "--out", ".")
    operation("build", "--extra", "hooks.py", "--out", ".")
    operation("build", "--out", ".")
    assert Path("hooks.py").read_text() == "pass\n"


def test_an_input_that_an_earlier_build_wrote_is_not_removed_as_stale(operation, here, tmp_path):
    (tmp_path / "spare.py").write_text('CHIP = "rp2040"\nCONTACTS = [2]\nNOSE = 15\n')
    operation("build", "--extra", "../spare.py", "--out", ".")
    operation("build", "--board", "spare.py", "--out", ".")
    assert Path("spare.py").read_text() == Path("board.py").read_text()


def test_an_input_under_the_name_of_another_file_is_not_written_over(operation, here):
    Path("deck.py").write_text('CHIP = "rp2040"\nCONTACTS = [2]\nNOSE = 15\n')
    before = contents(here)
    assert "would write over deck.py" in operation("build", "--board", "deck.py", "--out", ".", status=1)
    assert contents(here) == before


@pytest.mark.parametrize("option, target", [("--out", "lib"), ("--out", "lib/out"), ("--uf2", "lib/a.uf2")])
def test_a_build_does_not_go_into_its_own_extra(operation, here, option, target):
    Path("lib").mkdir()
    Path("lib/a.py").write_text("")
    assert "one of its extras" in operation("build", "--extra", "lib", option, target, status=1)
    assert contents(here) == {"lib/a.py": b""}


@pytest.mark.parametrize("target", ["empty_deck.py", "new/../image.uf2", "link.uf2"])
def test_the_uf2_replaces_no_input(operation, here, target):
    Path("image.uf2").write_bytes(pico_image("pico"))
    Path("empty_deck.py").write_text("")
    os.symlink("image.uf2", "link.uf2")
    before = contents(here)
    given = ("--deck", "empty_deck.py", "--micropython", "image.uf2")
    assert "would write over" in operation("build", *given, "--uf2", target, status=1)
    assert contents(here) == before


def test_nor_the_downloaded_image(operation, here, monkeypatch):
    Path("cached.uf2").write_bytes(pico_image("pico"))
    monkeypatch.setattr(images, "obtain", lambda model, given: here / "cached.uf2")
    assert "would write over" in operation("build", "--uf2", "cached.uf2", status=1)


def test_a_disk_that_fills_at_any_file_leaves_the_earlier_build(operation, here, monkeypatch):
    def filling(path, mode="r", *rest, **options):
        if "w" in mode and path.is_relative_to(here) and not (room and room.pop()):
            raise OSError(errno.ENOSPC, "No space left on device")
        return really_open(path, mode, *rest, **options)

    operation("build", "--source", "--out", ".")
    before, really_open = contents(here), Path.open
    monkeypatch.setattr(Path, "open", filling)
    needed = 8 + 1  # the list is written twice
    for files in range(needed):
        room = [True] * files
        assert "Make room" in operation("build", "--out", ".", status=1)
        assert contents(here) == before
    room = [True] * needed
    operation("build", "--out", ".")
    assert "operation/rules.mpy" in manifest.paths_in(manifest.read(Path(manifest.PATH).read_bytes()))


def test_a_module_that_a_full_disk_cut_short_is_never_used(operation, here, monkeypatch):
    def filling(path, content):
        if (path.parent / "out.mpy").exists():  # mpy-cross took the last of the room
            raise OSError(errno.ENOSPC, "No space left on device")
        return really_write(path, content)

    really_write = Path.write_bytes
    monkeypatch.setattr(Path, "write_bytes", filling)
    assert "Make room" in operation("build", "--out", ".", status=1)
    assert contents(here) == {}
