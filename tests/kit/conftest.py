import random
from functools import cache

import pytest
from PIL import Image

from operation_tools import project

AWKWARD_OPERATIONS = [
    (
        "Crème brûlée coincée dans l'œsophage de Mademoiselle Zoë",
        "Spécialiste des desserts",
        "retirer",
        150,
        375,
    ),
    ("Złamane żebro", "Łowca żeber", "usuń", 0, 0),
    ("Разбитое сердце", "Кардиолог", "удалить", 1234, 99999),
    ("Πεταλούδες", "Κυνηγός", "remove", 100000, 100000),
    ("Donaudampfschifffahrtsgesellschaftskapitänsmützenabzeichen", "Kapitän", "connect", 7, 14),
    ("<b>Tom & Jerry</b>", "W" * 60, "W" * 60, 1, 2),
    ("ÉNORME MOLAIRE DE MAMMOUTH CASSÉE NET", "Dentiste", "remove", 5, 10),
    *((f"Très longue opération numéro {n}", "Médecin", "remove", n * 50, n * 100) for n in range(8, 25)),
]
BUILDS = ["classic", "robot", "thirteen", "awkward", "single", "dragon"]
SEEDED = [f"{kind}-{seed}" for kind in ("rows", "own") for seed in range(4)]


def swept(names, quick):
    return [pytest.param(name, marks=[] if name in quick else pytest.mark.sweep) for name in names]


def _file(path, settings):
    path.write_text("".join(f"{name} = {value!r}\n" for name, value in settings.items()), "utf-8")
    return str(path)


def _operations(dice, count):
    verbs = dice.choices(("remove", "connect"), (5, 1), k=count)
    return [
        (f"Part {n}", "Expert", verb, dice.randrange(1, 20) * 50, 1000) for n, verb in enumerate(verbs, 1)
    ]


def _own_patient(dice):
    """Holes scattered over the sheet: rounded, triangular and L-shaped."""
    cells = dice.sample([(x, y) for x in (42, 99, 156, 213) for y in (62, 110, 158)], dice.randint(2, 10))
    operations, holes = _operations(dice, len(cells)), []
    for (x, y), operation in zip(cells, operations):
        x, y = x + dice.randint(-4, 4), y + dice.randint(-3, 3)
        shapes = [
            (x, y, dice.randint(16, 34), dice.randint(16, 28)),
            [(x - 17, y + 13), (x + 17, y + 13), (x + dice.randint(-10, 10), y - 15)],
            [(x - 17, y - 15), (x - 2, y - 15), (x - 2, y), (x + 17, y), (x + 17, y + 15), (x - 17, y + 15)],
        ]
        holes.append((x, y, 36, 16) if operation[2] == "connect" else dice.choice(shapes))
    return dict(OPERATIONS=operations, PATIENT="blank", NOSE_AT=(dice.randint(20, 235), 20), HOLES=holes)


def _dragon(folder):
    """Pictures of noise, which no compression can hide a second copy of."""
    for name, size in (("dragon.jpg", (900, 600)), ("tooth.png", (120, 160))):
        Image.frombytes("RGB", size, random.Random(name).randbytes(3 * size[0] * size[1])).save(folder / name)
    return dict(
        OPERATIONS=[(name, "Vet", "remove", 100, 200) for name in ("Tooth", "Key", "Scale")],
        PATIENT="dragon.jpg",
        NOSE_AT=(128, 30),
        HOLES=[(60, 90, 30, 22), (128, 120, 40, 30), [(170, 80), (205, 85), (200, 120), (175, 110)]],
        PARTS=["tooth.png", "key", None],
    )


def _deck(name, folder):
    if name == "awkward":
        paths = [("bras très long et tordu", points) for points in range(24)]
        return dict(CURRENCY="zł", OPERATIONS=AWKWARD_OPERATIONS, VIRUS_CARDS=paths)
    if name == "single":
        return dict(OPERATIONS=[("Band", "Joiner", "connect", 0, 0)], VIRUS_CARDS=[("arm", 0)])
    if name == "dragon":
        return _dragon(folder)
    dice = random.Random(name)
    return (
        _own_patient(dice)
        if name.startswith("own")
        else dict(OPERATIONS=_operations(dice, dice.randint(2, 24)))
    )


@pytest.fixture(scope="session")
def named_build(tmp_path_factory):
    """Makes the project for a name in BUILDS or SEEDED, with a pin for each hole."""

    @cache
    def make(name):
        if name == "classic":
            return project.inspect("pico", None)
        if name in ("robot", "thirteen"):
            return project.inspect(f"pico-{name}", name)
        folder = tmp_path_factory.mktemp(name)
        deck = _deck(name, folder)
        board = dict(CHIP="rp2040", CONTACTS=[*range(23), 26][: len(deck["OPERATIONS"])])
        return project.inspect(_file(folder / "board.py", board), _file(folder / "deck.py", deck))

    return make


@pytest.fixture(scope="session", params=swept(BUILDS, quick=["classic", "single"]))
def build(request, named_build):
    """Each shipped deck, the largest and the smallest that a deck can be, and one with pictures."""
    return named_build(request.param)


@pytest.fixture(scope="session", params=swept(BUILDS + SEEDED, quick=["classic"]))
def any_build(request, named_build):
    return named_build(request.param)


@pytest.fixture
def own_board(tmp_path):
    """Makes a project from a board file's settings."""
    return lambda **settings: project.inspect(_file(tmp_path / "own.py", settings), None)
