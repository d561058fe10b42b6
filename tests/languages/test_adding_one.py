"""docs/languages.md's steps, on a copy of the project: a language is one new file, or two."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGE_WORDS = """
import json
from operation_tools.web.session.design_folder import Stage
from operation_tools.project import inspect
print(json.dumps(Stage(inspect("pico", "deck.py")).setup["words"]))
"""


@pytest.fixture
def python(tmp_path):
    """Runs in a copy that has the beginnings of Italian for the device, and a deck that asks for it."""
    for folder in ("device", "host_tools", "boards"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("node_modules", ".*"))
    words = tmp_path / "device/operation/words"
    english = (words / "en.py").read_text(encoding="utf-8")
    italian = english.replace('"en"', '"it"').replace("Mind the edges!", "Attento ai bordi!")
    (words / "it.py").write_text(italian, encoding="utf-8")
    (tmp_path / "deck.py").write_text('LANGUAGE = "it"\n')
    path = os.pathsep.join(str(tmp_path / folder) for folder in ("device", "host_tools"))

    def run(*arguments):
        env = os.environ | {"PYTHONPATH": path}
        done = subprocess.run([sys.executable, *arguments], cwd=tmp_path, env=env, capture_output=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run


def parts_list(python, folder):
    python("-m", "operation_tools", "kit", "--deck", "deck.py", "--pages", "parts-list", "--out", "kit")
    return (folder / "kit/parts-list.txt").read_text(encoding="utf-8")


@pytest.mark.sweep
def test_one_file_reaches_the_board_and_leaves_the_page_and_the_kit_english(python, tmp_path):
    python("-m", "operation_tools", "build", "--deck", "deck.py", "--out", "out")
    assert b"Attento ai bordi!" in (tmp_path / "out/operation/words/chosen.mpy").read_bytes()
    assert json.loads(python("-c", PAGE_WORDS)) == {"language": "en", "phrases": {}}
    assert "USB cable" in parts_list(python, tmp_path)


def test_a_second_file_reaches_the_page_and_the_kit(python, tmp_path):
    phrases, locale = {"USB cable": "Cavo USB"}, tmp_path / "host_tools/operation_tools/locale"
    (locale / "it/LC_MESSAGES").mkdir(parents=True)
    header = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8"\n\n'
    (locale / "it/LC_MESSAGES/messages.po").write_text(header + 'msgid "USB cable"\nmsgstr "Cavo USB"\n')
    python("-m", "babel.messages.frontend", "compile", "--directory", locale, "--locale", "it")
    assert json.loads(python("-c", PAGE_WORDS)) == {"language": "it", "phrases": phrases}
    listed = parts_list(python, tmp_path)
    assert "Cavo USB" in listed and "Breadboard" in listed
