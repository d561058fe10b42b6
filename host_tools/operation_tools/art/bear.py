"""Biscuit the bear, in bed. He is drawn about x = 0, then moved to the middle of the sheet."""

from functools import cache

from .model import HEIGHT_MM, WIDTH_MM, Circle, Drawing
from .parts import PINK, RED, YELLOW
from .pen import INK, WHITE, both_sides, box, dashes, line, oval, place, solid, star, tint

MIDDLE = WIDTH_MM / 2
NOSE = Circle(MIDDLE, 37, 6)

FUR = "#eeb163"
SHADE = "#dd9748"
CREAM = "#ffe9c4"
SHEET = "#9fdcd8"
OUTLINE_MM = 0.9


@cache  # the layout is worked out again at each edit of a design
def bed(colour: str, dots: str) -> Drawing:
    spots = (
        oval(8.5 + 17 * column + 8.5 * (row % 2), 9 + 14.3 * row, 1.2)
        for row in range(13)
        for column in range(15 - row % 2)
    )
    return tint(box(0, 0, WIDTH_MM, HEIGHT_MM, 6), colour), tint(" ".join(spots), dots)


_PILLOW = (
    solid(
        "M -54 3 C -30 5.5 30 5.5 54 3 C 57 2.6 58 4 57.4 7 C 54.6 22 54.6 42 57.4 57 C 58 60 57 61.4 54 61"
        " C 30 58 -30 58 -54 61 C -57 61.4 -58 60 -57.4 57 C -54.6 42 -54.6 22 -57.4 7"
        " C -58 4 -57 2.6 -54 3 Z",
        WHITE,
        0.7,
    ),
    tint(oval(0, 37, 45, 20), "#e3eef7"),
    *both_sides(line("M 53 7 L 48.6 10.6 M 53 57 L 48.6 53.6", 0.6, "#b5c9dc")),
)

_ARM = (
    solid(
        "M 26 60 C 44 60 56 70 69 70 C 78 70 83 62 89 55 C 96 46 108 44 115 51 C 122 58 120 68 114 77"
        " C 104 93 92 107 72 107 C 60 107 50 104 40 100 Z",
        FUR,
        OUTLINE_MM,
    ),
    tint(
        "M 114 76 C 104 92.4 92 106.5 72 106.5 C 62 106.5 54 104.4 46 101.6 L 45 97 C 70 107 94 104 114 76 Z",
        SHADE,
    ),
    solid(oval(103.4, 62.4, 6.4, 5.2, 40), CREAM),
    *(solid(oval(x, y, 2.2, 2.7, 40), CREAM) for x, y in ((103.4, 52), (110.8, 54.6), (114, 62))),
)

_LEG = (
    solid(
        "M 30 136 C 42 130 54 127 66 129 C 80 132 90 144 104 148 L 106 183 C 90 186 78 178 64 176"
        " C 56 175 48 177 40 179 Z",
        FUR,
        OUTLINE_MM,
    ),
    tint(
        "M 104 182.8 C 90 185.2 78 177.5 64 175.5 C 56 174.5 48 176.5 40 178.5 L 40 174"
        " C 50 171 58 170 66 171.6 C 78 174 90 181 104 179 Z",
        SHADE,
    ),
    solid(oval(112, 159, 12.4, 25, 7), FUR, OUTLINE_MM),
    solid(oval(111.6, 167, 7, 10.6, 7), CREAM, 0.5),
    *(solid(oval(x, y, 2.3, 3.1, 7), CREAM, 0.5) for x, y in ((107.8, 149), (113.8, 144.4), (118.8, 150.6))),
)

_STRIPES = ((8, 181.4), (19, 182.6), (30, 181.6), (40, 179.4))
_SHORTS = (
    solid(
        "M -44 130 L 44 130 C 48 146 51 164 50 180 C 38 185 22 186 9 183 C 6 177 3 174 0 173"
        " C -3 174 -6 177 -9 183 C -22 186 -38 185 -50 180 C -51 164 -48 146 -44 130 Z",
        "#6f9bf2",
        OUTLINE_MM,
    ),
    *both_sides(
        *(line(f"M {x} 146 C {x + 2} 158 {x + 4} 168 {x + 5} {y}", 2.4, "#c3d6ff") for x, y in _STRIPES),
    ),
)

_BODY = (
    solid(
        "M 0 52 C 22 52 38 58 45 74 C 51 88 54 106 53 122 C 52 146 32 156 0 156 C -32 156 -52 146 -53 122"
        " C -54 106 -51 88 -45 74 C -38 58 -22 52 0 52 Z",
        FUR,
        OUTLINE_MM,
    ),
    tint("M -31 60 C -20 52 20 52 31 60 C 18 66 -18 66 -31 60 Z", SHADE),
    solid(
        "M 0 91 C 26 91 45 106 45 125 C 45 144 26 151 0 151 C -26 151 -45 144 -45 125"
        " C -45 106 -26 91 0 91 Z",
        CREAM,
        0.5,
    ),
    dashes(
        "M 0 93.4 C 12 93.4 23 96.6 30.6 102.4 C 38 108 42.6 116 42.6 125 C 42.6 134 38 140 30.6 143.6"
        " C 23 147.4 12 148.6 0 148.6 C -12 148.6 -23 147.4 -30.6 143.6 C -38 140 -42.6 134 -42.6 125"
        " C -42.6 116 -38 108 -30.6 102.4 C -23 96.6 -12 93.4 0 93.4",
        0.45,
        SHADE,
    ),
)

_HEAD = (
    *both_sides(solid(oval(29, 14, 10.6), FUR, OUTLINE_MM), solid(oval(29.4, 14, 6), "#f8c3ae", 0.5)),
    solid(
        "M 0 7.6 C 1 5.6 3 4.4 5.4 4.4 C 4.4 5.6 4.2 6.8 4.6 7.8 C 22 8.8 33 19 35.6 31"
        " C 39.6 49 22 58.6 0 58.6"
        " C -22 58.6 -39.6 49 -35.6 31 C -33 19 -22 9 -5.6 7.8 C -5.4 6.4 -4.6 5.2 -3 4.6"
        " C -3 6 -2 7.4 0 7.6 Z",
        FUR,
        OUTLINE_MM,
    ),
    tint("M -35.4 40 C -28 58 28 58 35.4 40 C 33 52 18 58.1 0 58.1 C -18 58.1 -33 52 -35.4 40 Z", SHADE),
    *both_sides(
        tint(oval(24.6, 40, 5.4, 3.8), "#f79a86"),
        solid(oval(14, 27.6, 5.2, 6), WHITE, 0.6),
        solid(oval(13.2, 28.4, 3.3, 3.9), INK, 0.2),
        line("M 10 18.4 C 13 17 17 17.6 19.6 20", 1),
    ),
    *(tint(oval(x, 26.8, 1.25), WHITE) for x in (-14.2, 12.2)),
    solid(oval(0, 43.6, 15.6, 11.8), CREAM, 0.6),
    solid(
        "M -5.6 47.4 C -4.6 54.6 4.6 54.6 5.6 47.4 C 3 48.2 1 47 0 45.6 C -1 47 -3 48.2 -5.6 47.4 Z",
        "#8c2f45",
        0.6,
    ),
    tint("M -3 51.4 C -2 49.4 2 49.4 3 51.4 C 1.4 52.9 -1.4 52.9 -3 51.4 Z", PINK),
    *both_sides(line("M 0 42 L 0 45 C 1.6 48.6 7.6 48.8 9.6 44.6", 0.7)),
    solid(oval(0, NOSE.y, NOSE.radius), "#d93a3a", 0.7),
    tint(oval(-2, NOSE.y - 2.4, 1.8, 1.1, -30), "#ffb3ad"),
)

_PLASTER = (
    solid(box(-8, -2.6, 16, 5.2, 2.6), "#a5d8ff"),
    solid(box(-2.6, -2.6, 5.2, 5.2, 0.3), WHITE, 0.35),
    *both_sides(*(tint(oval(x, y, 0.35), INK) for x, y in ((4.4, -0.9), (4.4, 0.9), (6, 0)))),
)

_PATCH = (
    solid(box(-7.5, -6.5, 15, 13, 1.6), RED),
    *place([solid(star((4.2, 2), 5), YELLOW, 0.3)], (0, 0.3)),
    *both_sides(line("M 6.2 -3 L 8.8 -3 M 6.2 3 L 8.8 3 M 3.4 -7.8 L 3.4 -5.2 M 3.4 5.2 L 3.4 7.8", 0.5)),
)

BEAR = place(
    (
        *_PILLOW,
        *both_sides(*_ARM, *_LEG),
        *_SHORTS,
        *_BODY,
        *_HEAD,
        *place(_PLASTER, (-26, 15.6), turn_deg=-42),
    ),
    (MIDDLE, 0),
)

PATCH = place(_PATCH, (MIDDLE - 27, 169), turn_deg=-8)

# His body has room for twelve holes. A thirteenth goes in this thought bubble.
THOUGHT = (
    solid(oval(171, 30, 2), "#e7f5ff", 0.6),
    solid(oval(179, 27, 3.2), "#e7f5ff", 0.6),
    solid(
        "M 192 12 C 190 3 202 0 207 5 C 212 0 222 1 225 6 C 232 1 243 4 243 11 C 253 12 254 26 246 29"
        " C 247 38 236 42 229 37 C 224 43 212 43 208 38 C 201 43 190 39 191 31 C 183 28 184 15 192 12 Z",
        "#e7f5ff",
        0.7,
    ),
)

# Otherwise that corner holds a get-well card.
CARD = place(
    (
        solid(box(-17, -13, 34, 25, 1.6), "#fff3bf", 0.7),
        line("M 0 0 L 0 9 M 0 7 C 1 4.6 3 4 5 4.4 M 0 8 C -1 6 -3 5.4 -4.6 5.6", 1, "#4a9e3f"),
        *(
            s
            for turn in range(0, 360, 60)
            for s in place([solid(oval(0, -4, 2.2, 2.9), PINK, 0.4)], (0, -3.6), 1, turn)
        ),
        solid(oval(0, -3.6, 2.3), YELLOW, 0.4),
        *both_sides(*place([tint(star((2.4, 1), 4), "#fcb900")], (11.4, -6)), tint(oval(11, 5, 1), PINK)),
    ),
    (218, 22),
    turn_deg=8,
)
