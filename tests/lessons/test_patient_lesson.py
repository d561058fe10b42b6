"""Lesson 4, and the commands on the pages."""

import re
import shlex
import shutil

import pytest
from click.testing import CliRunner

from languages.made_up import all_phrases
from lessons.pages import changed, read, table, with_settings
from operation_tools import paths
from operation_tools.art import spares
from operation_tools.cli import main, play
from operation_tools.firmware import uf2
from operation_tools.lab.emulator.pico import find_image
from operation_tools.web.designer import board_edits


@pytest.fixture
def operation(folder, monkeypatch):
    """Runs a command as the page gives it, in the class folder."""
    monkeypatch.chdir(folder)
    shutil.copy(paths.BOARDS / "pico-minimal.py", folder / "board.py")  # as in a student's download

    def operation(page, name, *more, status=0):
        (line,) = re.findall(rf"(?m)^ *operation ({name} .*)$", read(page))
        result = CliRunner().invoke(main, [*shlex.split(line), *more], catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result.output

    return operation


def test_the_simulated_figures(run, folder):
    program = changed(read("fair_game.py"), "import random\n", "import random\nrandom.seed(1)\n")
    for fees, wins in table("answers.md", "Fees for the Knight in the Tail"):
        (folder / "deck.py").write_text(changed(read("deck.py"), "300, 600", fees), encoding="utf-8")
        printed = run(with_settings(program, GAMES=2000))
        assert "Rotten Tooth" in printed
        # Three standard errors of 2000 games.
        assert int(re.search(r"won (\d+) games in 100", printed)[1]) == pytest.approx(int(wins[-2:]), abs=3)


def test_the_deck_has_no_faults_or_warnings(operation):
    assert operation("4-patient.md", "check").startswith("No faults")


def with_line(number, text):
    lines = read("deck.py").split("\n")
    lines[number - 1] = text
    return "\n".join(lines)


def test_check_explains_each_faulty_hole(operation, folder):
    holes = re.findall(r"- `([(\[]+\d.*,)`", read("4-patient.md"))
    causes = ["too small for tweezers", "off the sheet", '("Tickly Fish"), too close', "crosses itself"]
    for hole, cause in zip(holes, causes, strict=True):
        (folder / "deck.py").write_text(with_line(23, hole), encoding="utf-8")
        said = operation("4-patient.md", "check", status=1)
        assert "deck.py:23:" in said and cause in said


def test_check_explains_each_faulty_card(operation, folder):
    cards = re.findall(r'- `(\(".*\),)`', read("4-patient.md"))
    cards.append('("Sore Tail", "Vet", "remove", 100, 200)')
    causes = ["fee is below the Doctor's", "not a whole card", 'write "Vet"', "a comma is missing"]
    for card, cause in zip(cards, causes, strict=True):
        (folder / "deck.py").write_text(with_line(5, card), encoding="utf-8")
        said = operation("4-patient.md", "check", status=1)
        assert "deck.py:5:" in said and cause in said


def test_the_words_on_the_page_have_pictures():
    words = re.search(r"drawings are (.*) and\n", read("4-patient.md"))[1].split(", ")
    assert len(words) > 10 and set(words) <= set(spares.NAMED)


def test_play_is_given_the_students_deck(operation, monkeypatch):
    projects = []

    async def serve(project, port, open_browser):
        projects.append(project)

    monkeypatch.setattr(play, "SessionPool", lambda project, equip, extras: project)
    monkeypatch.setattr(play, "_serve", serve)
    operation("4-patient.md", "play")
    (project,) = projects
    assert project.deck.operations[0].name == "Rotten Tooth"


@pytest.mark.sweep
def test_the_kit_prints(operation, folder):
    assert "warning" not in operation("4-patient.md", "kit").lower()
    assert (folder / "my-kit/kit.pdf").read_bytes().startswith(b"%PDF")


def test_the_buttons_that_the_pages_name_are_on_the_screen():
    shown = {*all_phrases(), *board_edits.titles().values()}
    steps = read("4-patient.md").partition("## Steps")[2].partition("## Questions")[0]
    preparing = read("README.md").partition("## Preparing")[2].partition("### For lesson 3")[0]
    named = {" ".join(words.split()) for words in re.findall(r"\*\*([A-Z][^*.]*)\*\*", steps + preparing)}
    assert len(named) > 15 and named <= shown


@pytest.mark.skipif(not find_image(), reason="no MicroPython image: run `make emulator`")
def test_the_teachers_file_holds_readable_rules(operation, folder):
    operation("README.md", "build", "--micropython", str(find_image()))
    flash = b"".join(block.payload for block in uf2.read_blocks((folder / "class.uf2").read_bytes()))
    assert b"class Classic(Game):" in flash
