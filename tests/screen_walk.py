"""Walks through every screen of the game, and reads each back from every kind of display.

`text_faults("fr")` lists what is cut, split or missing in that language.
"""

import tempfile
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from operation.config.fault import Fault
from operation.config.pin_reader import USED_TWICE
from operation.display import View, font
from operation.display.kinds import LCD, SCREENS, open_screen
from operation.display.lcd_letters import spell
from operation.display.picture import TRY_TURN_MS
from operation.modes.bad_file import fault_view
from operation_tools.virtual.board import screen_named
from toy import Toy, is_drawn

ONE_OF_EACH_SIZE = list({entry.size: kind for kind, entry in reversed(SCREENS.items())}.values())
NAMES = ["Zoë", "The Mighty Surgeons", "Red team", "小明", "Jean-François", "Al", "Grandma Josephine"]
ONE_BUTTON = {"BUTTON_NEXT": None, "BUTTON_BACK": None}
TO_SPARES = "next," * 5 + "ok,"
# Name: the toy, and the inputs that lead to the picture. These are kept as snapshots.
SCENES = {
    "menu": ({}, ""),
    "players": ({}, "ok, next"),
    "specialists": ({"seed": 3}, "ok, ok, ok, ok"),
    "card": ({"game": "classic", "players": 12, "first": 12, "limit_s": 60}, ""),
    "countdown": ({"game": "classic", "limit_s": 60}, "ok, wait 12000"),
    "specialist": ({"game": "classic"}, "ok, touch 1"),
    "scores-12": ({"game": "classic", "players": 12}, "ok, ok," * 12 + "next"),
    "winner": ({"game": "classic"}, "ok, ok," * 12),
    "shared-win": ({"game": "virus", "players": 12}, "ok, ok," * 12),
    "virus": ({"game": "virus"}, "ok, ok"),
    "solo": ({"game": "solo"}, "ok, ok"),
    "leave": ({"game": "solo"}, "menu"),
    "stuck": ({"game": "classic"}, "hold 10, ok"),
    "scores-3": ({"game": "classic", "players": 3}, "ok, ok," * 5 + "next"),
    "scores-5": ({"game": "virus", "players": 5}, "ok, ok," * 7 + "next"),
    "try": ({"game": "classic"}, "ok, ok, ok"),
    "first": ({}, "next, next, ok, ok"),
    "solo-won": ({"game": "solo"}, "ok, ok," * 12),
    "free": ({"game": "free"}, "touch 4"),
    "clearing": ({}, "back, back, back, ok, next"),
    "challenge": ({"game": "challenge", "limit_s": 60}, "ok, ok, ok, touch 1"),
    "challenge-over": ({"game": "challenge", "limit_s": 30}, "ok, ok, ok, wait 30000"),
    "initials": ({"game": "challenge", "limit_s": 30}, "ok, ok, ok, wait 30000, ok, next, ok, back"),
    "table": (
        {"game": "challenge", "limit_s": 30},
        "ok, ok, ok, wait 30000, ok, ok, next," + "ok," * 25 + "next, ok, " * 3,
    ),
    "limit": ({}, "ok, ok, ok, next"),
    "solo-try": ({"game": "solo"}, "ok, wait 3000"),
    "wiring": ({}, "hold 2, back, ok, wait 2000, touch 11, next"),
    "spares": ({}, TO_SPARES + "next, ok, ok"),
    "card-spares": (
        {"game": "classic", "limit_s": 60, "names": NAMES, "spares": [0, 2]},
        "ok, wait 60000, next",
    ),
    "try-spares": ({"game": "classic", "limit_s": 60, "spares": [3]}, "ok, touch 1"),
    "lead-out": ({"game": "classic", "TWEEZERS": 28}, "ok, unplug"),
    "named-hands": ({"game": "classic", "players": 7, "names": NAMES}, "next, next, next"),
    "named-scores": ({"game": "classic", "players": 7, "names": NAMES}, "ok, ok," * 9 + "next"),
    "marked-table": (
        {"game": "challenge", "limit_s": 30, "spares": [1]},
        "cut," + "ok," * 25 + "next, ok," * 3,
    ),
}
# These are only walked through, for the words and names that the scenes leave out.
DETOURS = [
    ({}, "next," * 7 + "ok, ok, ok, back, ok, next, next, ok, next, next, ok"),
    ({}, "next, next, next, ok, next, ok, next"),
    ({}, "back, ok, wait 2000"),
    ({}, "hold 1, hold 2, back, ok, wait 2000, release 1, release 2, menu"),
    ({"board": "pico-plate", "game": "classic"}, "hold 1, ok"),
    ({"game": "classic", "limit_s": 120}, "ok, next, next, back, ok, wait 120000, cut, menu, next, ok, menu"),
    ({"game": "classic", "limit_s": 120}, "next, next, next, next," + "ok, ok," * 12),
    ({"game": "classic", **ONE_BUTTON}, "menu, ok," + "menu," * 5 + "ok, ok, menu, menu, menu, ok, menu"),
    (
        {"game": "classic", "names": NAMES},
        "next, next, next, back, ok, next, next," + "ok, ok," * 12 + "next",
    ),
    ({"game": "virus", "names": NAMES, "players": 12}, "ok, ok," * 12),
    ({"game": "virus", "names": NAMES, "players": 3, "seed": 3}, "ok, ok," * 12),
    ({"game": "classic", "limit_s": 120, "spares": [3, 1]}, "ok, touch 1, next, ok, touch 1"),
    ({"game": "classic", "TWEEZERS": 28}, "ok, unplug, plug"),
    ({"game": "solo", "spares": [3]}, "ok, touch 1, ok," + "ok, ok," * 11),
    ({"game": "solo"}, "next, ok, ok, ok, touch 1," + "ok, ok," * 12 + "ok, next, ok"),
    ({"game": "challenge", "limit_s": 30}, ("ok, ok, ok, wait 30000, ok, ok, next," * 5) + "ok, wait 30000"),
]


def frames(screen, glass):
    """Step a driver through all the frames of what it shows, giving the glass for each."""
    yield glass
    while screen.step(TRY_TURN_MS) and screen.picture.at:
        yield glass


def shown_on(kind, view, bars=None):
    glass = screen_named(kind)
    screen = open_screen(glass, kind)
    screen.connect()
    screen.show(screen.draw(view, bars, False))
    return frames(screen, glass)


@contextmanager
def _deck_in(language):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "deck.py")
        path.write_text(f"LANGUAGE = {language!r}\n")
        yield None if language == "en" else str(path)


@cache
def every_view(language="en"):
    views = []
    with _deck_in(language) as deck:
        for setup, inputs in [*SCENES.values(), *DETOURS]:
            toy = Toy(deck=deck, SLEEP_S=0, **setup)
            views.append(toy.view)
            for line in inputs.split(","):
                toy.play(line)
                views.append(toy.view)
    views += _rare_views(toy.deck.words)
    return list({repr(vars(view)): view for view in views}.values())


def _rare_views(words):
    """What takes a broken build, or an odd deck, to see."""
    yield fault_view(words, "board.py", 20, Fault(USED_TWICE, "NOSE", pin=16, other="BUZZER"))
    yield View(words.NO_HANDS[0], detail=words.NO_HANDS[1])
    for notice in "LOW_BATTERY CANNOT_SAVE SET_ASIDE RECORDS_KEPT SWITCHED_OFF CLEARED RESTARTED".split():
        view = View(large=words.FREE[0])
        view.news = getattr(words, notice)
        yield view
    for message in (
        words.DOWN.format("NEXT"),
        words.TRY_BUTTONS_TO.format("3v3"),
        words.SHORTED.format("10, 11", 12),
        words.NOISY.format(12, 1000),
        words.TESTED.format(12, 1000),
    ):
        view = View(words.WIRING[0], detail=message)
        view.marks = [[f"{n}✓" for n in range(1, 13)], ["OK✓", "NEXT!", "BACK"]]
        yield view


def texts_of(view, kind):
    """All that must be shown. A title gives way to news, and on a small screen to whatever is large."""
    is_tall = SCREENS[kind].size[1] == 64
    gives_way = view.news if is_tall else view.large or view.marks
    texts = [
        view.news,
        view.banner,
        *view.aside,
        view.lead,
        view.large,
        view.detail,
        view.footer,
        *view.hints,
    ]
    texts += [text for row in view.rows + view.marks for text in row] + ["" if gives_way else view.title]
    return list(filter(None, texts))


def faults_of(view, kind):
    """With the battery's gauge, which leaves the least room."""
    is_lcd = SCREENS[kind].family == LCD
    pictures = ["\n".join(glass.lines()) if is_lcd else glass.pixels() for glass in shown_on(kind, view, 3)]
    for text in texts_of(view, kind):
        if not font.has(text):
            yield f"{kind}: {text!r} has a letter that cannot be drawn"
        for word in filter(None, text.split(" ")):
            if not any(spell(word) in seen if is_lcd else is_drawn(word, seen) for seen in pictures):
                yield f"{kind}: {word!r} is cut, split or missing in {text!r}"


def text_faults(language):
    views = every_view(language)
    return sorted({fault for kind in ONE_OF_EACH_SIZE for view in views for fault in faults_of(view, kind)})
