"""Measures the virtual board and the site in headless Chromium."""

import statistics
import time
from contextlib import closing
from typing import Any

from playwright.sync_api import Browser, Page, ViewportSize

from operation_tools import project
from operation_tools.errors import Problem
from operation_tools.lab.background_server import BackgroundServer
from operation_tools.lab.bench.figures import Column, Figure, Table, delay
from operation_tools.lab.chromium import chromium
from operation_tools.output.atomic import scratch_folder
from operation_tools.output.folder import OutputFolder
from operation_tools.usb.units import MS, duration
from operation_tools.web.server.session_pool import SessionPool
from operation_tools.web.site import serving as file_server
from operation_tools.web.site.build import site_files

# From the movement's timestamp, to the start of the frame that shows the nose lit.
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
_WINDOW: ViewportSize = {"width": 1366, "height": 768}
_TOUCHES = 100
_VISITS = 5
_IDLE_MS = 10_000


def measure() -> dict[str, Table]:
    """Takes a few minutes. A part that this computer cannot run gives its reason instead."""
    tables = {}
    for title, figures in (("The virtual board", _virtual_board), ("The site", _site)):
        try:
            with chromium() as browser:
                found = figures(browser, SessionPool(project.inspect("pico", None)))
                found.append(Figure("Chromium's version", browser.version))
        except Problem as problem:
            problem.show()
            found = [Figure("Not measured", problem.cause)]
        tables[title] = {"Result": Column(found)}
    return tables


def _virtual_board(browser: Browser, pool: SessionPool) -> list[Figure]:
    with closing(BackgroundServer(pool)) as server, browser.new_page(viewport=_WINDOW) as page:
        page.goto(server.address)
        page.wait_for_selector(".piece")
        pointer = _pointer_to_nose(page, pool.scene)
        page.wait_for_timeout(3000)  # until the page has suspended its audio
        before = (time.monotonic(), _page_cpu_s(browser), server.call(time.thread_time))
        page.wait_for_timeout(_IDLE_MS)
        after = (time.monotonic(), _page_cpu_s(browser), server.call(time.thread_time))
    wall_s, page_s, server_s = (end - start for start, end in zip(before, after))
    return [
        *pointer,
        Figure("Idle page, share of one core", f"{page_s / wall_s:.2%}"),
        Figure("Idle server, share of one core", f"{server_s / wall_s:.2%}"),
    ]


def _site(browser: Browser, pool: SessionPool) -> list[Figure]:
    """Each visit is a first one, with nothing cached."""
    with scratch_folder() as folder, file_server.serving(folder) as address:
        OutputFolder(folder, "listing.txt").write(site_files({}))
        starts_ms = []
        for visit in range(_VISITS):
            with browser.new_page(viewport=_WINDOW) as page:
                page.add_init_script(_START_WATCH)
                page.goto(address)
                page.wait_for_selector(".piece", timeout=120_000)
                starts_ms.append(page.evaluate("playable"))
                if not visit:
                    page.evaluate("navigator.serviceWorker.ready")  # the offline copy has been made
                    pointer = _pointer_to_nose(page, pool.scene)
    name = f"First visit to playable, median of {_VISITS}"
    return [delay(name, statistics.median(starts_ms) * MS, 5000 * MS), *pointer]


def _pointer_to_nose(page: Page, scene: dict[str, Any]) -> list[Figure]:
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
    for touch in range(_TOUCHES):
        page.wait_for_selector(
            "body[data-phase=announced]:not([data-ignores-presses]) #nose:not(.lit)", state="attached"
        )
        page.mouse.move(x, y)
        page.mouse.down()
        page.wait_for_selector("body[data-phase=running]")
        page.wait_for_timeout(150 + touch % 17)  # so that touches fall all through the screen's frame
        page.mouse.move(x - 8 * (next_x - x), y - 8 * (next_y - y))
        page.wait_for_timeout(200)  # asking sooner would compete with the page for the processor
        page.mouse.up()
    delays_ms: list[float] = page.evaluate("delays")
    if len(delays_ms) != _TOUCHES:
        raise Problem(f"The nose lit {len(delays_ms)} times for {_TOUCHES} touches.", "report this as a bug.")
    p95_ms = statistics.quantiles(delays_ms, n=20, method="inclusive")[-1]
    return [
        delay(f"Touch to nose, 95th percentile of {_TOUCHES}", p95_ms * MS, 30 * MS),
        Figure("Touch to nose, median", duration(statistics.median(delays_ms) * MS)),
    ]


def _page_cpu_s(browser: Browser) -> float:
    """The processes that run and paint the page."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return float(sum(process["cpuTime"] for process in processes if process["type"] != "browser"))
