"""Parts for other decks, and how one is chosen for a name."""

import re
from collections.abc import Sequence

from . import parts
from .model import Drawing
from .parts import BLUE, GREEN, PINK, PURPLE, RED, STEEL, YELLOW, smile
from .pen import INK, WHITE, both_sides, box, line, oval, place, polygon, solid, star, tint

COG = (
    solid(star((8.2, 8.2, 6, 6), 8), "#ff922b"),
    solid(oval(0, 0, 3.6), YELLOW),
    solid(oval(0, 0, 1.5), INK),
)
NUT = (solid(star((8,), 6), STEEL), solid(oval(0, 0, 4.6), WHITE, 0.3), solid(oval(0, 0, 3), INK))
STAR = (solid(star((9, 4.6), 5), YELLOW), *smile(0, 0.2))
BOLT = place(
    (
        solid(box(-2.2, -5, 4.4, 13.6, 1), STEEL),
        line(" ".join(f"M -2.2 {y} L 2.2 {y - 1}" for y in (0, 2, 4, 6)), 0.4),
        solid(box(-5.4, -8, 10.8, 4.2, 1), BLUE),
        line("M -2 -8 L -2 -3.8 M 2 -8 L 2 -3.8", 0.4),
    ),
    turn_deg=25,
)
BATTERY = (
    solid(box(7, -2, 2.6, 4, 0.7), STEEL),
    solid(box(-9.4, -4.6, 17, 9.2, 1.4), GREEN),
    solid(polygon((0.6, -3.4), (-3.6, 0.7), (-1.2, 0.7), (-2.2, 3.4), (2, -0.7), (-0.4, -0.7)), YELLOW, 0.35),
)
SPRING = tuple(
    line(oval(0, y, 4.8, 1.9, -10), width, colour)
    for y in (5.7, 1.9, -1.9, -5.7)
    for width, colour in ((1.9, INK), (1.1, PINK))
)
BULB = (
    solid(box(-2.6, 3, 5.2, 5.6, 1.6), STEEL),
    line("M -2.6 5.6 L 2.6 5.6", 0.4),
    solid("M -2.8 4 C -2.8 1.6 -6 0.6 -6 -3 C -6 -10.6 6 -10.6 6 -3 C 6 0.6 2.8 1.6 2.8 4 Z", "#fff08a"),
    *smile(0, -2.6),
)
CHIP = (
    *(solid(box(x - 0.8, -6.8, 1.6, 13.6, 0.5), YELLOW, 0.35) for x in (-5.4, -1.8, 1.8, 5.4)),
    solid(box(-8, -4.6, 16, 9.2, 1.2), PURPLE),
    *smile(0, -0.2, 1.2),
)
KEY = place(
    (
        solid(
            "M -2 -1.2 L 10 -1.2 L 10 4 L 8 4 L 8 2.4 L 6.4 2.4 L 6.4 4 L 4.4 4 L 4.4 1.2 L -2 1.2 Z", YELLOW
        ),
        solid(oval(-5, 0, 4.8), YELLOW),
        solid(oval(-5.8, 0, 1.7), INK),
    ),
    turn_deg=-20,
)
MAGNET = (
    solid(
        "M -7 -7 L -2.6 -7 L -2.6 1 C -2.6 4.4 2.6 4.4 2.6 1 L 2.6 -7 L 7 -7 L 7 1 C 7 10.2 -7 10.2 -7 1 Z",
        RED,
    ),
    *both_sides(solid(box(2.6, -7.4, 4.4, 3.6, 0.3), STEEL)),
)
FISH = (
    solid(polygon((3, 0), (9, -4.6), (8, 0), (9, 4.6)), "#ff922b"),
    solid("M -9.4 0 C -6 -7 3 -6.4 5.4 0 C 3 6.4 -6 7 -9.4 0 Z", "#ffb454"),
    tint(oval(-5.4, -1, 0.75), INK),
    line("M -2.8 -3 C -1.4 -1 -1.4 1 -2.8 3", 0.4),
)
MOON = (solid("M 3 -8 C -10 -9 -11 9 1 8.2 C 4 8 6 6.4 7.2 4 C -1 6 -3.4 -4 3 -8 Z", "#fff08a"),)

BLANK = (solid(box(-8, -7, 16, 14, 5), WHITE, 0.6),)  # to draw on

# Each part, with its own name and the other words that ask for it.
_CATALOGUE: tuple[tuple[Drawing, str], ...] = (
    (STAR, "star"),
    (COG, "cog gear wheel motor"),
    (KEY, "key"),
    (BULB, "bulb light lamp idea led eye"),
    (BOLT, "bolt screw"),
    (FISH, "fish"),
    (BATTERY, "battery cell power fuse"),
    (MAGNET, "magnet"),
    (SPRING, "spring coil"),
    (CHIP, "chip memory circuit"),
    (NUT, "nut"),
    (MOON, "moon"),
    (parts.APPLE, "apple"),
    (parts.HEART, "heart"),
    (parts.SPANNER, "spanner wrench wrenched"),
    (parts.BUTTERFLY, "butterfly butterflies bug moth"),
    (parts.DROP, "drop water oil leak leaky drip tear"),
    (parts.RIBS, "ribs rib"),
    (parts.WISHBONE, "wishbone wish"),
    (parts.FUNNY_BONE, "bone"),
    (parts.HORSE, "horse pony"),
    (parts.PENCIL, "pencil pen writer"),
    (parts.BREAD, "bread basket"),
    (parts.LOLLY, "lolly freeze frozen ice"),
)
NAMED = {keywords.split()[0]: drawing for drawing, keywords in _CATALOGUE} | {"band": parts.BAND}
SHAPES = NAMED | {"blank": BLANK}  # that a hole may have


def choose(names: Sequence[str]) -> list[Drawing]:
    """A part for each name: one that it mentions, or else one that no other name has."""
    asked = [asked_for(name) for name in names]
    free = (drawing for drawing, _ in _CATALOGUE if drawing not in asked)
    return [drawing or next(free) for drawing in asked]


def asked_for(name: str) -> Drawing | None:
    words = set(re.findall(r"\w+", name.casefold()))
    words |= {word.removesuffix("s") for word in words}
    return next((drawing for drawing, keywords in _CATALOGUE if words & set(keywords.split())), None)
