"""What `operation flash` does to a board's files."""

import itertools

import pytest

from operation_tools.firmware.contents import device_files
from operation_tools.output import manifest
from operation_tools.project import inspect
from usb.fake_board import ESP32

pytestmark = pytest.mark.usefixtures("direct", "firmware")

OWNERS = {"saves/game": b"\x01\x02", "boot.py": b"pass", "lib/robot.py": b"1", "operation/mine.py": b"2"}
EDITED_BOARD = b'CHIP = "rp2040"\nCONTACTS = [9]\n'


def game(source=False):
    return device_files(inspect("pico", None), source)


def test_a_board_is_found_filled_and_restarted(desk, operation):
    board = desk.plug_in()
    said = operation("flash")
    assert board.files == game()
    assert board.restarts == 1
    assert "Raspberry Pi Pico with RP2040, MicroPython 1.23.0" in said
    assert f"{len(game()) - 1} files sent and verified" in said  # the list of them is not counted


def test_only_what_changed_is_sent(desk, operation, firmware):
    board = desk.plug_in()
    operation("flash")
    board.changes.clear()
    assert "already up to date" in operation("flash")
    assert (board.changes, board.restarts) == ([], 2)
    (firmware / "rules.py").write_text("FEES = []")
    assert "1 file sent" in operation("flash")
    assert {path for path in board.changes if path[0] != "."} == {"operation/rules.mpy", manifest.PATH}


def test_its_own_stale_files_go_and_no_others(desk, operation, firmware):
    board = desk.plug_in()
    board.put(OWNERS)
    operation("flash")
    (firmware / "hardware/start.py").rename(firmware / "hardware.py")
    assert "1 removed" in operation("flash")
    assert board.files == game() | OWNERS
    assert not (board.root / "operation/hardware").exists()


def test_a_damaged_module_is_replaced(desk, operation):
    board = desk.plug_in()
    board.put(game() | {"operation/rules.mpy": b"M"})
    operation("flash")
    assert board.files == game()


@pytest.mark.parametrize("name", ["board", "deck", "main"])
def test_each_edit_made_on_the_board_is_kept(desk, operation, name):
    board = desk.plug_in()
    board.put(game() | {f"{name}.py": b"first"})
    assert f"kept there as kept/{name}-1.py" in operation("flash")
    board.put({f"{name}.py": b"second"})
    operation("flash")
    assert board.files == game() | {f"kept/{name}-1.py": b"first", f"kept/{name}-2.py": b"second"}


def test_an_untouched_board_file_is_simply_replaced(desk, operation, tmp_path):
    board = desk.plug_in()
    (tmp_path / "mine.py").write_bytes(EDITED_BOARD)
    operation("flash", "--board", tmp_path / "mine.py")
    assert board.files["board.py"] == EDITED_BOARD
    assert "kept" not in operation("flash")
    assert board.files == game()


@pytest.mark.parametrize("listing", [{}, {manifest.PATH: b"\xff\x00rubbish"}], ids=["none", "damaged"])
def test_without_a_manifest_the_owners_program_is_kept(desk, operation, listing):
    board = desk.plug_in()
    board.put({"main.py": b"blink()", "operation/rules.py": b"shadow"} | listing)
    operation("flash")
    assert board.files == game() | {"kept/main-1.py": b"blink()", "kept/rules-1.py": b"shadow"}


def test_switching_to_source_and_back_leaves_one_form_and_the_students_work(desk, operation):
    board = desk.plug_in()
    operation("flash")
    operation("flash", "--source")
    assert board.files == game(source=True)
    board.put({"operation/rules.py": b"FEES = [1000000]"})
    operation("flash")
    assert board.files == game() | {"kept/rules-1.py": b"FEES = [1000000]"}


def test_a_flash_cut_at_any_step_is_mended_by_the_next(desk, operation, monkeypatch):
    compiled, source = game(), game(source=True)
    monkeypatch.setattr(
        "operation_tools.cli.flash.device_files",
        lambda project, as_source, extras: source if as_source else compiled,
    )
    before = compiled | OWNERS | {"board.py": EDITED_BOARD}
    for step in itertools.count():
        board = desk.plug_in(f"port{step}")
        board.put(before)
        board.cut_power_after(step)
        try:
            operation("flash", "--port", f"port{step}", "--source", status=1)
        except AssertionError:
            break  # the cut came too late to matter
        if not any(path in source for path in board.changes):
            assert before.items() <= board.files.items()
        # Mending with another build is the harder case: the half-installed files must not be forgotten.
        operation("flash", "--port", f"port{step}")
        assert board.files == compiled | OWNERS | {"kept/board-1.py": EDITED_BOARD}
    assert step > 15
    assert board.files == source | OWNERS | {"kept/board-1.py": EDITED_BOARD}


def test_a_file_that_reads_back_wrong_is_reported(desk, operation):
    board = desk.plug_in()
    board.before_change = lambda path: (
        path == ".flashing" and "main.py" in board.files and board.put({"main.py": b"?"})
    )
    assert "not as they should be: main.py" in operation("flash", status=1)
    assert board.restarts == 0


def test_ctrl_c_while_files_are_sent_restarts_the_old_game(desk, operation):
    def interrupt(path):
        raise KeyboardInterrupt

    board = desk.plug_in()
    board.put(game())
    board.before_change = interrupt
    operation("flash", "--source", status=1)
    assert (board.files, board.restarts) == (game(), 1)


def test_a_file_that_is_damaged_on_its_way_replaces_nothing(desk, operation):
    board = desk.plug_in()
    board.put(game() | {"main.py": b"mine"})
    board.before_change = lambda path: path == ".flashing/2" and board.put({".flashing/1": b"?"})
    assert "not as they should be" in operation("flash", status=1)
    assert board.files["main.py"] == b"mine" and board.restarts == 1


def test_a_faulty_board_file_writes_nothing(desk, operation, tmp_path):
    board = desk.plug_in()
    (tmp_path / "bad.py").write_text('CHIP = "rp2040"\nCONTACTS = [99]\n')
    operation("flash", "--board", tmp_path / "bad.py", status=1)
    assert board.changes == []


@pytest.mark.parametrize(
    "board_file, identity, advice",
    [
        ("pico", {"machine": ESP32}, "--board esp32`"),
        ("pico", {"machine": "Raspberry Pi Pico2 with RP2350"}, "--board pico2"),
        ("esp32", {"machine": "Generic ESP32S3 module with Octal-SPIRAM with ESP32S3"}, "--board esp32-s3"),
        ("esp32", {"machine": "Generic ESP32S2 module with ESP32S2"}, "does not run on"),
        ("pico", {"version": (1, 22, 2)}, "has MicroPython 1.22.2, and the game needs 1.23"),
        ("esp32-c3-supermini", {"machine": "ESP32C3 module with ESP32C3"}, "needs 1.24"),
        ("pico2", {"machine": "Raspberry Pi Pico2 with RP2350-RISCV"}, "needs the Arm one"),
        ("pico", {"machine": "Raspberry Pi Pico with rp2040", "firmware": "circuitpython"}, "BOOTSEL"),
    ],
)
def test_an_unsuitable_board_is_left_as_it_was(desk, operation, board_file, identity, advice):
    board = desk.plug_in(**identity)
    assert advice in operation("flash", "--board", board_file, status=1)
    assert (board.changes, board.restarts) == ([], 1)


def test_another_pico_with_the_same_chip_gets_a_warning(desk, operation):
    desk.plug_in(machine="Raspberry Pi Pico W with RP2040")
    assert "Warning" in operation("flash")
    assert "Warning" not in operation("flash", "--board", "pico-w")


def test_no_board(desk, operation):
    desk.plug_in("modem", vid=0x1199)
    desk.plug_in("debug-probe", pid=0x000C)
    assert "No board was found" in operation("flash", status=1)


def test_several_boards_need_a_choice(desk, operation):
    first, second = desk.plug_in("ttyACM0"), desk.plug_in("ttyACM1")
    said = operation("flash", status=1)
    assert "ttyACM0, ttyACM1" in said and "--all" in said
    operation("flash", "--port", "id:ttyACM1-serial")
    assert (first.files, second.files) == ({}, game())


def test_a_board_of_the_other_kind_is_no_rival(desk, operation):
    pico, esp32 = desk.plug_in(), desk.plug_in("ttyUSB0", vid=0x10C4, machine=ESP32)
    operation("flash")
    assert (pico.files, esp32.files) == (game(), {})


def test_all_carries_on_past_a_failure_and_reports_on_each(desk, operation):
    desk.plug_in("ttyACM0", version=(1, 19, 1))
    good = desk.plug_in("ttyACM1")
    said = operation("flash", "--all", status=1)
    assert "1 of 2 boards" in said and "ttyACM0  FAILED" in said and "ttyACM1  done" in said
    assert good.files == game()
