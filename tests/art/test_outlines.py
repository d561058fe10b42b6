"""The plain-Python geometry gives what a library gives."""

import random

import pytest

from art.regions import apart, grown, random_outline, region, within
from operation_tools import art
from operation_tools.art.measures import area, crosses_itself, deepest
from operation_tools.art.outlines import circle

SQUARE = ((0, 0), (20, 0), (20, 20), (0, 20))


def seeds(count):
    return [pytest.param(seed, marks=[] if seed < 4 else pytest.mark.sweep) for seed in range(count)]


@pytest.mark.parametrize("seed", seeds(30))
@pytest.mark.parametrize("mm", [-3.5, -1, 1.5, 3])
def test_a_jagged_outline_grows_and_shrinks(seed, mm):
    outline = random_outline(random.Random(seed), 100, 100, 7, 25)
    ours, theirs = (
        art.offset(outline, mm),
        max(grown(outline, mm).decompose(), key=lambda piece: piece.area()),
    )
    assert not crosses_itself(ours)
    assert within(grown(theirs, -0.25), ours) and within(grown(ours, -0.25), grown(outline, mm))


def test_a_pocket_that_closes_is_filled_in():
    keyhole = [(0, 0), (19, 0), (19, 8), (10, 8), (10, 30), (30, 30), (30, 8), (21, 8), (21, 0), (40, 0)]
    outline = art.offset([*keyhole, (40, 40), (0, 40)], 3)
    assert art.contains(outline, (20, 20)) and not crosses_itself(outline)


@pytest.mark.parametrize("radius", [1, 3.5, 6, 7, 30])
def test_a_circle_of_short_sides_shrinks_almost_to_its_centre(radius):
    shrunk = art.offset(circle(art.Circle(50, 50, radius), 96), 0.7 - radius)
    assert art.depth(shrunk, (50, 50)) == pytest.approx(0.7, abs=0.15)


def test_an_outline_can_shrink_to_nothing():
    assert art.offset(SQUARE, -11) == ()


@pytest.mark.parametrize("seed", seeds(20))
def test_the_distance_between_outlines(seed):
    dice = random.Random(seed)
    one, other = random_outline(dice, 100, 100, 5, 25), random_outline(dice, 130, 110, 5, 25)
    gap = art.distance(tuple(one), tuple(other))
    assert apart(one, other, gap - 0.05) if gap else (region(one) ^ region(other)).area() > 0
    assert not apart(one, other, gap + 0.5)


def test_measures_of_a_square():
    assert (area(SQUARE), area(SQUARE[::-1])) == (400, -400)
    assert (art.depth(SQUARE, (5, 8)), art.depth(SQUARE, (23, 24))) == (5, -5)
    assert deepest(SQUARE) == art.Circle(10, 10, 10)
    assert art.distance(SQUARE, art.offset(SQUARE, -5)) == 0
