"""Measures the virtual board and the site in headless Chromium."""

import asyncio
import contextlib
import shutil
import statistics
import threading
import time
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any, TypeVar

from operation_tools import project
from operation_tools.errors import Problem
from operation_tools.output.atomic import scratch_folder
from operation_tools.output.folder import OutputFolder
from operation_tools.web.server.server import serving
from operation_tools.web.server.toybox import Toybox
from operation_tools.web.site import serving as file_server
from operation_tools.web.site.build import site_files

if TYPE_CHECKING:
    from playwright.sync_api import Browser, Page, ViewportSize

Result = TypeVar("Result")

_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
_FLAGS = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
    "--disable-quic",
)

# From the browser's own stamp on the movement, to the start of the frame that shows the nose lit.
_STOPWATCH = """() => {
  const nose = document.getElementById("nose");
  let movedAt;
  addEventListener("pointerrawupdate", (event) => { movedAt = event.timeStamp; }, true);
  window.delays = [];
  new MutationObserver(() => {
    if (nose.matches(".lit")) requestAnimationFrame(() => delays.push(performance.now() - movedAt));
  }).observe(nose, { attributeFilter: ["class"] });
}"""
# From asking for the page, to the start of the frame that shows a patient to play with.
_START_WATCH = """window.playable = new Promise((resolve) => {
  new MutationObserver((_, observer) => {
    if (!document.querySelector(".piece")) return;
    observer.disconnect();
    requestAnimationFrame(() => resolve(performance.now()));
  }).observe(document, { subtree: true, childList: true });
});"""
_WINDOW: "ViewportSize" = {"width": 1366, "height": 768}
_VISITS = 5


class BackgroundServer:
    """The virtual board on a free port, in a thread of its own."""

    def __init__(self, toybox: Toybox) -> None:
        self.toybox = toybox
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
        starting = self._stack.enter_async_context(serving(self.toybox, port))
        return asyncio.run_coroutine_threadsafe(starting, self._loop).result()

    def stop(self) -> None:
        asyncio.run_coroutine_threadsafe(self._stack.aclose(), self._loop).result()

    def call(self, function: Callable[[], Result]) -> Result:
        """Runs it in the server's thread."""

        async def run() -> Result:
            return function()

        return asyncio.run_coroutine_threadsafe(run(), self._loop).result()

    def cpu_s(self) -> float:
        return self.call(time.thread_time)

    def close(self) -> None:
        self.stop()
        self._loop.call_soon_threadsafe(self._closed.set)
        self._thread.join()


@contextlib.contextmanager
def chromium() -> Iterator["Browser"]:
    path = next(filter(None, map(shutil.which, _NAMES)), None)
    if path is None:
        raise Problem("Chromium is not on the PATH.", "install it (on Debian: apt-get install chromium).")
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        raise Problem("Playwright is not installed.", 'in the checkout, run: pip install -e ".[bench]"')
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=_FLAGS)
        with contextlib.closing(browser):
            yield browser


def measure(touches: int = 100, idle_s: float = 10) -> dict[str, Any]:
    """Pointer-to-nose delay, and idle processor time as a percentage of one core. Takes a few minutes."""
    with chromium() as browser:
        with contextlib.closing(BackgroundServer(Toybox(project.inspect("pico", None)))) as server:
            page = browser.new_page(viewport=_WINDOW)
            page.goto(server.address)
            page.wait_for_selector(".piece")
            scene = server.toybox.scene
            delays_ms = _touch_delays_ms(page, scene, touches)
            page.wait_for_timeout(3000)  # until the audio has gone to rest
            before = (time.monotonic(), _page_cpu_s(browser), server.cpu_s())
            page.wait_for_timeout(1000 * idle_s)
            after = (time.monotonic(), _page_cpu_s(browser), server.cpu_s())
            page.close()
        wall_s, page_s, server_s = (end - start for start, end in zip(before, after))
        return {
            "chromium": browser.version,
            **_summary(delays_ms),
            "page_idle_cpu_percent": round(100 * page_s / wall_s, 2),
            "server_idle_cpu_percent": round(100 * server_s / wall_s, 2),
            "site": _measure_site(browser, scene, touches),
        }


def _measure_site(browser: "Browser", scene: dict[str, Any], touches: int) -> dict[str, Any] | str:
    """Each visit is a first one, with nothing cached. Gives the reason if the site cannot be built."""
    try:
        files = site_files({})
    except Problem as problem:
        return problem.cause
    with scratch_folder() as folder, file_server.serving(folder) as address:
        OutputFolder(folder, "listing.txt").write(files)
        starts_ms = []
        for visit in range(_VISITS):
            with contextlib.closing(browser.new_page(viewport=_WINDOW)) as page:
                page.add_init_script(_START_WATCH)
                page.goto(address)
                page.wait_for_selector(".piece", timeout=120_000)
                starts_ms.append(page.evaluate("playable"))
                if not visit:
                    page.evaluate("navigator.serviceWorker.ready")  # the offline copy has been made
                    delays_ms = _touch_delays_ms(page, scene, touches)
    return _summary(delays_ms) | {"visits": _VISITS, "playable_ms": round(statistics.median(starts_ms))}


def _summary(delays_ms: list[float]) -> dict[str, Any]:
    return {
        "touches": len(delays_ms),
        "p50_ms": round(statistics.median(delays_ms), 1),
        "p95_ms": round(statistics.quantiles(delays_ms, n=20, method="inclusive")[-1], 1),
    }


def _touch_delays_ms(page: "Page", scene: dict[str, Any], touches: int) -> list[float]:
    """In a solo game, picks up the first part and pulls it backwards into its edge, again and again."""
    sheet, frame = scene["patient"], page.locator("#board").bounding_box()
    assert frame is not None
    scale = frame["width"] / sheet["width"]
    (x, y), (next_x, next_y) = (
        (frame["x"] + x * scale, frame["y"] + y * scale) for x, y in sheet["sites"][0]["route"][:2]
    )
    page.click("#next")
    page.click("#ok")
    page.evaluate(_STOPWATCH)
    for touch in range(touches):
        page.wait_for_selector("body[data-phase=announced] #nose:not(.lit)", state="attached")
        page.mouse.move(x, y)
        page.mouse.down()
        page.wait_for_selector("body[data-phase=running]")
        page.wait_for_timeout(150 + touch % 17)  # so that touches fall all through the screen's frame
        page.mouse.move(x - 8 * (next_x - x), y - 8 * (next_y - y))
        page.wait_for_timeout(200)  # asking sooner would compete with the page for the processor
        page.mouse.up()
    delays_ms: list[float] = page.evaluate("delays")
    if len(delays_ms) != touches:
        raise Problem(f"The nose lit {len(delays_ms)} times for {touches} touches.", "report this as a bug.")
    return delays_ms


def _page_cpu_s(browser: "Browser") -> float:
    """The processes that run and paint the page."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return float(sum(process["cpuTime"] for process in processes if process["type"] != "browser"))
