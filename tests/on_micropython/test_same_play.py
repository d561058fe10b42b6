"""The same inputs give the same events, console lines, screens and saves on CPython and on MicroPython."""

import pytest

from operation_tools.locale import words
from toy import sweep

CLASSIC = "device/operation/config/classic_deck.py"
WIN, BUZZ, GIVE_UP = ["ok", "ok"], ["ok", "touch 3"], ["ok", "next"]
START_CLASSIC = ["ok"] * 6  # Classic, players, first player, limit, and two pages of Specialists
START_SOLO = ["next", "ok"]
START_VIRUS = ["next", "next"] + ["ok"] * 4

# Name: the inputs, and some of the console lines that show that they did what the name says.
SCRIPTS = {
    "classic": (
        START_CLASSIC + BUZZ + WIN + GIVE_UP + ["next"] * 6 + WIN * 11 + ["next", "back", "back", "ok"],
        ["(specialist)", "BUZZ", "gave up.", "Game over", "Undo."],
    ),
    "twelve players and a time limit": (
        ["ok", *["next"] * 10, "ok", "next", "ok", *["next"] * 5, "ok", "next", "next", "ok", "ok"]
        + ["ok", "wait 3000", "wait 4000", "wait 4000", *WIN * 12, "next", "next"],
        ["for 12 players", "timeout.", "Game over"],
    ),
    "solo": (
        START_SOLO + WIN * 2 + BUZZ + ["next", "ok", "wait 12000", "ok"] + WIN * 11 + ["ok"] + START_SOLO,
        ["Start solo", "Scores: 0.", "Game over", "Menu."],
    ),
    "virus": (START_VIRUS + BUZZ + ["next", "next"] + WIN * 12, ["push a virus", "BUZZ", "Game over"]),
    "challenge": (
        ["next"] * 3
        + ["ok", "ok"]
        + WIN
        + BUZZ
        + ["cut", "ok", "wait 60000", "ok", "back", "ok", "ok", "ok"]
        + ["next"]
        + WIN * 12
        + ["ok", "ok", "ok", "back", "back", "back", "ok", "next", "next", "ok"],
        ["Start challenge", "BUZZ", "Resume challenge", "timeout.", "Game over", "records are cleared"],
    ),
    "spare touches": (
        ["next"] * 5
        + ["ok", "ok", "back", "menu", *START_CLASSIC, "cut", *BUZZ, "touch 2", "next", "menu", "ok"]
        + ["next"] * 3
        + ["ok", "ok", "cut", *WIN, "ok", "wait 60000", "ok", "ok", "cut", "ok", "ok"],
        ["used a spare touch: 0 left", "BUZZ", "Resume challenge", "Game over"],
    ),
    "free play": (
        ["next"] * 4 + ["ok", "touch 1", "touch 10", "hold 2", "release 2", "back"],
        ["Start free play", "Touch on contact 10"],
    ),
    "undo and cuts": (
        START_CLASSIC + WIN + ["cut", "back", "cut"] + BUZZ + ["ok", "cut", "back", "menu", "ok", "cut"],
        ["Resume classic", "Undo."],
    ),
    "a stuck contact": (
        START_CLASSIC + ["hold 4", "wait 5000", "touch 5", "ok", "next"] + WIN + ["release 4"],
        ["Stuck: contact 4", "switched off", "success!"],
    ),
    "menus and sleep": (
        ["next"] * 9
        + ["back", "back", "ok", "ok", "cut", "ok", "ok", "ok", "back", "back", "back"]
        + ["wait 125000", "ok", "menu"],
        ["Asleep", "Awake"],
    ),
    "the wiring test": (
        ["hold 1", "back", "ok", "wait 2000", *(f"touch {n}" for n in range(2, 13)), "next", "back", "ok"],
        ["is always closed", "Wiring: done"],
    ),
}
ABROAD = """
CURRENCY = "zł"
PLAYERS = ["Żaneta Wielkopolska", "小明", "Zoë"]
OPERATIONS = [
    ("Pomme d’Adam", "Spécialiste", "ôter", 100, 200),
    ("Żebro zapasowe", "Chirurg", "wyjmij", 150, 300),
    ("Größter Knochen im ganzen Körper überhaupt", "Ärztin", "entferne", 200, 400),
    ("Сердце", "Хирург", "вынуть", 250, 500),
    ("心臓", "外科医", "取る", 300, 600),
    ("Mariposa ñ 🦋", "Médica", "éjecte", 500, 100000),
]
VIRUS_CARDS = [("épaule", 1), ("Fuß", 2), ("нога", 3)]
"""


@pytest.fixture
def console_on_both(on_cpython, on_micropython):
    def replay(board, deck, inputs):
        steps = on_cpython("replay.py", board, deck, 7, *inputs)
        for step, same_step in zip(steps, on_micropython("replay.py", board, deck, 7, *inputs), strict=True):
            assert same_step == step
        assert len({step["screen"] for step in steps}) > 3
        return "\n".join(line for step in steps for line in step["console"])

    return replay


@pytest.mark.parametrize("name", SCRIPTS)
def test_script(console_on_both, name):
    inputs, lines = SCRIPTS[name]
    console = console_on_both("pico", CLASSIC, inputs)
    assert [line for line in lines if line not in console] == []


def test_a_deck_with_accents_and_other_scripts(console_on_both, tmp_path):
    deck = tmp_path / "abroad.py"
    deck.write_text(ABROAD, encoding="utf-8")
    classic = ["ok"] * 5 + BUZZ + ["cut"] + WIN * 6 + ["next", "next", "ok"]
    console = console_on_both("pico-robot", deck, classic + START_VIRUS + WIN * 3)
    assert console.count("Game over") == 2 and "ôter Pomme d’Adam for zł" in console


@pytest.mark.parametrize("language", sorted(set(words.on_the_device()) - {"en"}))
@pytest.mark.parametrize("name", ["classic", sweep("virus"), sweep("challenge")])
def test_the_console_is_still_english_in_another_language(console_on_both, tmp_path, language, name):
    deck = tmp_path / "deck.py"
    deck.write_text(f"LANGUAGE = {language!r}")
    inputs, lines = SCRIPTS[name]
    console = console_on_both("pico", deck, inputs)
    assert [line for line in lines if line not in console] == []


def test_a_seed_gives_the_same_shuffle(on_cpython, on_micropython):
    seeds = (0, 1, -1, 2**30, 2**32, 2**63, 2**64 + 1, 2**128 - 1, 3**200)
    piles = on_micropython("shuffle.py", *seeds)
    assert piles == on_cpython("shuffle.py", *seeds)
    assert len({tuple(pile[-1]) for pile in piles}) >= len(seeds) - 1  # -1 and 2**128 - 1 are one state
