import contextlib
import os
import shutil

import pytest

from operation_tools import paths, project
from operation_tools.errors import Problem
from operation_tools.lab.background_server import BackgroundServer
from operation_tools.lab.chromium import chromium
from operation_tools.web.server.session_pool import SessionPool


@pytest.fixture
def serve(monkeypatch):
    monkeypatch.setattr("operation_tools.web.server.session_pool._WATCH_EVERY_S", 0.05)
    with contextlib.ExitStack() as stack:

        def start(board="pico", deck=None, extras=None):
            pool = SessionPool(project.inspect(str(board), deck and str(deck)), seed=3, extras=extras)
            return stack.enter_context(contextlib.closing(BackgroundServer(pool)))

        yield start


@pytest.fixture
def own_files(tmp_path):
    """A board with one plate, which fits any deck, and a deck. Both may be edited."""
    shutil.copy(paths.BOARDS / "pico-plate.py", tmp_path / "board.py")
    shutil.copy(paths.CLASSIC_DECK, tmp_path / "deck.py")
    return tmp_path / "board.py", tmp_path / "deck.py"


@pytest.fixture
def board_with(tmp_path):
    """The default board, with some settings changed."""

    def write(**settings):
        lines = (paths.BOARDS / "pico.py").read_text().splitlines()
        kept = [line for line in lines if line.partition(" ")[0] not in settings]
        changed = [f"{name} = {value!r}" for name, value in settings.items()]
        (tmp_path / "changed.py").write_text("\n".join(kept + changed))
        return tmp_path / "changed.py"

    return write


@pytest.fixture
def quick_board(board_with):
    """Each of a long game's tries would otherwise have to last half a second."""
    return board_with(MIN_TRY_MS=100)


# Not for the whole run: while Playwright is open, no other test can use asyncio.run.
@pytest.fixture(scope="module")
def browser():
    with contextlib.ExitStack() as stack:
        try:
            started = stack.enter_context(chromium())
        except Problem as problem:
            (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(problem.message)
        yield started


@pytest.fixture(scope="module")
def window(browser):
    """Shared, since a window takes Chromium a second to open. With no graphics card, motion is slow too."""
    context = browser.new_context(reduced_motion="reduce")
    context.new_page()  # it would close with its last tab
    return context


@pytest.fixture
def visit(browser, window, serve):
    """Opens the virtual board in a new tab. Any error in the page's scripts fails the test."""
    from web.player import Player

    players = []

    def open_page(board="pico", deck=None, size=(1366, 768), server=None, script="", **options):
        page = (browser if options else window).new_page(**options)
        page.set_viewport_size({"width": size[0], "height": size[1]})
        page.add_init_script(script)
        players.append(Player(page, server or serve(board, deck)))
        return players[-1].open()

    yield open_page
    for player in players:
        player.page.close()
    # A later test's server may get the same port.
    chrome = window.new_cdp_session(window.pages[0])
    for player in players:
        origin = player.server.address.rstrip("/")
        chrome.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "all"})
    chrome.detach()
    assert [error for player in players for error in player.errors] == []
