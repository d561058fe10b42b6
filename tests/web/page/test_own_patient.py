"""Lesson 4's dragon, played in the browser."""

import shutil
from pathlib import Path

import pytest

pytestmark = pytest.mark.browser

LESSONS = Path(__file__).parents[3] / "docs/lessons"
A_C = "[(196, 112), (246, 112), (246, 128), (212, 128), (212, 150), (246, 150), (246, 166), (196, 166)]"


def test_every_part_of_an_own_patient_can_be_taken_out(visit, tmp_path):
    for name in ("dragon.jpg", "tooth.png"):
        shutil.copy(LESSONS / name, tmp_path)
    deck = (LESSONS / "deck.py").read_text(encoding="utf-8").replace("(218, 139, 26, 24)", A_C)
    (tmp_path / "deck.py").write_text(deck, encoding="utf-8")
    player = visit("pico-plate", tmp_path / "deck.py")
    assert player.page.locator("#board image").count() == 2
    player.start("classic")
    done = set()
    for _ in range(6):
        player.wait_for("announced")
        player.sees("body:not([data-ignores-presses])")
        site = player.site()
        player.grab(site)
        player.wait_for("running")
        player.move(*site["route"][::2], site["route"][-1], player.tray())
        player.page.mouse.up()
        player.sees("#coach", "Well done!")
        done.add(site["name"])
    assert len(done) == 6
