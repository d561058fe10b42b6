"""What fits where, in windows of many shapes."""

import pytest

pytestmark = pytest.mark.browser

LONG_NAMES = [
    "The Very Wobbly Left Front Tooth",
    "A Swallowed Set Of House Keys On A Ring",
    "Extremely Ticklish Spot Behind The Right Knee",
    "Something Green That Was At The Back Of The Fridge",
    "An Enormous Hairball Of Quite Unknown Age And Ownership",
    "Donaudampfschifffahrtskapitaensmuetze",
]


def overlap(a, b):
    return all(
        a[start] < b[start] + b[size] and b[start] < a[start] + a[size]
        for start, size in (("x", "width"), ("y", "height"))
    )


def test_twelve_players_fit_a_chromebook_and_a_tablet_without_scrolling(visit):
    player = visit()
    player.start("classic", players=12)
    for width, height in ((1366, 768), (1366, 650), (1024, 690), (768, 950), (1920, 1080)):
        player.page.set_viewport_size({"width": width, "height": height})
        assert player.overflowing("html", "#players", "header") == [], (width, height)
        assert player.box("#board")["width"] > 600


@pytest.mark.parametrize(("width", "height", "patient"), [(683, 650, 550), (844, 390, 480), (360, 640, 345)])
def test_the_patient_fills_a_small_window_and_nothing_is_below_the_fold(visit, width, height, patient):
    player = visit(size=(width, height))
    player.start("classic")
    player.fail()  # a Specialist's advice is the longest
    assert player.box("#board")["width"] >= patient
    assert player.overflowing("html", "header", "#coach", "#device", "#scoreboard", "#players") == []
    assert player.box(".label.due text")["height"] >= 7
    player.succeed()


def test_long_names_are_whole_everywhere(visit, board_with, tmp_path):
    deck = tmp_path / "deck.py"
    deck.write_text(f"OPERATIONS = {[(name, 'Expert', 'remove', 100, 200) for name in LONG_NAMES]}")
    player = visit(board_with(CONTACTS=[2, 3, 4, 5, 6, 7]), deck)
    player.start("classic")
    labels = "".join(player.page.locator("#scenery .label").all_text_contents())
    assert all(name.replace(" ", "") in labels.replace(" ", "").replace("-", "") for name in LONG_NAMES)

    def are_whole(selector):
        names = player.page.locator(selector).all_inner_texts()
        return set(LONG_NAMES) <= set(names) and not player.overflowing(selector)

    assert are_whole("#players span") and not player.overflowing("#players")
    player.page.click("#open-inside")
    assert are_whole("#pins span")


def test_an_error_comes_before_the_warnings_and_covers_neither_advice_nor_patient(visit, own_files):
    board, deck = own_files
    player = visit(board, deck)
    cards = [(f"Part {letter} ✈", "Expert", "remove", 100, 200) for letter in "abcd"]
    deck.write_text(
        "OPERATIONS = [\n" + "".join(f"{card},\n" for card in cards) + "]\nCURRENCY = 5\n", "utf-8"
    )
    player.sees("#faults", "Something needs mending")
    marks = player.page.locator("#faults mark").all_text_contents()
    assert marks[0] == "Error" and set(marks[1:]) == {"Warning"}
    assert "line 7" in player.text("#faults p")
    for size in ((1366, 768), (683, 650), (844, 390), (360, 640)):
        player.page.set_viewport_size({"width": size[0], "height": size[1]})
        assert not any(overlap(player.box("#faults"), player.box(other)) for other in ("#coach", "#board"))
