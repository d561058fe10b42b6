"""The file that `operation doctor --report` writes."""

import platform
from importlib import metadata
from pathlib import Path

from operation_tools.output.folder import OutputFolder
from operation_tools.usb import ports, privacy

TITLE = "# Report from `operation doctor`"
_PACKAGES = ("operation-game", "mpremote", "mpy-cross", "pyserial", "esptool")


class BugReport:
    """Filled in as the doctor goes, so that it has all that was learnt even if a step fails."""

    def __init__(self, port: str) -> None:
        self._ports = {port, *ports.board_ports()}  # their names may hold a person's
        self.versions = [f"Python {platform.python_version()} on {platform.system()}, {platform.machine()}"]
        self.versions += map(_version_of, _PACKAGES)
        self.files: list[str] = []
        self.board_file: list[str] = []
        self.error_log: list[str] = []
        self.wiring: list[str] = []
        self.timing: list[str] = []
        self.ending = "It was stopped before the end."

    def add_port(self, port: str) -> None:
        self._ports.add(port)
        if usb_id := ports.usb_id(port):
            self.versions.append("USB device {:04x}:{:04x}".format(*usb_id))

    def write(self, path: Path) -> None:
        sections = {
            "The game's files": self.files,
            "Board file": self.board_file,
            "Error log": self.error_log,
            "Wiring test": self.wiring,
            "Timing": self.timing,
            "How it ended": self.ending.splitlines(),
        }
        parts = [TITLE, _section("Versions", self.versions)]
        for heading, lines in sections.items():
            parts.append(_section(heading, [privacy.scrub(line, self._ports) for line in lines]))
        text = "\n\n".join(parts) + "\n"
        OutputFolder.for_file(path, TITLE.encode()).write({path.name: text.encode(errors="replace")})


def _section(heading: str, lines: list[str]) -> str:
    return "\n".join([f"## {heading}", "", "````text", *(lines or ["Not reached."]), "````"])


def _version_of(package: str) -> str:
    try:
        return f"{package} {metadata.version(package)}"
    except metadata.PackageNotFoundError:
        return f"{package} is not installed"
