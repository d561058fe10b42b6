"""What 6e628ad's site left in a browser, and a design that was downloaded from it, open whole.

Both have a patient's photo and a part's, with their tags, and a classmate's that the deck does not name.
"""

import json
import zipfile
from pathlib import Path

import pytest

from web.design_screen import Designer
from web.photos import colour_of, pictures_in
from web.site.conftest import Visitor

pytestmark = pytest.mark.browser

BROWSER = Path(__file__).parents[2] / "released/6e628ad/browser"
DOWNLOAD = BROWSER / "operation-design.zip"
DECK, BOARD = (zipfile.Path(DOWNLOAD, name).read_text(encoding="utf-8") for name in ("deck.py", "board.py"))
# It was stored by a site at "/". The keys begin with the site's folder.
FILL = """async ({ localStorage: texts, database, version, store, records }) => {
  const moved = (key) => key.replace("/", new URL(".", location.href).pathname);
  for (const [key, text] of Object.entries(texts)) localStorage.setItem(moved(key), text);
  const opening = indexedDB.open(database, version);
  opening.onupgradeneeded = () => {
    const files = opening.result.createObjectStore(store);
    for (const { key: [owner, name], value } of records) {
      if (value.bytes) value.bytes = Uint8Array.from(atob(value.bytes), (c) => c.charCodeAt(0)).buffer;
      files.put(value, [moved(owner), name]);
    }
  };
  await new Promise((done) => { opening.onsuccess = done; });
  opening.result.close();
}"""


@pytest.fixture
def returning(site, new_window):
    with new_window(service_workers="block") as window:

        def visit(**changes):
            page, stored = window.new_page(), json.loads((BROWSER / "storage.json").read_bytes())
            page.goto(f"{site.address}licences.txt")
            page.evaluate(FILL, stored | changes)
            return Visitor(page, site).open()

        yield visit


def check_the_download(designer):
    files = designer.downloaded_files()
    names = {colour: name for name, colour in pictures_in(files).items()}
    assert sorted(names) == ["green", "orange"] and all(name.isascii() for name in files)
    expected = DECK.replace("éléphant.jfif", names["green"]).replace("Peanut.png", names["orange"])
    assert (files["deck.py"].decode(), files["board.py"].decode()) == (expected, BOARD)


def test_the_stored_design_is_first_in_the_list_with_its_game_and_records(returning):
    visitor = returning()
    assert visitor.scores() == ["$100", "$0"] and visitor.page.locator("#scenery image").count() == 1
    designer = Designer(visitor)
    assert (designer.text(), designer.text("board"), designer.marked()) == (DECK, BOARD, [])
    assert visitor.page.locator("#design-pictures li").count() == 3
    check_the_download(designer)
    designer.press("#tab-files")
    assert colour_of(designer.download("#design-loose >> text=Peanut.png")[1]) == "orange"

    designer.open_files(DOWNLOAD)
    visitor.wait_for("menu")
    assert designer.marked() == [] and visitor.page.locator("#design-pictures li").count() == 2
    check_the_download(designer)

    assert designer.titles() == ["My design", "operation-design"]
    designer.choose("My design")
    assert visitor.scores() == ["$100", "$0"]
    designer.press("#design-close")
    visitor.page.evaluate("document.activeElement.blur()")
    visitor.page.keyboard.down("b")
    visitor.is_shown("leaving")
    visitor.page.keyboard.up("b")
    visitor.press("ok")
    visitor.wait_for("menu")
    visitor.start("challenge")
    visitor.sees("#best", "$400")
    assert visitor.errors == []


def test_saves_with_no_design_stay_with_the_starting_files(returning):
    saves = Path(__file__).parents[2] / "game/saves_v1/classic"
    texts = {path.name: path.read_bytes().decode("latin-1") for path in saves.iterdir()}
    visitor = returning(records=[], localStorage={"operation-saves /": json.dumps(texts)})
    designer = Designer(visitor)
    designer.press("#design-new")
    assert designer.titles() == ["The starting files", "Design 2"]
    designer.choose("The starting files")
    assert visitor.scores() == ["$200", "$100", "$0"]
