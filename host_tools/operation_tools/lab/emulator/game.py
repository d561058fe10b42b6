"""The game on the emulated Pico, wired as boards/pico.py, with buttons to press."""

import tempfile
from functools import cache
from pathlib import Path

from operation_tools.firmware.contents import device_files, settings_files
from operation_tools.lab.emulator.idle_loop import IdleLoop
from operation_tools.lab.emulator.pico import EmulatedPico
from operation_tools.project import Project, inspect
from operation_tools.virtual import VirtualBoard
from operation_tools.virtual.shortcut import set_spares, start_game

FRESH_CELLS_VOLTS = 4.3
LOAD_MS = 4000
_TAP_MS = 10
_BETWEEN_PRESSES_MS = 70
_STILL_MS = 40  # with no change for this long, a picture is complete


@cache
def default_project() -> Project:
    return inspect("pico", None)


@cache
def firmware() -> dict[str, bytes]:
    return device_files(default_project())


def board_file(**settings: object) -> bytes:
    """boards/pico.py, with these settings in place of its own."""
    lines = default_project().board_text.splitlines()
    kept = [line for line in lines if line.partition(" =")[0] not in settings]
    return "\n".join(kept + [f"{name} = {value!r}" for name, value in settings.items()] + [""]).encode()


def built_for(**settings: object) -> dict[str, bytes]:
    """That board file as a build installs it. Put `board_file` alone on top, and it counts as edited."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "board.py")
        path.write_bytes(board_file(**settings))
        return settings_files(inspect(str(path), None))


def saved_game(players: int, limit_s: int = 0, spares: tuple[int, ...] = ()) -> dict[str, bytes]:
    """The files of a classic game that has just been dealt."""
    board = VirtualBoard(default_project().board, default_project().deck, lambda event: None, seed=1)
    if spares:
        set_spares(board, list(spares))
    board.power_on(lambda system: start_game(system, "classic", players, 0, limit_s))
    assert board.app is not None
    board.app.system.saves.settings["players"] = players
    board.app.system.saves.keep_settings()
    return {f"saves/{name}": content for name, content in board.files.items()}


class EmulatedGame(EmulatedPico):
    """It runs on batteries, yet its console can be read. `set_vbus(True)` makes that a computer."""

    def __init__(
        self, files: dict[str, bytes] | None = None, installed: bool = True, **settings: object
    ) -> None:
        """`files` go on top of the firmware, and `settings` into its board file."""
        game = firmware() | built_for(**settings) if installed else {}
        board = default_project().board
        super().__init__(game | (files or {}), oled=str(settings.get("DISPLAY") or board.display))
        self.idle_loop = IdleLoop(lambda: self.chip)
        self.pins.on_look = self.idle_loop.on_look
        self.set_vbus(False)
        self.set_vsys(FRESH_CELLS_VOLTS)
        assert board.nose is not None and board.buzzer is not None
        self.contacts, self.nose, self.buzzer = board.contacts, board.nose, board.buzzer
        self.buttons = {name: pin or 0 for name, pin in zip(("ok", "next", "back"), board.button_pins())}

    def _run_for(self, span_ns: int) -> None:
        self.idle_loop.forget()
        super()._run_for(span_ns)

    def tap(self, button: str, after_ms: float = 0) -> None:
        """Arranges a short press. No time passes here."""
        down_ns = self.now_ns + round(after_ms * 1e6)
        self.at(down_ns, lambda: self.drive(self.buttons[button], True))
        self.at(down_ns + _TAP_MS * 1_000_000, lambda: self.drive(self.buttons[button], False))

    def press(self, button: str, expect: str = "") -> float:
        """Waits for the new picture, and for `expect` on the console. Returns the picture's delay in ms."""
        oled, down_ns = self.oled, self.now_ns
        assert oled is not None
        self.tap(button)
        self.run_until(lambda: down_ns < oled.last_change_ns < self.now_ns - _STILL_MS * 1_000_000)
        counted_ns = down_ns + (_TAP_MS * 1_000_000 if button == "back" else 0)  # BACK counts as it comes up
        delay_ms = (oled.last_change_ns - counted_ns) / 1e6
        self.run_until_text(expect)
        self.run_ms(_BETWEEN_PRESSES_MS)
        return delay_ms
