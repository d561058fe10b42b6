"""Calls the maker's own hooks.py, and keeps its mistakes away from the game. docs/hooks.md is the manual."""

import json

from operation.interfaces import Any, Event, Hardware
from operation.storage import error_log

FILE = "hooks.py"
NAMES = ("on_event", "on_step")
RESERVE_BYTES = 4096  # freed when a hook fills the memory, so that there is room to deal with it


class HookRunner:
    """A hook that fails is named once, and is then left out until the next start."""

    def __init__(self, hardware: Hardware) -> None:
        self._hardware = hardware
        self._unlogged = ""
        self._module: Any = None
        self._hooks: dict[str, Any] = {}
        self._reserve: bytearray | None = bytearray(RESERVE_BYTES)
        try:
            self._module = hardware.import_hooks()
        except BaseException as error:
            self._failed("The file", error)
            return
        self._hooks = {name: getattr(self._module, name) for name in NAMES if hasattr(self._module, name)}
        if not self._hooks:
            self._say("%s defines neither on_event(event) nor on_step(now_ms). Check their spelling." % FILE)

    def on_event(self, event: Event) -> None:
        if "on_event" in self._hooks:
            self._call("on_event", json.loads(json.dumps(event)))  # its own copy

    def on_step(self, now_ms: int, in_try: bool) -> None:
        if "on_step" in self._hooks:
            self._call("on_step", now_ms)
        if self._unlogged and not in_try:  # nothing is written to flash in a try
            error_log.append(self._hardware.folder, self._unlogged)
            self._unlogged = ""

    def _call(self, name: str, argument: object) -> None:
        try:
            result = self._hooks[name](argument)
            if result is not None and hasattr(result, "send"):
                result.close()
                raise TypeError("it never runs: write a plain def, with no async or yield")
        except BaseException as error:  # even sys.exit() ends only the hook
            self._hooks.pop(name)
            self._failed(name, error)

    def out_of_memory(self, error: MemoryError) -> None:
        """The game found the memory full. It never fills it itself, so the hooks must have."""
        if self._reserve:
            self._failed("", error)

    def _failed(self, name: str, error: BaseException) -> None:
        if isinstance(error, KeyboardInterrupt):
            raise error  # Ctrl-C is no fault of the hook's
        if isinstance(error, MemoryError):
            name, self._reserve = "The file", None
            self._hooks.clear()
            if self._module:
                self._module.__dict__.clear()  # and with it, whatever the hooks kept in memory
            self._hardware.collect_garbage()
        line = error_log.line_in(FILE, self._hardware.traceback(error))
        place = "%s, line %d" % (FILE, line) if line else FILE
        cause = " ".join(("%s: %s" % (type(error).__name__, error))[:200].split()).rstrip(":. ")
        text = "%s: %s. %s is left out until the next start." % (place, cause, name)
        self._say(text)
        self._unlogged += text + "\n"

    def _say(self, text: str) -> None:
        self._hardware.report({"event": "notice", "text": text})
