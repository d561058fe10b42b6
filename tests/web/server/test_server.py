"""The server, as its page and as strangers find it."""

import asyncio
import contextlib
import functools
import signal
import socket
import subprocess
import sys
import urllib.request

import aiohttp
import pytest
from click.testing import CliRunner

from operation_tools import project
from operation_tools.cli import main
from operation_tools.web.server import limits, session_pool
from operation_tools.web.session import design_folder


def in_a_loop(test):
    return functools.wraps(test)(lambda **fixtures: asyncio.run(asyncio.wait_for(test(**fixtures), 60)))


class Tab:
    def __init__(self, link):
        self.link = link
        self.state = {}

    async def until(self, condition):
        while not (self.state and condition(self.state)):
            self.state |= await self.link.receive_json()
        return self.state

    async def start_solo(self):
        for button in ("next", "ok"):
            for down in (True, False):
                await self.link.send_json({"button": button, "down": down})
        await self.until(lambda state: state["game"]["title"] == "Solo")


@contextlib.asynccontextmanager
async def tab(server, toy="", page="first"):
    async with aiohttp.ClientSession() as http:
        async with http.ws_connect(f"{server.address}ws", params={"toy": toy, "page": page}) as link:
            opened = Tab(link)
            await opened.until(bool)
            yield opened


@in_a_loop
async def test_an_extra_that_is_saved_runs_afresh(serve, tmp_path):
    (hooks := tmp_path / "hooks.py").write_text("import nothing_like_it")
    async with tab(serve(extras={"hooks.py": hooks})) as page:
        assert "hooks.py, line 1" in page.state["own"]["faults"][0]
        hooks.write_text("from machine import Pin\nPin(26, Pin.OUT, value=1)\ndef on_step(now_ms): pass")
        own = (await page.until(lambda state: state["own"]["parts"]))["own"]
        assert not own["faults"] and own["parts"][0]["level"] == 1


@in_a_loop
async def test_only_our_own_host_names_and_origins_are_served(serve):
    server = serve()
    port = int(server.address.split(":")[2].strip("/"))
    ours = [{}, {"Host": f"localhost:{port}"}, {"Origin": f"http://127.0.0.1:{port}"}]
    others = [
        *({"Host": host} for host in (f"example.test:{port}", f"localhost.example.test:{port}", "127.0.0.1")),
        *({"Origin": origin} for origin in ("http://example.test", f"http://127.0.0.1:{port + 1}", "null")),
    ]
    async with aiohttp.ClientSession() as http:
        for headers in ours + others:
            async with http.get(server.address, headers=headers) as response:
                assert response.status == (200 if headers in ours else 403), headers
        for headers in others:
            with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
                await http.ws_connect(f"{server.address}ws", headers=headers)


@in_a_loop
async def test_only_the_page_is_served_and_it_may_load_nothing_from_elsewhere(serve):
    server = serve()
    async with aiohttp.ClientSession() as http:
        async with http.get(f"{server.address}main.js") as response:
            assert response.content_type == "text/javascript"
            assert "default-src 'self'" in response.headers["Content-Security-Policy"]
        for name in ("..%2Fserver.py", "server.py", "page/main.js"):
            async with http.get(server.address + name) as response:
                assert response.status == 404


@in_a_loop
async def test_malformed_messages_change_nothing(serve):
    nonsense = [
        *("", "{", "[]", "null", "[" * 250, "1e999", '{"power": 0}', '{"contact": 0}'),
        *(f'{{"contact": {number}, "closed": true}}' for number in ("-1", "12", "1.0", '"ok"', "9" * 99)),
        *(f'{{"button": {name}, "down": true}}' for name in ('"reset"', "[]", "0", '"\\ud800"')),
    ]
    async with tab(serve()) as player:
        await player.start_solo()
        for text in nonsense:
            await player.link.send_str(text)
        await player.link.send_bytes(b"\xff")
        await player.link.send_json({"contact": 4, "closed": True})
        state = await player.until(lambda state: "Touch" in state["log"][0])
        assert state["log"] == ["Touch on contact 5."] and state["game"]["title"] == "Solo"


@in_a_loop
async def test_a_huge_message_costs_the_connection_but_not_the_game(serve):
    server = serve()
    async with tab(server) as player:
        await player.start_solo()
        await player.link.send_json({"contact": 0, "closed": True})
        await player.link.send_str(" " * (limits.MAX_BYTES + 1))
        async for _ in player.link:
            pass
        assert player.link.close_code == aiohttp.WSCloseCode.MESSAGE_TOO_BIG
    async with tab(server, player.state["toy"]) as again:
        assert again.state["game"]["title"] == "Solo"
        assert again.state["levels"][0] == "1"


@in_a_loop
async def test_a_duplicated_tab_gets_its_own_toy_and_a_reconnection_takes_over(serve, monkeypatch):
    monkeypatch.setattr(session_pool, "_RELOAD_GRACE_S", 0.05)
    server = serve()
    async with tab(server) as original:
        await original.start_solo()
        name = original.state["toy"]
        async with tab(server, name, page="copy") as copy:
            assert copy.state["toy"] != name and copy.state["game"]["phase"] == "menu"
            await copy.link.send_json({"power": False})
            await copy.until(lambda state: not state["powered"])
        async with tab(server, name) as again:
            assert again.state["powered"] and again.state["game"]["title"] == "Solo"


@in_a_loop
async def test_toys_are_limited_and_only_unused_ones_are_put_away(serve, monkeypatch):
    monkeypatch.setattr(session_pool, "MAX_SESSIONS", 2)
    server = serve()
    async with tab(server) as first:
        async with tab(server), aiohttp.ClientSession() as http:
            refused = await http.ws_connect(f"{server.address}ws")
            assert "open already" in (await refused.receive()).extra
        await asyncio.sleep(0.1)
        async with tab(server) as third:
            assert list(server.pool.tabs) == [first.state["toy"], third.state["toy"]]


@in_a_loop
async def test_saving_a_file_reloads_it_and_a_fault_costs_nothing(serve, own_files):
    board, deck = own_files
    text = board.read_text()
    async with tab(serve(board, deck)) as player:
        await player.start_solo()
        board.write_text(text.replace("NOSE = 15", "NOSE = 16"))
        state = await player.until(lambda state: state["faults"])
        assert (
            state["faults"][0]["place"].startswith("board.py, line") and "16" in state["faults"][0]["cause"]
        )
        board.unlink()
        await player.until(lambda state: "cannot be read" in state["faults"][0]["cause"])
        board.write_text(text.replace("NOSE = 15", "NOSE = 14"))
        state = await player.until(lambda state: not state["faults"])
        assert {"name": "GP14", "use": "Nose", "idle": "0"} in state["scene"]["pins"]
        assert state["game"]["title"] == "Solo"


@in_a_loop
async def test_no_error_ends_live_reload(serve, own_files, monkeypatch):
    board, deck = own_files
    async with tab(serve(board, deck)) as player:
        with monkeypatch.context() as patch:
            patch.setattr(design_folder, "scene", lambda project: 1 / 0)
            deck.write_text('CURRENCY = "£"\n', encoding="utf-8")
            await player.until(lambda state: "ZeroDivisionError" in str(state["faults"]))
        deck.write_text(f"CURRENCY = {'9' * 6000}\n")
        await player.until(lambda state: "deck.py, line 1" in str(state["faults"]))
        deck.write_text('OPERATIONS = [("Cog", "Expert", "remove", 100, 200)]\n')
        state = await player.until(lambda state: state["scene"]["patient"]["sites"][0]["name"] == "Cog")
        assert all(fault["is_warning"] for fault in state["faults"])


def test_only_a_new_warning_goes_on_the_page(tmp_path):
    board = tmp_path / "board.py"
    board.write_text('CHIP = "esp32"\nCONTACTS = [4]\nNOSE = 2\nBUZZER = 13\n')
    pool = session_pool.SessionPool(project.inspect(str(board), None))
    assert pool.files.faults == []
    board.write_text(board.read_text().replace("13", "12"))
    pool.reload()
    assert [(fault["place"], fault["is_warning"]) for fault in pool.files.faults] == [
        ("board.py, line 4:", True)
    ]


def test_a_busy_port_is_named_with_the_fix():
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        result = CliRunner().invoke(main, ["play", "--no-browser", "--port", str(port)])
    assert result.exit_code == 1
    assert f"Port {port} is busy" in result.output and "--port" in result.output


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
def test_the_command_serves_on_loopback_and_stops_quietly_on_ctrl_c():
    with subprocess.Popen(
        [sys.executable, "-m", "operation_tools", "play", "--no-browser", "--port", "0"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job ignores it
    ) as process:
        try:
            address = process.stdout.readline().split()[-1]
            assert address.startswith("http://127.0.0.1:")
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(address) as response:
                assert b"<title>Operation" in response.read()
        finally:
            process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=10)[1] == "" and process.returncode == 0
