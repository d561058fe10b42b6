"""`operation build`, to a folder and to one UF2 file."""

import struct
from pathlib import Path

import pytest

from firmware.fake_images import E10_BLOCK, FLASH, PICOS, pico_image
from operation.config.models import MODELS
from operation_tools import paths
from operation_tools.firmware.contents import device_files
from operation_tools.lab.emulator import filesystem
from operation_tools.output import manifest
from operation_tools.project import inspect


def contents(folder):
    return {p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


@pytest.fixture(scope="module")
def game():
    return device_files(inspect("pico", None))


def test_the_folder_holds_the_devices_files_and_nothing_of_this_computer(operation, tmp_path, game):
    operation("build", "--out", tmp_path / "new/out")
    assert contents(tmp_path / "new/out") == game
    assert {path for path in game if path.endswith(".py")} == {"main.py", "board.py", "deck.py"}
    assert game["board.py"] == (paths.BOARDS / "pico.py").read_text().encode()
    assert not any(str(paths.FIRMWARE.parent).encode() in content for content in game.values())


@pytest.mark.parametrize(
    "board, own, foreign, machine_code",
    [
        ("pico2", "rp2", "esp32", 4),  # the numbers of armv6m, xtensawin and rv32imc in a .mpy header
        ("esp32", "esp32", "rp2", 10),
        ("esp32-s3", "esp32", "rp2", 10),
        ("esp32-c3-supermini", "esp32", "rp2", 11),
    ],
)
def test_each_chip_gets_its_own_drivers_and_machine_code(
    board, own, foreign, machine_code, tmp_path, monkeypatch
):
    files = device_files(inspect(board, None))
    for name in ("rp2/fast_probe.py", "esp32/fast_probe.py"):
        (tmp_path / name).parent.mkdir()
        (tmp_path / name).write_text("@micropython.viper\ndef scan() -> int:\n    return 1\n")
    monkeypatch.setattr(paths, "FIRMWARE", tmp_path)
    files |= device_files(inspect(board, None))
    assert any(own in path for path in files) and not any(foreign in path for path in files)
    for path, content in files.items():
        if path.endswith(".mpy"):  # version 6, and 6.3 for machine code, as in MicroPython 1.23 to 1.29
            assert content[:3] == b"M\x06" + bytes([machine_code << 2 | 3 if "/fast_" in path else 0]), path


@pytest.mark.usefixtures("firmware")
def test_every_model_has_a_shipped_board_file_that_builds(operation, tmp_path):
    built = set()
    for board in paths.BOARDS.glob("*.py"):
        deck = paths.DECKS / f"{board.stem.removeprefix('pico-')}.py"
        options = ("--deck", deck) if deck.exists() else ()
        operation("build", "--board", board.stem, *options, "--out", tmp_path / board.stem)
        built.add(inspect(board.stem, str(deck) if options else None).board.model)
    assert set(MODELS) <= built


def test_a_module_that_will_not_compile_is_named(operation, tmp_path, monkeypatch):
    (tmp_path / "rules.py").write_text("x = 1\nmatch x:\n    case 1: pass\n")
    monkeypatch.setattr(paths, "FIRMWARE", tmp_path)
    said = operation("build", "--out", tmp_path / "out", status=1)
    assert "rules.py" in said and ", line 2" in said
    assert not (tmp_path / "out").exists()


def test_a_rebuild_clears_its_own_files_and_spares_the_rest(operation, tmp_path, game):
    operation("build", "--source", "--out", tmp_path)
    assert (tmp_path / "operation/rules.py").read_text() == (paths.FIRMWARE / "rules.py").read_text()
    (tmp_path / "operation/notes.txt").write_bytes(b"mine")
    operation("build", "--out", tmp_path)
    assert contents(tmp_path) == game | {"operation/notes.txt": b"mine"}


@pytest.mark.parametrize("path", ["board.py", "operation/rules.py", "operation/rules.mpy"])
def test_it_will_not_write_over_or_remove_the_owners_file(operation, tmp_path, path):
    (tmp_path / "operation").mkdir()
    (tmp_path / path).write_bytes(b"mine")
    assert path in operation("build", "--out", tmp_path, status=1)
    assert contents(tmp_path) == {path: b"mine"}


@pytest.mark.parametrize("name", ["deck.py", "operation/rules.py"], ids=["replaced", "removed"])
def test_an_edit_to_an_earlier_build_is_kept(operation, tmp_path, game, name):
    operation("build", "--source", "--out", tmp_path)
    (tmp_path / name).write_bytes(b"mine")
    copy = f"kept/{Path(name).stem}-1.py"
    assert f"kept as {tmp_path / copy}" in operation("build", "--out", tmp_path)
    assert contents(tmp_path) == game | {copy: b"mine"}


def test_a_deck_that_the_first_release_listed_as_its_own_is_kept(operation, tmp_path, game):
    mine = {"deck.py": b"CURRENCY = 'E'", "board.py": game["board.py"], "main.py": b"old"}
    (tmp_path / "operation").mkdir()
    for name, content in (mine | {manifest.PATH: manifest.write(manifest.entries_of(mine))}).items():
        (tmp_path / name).write_bytes(content)
    assert "deck-1.py" in operation("build", "--out", tmp_path)
    assert contents(tmp_path) == game | {"kept/deck-1.py": mine["deck.py"]}


def test_a_place_that_cannot_be_written(operation, tmp_path):
    (tmp_path / "file").write_text("")
    assert "Cannot write" in operation("build", "--source", "--out", tmp_path / "file/out", status=1)


@pytest.mark.parametrize("model", PICOS)
def test_one_file_holds_micropython_and_the_game_whatever_the_board_held(operation, tmp_path, model):
    family, _, files_address, files_kib = PICOS[model]
    (tmp_path / "image.uf2").write_bytes(pico_image(model))
    board = tmp_path / "mine.py"
    board.write_text(f'CHIP = "{MODELS[model].chip}"\nMODEL = "{model}"\nCONTACTS = [2]\nNOSE = 3\n')
    said = operation(
        "build", "--board", board, "--uf2", tmp_path / "game.uf2", "--micropython", tmp_path / "image.uf2"
    )
    assert "replaces all the board's files" in said
    built = (tmp_path / "game.uf2").read_bytes()
    if "pico2" in model:
        assert built.startswith(E10_BLOCK)
        built = built[512:]

    old_files = {f"old/{n}/{m}.py": b"x" * 300 for n in range(40) for m in range(3)}
    flash = bytearray(files_address - FLASH) + filesystem.make_image(old_files, files_kib * 1024)
    for index, block in enumerate(struct.iter_unpack("<12x5I256s224x", built)):
        address, size, number, total, block_family, page = block
        assert (size, number, total, block_family) == (256, index, len(built) // 512, family)
        assert address % 4096 == index % 16 * 256 and total % 16 == 0  # whole sectors only
        flash[address - FLASH : address - FLASH + 256] = page
    assert flash[19 * 256 - 1 : 8192] == b"\x55" + b"\xff" * 13 * 256
    assert filesystem.read_image(flash[files_address - FLASH :]) == device_files(inspect(str(board), None))


@pytest.mark.parametrize(
    "board, image, fault",
    [
        ("pico", pico_image("pico-w"), "is for a Raspberry Pi Pico W"),
        ("pico-w", pico_image("pico"), "board file is for a Raspberry Pi Pico W"),
        ("pico", pico_image("pico2"), "is for a Raspberry Pi Pico2"),
        ("pico2", pico_image("pico2-w"), "is for a Raspberry Pi Pico 2 W"),
        ("pico2", pico_image("pico2", suffix="-RISCV"), "RISC-V"),
        ("pico", pico_image("pico", version="1.22.2"), "needs 1.23"),
        ("pico", pico_image("pico", name="CircuitPython"), "not MicroPython"),
        ("pico", pico_image("pico")[:-1], "cut off"),
        ("pico", pico_image("pico")[:-512], "cut off"),
        ("pico2", E10_BLOCK, "cut off"),
        ("pico", pico_image("pico")[:-512] + bytes(512), "damaged"),
        ("pico", b"", "not a UF2"),
        ("esp32", pico_image("pico"), "Use `operation flash`"),
    ],
    ids=range(13),
)
@pytest.mark.usefixtures("firmware")
def test_a_wrong_image_is_refused_and_nothing_is_written(operation, tmp_path, board, image, fault):
    (tmp_path / "image.uf2").write_bytes(image)
    options = (
        "--uf2",
        tmp_path / "game.uf2",
        "--out",
        tmp_path / "out",
        "--micropython",
        tmp_path / "image.uf2",
    )
    assert fault in operation("build", "--source", "--board", board, *options, status=1)
    assert not (tmp_path / "game.uf2").exists() and not (tmp_path / "out").exists()


@pytest.mark.parametrize("target", ["image.uf2", "essay.txt"])
def test_the_uf2_does_not_replace_its_image_or_another_kind_of_file(operation, tmp_path, target):
    (tmp_path / "image.uf2").write_bytes(pico_image("pico"))
    (tmp_path / "essay.txt").write_text("Dear diary")
    before = contents(tmp_path)
    options = ("--out", tmp_path / "out", "--uf2", tmp_path / target, "--micropython", tmp_path / "image.uf2")
    assert target in operation("build", "--source", *options, status=1)
    assert contents(tmp_path) == before


@pytest.mark.usefixtures("firmware")
def test_a_uf2_replaces_only_its_own_and_keeps_a_backup_or_a_copy(operation, tmp_path):
    def build(name, *options):
        return operation("build", "--uf2", tmp_path / name, "--micropython", tmp_path / "image.uf2", *options)

    (tmp_path / "image.uf2").write_bytes(pico_image("pico"))
    build("game.uf2")
    first = (tmp_path / "game.uf2").read_bytes()
    (tmp_path / "backup.uf2").write_bytes(first)
    assert "kept" not in build("game.uf2", "--source").replace(str(tmp_path), "")
    assert f"kept as {tmp_path / 'kept/backup-1.uf2'}" in build("backup.uf2", "--source")
    assert contents(tmp_path / "kept") == {"backup-1.uf2": first}
    assert (tmp_path / "backup.uf2").read_bytes() == (tmp_path / "game.uf2").read_bytes() != first
