"""What every command does with streams that are closed, full or narrow, and with an early Ctrl-C."""

import os
import shlex
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs a shell and /dev/full")

OPERATION = f"{shlex.quote(sys.executable)} -m operation_tools"
# Presses Ctrl-C as one module loads. Like numpy, the module prints that, and raises something else.
INTERRUPTED = """
import signal, sys

class Finder:
    def find_spec(self, name, *rest):
        if name == {module!r}:
            try:
                signal.raise_signal(signal.SIGINT)
            except KeyboardInterrupt:
                if name == "click":
                    raise
                sys.excepthook(*sys.exc_info())
            raise ImportError(name)

sys.meta_path.insert(0, Finder())
from operation_tools.__main__ import run
run()
"""


def shell(line, **environment):
    return subprocess.run(
        f"{OPERATION} {line}", shell=True, capture_output=True, env=os.environ | environment, timeout=60
    )


def test_closed_input_matters_only_to_a_command_that_reads_it():
    done = shell("sim <&-")
    assert done.returncode == 1 and done.stderr.startswith(b"Error: Standard input is closed.")
    assert shell("check <&-").returncode == 0


def test_closed_output_is_no_error():
    assert shell("sim < /dev/null >&- 2>&-").returncode == 0


def test_a_full_disk_gets_a_message():
    done = shell("check > /dev/full")
    assert done.returncode == 1 and done.stderr.endswith(b"Fix: Make room on the disk, and try again.\n")


def test_a_name_that_the_output_cannot_hold_is_spelt_out(tmp_path):
    board = tmp_path / "é плата.py"
    board.write_text("CONTACTS = [2]")
    done = shell(f"check --board {shlex.quote(str(board))}", PYTHONIOENCODING="cp1252")
    assert done.stdout.startswith(b"No faults in \xe9 \\u043f")


@pytest.mark.parametrize("module", ["click", "operation_tools.project", "reportlab"])
def test_ctrl_c_while_a_module_loads(module, tmp_path):
    program = INTERRUPTED.format(module=module)
    done = subprocess.run([sys.executable, "-c", program, "kit", "--out", tmp_path], capture_output=True)
    assert (done.returncode, done.stderr) == (1, b"\nAborted!\n")
