"""The Design screen, used as a person would use it."""

import shutil
import zipfile

import pytest
from playwright.sync_api import expect

from operation_tools import paths, project
from web.design_screen import LESSONS, Designer

pytestmark = pytest.mark.browser


@pytest.fixture
def dragon_deck(tmp_path):
    for name in ("deck.py", "dragon.jpg", "tooth.png"):
        shutil.copy(LESSONS / name, tmp_path)
    return tmp_path / "deck.py"


def test_a_photo_becomes_a_game_that_survives_a_reload_and_a_download(visit, tmp_path):
    designer = Designer(visit())
    page, name = designer.page, "<img src=x> Key"
    designer.press("#design-new")
    designer.give("[value=picture]", LESSONS / "dragon.jpg")
    designer.player.sees("#sheet-backdrop image")
    designer.drag((127.5, 28), (31, 43))
    designer.drag((100, 85), (84, 63))
    designer.press("#tab-cards")
    page.get_by_label("Card 1: What is wrong").fill(name)
    designer.press("[aria-label='Move card 1 down']", "[aria-label='Move card 2 down']", "#tab-settings")
    page.select_option("[name=board]", label="Raspberry Pi Pico 2")
    page.fill("[name=currency]", "kr")
    page.click("#design-play")
    designer.player.sees("#design:not([open])")
    expect(page.locator(".piece").nth(2)).to_have_attribute("aria-label", name)
    designer.player.turn("ok")

    designer.player.reload()
    designer.open()
    with page.expect_download() as download:
        page.click("#design-download")
    download.value.save_as(tmp_path / "mine.zip")
    zipfile.ZipFile(tmp_path / "mine.zip").extractall(tmp_path)
    made = project.inspect(str(tmp_path / "board.py"), str(tmp_path / "deck.py"))
    assert (made.board.model, made.deck.currency, made.deck.operations[2].name) == ("pico2", "kr", name)
    assert made.design.nose_at == (31, 43)
    assert "(100, 135, 26, 22),\n    (84, 63, 26, 22)," in made.deck_text
    assert made.design.pictures == (tmp_path / "picture-1.jpg",)

    designer.press("#tab-files", "#design-reset")
    assert designer.text() == paths.CLASSIC_DECK.read_text()
    designer.give("#design-open", tmp_path / "mine.zip")
    designer.player.sees("#design-news", "Opened")
    assert (designer.text(), designer.text("board")) == (made.deck_text, made.board_text)
    assert designer.marked() == [] and not page.locator("#design img[src=x]").count()


def test_holes_move_by_pointer_and_keys_with_faults_and_undo(visit, dragon_deck):
    original = dragon_deck.read_text(encoding="utf-8")
    designer = Designer(visit("pico-plate", dragon_deck))
    page = designer.page
    designer.drag((92, 108), (92, 80))
    assert designer.marked() == ["hole-0", "hole-1"]
    designer.press("#design-play")
    expect(page.locator("[data-at=hole-1]")).to_be_focused()
    page.keyboard.press("Control+z")
    assert designer.text() == original and designer.marked() == []

    for key in ("ArrowLeft", "ArrowLeft", "ArrowDown", "Shift+ArrowUp"):
        page.keyboard.press(key)
    assert designer.text() == original.replace("(92, 108, 30, 22)", "(90, 109, 30, 21)")
    designer.player.sees("#design-news", "Hole 2 is at x 90, y 109, and is 30 by 21 mm.")
    expect(page.locator("[data-at=hole-1]")).to_be_focused()

    designer.drag((107, 121.5), (103, 122.5))  # its bottom right corner
    resized = designer.text()
    assert "(88, 109.5, 26, 22)" in resized
    designer.press("#design-undo")
    assert designer.text() != resized
    designer.press("#design-redo")
    assert designer.text() == resized
    assert dragon_deck.read_text(encoding="utf-8") == original


def test_the_text_and_the_forms_keep_in_step_and_a_mistake_loses_nothing(visit, dragon_deck):
    designer = Designer(visit("pico-plate", dragon_deck))
    page, fee = designer.page, designer.page.get_by_label("Card 3: Doctor’s fee")
    own = designer.text().replace('"catch", 150, 300),', '"catch", 175, 300),  # by Ana')
    designer.press("#tab-files")
    page.fill("#text-deck", own + "HOLD = (")
    designer.player.sees("#design[data-state=locked]")
    expect(fee).to_be_disabled()

    designer.player.reload()
    designer.open()
    assert designer.text() == own + "HOLD = ("
    designer.press("#design-findings button")
    expect(page.locator("#text-deck")).to_be_focused()
    page.fill("#text-deck", own)
    designer.press("#tab-cards")
    expect(fee).to_have_value("175")
    assert page.locator("#sheet-backdrop image").count() == 1

    fee.fill("lots")
    assert designer.marked() == ["cell-2-3"]
    expect(fee).to_have_attribute("aria-invalid", "true")
    fee.fill("200")
    assert designer.text() == own.replace("175", "200") and designer.marked() == []


def test_a_number_out_of_range_stays_in_its_box_with_the_fault_beside_it(visit, dragon_deck):
    designer = Designer(visit("pico-plate", dragon_deck))
    page, remarks = designer.page, designer.page.locator("#design-patient [data-remarks]")
    page.select_option("#choose-spot", index=1)
    for label, typed, words, good in [
        ("x (mm)", "600", "Drag it away from the edge.", "92"),
        ("x (mm)", "-20", "Drag it away from the edge.", "92"),
        ("Width", "3", "too narrow", "30"),
    ]:
        box = page.get_by_label(label)
        box.fill("")
        box.press_sequentially(typed)
        box.blur()
        assert designer.marked() == ["hole-1"] and box.input_value() == typed
        expect(remarks).to_contain_text(words)
        expect(page.locator("[data-at=hole-1]")).to_be_in_viewport()
        box.fill(good)
        assert designer.marked() == [] and not remarks.is_visible()
    assert designer.text() == dragon_deck.read_text(encoding="utf-8")


def test_a_cleared_name_has_words_for_the_form_and_words_for_the_text(visit):
    designer = Designer(visit())
    findings = designer.page.locator("#design-findings li")
    designer.press("#tab-cards")
    designer.page.get_by_label("Card 2: What is wrong").fill("")
    designer.settles()
    assert "Type a name." in findings.inner_text() and "quotes" not in findings.inner_text()
    designer.press("#tab-files")
    assert "Type a name." not in findings.inner_text() and "quotes" in findings.inner_text()


def test_a_save_on_the_disk_wins_and_the_design_is_offered_back(visit, dragon_deck):
    designer = Designer(visit("pico-plate", dragon_deck))
    designer.press("#remove-hole")
    designed = designer.text()
    saved = dragon_deck.read_text(encoding="utf-8").replace("Heartburn", "Hiccups")
    dragon_deck.write_text(saved, encoding="utf-8")
    designer.player.sees("#choose-spot", "Hiccups")
    assert designer.text() == saved
    expect(designer.page.locator("#design-undo")).to_be_disabled()
    designer.page.get_by_role("button", name="Use my design").click()
    designer.player.sees("#choose-spot", "Heartburn")
    assert designer.text() == designed and dragon_deck.read_text(encoding="utf-8") == saved


@pytest.mark.parametrize("size", [(1024, 768), (768, 1024)])
def test_a_finger_moves_a_hole_on_a_tablet_in_german(visit, dragon_deck, size):
    designer = Designer(visit("pico-plate", dragon_deck, size, has_touch=True))
    page, touch = designer.page, designer.page.context.new_cdp_session(designer.page)
    for kind, place in (("touchStart", (218, 139)), ("touchMove", (215, 150)), ("touchMove", (213, 160))):
        at = designer.pixel(*place)
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": at["x"], "y": at["y"]}]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    designer.player.sees("#design-news", "Hole 6")
    assert "(213, 160, 26, 24)" in designer.text()

    designer.press("#tab-settings")
    page.select_option("[name=language]", label="Deutsch")
    designer.player.sees("#tab-cards", "Karten")
    for panel in ("patient", "cards", "settings", "files"):
        designer.press(f"#tab-{panel}")
        assert designer.player.overflowing("#design", "#design-bar") == []
        assert page.eval_on_selector(f"#design-{panel}", "panel => panel.scrollWidth <= panel.clientWidth")


def test_what_was_said_of_one_step_goes_with_the_next(visit):
    designer = Designer(visit())
    designer.press("#design-new")
    designer.give("#design-open", {"name": "a.zip", "mimeType": "application/zip", "buffer": b"PK"})
    designer.player.sees("#notices", "a.zip is damaged")
    assert designer.player.text("#design-news") == ""
    designer.press("#add-hole")
    assert designer.page.locator("#notices > p").count() == 0


def test_a_deck_that_is_opened_without_its_pictures_says_how_to_add_them(visit):
    designer = Designer(visit())
    designer.give("#design-open", LESSONS / "deck.py")
    designer.player.sees("#design-findings", "Press “Open…”, and choose it.")
    designer.give("#design-open", LESSONS / "dragon.jpg")
    designer.player.sees("#design-verdict", "1 fault")
    designer.give("#design-open", LESSONS / "tooth.png")
    designer.player.sees("#design-verdict", "Ready to play.")
