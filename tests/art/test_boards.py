"""Whatever the deck, the board can be cut out, wired and played."""

import itertools
import math
import random
import re
from pathlib import Path

import pytest

from art.regions import (
    SHEET,
    apart,
    deck_of,
    grown,
    operation,
    random_deck,
    random_outline,
    region,
    union,
    within,
)
from operation_tools import art, project
from operation_tools.art import parts, spares
from operation_tools.art.design import read_design
from operation_tools.art.labels import label, plate
from operation_tools.art.layout import difficulties
from operation_tools.art.outlines import evenly, moved
from operation_tools.art.pen import flatten
from operation_tools.web.toy import tunnels

CLASSIC = project.inspect("pico", None).deck
THIRTEEN = project.inspect("pico-plate", "thirteen").deck
# Its handle is larger than it, and too thin for a part.
A_PAN = [(20, 80), (34, 80), (34, 86), (50, 86), (50, 83), (220, 83), (220, 91), (34, 88), (34, 94), (20, 94)]
A_C = [(20, 20), (80, 20), (80, 36), (36, 36), (36, 60), (80, 60), (80, 76), (20, 76)]


def designed(deck, **settings):
    design, faults, _ = read_design(settings, deck, Path(__file__).parents[2] / "docs/lessons")
    assert [fault.words() for fault in faults] == []
    return deck, design


def random_holes(seed):
    dice = random.Random(seed)
    places = dice.sample([(x, y) for x in range(32, 230, 63) for y in (32, 95, 158)], 10)
    holes = [
        random_outline(dice, x, y, 13, 22) if i % 3 else (x, y, dice.randint(24, 40), dice.randint(14, 30))
        for i, (x, y) in enumerate(places)
    ]
    chosen = dice.choices([*spares.NAMED, *["band", None, "tooth.png", "dragon.jpg"] * 3], k=10)
    return designed(random_deck(10, seed), PATIENT="blank", HOLES=holes, PARTS=chosen)


BOARDS = {
    "classic": lambda: designed(CLASSIC),
    "thirteen": lambda: designed(THIRTEEN),
    "robot": lambda: designed(project.inspect("pico-plate", "robot").deck),
    "loosest": lambda: designed(
        deck_of(*(o._replace(doctor_fee=1000 * (o.name == "Funny Bone")) for o in THIRTEEN.operations))
    ),
    "extra band": lambda: designed(deck_of(*CLASSIC.operations, operation("One more band", "connect"))),
    "pictures on the bear": lambda: designed(THIRTEEN, PARTS=["dragon.jpg", None] * 6 + ["tooth.png"]),
    "24 pictures": lambda: designed(random_deck(24, 0), PARTS=["dragon.jpg", None, "tooth.png"] * 8),
    "24 bands": lambda: designed(random_deck(24, 1), PARTS=["band"] * 24),
    "24 widest names": lambda: designed(deck_of(*(operation(f"{'W' * 58}{i}") for i in range(24)))),
    "concave": lambda: designed(
        random_deck(3, 0),
        PATIENT="blank",
        HOLES=[A_C, moved(A_C, (150, 0)), moved(A_C, (80, 95))],
        PARTS=["band", None, "key"],
    ),
    "frying pans": lambda: designed(
        random_deck(2, 0), HOLES=[A_PAN, moved(A_PAN, (0, 50))], PARTS=[None, "key"], PATIENT="blank"
    ),
    "stretched shapes": lambda: designed(
        random_deck(7, 0),
        PATIENT="blank",
        HOLES=[
            (40, 75, 40, 19, "pencil"),
            (100, 75, 17, 40, "heart", 2.5),
            (180, 75, 80, 60, "Star"),
            (40, 140, 30, 50, "band"),
            (100, 140, 30, 22, "picture"),
            (150, 140, 26, 24, "heart"),
            (210, 140, 40, 16, "band"),
        ],
        PARTS=["pencil", "heart", "star", "band", "tooth.png", "key", "band"],
    ),
    "smallest": lambda: designed(
        random_deck(3, 0),
        HOLES=[(50, 100, 12, 12), (100, 100, 12, 12), (150, 100, 24, 14)],
        PARTS=["pencil", None, "band"],
    ),
    **{f"{n} in rows": lambda n=n: designed(random_deck(n, n)) for n in range(1, 25)},
    **{f"bear {n}": lambda n=n: designed(random_deck(13, n), PATIENT="bear") for n in range(4)},
    **{f"own holes {n}": lambda n=n: random_holes(n) for n in range(6)},
}


# `make test` takes a board of each kind, and the sweeps take the rest.
QUICK = ("classic", "4 in rows", "smallest")


def swept(names):
    return [pytest.param(name, marks=[] if name in QUICK else pytest.mark.sweep) for name in names]


@pytest.fixture(scope="module", params=swept(BOARDS))
def patient(request):
    return art.patient(*BOARDS[request.param]())


def test_parts_leave_room_for_tweezers_and_cavities_room_for_foil(patient):
    for site in patient.sites:
        assert within(grown(site.part, 1.5 if site.posts else 2.3), site.cavity), site.name
        assert all(art.contains(site.part, point) for shape in site.artwork for point in flatten(shape.path))
        assert within(grown(site.cavity, 6), SHEET)
        assert art.contains(site.cavity if site.posts else site.part, site.centre)
        assert all(art.depth(site.cavity, point) > 5 for point in site.route)
    for one, other in itertools.combinations(patient.holes, 2):
        assert apart(one, other, art.FOIL_GAP_MM)


def can_be_wired(board):
    pieces = art.foil(board)
    for hole, piece in zip(board.holes, pieces, strict=True):
        assert piece.tail and piece.tag
        assert len(region(piece.patch).decompose()) == 1 and within(piece.patch, SHEET)
        assert within(grown(hole, 2.8), piece.patch) and within(grown(piece.tail, -0.3), piece.patch)
        assert within(grown(hole, 1.3), piece.wall) and within(piece.wall, piece.patch)
        assert math.dist(*piece.tail[:2]) > 20 and math.dist(*piece.tail[1:3]) > 6
        assert apart(piece.tail, piece.wall)
        assert apart(piece.patch, art.Circle(board.nose.x, board.nose.y, 6.8))
        assert within(piece.tag, SHEET) and not apart(piece.tag, piece.patch, 2.5)
        assert apart(piece.tag, union(other.patch for other in pieces))
    for one, other in itertools.combinations(pieces, 2):
        assert apart(one.patch, other.patch, 2.9) and apart(one.tag, other.tag)


def test_each_foil_has_a_clear_tail_and_a_place_for_its_number(patient):
    can_be_wired(patient)


@pytest.mark.parametrize("count", [1, *(pytest.param(n, marks=pytest.mark.sweep) for n in (2, 3, 4))])
def test_the_virus_board_can_be_wired(count):
    can_be_wired(art.virus_board(deck_of(paths="abcd"[:count])))


def test_labels_are_whole_and_cover_no_cavity_and_no_other_label(patient):
    plates = [plate(site.label) for site in patient.sites]
    for site, area in zip(patient.sites, plates):
        assert "".join(site.label.lines).replace(" ", "") == site.name.replace(" ", "")
        # The foil that is folded over an edge may reach a label's border, but not its letters.
        assert within(area, SHEET) and apart(area, union(patient.holes), art.RIM_MM - 1.3), site.name
    assert all(apart(one, other) for one, other in itertools.combinations(plates, 2))


def test_the_tray_covers_no_hole(patient):
    assert within(patient.tray, SHEET) and apart(patient.tray, patient.nose)
    if patient.kind != "blank":  # random holes may fill every corner
        assert apart(patient.tray, union(patient.holes))


def test_paths_use_only_the_promised_commands(patient):
    for shape in (*patient.decoration, *(shape for site in patient.sites for shape in site.artwork)):
        assert re.fullmatch(r"M[-MLCZ\d. ]+", shape.path)
        for command, points in art.segments(shape.path):
            assert len(points) == {"M": 1, "L": 1, "C": 3, "Z": 0}[command]


def test_the_bear_keeps_classic_operations_in_any_order_and_one_more():
    home = {site.name: site.centre for site in art.patient(CLASSIC).sites}
    shoebox = deck_of(operation("WISH-BONE"), operation("Adam’s apple"), operation("Hiccups"))
    sites = art.patient(shoebox).sites
    assert [site.centre for site in sites[:2]] == [home["Wish Bone"], home["Adam's Apple"]]
    assert art.patient(THIRTEEN).kind == "bear"
    assert art.patient(deck_of(*THIRTEEN.operations, operation("Hiccups"))).kind == "robot"


def test_the_classic_cavities_all_differ_and_only_the_band_has_posts():
    sites = art.patient(CLASSIC).sites
    shapes = [moved(site.cavity, (-site.centre[0], -site.centre[1])) for site in sites]
    for one, other in itertools.combinations(shapes, 2):
        assert not (within(one, grown(other, 1.5)) and within(other, grown(one, 1.5)))
    assert {site.name: len(site.posts) for site in sites if site.posts} == {"Ankle Bone to Knee Bone": 2}


def test_a_name_gets_the_part_that_it_mentions_and_other_names_get_different_ones():
    chosen = spares.choose(["Rusty Cogs", "Oil leak", *(f"Thing {i}" for i in range(22))])
    assert chosen[:2] == [spares.COG, parts.DROP]
    assert len(set(chosen)) == 24


@pytest.mark.parametrize("name", ["W" * 60, "心" * 60, "a " * 29 + "b", "x", "I " + "m" * 50])
def test_any_name_fits_a_virus_path_label(name):
    fitted = label(name, (0, 0), 44, 11)
    assert fitted.width <= 44 and fitted.height <= 11
    assert "".join(fitted.lines).replace(" ", "") == name.replace(" ", "")


def test_a_long_name_is_split_between_its_words_and_stays_readable():
    name = "ÉNORME MOLAIRE DE MAMMOUTH CASSÉE NET"
    sites = art.patient(deck_of(operation(name), *(operation(f"Thing {i}") for i in range(5)))).sites
    assert " ".join(sites[0].label.lines) == name and sites[0].label.size >= 3


def test_virus_paths_hold_their_viruses_and_meet_only_at_the_stomach():
    board = art.virus_board(CLASSIC)
    outlines = [region(channel.outline) for channel in board.channels]
    for channel in board.channels:
        assert math.dist(channel.route[-1], (board.stomach.x, board.stomach.y)) < board.stomach.radius
        assert all(art.depth(channel.outline, at) > channel.starts[0].radius + 2.5 for at in channel.route)
    for one, other in itertools.combinations(outlines, 2):
        assert within(one ^ other, board.stomach)
    whole = union([board.stomach, *outlines])
    assert within(board.holes[0], grown(whole, 0.3)) and within(whole, grown(board.holes[0], 0.1))


def test_other_path_names_take_the_limbs_that_are_free():
    limbs = {channel.name: channel.route for channel in art.virus_board(CLASSIC).channels}
    channels = art.virus_board(deck_of(paths=["left fin", "Left Arm", "tail", "tail"])).channels
    assert [(c.name, c.route) for c in channels] == [
        ("left fin", limbs["left leg"]),
        ("Left Arm", limbs["left arm"]),
        ("tail", limbs["right arm"]),
    ]


def along(outline, points, start):
    return union(moved(outline, (x - start[0], y - start[1])) for x, y in points)


def tunnels_of(name):
    deck, design = BOARDS[name]()
    board = art.patient(deck, design)
    for site, difficulty in zip(board.sites, difficulties(deck.operations)):
        if not site.posts:
            yield site, tunnels.route(site, difficulty, board)


@pytest.mark.parametrize("name", swept(["classic", "thirteen", "robot", "24 in rows"]))
def test_a_tunnel_stays_on_the_board_and_cannot_be_taken_in_a_straight_line(name):
    for site, route in tunnels_of(name):
        tunnel = along(site.cavity, route, site.centre)
        assert within(tunnel, SHEET) and within(along(site.part, route, site.centre), tunnel)
        assert not within(along(site.part, evenly([route[0], route[-1]], 3), site.centre), tunnel), site.name


@pytest.mark.parametrize("name", swept(["concave", "smallest", "own holes 0", "own holes 1"]))
def test_a_part_can_be_steered_out_of_any_hole(name):
    for site, route in tunnels_of(name):
        swept = along(site.part, evenly(route, 0.6), site.centre)
        assert within(grown(swept, 1), along(site.cavity, route, site.centre))
        assert all(5 < x < 250 and 5 < y < 185 for x, y in route)


def test_a_higher_fee_has_a_tighter_cavity_and_a_longer_tunnel():
    fees = {card.name: card.doctor_fee for card in CLASSIC.operations}
    measured = sorted(
        (fees[site.name], min(art.depth(site.cavity, corner) for corner in site.part), len(route))
        for site, route in tunnels_of("classic")
    )
    for (low_fee, more_room, shorter), (high_fee, less_room, longer) in itertools.combinations(measured, 2):
        assert low_fee == high_fee or (more_room > less_room and shorter < longer)
