"""Puts MicroPython on a board that lacks it, and finds the port that it comes back on."""

import os
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

from operation.config.chips import Chip
from operation_tools.errors import Problem
from operation_tools.usb import ports

COMEBACK_S = 30.0
SETTLE_S = 2.0  # for the board to format its storage, and for Linux to set the port's permissions


def install_by_drive(drive: ports.BootDrive, image: bytes) -> str:
    """The board's files are left alone, so this also serves to update MicroPython."""
    before = set(ports.board_ports())
    try:
        file = open(drive.path / "micropython.uf2", "wb")
    except OSError as error:
        raise Problem(
            f"Cannot write to {drive}: {error.strerror}.",
            "Let the terminal write to USB drives, or run `operation build --uf2 FILE` and drag that file.",
        )
    # The drive vanishes the moment that it has the last block, often before the file is closed.
    with suppress(OSError), file:
        file.write(image)
        file.flush()
        os.fsync(file.fileno())
    advice = (
        "Plug it in again with no button held, and run this again. If it is still not found, the likely "
        "cause is a boot.py left on it that never ends, so that USB never starts. "
        f"Then {ports.REPLACE_ALL_FILES}."
    )
    return _wait_for_port(before, str(drive), advice)


def install_by_esptool(port: str, chip: Chip, image: Path, own_usb: bool) -> str:
    """Erases the whole board first: MicroPython will not start on another program's leftovers."""
    others = set(ports.board_ports()) - {port}
    command = [
        sys.executable,
        "-m",
        "esptool",
        "--chip",
        chip.esptool_name,
        "--port",
        port,
        "--baud",
        "460800",
    ]
    environment = dict(os.environ)
    if own_usb:
        # The usual reset does not make it look at BOOT again, so it would stay in download mode.
        command += ["--after", "watchdog-reset"]
        environment.setdefault("ESPTOOL_OPEN_PORT_ATTEMPTS", "20")  # a blank chip's port comes and goes
    command += ["write-flash", "--erase-all", hex(chip.image_offset), str(image.absolute())]
    result = subprocess.run(
        command, env=environment, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    )
    if result.returncode:
        report = "\n".join(result.stdout.decode(errors="replace").strip().splitlines()[-4:])
        raise Problem(
            f"esptool could not install MicroPython on {port}:\n{report}",
            f"Check that it is an {chip.title}. Run this again, and before you answer y, hold its BOOT "
            "button and tap RESET (or EN).",
        )
    time.sleep(SETTLE_S)
    # A chip with its own USB may come back under a new name.
    if port in ports.board_ports() or os.path.exists(port):
        return port
    return _wait_for_port(others, port, "Unplug it, plug it in with no button held, and run this again.")


def _wait_for_port(known: set[str], place: str, advice: str) -> str:
    deadline = time.monotonic() + COMEBACK_S
    while not (new := set(ports.board_ports()) - known):
        if time.monotonic() > deadline:
            raise Problem(
                f"MicroPython was sent to {place}, but the board has not come back as a serial port.",
                advice,
            )
        time.sleep(0.2)
    time.sleep(SETTLE_S)
    return min(new)
