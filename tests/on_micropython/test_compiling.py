"""Every shipped board compiles to files that MicroPython 1.23 to 1.29 can load on its chip."""

import pytest

from operation_tools import paths
from operation_tools.firmware import contents
from operation_tools.project import inspect
from toy import sweep

# MicroPython's numbers for them, from py/persistentcode.h.
ARMV6M, XTENSAWIN, RV32IMC = 4, 10, 11
MACHINE_CODE = {
    "rp2040": ARMV6M,
    "rp2350": ARMV6M,
    "esp32": XTENSAWIN,
    "esp32-s3": XTENSAWIN,
    "esp32-c3": RV32IMC,
}
BOARDS = sorted(path.stem for path in paths.BOARDS.glob("*.py"))
DECKS = {"pico-robot": "robot", "pico-thirteen": "thirteen"}


@pytest.mark.parametrize("board", [name if name == "pico" else sweep(name) for name in BOARDS])
def test_it_compiles_for_its_chip(board):
    project = inspect(board, DECKS.get(board))
    files = contents.device_files(project)
    headers = {path: tuple(content[:3]) for path, content in files.items() if path.endswith(".mpy")}
    native = MACHINE_CODE[project.board.chip] << 2 | 3  # only machine code carries the .3 of version 6.3
    assert headers == {path: (ord("M"), 6, native if "/fast_" in path else 0) for path in headers}
    assert "operation/hardware/polling/fast_scan.mpy" in headers
