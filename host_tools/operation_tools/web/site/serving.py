"""A plain file server on this computer alone. `make site` runs it as `python -m … FOLDER`."""

import contextlib
import sys
import threading
import time
from collections.abc import Iterator
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from operation_tools.web.page_files import TYPES

HOST = "127.0.0.1"
PORT = 8643  # always the same, since a browser keeps designs and saves by address


class _Files(SimpleHTTPRequestHandler):
    """Quiet, and sure of the types that a browser insists on."""

    extensions_map = SimpleHTTPRequestHandler.extensions_map | TYPES

    def log_message(self, format: str, *args: object) -> None:
        pass

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # a page that is closed while it loads
            super().handle()


class _Server(ThreadingHTTPServer):
    request_queue_size = 128  # a page asks for dozens of files at once


@contextlib.contextmanager
def serving(folder: Path, port: int = 0) -> Iterator[str]:
    """Gives the folder's address. Port 0 is any free one."""
    with _Server((HOST, port), partial(_Files, directory=str(folder))) as server:
        threading.Thread(target=lambda: server.serve_forever(poll_interval=0.05), daemon=True).start()
        try:
            yield f"http://{HOST}:{server.server_port}/"
        finally:
            server.shutdown()


if __name__ == "__main__":
    try:
        with contextlib.suppress(KeyboardInterrupt), serving(Path(sys.argv[1]), PORT) as address:
            print(f"The site is at {address}\nPress Ctrl-C to stop.", flush=True)
            while True:
                time.sleep(60)
    except OSError as error:
        sys.exit(f"Port {PORT} cannot be used: {error.strerror}. Is `make site` already running?")
