"""Tries something on a copy of a running emulator, which saves booting it again for each experiment."""

import multiprocessing
import traceback
from collections.abc import Callable
from typing import TypeVar

from operation_tools.errors import Problem

Result = TypeVar("Result")
CAN_BRANCH = "fork" in multiprocessing.get_all_start_methods()


def branch(experiment: Callable[..., Result], *arguments: object) -> Result:
    """Runs `experiment` in a copy of this process. Only its result comes back: all else is as it was."""
    if not CAN_BRANCH:
        raise Problem("This system cannot copy a running emulator.", "On Windows, run this in WSL.")
    context = multiprocessing.get_context("fork")
    ours, theirs = context.Pipe(duplex=False)

    def run() -> None:
        try:
            theirs.send((experiment(*arguments), None))
        except BaseException:  # pytest's failures and Ctrl-C too
            theirs.send((None, traceback.format_exc()))

    copy = context.Process(target=run)
    with ours:
        with theirs:
            copy.start()
        try:
            result: Result
            result, failure = ours.recv()
        finally:
            copy.kill()
            copy.join()
    if failure:
        raise RuntimeError(f"In a copy of the emulator:\n{failure}")
    return result
