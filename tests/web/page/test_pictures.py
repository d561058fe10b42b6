"""A maker's own patient, on the page."""

import io

import pytest
from PIL import Image

pytestmark = pytest.mark.browser

RED, GREEN, BLUE = (200, 30, 30), (30, 160, 60), (30, 60, 200)
DECK = """
OPERATIONS = [("Tooth", "Dentist", "remove", 100, 200)]
PATIENT = "My Dragon.png"
NOSE_AT = (128, 30)
HOLES = [(150, 110, 30, 22)]
PARTS = ["tooth.png"]
"""


def paint(path, colour):
    Image.new("RGB", (510, 380), colour).save(path)


def shows(player, point, colour):
    picture = Image.open(io.BytesIO(player.page.screenshot())).convert("RGB")
    seen = picture.getpixel(tuple(map(round, player.pixels(point)[0])))
    return seen == pytest.approx(colour, abs=8)


@pytest.fixture
def dragon(visit, own_files):
    board, deck = own_files
    deck.write_text(DECK)
    paint(deck.parent / "My Dragon.png", GREEN)
    paint(deck.parent / "tooth.png", BLUE)
    return visit(board, deck)


def test_pictures_are_drawn_and_their_part_comes_out(dragon):
    assert shows(dragon, (60, 150), GREEN) and shows(dragon, (150, 110), BLUE)
    dragon.move((60, 150))
    dragon.sees("#ruler", "x 60 mm, y 150 mm")
    dragon.start("solo")
    dragon.grab(dragon.site())
    dragon.move(*dragon.way(dragon.site()), dragon.tray())
    dragon.page.mouse.up()
    dragon.wait_for("over")


def test_a_picture_reloads_when_it_is_saved_and_when_a_missing_one_arrives(dragon, tmp_path):
    def repaint(name, colour):
        before = dragon.page.get_attribute("#scenery image", "href")
        paint(tmp_path / name, colour)
        changed = "before => document.querySelector('#scenery image').getAttribute('href') !== before"
        dragon.page.wait_for_function(changed, arg=before)
        assert shows(dragon, (60, 150), colour)

    repaint("My Dragon.png", RED)
    (tmp_path / "deck.py").write_text(DECK.replace("My Dragon", "later"))
    dragon.sees("#faults", "later.png")
    repaint("later.png", BLUE)
    dragon.sees("#faults[hidden]")
