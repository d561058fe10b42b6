"""The file that `operation doctor --report` writes."""

import platform
from importlib import metadata
from pathlib import Path

from operation_tools.output.folder import OutputFolder
from operation_tools.usb import ports, privacy

TITLE = "# Report from `operation doctor`"
_PACKAGES = ("operation-game", "mpremote", "mpy-cross", "pyserial", "esptool")
_HEADINGS = ("The game's files", "Board file", "Error log", "Wiring test", "Timing")


class BugReport:
    """Filled in as the doctor goes, so that it has all that was learnt even if a step fails."""

    def __init__(self, port: str) -> None:
        self._ports = {port, *ports.board_ports()}  # their names may hold a person's
        self.versions = [f"Python {platform.python_version()} on {platform.system()}, {platform.machine()}"]
        installed = (package for name in _PACKAGES for package in metadata.distributions(name=name))
        self.versions += [f"{package.name} {package.version}" for package in installed]
        self.sections: dict[str, list[str]] = {heading: [] for heading in _HEADINGS}
        self.ending = "It was stopped before the end."

    def add_port(self, port: str) -> None:
        self._ports.add(port)
        if usb_id := ports.usb_id(port):
            self.versions.append("USB device {:04x}:{:04x}".format(*usb_id))

    def write(self, path: Path) -> None:
        sections = self.sections | {"How it ended": self.ending.splitlines()}
        parts = [TITLE, _section("Versions", self.versions)]
        for heading, lines in sections.items():
            parts.append(_section(heading, [privacy.scrub(line, self._ports) for line in lines]))
        text = "\n\n".join(parts) + "\n"
        OutputFolder.for_file(path, TITLE.encode()).write({path.name: text.encode(errors="replace")})


def _section(heading: str, lines: list[str]) -> str:
    return "\n".join([f"## {heading}", "", "````text", *(lines or ["Not reached."]), "````"])
