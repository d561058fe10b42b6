"""Serves the page, and carries messages between it and its session."""

import asyncio
import contextlib
import errno
import socket
import time
from collections.abc import AsyncIterator
from functools import partial

from aiohttp import WSCloseCode, WSMsgType, web
from aiohttp.typedefs import Handler

from operation_tools.errors import Problem
from operation_tools.web import page_files
from operation_tools.web.server import limits
from operation_tools.web.server.session_pool import MAX_SESSIONS, SessionPool, Tab

HOST = "127.0.0.1"

_HEADERS = {
    "Content-Security-Policy": f"{page_files.POLICY}; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


@contextlib.asynccontextmanager
async def serving(pool: SessionPool, port: int) -> AsyncIterator[str]:
    """Gives the page's address. Port 0 is any free one."""
    listener = _listen(port)
    app = web.Application(middlewares=[_only_our_own_page])
    app.add_routes([web.get("/ws", partial(_connect, pool)), web.get("/{name:.*}", _file)])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.2)
    await runner.setup()
    watcher = asyncio.create_task(pool.watch())
    try:
        await web.SockSite(runner, listener).start()
        yield f"http://{HOST}:{listener.getsockname()[1]}/"
    finally:
        watcher.cancel()
        await runner.cleanup()


def _listen(port: int) -> socket.socket:
    try:
        return socket.create_server((HOST, port))
    except OSError as error:
        fix = "Choose another with --port N, or let --port 0 find a free one."
        if error.errno == errno.EADDRINUSE:
            raise Problem(f"Port {port} is busy. Is `operation play` already running?", fix)
        raise Problem(f"Port {port} cannot be used: {error.strerror}.", fix)


@web.middleware
async def _only_our_own_page(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Any web site can ask a browser to call this port, or point a name of its own at it."""
    host = request.headers.get("Host", "").lower()
    name, _, port = host.partition(":")
    our_port = request.get_extra_info("sockname", (HOST, 0))[1]
    if name not in (HOST, "localhost") or (port or "80") != str(our_port):
        raise web.HTTPForbidden(text=f"Open the virtual board at http://{HOST}:{our_port}/")
    if request.headers.get("Origin", f"http://{host}") != f"http://{host}":
        raise web.HTTPForbidden(text="Only the virtual board's own page may use it.")
    return await handler(request)


async def _file(request: web.Request) -> web.Response:
    path = page_files.in_folder(page_files.PAGE).get(request.match_info["name"] or "index.html")
    if path is None:
        raise web.HTTPNotFound()
    return web.Response(
        body=path.read_bytes(), content_type=page_files.TYPES[path.suffix], charset="utf-8", headers=_HEADERS
    )


async def _connect(pool: SessionPool, request: web.Request) -> web.WebSocketResponse:
    largest = limits.MAX_BYTES + limits.MAX_ATTACHED_BYTES
    websocket = web.WebSocketResponse(max_msg_size=largest, compress=False, heartbeat=30)
    await websocket.prepare(request)
    tab = await pool.open_tab(request.query.get("toy", ""), request.query.get("page", ""))
    if tab is None:
        reason = f"{MAX_SESSIONS} boards are open already. Close one, and this one will start."
        await websocket.close(code=WSCloseCode.TRY_AGAIN_LATER, message=reason.encode())
        return websocket
    async with asyncio.TaskGroup() as tasks:
        tasks.create_task(_send_changes(websocket, tab, pool))
        try:
            await _receive_messages(websocket, tab)
        finally:
            tab.leave()
    return websocket


async def _receive_messages(websocket: web.WebSocketResponse, tab: Tab) -> None:
    """A binary message is a line of JSON, and then what is attached to it."""
    throttle = limits.Throttle()
    async for message in websocket:
        if message.type is WSMsgType.TEXT:
            text, attached = message.data, None
        elif message.type is WSMsgType.BINARY:
            text, _, attached = message.data.partition(b"\n")
        else:
            continue
        if len(text) > limits.MAX_BYTES:
            await websocket.close(code=WSCloseCode.MESSAGE_TOO_BIG)
            return
        # Even a wait of nothing lets the last input's news go out first.
        await asyncio.sleep(throttle.wait_s(time.monotonic(), len(message.data)))
        if tab.left.is_set():
            return
        tab.session.receive(text, attached)
        tab.has_news.set()


async def _send_changes(websocket: web.WebSocketResponse, tab: Tab, pool: SessionPool) -> None:
    """Keeps the toy's clock running, and sends whatever changes."""
    start = None

    async def send_news() -> None:
        nonlocal start
        if tab.left.is_set():
            return
        news = tab.session.news()
        if start is not pool.start:
            news["start"] = start = pool.start
        if news:
            await websocket.send_json(news)

    with contextlib.suppress(ConnectionError):
        while not tab.left.is_set():
            tab.has_news.clear()
            await send_news()  # as on a real board, the nose does not wait for the game to redraw and save
            tab.session.catch_up()
            await send_news()
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(tab.session.tick_s):
                    await tab.has_news.wait()
    await websocket.close()
