"""How to build the patient: a slice through it, and the steps in order."""

from operation_tools import art
from operation_tools.kit.drawing.lettering import caption, numbered
from operation_tools.kit.drawing.paper import WIDTH
from operation_tools.kit.drawing.sheet import BROWN, GREEN, GREY, INK, WHITE, Sheet, Style
from operation_tools.kit.wiring import components, values
from operation_tools.kit.wiring.circuit import Circuit
from operation_tools.locale.words import say

CARD = Style("#d9b98a", INK, 0.2)
PAPER, METAL = "#3fb5ad", "#8793a0"
# The slice is about two and a half times life size. These are its heights, and its holes' edges.
LID_TOP, LID_BOTTOM, FLOOR_TOP, FLOOR_BOTTOM = 25, 30, 55, 61
LEFT, RIGHT = 3, 158
SLOT, HOLE = (16, 58), (86, 120)


def steps_sheet(circuit: Circuit, patient: art.Patient) -> Sheet:
    sheet, picture = Sheet(WIDTH, 0), cross_section()
    sheet.inset(0, 0, picture)
    sheet.height = numbered(sheet, 0, picture.height + 3, _steps(circuit, patient), 3.7, WIDTH)
    return sheet


def _steps(circuit: Circuit, patient: art.Patient) -> list[str]:
    steps = [
        say(
            "Glue the patient in the middle of the lid. An adult cuts out the holes, and the small one for "
            "the nose."
        ),
        say("Cut out the underside and its holes. Glue it beneath the lid, with the holes lined up."),
    ]
    if circuit.is_plate:
        steps.append(
            say("Cover the grey on the underside with one sheet of foil. Leave the nose's circle bare.")
        )
    else:
        steps.append(
            say(
                "Lay each foil template on foil, and cut round both together. Glue the foil on the grey "
                "patch with the same number. No two pieces may touch."
            )
        )
    steps += [
        say(
            "Prick the foil in the middle of each hole, and snip out to the edge, like a pie. Fold the "
            "points up through the hole and over its edge. Trim them to 3 mm, and glue them down."
        ),
        say(
            "Strip 2 cm from a wire. Lay the strands on the foil, over the brown line, and tape them down "
            "hard, with no glue. Tape the wire to the lid too, and label its far end from the blue tag."
        ),
        say(
            "Push the LED into the nose from beneath, and tape it. Keep its legs off the foil and off each "
            "other."
        ),
    ]
    if lead := circuit.of_kind("lead"):
        steps.append(
            say(
                "Strip both cores of the tweezers' lead, and tape each to the tweezers by itself. At the "
                "far end, join one to the GND rail, and the other through a 1 kΩ resistor to {pin}.",
                pin=circuit.pad(lead[0]).label,
            )
        )
    steps += [
        say(
            "Join each wire through a 1 kΩ resistor to the pin on its tag. The resistor guards the pin from "
            "static. Test every hole now, while you can still reach the foil."
        ),
        say("Glue the floor on thick card. An adult cuts round it, and cuts out the nose's circle."),
        say(
            "Glue the walls on thin card and cut them out. Snip and fold the feet, curl each strip into a "
            "ring with its feet outside, and glue it on the green line with its number. Add the corners."
        ),
    ]
    if any(site.posts for site in patient.sites):
        steps.append(
            say(
                "Glue a scrap of thick card under each cross on the floor. An adult pierces both. Glue in a "
                "matchstick with no head, as tall as the wall. Hang the rubber band on one post. "
                "Knot it shorter if it reaches the other without stretching."
            )
        )
    steps += [
        say(
            "Lay the lid face down. Put the floor on it, walls down, with the LED's wires through its circle "
            "and the others between the walls. Check that each hole has its wall round it, and tape all four "
            "sides to the lid."
        ),
        say(
            "Glue the parts on thin card, cut them out, and glue a handle on each. Drop them in their holes."
        ),
    ]
    if circuit.has_panel:
        steps.append(say("Make the panel, and fix it beside the patient, where every player can reach it."))
    return steps


def cross_section() -> Sheet:
    sheet = Sheet(WIDTH, 86, "A slice through two holes")
    sheet.box(0, 0, sheet.width, sheet.height, Style(WHITE))
    _lid_and_floor(sheet)
    for edges in (SLOT, HOLE):
        for x, outward in zip(edges, (-1, 1)):
            _edge(sheet, x, outward, has_tail=x == HOLE[1])
    _band(sheet)
    _part(sheet)
    _wire(sheet)
    _label(sheet, say("Post and rubber band"), (22, 7), (26, 34))
    _label(sheet, say("Foil round the edge"), (66, 7), (62, LID_TOP - 1.5))
    _label(sheet, say("The patient, on the lid"), (140, 7), (140, LID_TOP - 1))
    _label(sheet, say("Resistor, against static"), (176, 19), (171, 34))
    _label(sheet, say("Scrap of thick card"), (22, 79), (21, FLOOR_BOTTOM + 6))
    _label(sheet, say("Wall, with its feet on the floor"), (62, 79), (65, FLOOR_TOP - 1))
    _label(sheet, say("Part, with its handle"), (102, 79), (96, FLOOR_TOP - 1))
    _label(sheet, say("Wire, taped on the tail"), (142, 79), (140, LID_BOTTOM + 4))
    caption(sheet, 177, FLOOR_TOP + 3, say("The floor"), 3.3, (32, 8))
    sheet.line([(RIGHT - 3, FLOOR_TOP + 3), (RIGHT + 6, FLOOR_TOP + 3)], GREY, 0.2)
    return sheet


def _lid_and_floor(sheet: Sheet) -> None:
    for left, right in ((LEFT, SLOT[0]), (SLOT[1], HOLE[0]), (HOLE[1], RIGHT)):
        sheet.box(left, LID_TOP, right - left, LID_BOTTOM - LID_TOP, CARD)
        sheet.box(left, LID_TOP - 0.9, right - left, 0.9, Style(PAPER))
    sheet.box(LEFT, FLOOR_TOP, RIGHT - LEFT, FLOOR_BOTTOM - FLOOR_TOP, CARD)


def _edge(sheet: Sheet, x: float, outward: int, has_tail: bool) -> None:
    """The foil round one side of a hole, and the wall beneath it."""
    above, beneath, inside = LID_TOP - 1.5, LID_BOTTOM + 0.6, x - 0.6 * outward
    reach = 35 if has_tail else 8
    foil = [(x + 7 * outward, above), (inside, above), (inside, beneath), (x + reach * outward, beneath)]
    sheet.line(foil, METAL, 1.1)
    wall, foot_y = x + 4 * outward, FLOOR_TOP - 0.6
    sheet.line([(wall, beneath + 1.1), (wall, foot_y), (wall + 7 * outward, foot_y)], GREEN, 1.1)


def _band(sheet: Sheet) -> None:
    posts = (SLOT[0] + 10, SLOT[1] - 10)
    for x in posts:
        sheet.box(x - 8, FLOOR_BOTTOM, 16, 6, CARD)
        sheet.box(x - 1.6, LID_BOTTOM + 1, 3.2, FLOOR_BOTTOM - LID_BOTTOM + 5, Style("#f6e7c1", INK, 0.2))
    sheet.line([(posts[0] - 2, 41), (posts[1] + 2, 41)], "#e0457b", 1.8)


def _part(sheet: Sheet) -> None:
    x, y = sum(HOLE) / 2, FLOOR_TOP - 2.2
    sheet.box(x - 11, y + 0.5, 22, 1.7, Style("#f2504b", INK, 0.2))
    sheet.line([(x - 6, y), (x - 0.7, y), (x, y - 12), (x + 0.7, y), (x + 6, y)], INK, 0.7)
    for side in (-1, 1):  # the tweezers
        jaw = [(0.8, y - 8), (5.5, 20), (1.8, 3), (0, 3), (3.2, 20)]
        sheet.shape([(x + side * out, down) for out, down in jaw], Style(components.STEEL, INK, 0.2))


def _wire(sheet: Sheet) -> None:
    y, blue = LID_BOTTOM + 2, components.COLOURS["contact"]
    sheet.box(HOLE[1] + 9, y - 0.8, 28, 2.8, Style("#fff3bf", GREY, 0.15))
    sheet.line([(HOLE[1] + 12, y), (HOLE[1] + 32, y)], BROWN, 0.9)
    sheet.line([(HOLE[1] + 32, y + 0.2), (RIGHT, y + 0.2), (RIGHT + 5, y + 5), (184, y + 5)], blue, 1.4)
    components.resistor(sheet, 172, y + 5, values.GUARD_OHMS, (0, 4.5))
    sheet.circle(185, y + 5, 1.6, Style(components.GOLD, INK, 0.2))
    caption(sheet, 186, y + 10, say("Pin"), 3.3, (14, 4))


def _label(sheet: Sheet, words: str, at: art.Point, to: art.Point) -> None:
    caption(sheet, *at, words, 3.3, (35, 10))
    sheet.line([(at[0], at[1] + (5 if to[1] > at[1] else -5)), to], GREY, 0.2)
    sheet.circle(*to, 0.5, Style(INK))
