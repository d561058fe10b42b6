"""A real board in Chromium, by Web Serial and by `--connect`: the emulated Pico, and the virtual firmware."""

import contextlib
import signal
import subprocess
import sys
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from operation_tools import project
from operation_tools.cli.play import play
from operation_tools.firmware.contents import settings_files
from operation_tools.lab.background_server import BackgroundServer
from operation_tools.lab.emulator.game import LOAD_MS, EmulatedGame, saved_game
from operation_tools.lab.emulator.pico import find_image
from operation_tools.virtual.shortcut import set_spares
from operation_tools.web.server.serial_port import Port
from operation_tools.web.server.session_pool import SessionPool
from web.player import Player
from web.real_board.usb_socket import UsbSocket, VirtualPico

pytestmark = pytest.mark.browser
either_way = pytest.mark.parametrize("way", ["web serial", "--connect"])
FIRST_ANSWER_MS = 240_000  # the emulated Pico has a module to load, perhaps on a busy computer


@pytest.fixture
def connect(window, monkeypatch):
    """Plugs a board in, and opens a page on it. The design has no screen and no buttons."""
    with contextlib.ExitStack() as stack:

        def open_page(board, way="web serial", is_busy=False):
            usb, equip, page = UsbSocket(board), None, window.new_page()
            usb.is_busy = is_busy
            usb.plug()
            stack.callback(usb.unplug)
            if way == "--connect":
                monkeypatch.setattr(
                    "operation_tools.usb.ports.board_ports", lambda: [usb.url] * bool(usb.url)
                )
                equip = stack.enter_context(contextlib.closing(Port("auto"))).equip
            else:
                usb.join(page)
            pool = SessionPool(project.inspect("pico-minimal", None), 3, equip)
            player = Player(page, stack.enter_context(contextlib.closing(BackgroundServer(pool))))
            stack.callback(lambda: player.errors and pytest.fail(str(player.errors)))
            stack.callback(page.close)
            page.set_viewport_size({"width": 1366, "height": 768})
            player.open()
            if not equip:
                page.click("#open-real")
                page.click("#real-connect")
            return player, usb

        yield open_page


def until(player, condition):
    for _ in range(1200):
        if condition():
            return
        player.page.wait_for_timeout(50)
    raise AssertionError("It never happened.")


def assert_left_in_text(player, usb, start):
    until(player, lambda: b"Events are text now." in usb.received[start:])


def big_scores(player):
    return player.page.locator("#big-players strong").all_inner_texts()


def booted(text, files):
    if not find_image():
        pytest.skip("no MicroPython image: run `make emulator`")
    pico = EmulatedGame(files, MIN_TRY_MS=0)
    pico.set_vbus(True)
    pico.run_until_text(text, LOAD_MS)
    return pico


@pytest.fixture(scope="module")
def three_wires():
    return booted("Start free play.", settings_files(project.inspect("pico-minimal", None)))


@pytest.fixture(scope="module")
def whole_game():
    return booted("(doctor)", saved_game(3))


@pytest.fixture
def slow_board(monkeypatch):
    monkeypatch.setattr("operation_tools.web.real_board.console.TIMEOUT_S", FIRST_ANSWER_MS / 1000)


@pytest.mark.emulator
@either_way
def test_an_emulated_pico_lends_its_contact(three_wires, connect, slow_board, way):
    player, usb = connect(three_wires, way)
    player.page.wait_for_selector("#real-badge.fine", timeout=FIRST_ANSWER_MS)
    player.start("classic")
    fee = player.text("#card strong")

    def space(phase):
        player.sees("body:not([data-ignores-presses])")
        player.page.keyboard.press("Space")
        player.wait_for(phase)

    space("running")
    player.sees("#coach", "then press Space")
    player.pass_time(1)
    space("announced")
    assert player.scores() == [fee, "$0"]

    space("running")
    usb.unplug()
    player.sees("body[data-phase=announced] #coach", "The board is unplugged.")
    usb.plug()
    player.sees("#real-badge.fine")
    player.sees("#coach", "Your turn, Player 2.")

    space("running")
    player.pass_time(1)
    usb.do(lambda pico: pico.pulse(2, 200))
    space("announced")
    player.sees("#coach", "Ouch!")
    assert player.scores() == [fee, "$0"] and three_wires.edges(three_wires.buzzer)
    player.sees("#nose:not(.lit)")

    start = len(usb.received)
    player.page.click("#open-real")
    player.page.click("#real-disconnect")
    assert_left_in_text(player, usb, start)


@pytest.mark.emulator
def test_an_emulated_pico_at_the_prompt_is_named(three_wires, connect, slow_board):
    """It stops the game, so it comes after the tests that share this Pico."""
    three_wires.type(b"\x03")
    three_wires.run_until_text(">>> ")
    player, _ = connect(three_wires)
    player.sees("#real-status", "The game is not running")


@pytest.mark.emulator
def test_an_emulated_pico_is_mirrored_and_caught_up(whole_game, connect, slow_board):
    player, usb = connect(whole_game)
    player.page.wait_for_selector("#big[open]", timeout=FIRST_ANSWER_MS)
    scores = [int(score[1:]) for score in big_scores(player)]
    turn = int(player.text("#big-players .turn h3")[-1]) - 1
    scores[turn] += int(player.text("#big-card strong")[1:])
    usb.do(lambda pico: pico.tap("ok"))
    player.sees("#big-card.running")

    usb.unplug()
    player.sees("#big-news", "The board is unplugged.")
    whole_game.run_ms(150)
    whole_game.press("ok", "success")
    usb.plug()
    player.sees("#big-card.announced")
    assert big_scores(player) == [f"${score}" for score in scores]

    start = len(usb.received)
    player.page.click("#big-close")
    assert_left_in_text(player, usb, start)


@either_way
def test_a_reloaded_page_finds_its_board_again(connect, way):
    player, usb = connect(VirtualPico("classic"), way)
    player.sees("#big[open]")
    usb.do(lambda board: board.succeed())
    player.sees("#big-news", "Well done!")
    scores = big_scores(player)
    player.reload()
    player.sees("#big[open] #big-news", "Classic")
    for _ in range(2):
        player.page.keyboard.press("Escape")
    player.sees("#big[open]")
    assert big_scores(player) == scores != ["$0", "$0"]


def test_the_newest_tab_has_the_port_and_the_other_can_take_it_back(connect, visit):
    first, _ = connect(VirtualPico("classic"), "--connect")
    first.sees("#big[open]")
    second = visit(server=first.server)
    first.sees("#big-news", "Another tab")
    second.sees("#big-news", "Classic")
    first.page.click("#big-connection")
    first.page.click("#real-connect")
    first.sees("#big-news", "Classic")
    second.sees("#big-news", "Another tab")


def test_a_busy_port_is_waited_for_and_an_esp32_is_never_held_in_reset(connect):
    player, usb = connect(VirtualPico(board="pico-minimal"), is_busy=True)
    player.sees("#real-status", "Close Thonny")
    usb.is_busy = False
    player.sees("#real-badge.fine")
    assert "real tweezers" in player.text("#welcome") and "Drag" not in player.text("#welcome")
    player.page.click("#table")  # for the hand that has no keyboard
    player.is_shown("setup")
    player.page.click("#open-real")
    player.page.click("#real-disconnect")
    player.sees("#real-status", "Plug the board in")
    dtr, rts = "dataTerminalReady", "requestToSend"
    assert player.page.evaluate("signals") == [[dtr, True], [rts, True], [rts, False], [dtr, False]]


def test_a_browser_with_no_web_serial_is_told_what_to_use(visit):
    player = visit(script="delete Navigator.prototype.serial")
    player.page.click("#open-real")
    player.sees("#real-status", "Chrome or Edge")
    assert "--connect" in player.text("#real-status") and not player.page.is_visible("#real-connect")


def test_the_scoreboard_fits_a_projector_and_names_stay_text(connect, tmp_path):
    name = "<img src=x onerror=alert(1)> and a very long name as well"
    deck = tmp_path / "deck.py"
    deck.write_text(f'LANGUAGE = "de"\nOPERATIONS = [({name!r}, "Title", "entferne", 100000, 100000)]\n')
    board = VirtualPico("classic", 12, limit_s=120, board="pico-plate", deck=str(deck))
    player, usb = connect(board)
    player.sees("#big-card", "Spieler 1")
    assert player.text("#big-card h2") == name
    for inputs in ("", "ok, ok"):
        usb.do(lambda board, inputs=inputs: board.play(inputs))
        player.sees("#big-card.over" if inputs else "#big-card")
        for width, height in ((1920, 1080), (1366, 768), (1024, 768)):
            player.page.set_viewport_size({"width": width, "height": height})
            assert not player.overflowing("#big", "#big-card", "#big-players li")


def with_spares(game, players=2, **settings):
    """The game is dealt after the spare touches are set."""
    menu = VirtualPico()
    set_spares(menu, [2])
    return VirtualPico(game, players, files=menu.files, **settings)


def test_the_big_screen_has_long_names_as_text_spare_touches_and_the_lead(connect, tmp_path):
    names = ["<b>Ada</b>", *(f"Les Super Docteurs {letter}" for letter in "ABCDEFGHIJ"), "W" * 20]
    (tmp_path / "deck.py").write_text(f"PLAYERS = {names}")
    player, usb = connect(with_spares("classic", 12, deck=str(tmp_path / "deck.py"), TWEEZERS=14))
    player.sees("#big-card", "<b>Ada</b>")
    usb.do(lambda board: board.play("ok, touch 1"))
    player.sees("#big-news", "Ouch! 1 spare touch left.")
    assert not player.overflowing("#big", "#big-card", "#big-players li")
    usb.do(lambda board: board.play("unplug"))
    player.sees("#big-news", "lead is out")


def test_the_big_table_has_a_key_to_its_marks(connect):
    board = with_spares("challenge", limit_s=30)
    for cut in ("cut", "", "", "", ""):
        board.play(f"ok, ok, {cut}, ok, wait 31000, ok, wait 600, ok, wait 600, next")
    player, _ = connect(board)
    player.sees("#big-best tfoot", "* resumed after a power cut+ with spare touches")
    assert not player.overflowing("#big")


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a signal")
def test_the_command_takes_a_named_port_and_ctrl_c_leaves_the_board_in_text(visit):
    usb = UsbSocket(VirtualPico("classic"))
    command = [sys.executable, "-m", "operation_tools", "play", "--no-browser", "--port", "0", "--connect"]
    with contextlib.ExitStack() as stack:
        usb.plug()
        stack.callback(usb.unplug)
        running = stack.enter_context(
            subprocess.Popen([*command, usb.url], stdout=subprocess.PIPE, text=True)
        )
        stack.callback(running.kill)
        player = visit(server=SimpleNamespace(address=running.stdout.readline().split()[-1]))
        player.sees("#big[open] #big-news", "Classic")
        running.send_signal(signal.SIGINT)
        assert running.wait(60) == 0
        until(player, lambda: not usb.board.wants_json)
        player.sees("#big-news", "The connection is lost.")


def test_connect_names_its_own_option_when_there_is_no_board(monkeypatch, tmp_path):
    monkeypatch.setattr("operation_tools.usb.prompt.QUICK_S", 0)
    monkeypatch.setattr("operation_tools.usb.ports.board_ports", dict)
    for port, cause in (("auto", "No board was found."), (str(tmp_path / "tty"), "There is no board on")):
        result = CliRunner().invoke(play, ["--connect", port, "--no-browser", "--port", "0"])
        assert result.exit_code == 1 and cause in result.output
        assert ("--connect" if port == "auto" else "auto") in result.output and "--port" not in result.output
