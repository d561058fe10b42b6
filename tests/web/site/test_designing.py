"""The Design screen, with its back end under Pyodide."""

import zipfile

import pytest

from operation_tools import project
from web.design_screen import LESSONS, Designer

pytestmark = pytest.mark.browser


def test_a_photo_becomes_files_that_the_commands_take(visitor, tmp_path):
    designer = Designer(visitor)
    designer.press("#design-new")
    designer.give("[value=picture]", LESSONS / "dragon.jpg")
    visitor.sees("#sheet-backdrop image")
    designer.drag((100, 85), (150, 85))
    assert designer.marked() == ["hole-0", "hole-1"]
    designer.drag((160, 85), (187, 42))
    with visitor.page.expect_download() as download:
        visitor.page.click("#design-download")
    zipfile.ZipFile(download.value.path()).extractall(tmp_path)
    made = project.inspect(str(tmp_path / "board.py"), str(tmp_path / "deck.py"))
    assert "(150, 85, 26, 22),\n    (182, 42, 26, 22)," in made.deck_text
    assert made.design.pictures == (tmp_path / "picture-1.jpg",)
