"""Runs a maker's hooks.py on this computer, for `operation sim --extra`. The tools run no other file."""

import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from importlib import import_module, invalidate_caches
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from operation import hook_runner
from operation.app import TICKS_MASK


@contextmanager
def hooks_in(extras: dict[str, bytes], now_ms: Callable[[], int]) -> Iterator[Callable[[], object] | None]:
    """Gives a function that imports the hooks afresh, as a power-on does; or None if there are none."""
    if hook_runner.FILE not in extras:
        yield None
        return
    half = (TICKS_MASK + 1) // 2
    ticks = {  # MicroPython's, on the virtual clock
        "ticks_ms": now_ms,
        "ticks_add": lambda ms, more_ms: (ms + more_ms) & TICKS_MASK,
        "ticks_diff": lambda later, earlier: ((later - earlier + half) & TICKS_MASK) - half,
    }
    with tempfile.TemporaryDirectory() as root:
        for name, content in extras.items():
            Path(root, name).parent.mkdir(parents=True, exist_ok=True)
            Path(root, name).write_bytes(content)
        sys.path.insert(0, root)  # as on the board, they can import the other extras
        vars(time).update(ticks)
        try:
            yield lambda: _import(root)
        finally:
            sys.path.remove(root)
            _forget(root)
            for name in ticks:
                delattr(time, name)


def _import(root: str) -> object:
    _forget(root)
    invalidate_caches()
    module = _printing_to_stderr(import_module)(Path(hook_runner.FILE).stem)
    names = [name for name in hook_runner.NAMES if hasattr(module, name)]
    return SimpleNamespace(**{name: _printing_to_stderr(getattr(module, name)) for name in names})


def _forget(root: str) -> None:
    for name, module in list(sys.modules.items()):
        if str(vars(module).get("__file__")).startswith(root):
            del sys.modules[name]


def _printing_to_stderr(function: Callable[[Any], object]) -> Callable[[Any], object]:
    """Standard output is for the events alone."""

    def call(argument: object) -> object:
        with redirect_stdout(sys.stderr):
            return function(argument)

    return call
