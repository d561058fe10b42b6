"""Serves the virtual board from a thread, so that a test or the benchmark can drive a browser meanwhile."""

import asyncio
import contextlib
import threading
from collections.abc import Callable
from typing import TypeVar

from operation_tools.web.server.server import serving
from operation_tools.web.server.session_pool import SessionPool

Result = TypeVar("Result")


class BackgroundServer:
    """It starts at once, on a free port."""

    def __init__(self, pool: SessionPool) -> None:
        self.pool = pool
        self._loop = asyncio.new_event_loop()
        self._closed = asyncio.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()
        self._stack = contextlib.AsyncExitStack()
        self.address = self.start(0)

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._closed.wait())

    def start(self, port: int) -> str:
        starting = self._stack.enter_async_context(serving(self.pool, port))
        return asyncio.run_coroutine_threadsafe(starting, self._loop).result()

    def stop(self) -> None:
        asyncio.run_coroutine_threadsafe(self._stack.aclose(), self._loop).result()

    def call(self, function: Callable[[], Result]) -> Result:
        """Runs it in the server's thread."""

        async def run() -> Result:
            return function()

        return asyncio.run_coroutine_threadsafe(run(), self._loop).result()

    def close(self) -> None:
        self.stop()
        self._loop.call_soon_threadsafe(self._closed.set)
        self._thread.join()
