"""Starts this computer's Chromium, headless, for the tests and the benchmark."""

import contextlib
import shutil
from collections.abc import Iterator

from playwright.sync_api import Browser, sync_playwright

from operation_tools.errors import Problem

_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")


@contextlib.contextmanager
def chromium() -> Iterator[Browser]:
    path = next(filter(None, map(shutil.which, _NAMES)), None)
    if path is None:
        raise Problem("Chromium is not on the PATH.", "install it (on Debian: apt-get install chromium).")
    with sync_playwright() as playwright:
        with playwright.chromium.launch(executable_path=path, args=["--disable-quic"]) as browser:
            yield browser
