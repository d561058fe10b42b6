"""The page as hardware, and what it does when things go wrong."""

import pytest

pytestmark = pytest.mark.browser

DOTS = """(width) => {
  const canvas = document.getElementById("screen"), scale = canvas.width / width;
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const isOn = (x, y) => Number(data[4 * scale * (y * canvas.width + x) + 3] === 255);
  const row = (y) => Array.from({ length: width }, (_, x) => isOn(x, y));
  return Array.from({ length: canvas.height / scale }, (_, y) => row(y));
}"""
LISTEN = """
for (const name of ["OscillatorNode", "GainNode"]) {
  window[name] = class extends window[name] {
    constructor(...options) { super(...options); window[`last${name}`] = this; }
  };
}
"""


def test_an_edge_closes_its_pin_lights_the_nose_and_sounds_the_buzzer(visit):
    player = visit(script=LISTEN)
    page = player.page
    page.click("#open-inside")
    x, y = max(player.site("Broken Heart")["outline"])
    player.move((x + 0.8, y))
    page.mouse.down()
    player.sees("#nose.lit")
    player.sees("#pins .active", "GP3Broken Heart0")
    player.sees("#log", "Touch on contact 2.")
    page.wait_for_function("() => lastGainNode.gain.value > 0.05")
    assert page.evaluate("lastOscillatorNode.frequency.value") == player.toy().board.tone_hz
    page.keyboard.press("m")
    page.wait_for_function("() => lastGainNode.gain.value < 0.001")
    assert page.locator("#nose.lit").count() == 1
    page.mouse.up()
    player.sees("#nose:not(.lit)")


def test_one_leap_across_the_board_touches_every_edge_on_the_way(visit):
    player = visit()
    player.move((2, 85))
    player.page.mouse.down()
    player.move((253, 85))
    player.sees("#log", "Touch on contact 9.")
    crossed = ["Funny Bone", "Wish Bone", "Broken Heart", "Writer's Cramp"]
    closed = [message["contact"] for message in player.sent if message["closed"]]
    assert {player.site(name)["contact"] for name in crossed} <= set(closed)


@pytest.mark.parametrize(("display", "size"), [("ssd1306", (128, 64)), ("lcd2004", (119, 35))])
def test_the_screen_is_the_one_that_the_board_file_names_dot_for_dot(visit, board_with, display, size):
    player = visit(board_with(DISPLAY=display))
    player.stop_the_clock()  # a small screen takes turns to show its lines
    player.turn("next")
    (width, height), memory = size, player.server.call(lambda: player.toy().board.screen)
    dots = [[memory[y // 8 * width + x] >> y % 8 & 1 for x in range(width)] for y in range(height)]
    assert any(map(any, dots)) and player.page.evaluate(DOTS, width) == dots


def test_an_lcds_backlight_goes_off_in_sleep(visit, board_with):
    player = visit(board_with(DISPLAY="lcd1602"))
    player.sees("#screen.backlit")
    player.pass_time(130)
    player.sees("#screen.lcd:not(.backlit)")


def test_the_wrong_part_neither_begins_a_try_nor_leaves_the_game(visit):
    player = visit()
    player.start("classic")
    site = player.site()
    player.grab(player.site("Wish Bone" if site["name"] != "Wish Bone" else "Funny Bone"))
    player.page.mouse.up()
    player.sees("#coach", "Not that one!")

    player.page.keyboard.down("b")
    player.sees("#coach", "Leave the game?")
    assert player.text("#coach-news") == ""
    player.page.keyboard.up("b")
    player.grab(site)
    player.page.mouse.up()
    player.press("next")
    player.is_shown("card")
    assert player.sent[-3] == {"button": "back", "down": False}


def test_a_build_with_no_screen_or_buttons_is_free_play(visit):
    player = visit("pico-minimal")
    assert player.page.is_visible("#no-screen") and not player.page.is_visible("#ok")
    site = player.site("Bread Basket")
    player.grab(site)
    player.move(*player.way(site), player.tray())
    player.page.mouse.up()
    assert player.in_tray(site) and not any("contact" in message for message in player.sent)
    player.move(site["route"][0])
    player.page.mouse.down()
    assert not player.in_tray(site)


def test_a_saved_deck_appears_with_its_names_as_text_and_a_fault_is_shown(visit, own_files):
    board, deck = own_files
    player = visit(board, deck)
    deck.write_text('OPERATIONS = [("<img src=x>", "<u>Expert", "remove", 300, 200)]\n')
    player.sees("#faults", "deck.py, line 1:")
    deck.write_text('OPERATIONS = [("<img src=x>", "<u>Expert", "remove", 100, 200)]\n')
    player.sees("#scenery", "<img src=x>")
    assert not player.page.is_visible("#faults .fault")
    player.start("solo")
    player.sees("#card", "<img src=x>")
    assert player.page.locator("img, u").count() == 0


def test_the_largest_deck_fits_and_the_advice_names_only_buttons_that_are_there(visit, own_files):
    board, deck = own_files
    board.write_text(board.read_text().replace("BUTTON_BACK", "# BUTTON_BACK"))
    deck.write_text(
        f"OPERATIONS = {[(f'Rather long name {i}', 'Expert', 'remove', 1, 2) for i in range(24)]}"
    )
    player = visit(board, deck, size=(1366, 650))
    player.start("solo")
    assert player.overflowing("#players") == []
    player.page.keyboard.down("n")
    player.sees("#coach", "or NEXT to stay")


def test_a_duplicated_tab_has_a_toy_of_its_own_and_a_lost_connection_comes_back(visit, quick_board):
    player = visit(quick_board)
    player.start("solo")
    stored = player.page.evaluate("sessionStorage.toy")
    copy = visit(server=player.server, script=f"sessionStorage.toy = {stored!r}")
    copy.wait_for("announced")
    assert len(player.server.pool.tabs) == 2

    player.page.bring_to_front()
    player.server.stop()
    player.sees("#offline", "connection is lost")
    player.server.start(int(player.server.address.split(":")[2].strip("/")))
    player.sees("#offline[hidden]")
    player.succeed()
