"""Finds the boards that are plugged in: as serial ports, or as the drive that a blank Pico shows."""

import glob
import os
import re
import string
import sys
from dataclasses import dataclass
from pathlib import Path

from serial.tools import list_ports

from operation_tools.errors import Problem

ESPRESSIF = 0x303A  # a port with this vendor ID is the chip's own USB
# USB vendor IDs, and the kind of board that each suggests. Other devices are never written to.
_VENDORS = {
    0x2E8A: "rp2",  # Raspberry Pi
    ESPRESSIF: "esp32",
    0x10C4: "esp32",  # the CP210x, CH340 and FTDI serial chips on DevKits
    0x1A86: "esp32",
    0x0403: "esp32",
}
_DEBUG_PROBE = (0x2E8A, 0x000C)
_APPLES_DRIVERS = ("/dev/cu.usbserial", "/dev/cu.usbmodem")
_MAKERS_DRIVERS = ("/dev/cu.SLAB_USBtoUART", "/dev/cu.wchusbserial")
_SHORTCUTS = {"a": "/dev/ttyACM", "u": "/dev/ttyUSB", "c": "COM"}  # mpremote's a0, u1, c3
_BOOT_DRIVE_CHIPS = {"RPI-RP2": "rp2040", "RP2350": "rp2350"}
# `flash` keeps a board's files, so it cannot cure a boot.py that never ends.
REPLACE_ALL_FILES = (
    "run `operation build --uf2 game.uf2`, with your --board and --deck, hold BOOTSEL as you plug the Pico "
    "in, and drag that file onto its drive. That replaces all its files, saved games included"
)


@dataclass(frozen=True)
class BootDrive:
    path: Path
    chip: str

    def __str__(self) -> str:
        return str(self.path)


def board_ports() -> dict[str, str]:
    """Each port that may have a board on it, and the kind of board: "rp2" or "esp32"."""
    found, listed = {}, list_ports.comports()
    # With a chip maker's driver installed, macOS lists a DevKit twice, and only the maker's port may work.
    doubled = {port.location for port in listed if port.device.startswith(_MAKERS_DRIVERS) and port.location}
    for port in listed:
        if port.device.startswith(_APPLES_DRIVERS) and port.location in doubled:
            continue
        kind = _VENDORS.get(port.vid or 0, "rp2" if port.manufacturer == "MicroPython" else None)
        if kind and (port.vid, port.pid) != _DEBUG_PROBE:
            found[port.device] = kind
    return dict(sorted(found.items()))


def usb_id(port: str) -> tuple[int, int] | None:
    """The vendor and product IDs, if the port is on USB."""
    for each in list_ports.comports():
        if each.vid and each.device in (port, os.path.realpath(port)):
            return each.vid, each.pid or 0
    return None


def resolve(port: str | None) -> str | None:
    """The device that any of mpremote's ways of naming a port means. None asks for a search."""
    if port is None or port == "auto":
        return None
    if port.startswith("id:"):
        for each in list_ports.comports():
            if each.serial_number == port.removeprefix("id:"):
                return each.device
        raise Problem(f"No board has the serial number in {port}.", "`mpremote devs` lists the numbers.")
    if re.fullmatch(r"[auc]\d+", port):
        return _SHORTCUTS[port[0]] + port[1:]
    return port.removeprefix("port:")


def boot_drives() -> list[BootDrive]:
    drives = []
    for root in _drive_roots():
        try:
            info = Path(root, "INFO_UF2.TXT").read_text(errors="replace")
        except OSError:
            continue
        if (board := re.search(r"Board-ID: *(\S+)", info)) and board[1] in _BOOT_DRIVE_CHIPS:
            drives.append(BootDrive(Path(root), _BOOT_DRIVE_CHIPS[board[1]]))
    return drives


def _drive_roots() -> list[str]:
    if sys.platform == "win32":
        return [f"{letter}:\\" for letter in string.ascii_uppercase[3:]]
    patterns = ("/Volumes/*", "/media/*", "/media/*/*", "/run/media/*/*", "/mnt/*")
    return sorted(root for pattern in patterns for root in glob.glob(pattern))


def no_board(option: str = "--port") -> Problem:
    return Problem(
        "No board was found.",
        "Plug it in with a USB cable that carries data; some only charge. If it is a new Pico, hold its "
        "BOOTSEL button as you plug it in, and open the drive that appears. If it is a new ESP32-C3 or S3, "
        f"hold BOOT. If the game is on it, press OK to wake it. Or name its port with {option}. A Pico "
        f"whose boot.py never ends has no USB port: {REPLACE_ALL_FILES}.",
    )


def several_boards(names: list[str], options: str) -> Problem:
    return Problem(
        f"Several boards are plugged in: {', '.join(names)}.", f"Unplug the others, or use {options}."
    )


def only_port(port: str | None, option: str = "--port") -> str:
    """The port named, or else that of the one board that is plugged in. Messages tell of `option`."""
    if named := resolve(port):
        return named
    found = list(board_ports())
    if len(found) > 1:
        raise several_boards(found, option)
    if not found and boot_drives():
        raise Problem(
            "The Pico is showing its drive, so no game is running on it.",
            "Plug it in again with no button held. If the drive comes back, run `operation flash`.",
        )
    if not found:
        raise no_board(option)
    return found[0]
