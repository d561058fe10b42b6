"""What every command does with streams that are closed, full or narrow, and what it imports."""

import os
import shlex
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs a shell and /dev/full")

OPERATION = f"{shlex.quote(sys.executable)} -m operation_tools"


def shell(line, **environment):
    return subprocess.run(
        f"{OPERATION} {line}", shell=True, capture_output=True, env=os.environ | environment, timeout=60
    )


def test_closed_streams_are_no_error():
    assert shell("sim <&- >&- 2>&-").returncode == 0


def test_a_full_disk_gets_a_message():
    done = shell("check > /dev/full")
    assert done.returncode == 1 and done.stderr.endswith(b"Fix: Make room on the disk, and try again.\n")


def test_a_name_that_the_output_cannot_hold_is_spelt_out(tmp_path):
    board = tmp_path / "é плата.py"
    board.write_text("CONTACTS = [2]")
    done = shell(f"check --board {shlex.quote(str(board))}", PYTHONIOENCODING="cp1252")
    assert done.stdout.startswith(b"No faults in \xe9 \\u043f")


def test_playing_and_checking_need_none_of_the_installers_packages():
    program = """
import sys
sys.modules.update(dict.fromkeys(["mpremote", "mpy_cross", "serial", "littlefs", "esptool"]))
from operation_tools.cli import main
for arguments in (["play", "--help"], ["check"], ["sim"]):
    main(arguments, standalone_mode=False)
"""
    done = subprocess.run([sys.executable, "-c", program], input=b"ok\n", capture_output=True)
    assert done.returncode == 0, done.stderr
