"""What to buy or find for this build."""

from dataclasses import dataclass
from math import ceil

from operation.config.deck import BAND
from operation.display.kinds import SCREENS
from operation_tools import art
from operation_tools.kit.drawing.lettering import paragraph
from operation_tools.kit.drawing.page import WIDTH
from operation_tools.kit.drawing.sheet import FAINT, GREY, INK, SIGNATURE, Sheet, Style
from operation_tools.kit.wiring import circuit as parts
from operation_tools.kit.wiring.circuit import Circuit, ohms
from operation_tools.locale.words import say

TONGS_SCALE = 2  # a larger patient's parts are too much for tweezers
BOX_SPARE_MM = 10  # the floor hangs inside the box, and the wires come down round its edge


@dataclass(frozen=True)
class Item:
    """One line of the list."""

    count: int
    name: str
    note: str


def parts_list(circuit: Circuit) -> dict[str, list[Item]]:
    """The items under each heading."""
    return {
        say("Electronics"): _electronics(circuit),
        say("For batteries"): _power(circuit),
        say("The patient"): _craft(circuit),
    }


def _resistor(count: int, value: int, note: str) -> Item:
    return Item(count, say("Resistor, {ohms}", ohms=ohms(value)), note)


def _electronics(circuit: Circuit) -> list[Item]:
    items = [
        Item(1, circuit.header.name, say("With its pins already soldered on.")),
        Item(1, say("USB cable"), say("One that carries data: some only charge.")),
        Item(1, say("Breadboard"), say("With long strips down its sides, for the GND rail.")),
        *_leads(circuit),
    ]
    guard = say("Guards each foil's pin against static. A foil pad used as a button needs one too.")
    if circuit.guard_is_optional:
        guard = say("Guards the foil's pin against static. Optional for a first try.")
    items.append(_resistor(len(circuit.of_kind("contact")), parts.GUARD_OHMS, guard))
    if circuit.pulled_up:
        pins = ", ".join(circuit.pad(link).label for link in circuit.pulled_up)
        note = say("Pull-ups, which keep noise out. One from 3V3 to each of these pins: {pins}.", pins=pins)
        items.append(_resistor(len(circuit.pulled_up), parts.PULL_UP_OHMS, note))
    if circuit.of_kind("nose"):
        items.append(Item(1, say("Red LED, 5 mm"), say("The nose.")))
        items.append(_resistor(1, parts.NOSE_OHMS, say("For the LED.")))
    if buttons := circuit.of_kind("button"):
        note = say(
            "{names}. For the panel, 12 mm ones with leads. With four legs, use opposite corners.",
            names=", ".join(link.name for link in buttons),
        )
        items.append(Item(len(buttons), say("Push button"), note))
    return items + _buzzer(circuit) + _screen(circuit)


def _leads(circuit: Circuit) -> list[Item]:
    on_the_breadboard = 2 * len(circuit.links) - len(circuit.of_kind("contact")) + 6 + 4 * circuit.has_lcd
    legs = 2 * len(circuit.of_kind("nose")) + 4 * bool(circuit.screen) + 3 * circuit.buzzer_is("active-low")
    if circuit.header.bottom:  # a breadboard would join the pins along that edge, so every pin gets a lead
        legs += len(circuit.links) + 2
    items = [Item(on_the_breadboard, say("Jumper wire, male to male"), say("A few spares are counted in."))]
    if legs:
        note = say("For the parts that do not sit on the breadboard. They push onto their legs.")
        items.append(Item(legs, say("Jumper wire, male to female"), note))
    return items


def _buzzer(circuit: Circuit) -> list[Item]:
    if circuit.board.buzzer is None:
        return []
    name = circuit.of_kind("buzzer")[0].name
    if circuit.buzzer_is("passive"):
        return [
            Item(1, name, say("Passive, and not magnetic: a magnetic one draws too much for a pin.")),
            _resistor(1, parts.PIEZO_OHMS, say("For the buzzer. Any from 100 to 220 Ω will do.")),
        ]
    if circuit.buzzer_is("active-low"):
        return [Item(1, name, say("A module that works on 3.3 V. It has its own transistor."))]
    if circuit.buzzer_is("magnetic"):
        items = [
            Item(1, name, say("A passive one, which only clicks when it is given power.")),
            _resistor(1, parts.COIL_OHMS, say("In line with the buzzer, to limit its current.")),
        ]
    else:
        items = [Item(1, name, say("For 3 V. It sounds by itself when it has power."))]
    transistor = say("NPN transistor, {part}", part=parts.TRANSISTOR)
    diode = say("Diode, {part}", part=parts.FLYBACK_DIODE)
    return [
        *items,
        Item(1, transistor, say("Switches the buzzer. A 2N2222 will also do.")),
        _resistor(1, parts.BASE_OHMS, say("For the transistor's base.")),
        Item(1, diode, say("Across the buzzer, to catch its kick when it stops.")),
    ]


def _screen(circuit: Circuit) -> list[Item]:
    if not circuit.board.display:
        return []
    name, size = circuit.screen, "{} × {}".format(*SCREENS[circuit.board.display].size)
    if circuit.has_lcd:
        note = say(
            "{size} letters, with a PCF8574 I2C backpack. Its contrast knob needs a small screwdriver.",
            size=size,
        )
        shifter = say("Level shifter, {part}", part=parts.LEVEL_SHIFTER)
        return [
            Item(1, say("Character screen, {screen}", screen=name), note),
            Item(1, shifter, say("A two-way module, for I2C. It keeps the screen's 5 V from the chip.")),
        ]
    note = say("{size} dots, I2C, with four pins.", size=size)
    return [Item(1, say("OLED screen, {screen}", screen=name.partition("-")[0]), note)]


def _power(circuit: Circuit) -> list[Item]:
    if circuit.board.battery == "lipo":
        items = [
            Item(
                1, say("Protected LiPo cell, with socket"), say("Unplug it to charge it, in a LiPo charger.")
            )
        ]
    else:
        cells = say("Set of {cells}", cells=circuit.cells)
        items = [
            Item(1, cells, say("AA or D, all alike. Never mix old and new.")),
            Item(1, say("Battery holder"), say("With a lid that screws shut.")),
        ]
    diode = say("Schottky diode, {part}", part=parts.BATTERY_DIODE)
    items.append(Item(1, say("Slide switch"), say("On and off.")))
    items.append(Item(1, diode, say("Stops USB from charging the cells.")))
    if circuit.needs_booster or circuit.lcd_needs_booster:
        note = say("A boost converter, fixed at 5 V, for 300 mA or more, from 2 V upwards.")
        items.append(Item(1, say("5 V booster"), note))
    if circuit.of_kind("gauge"):
        if circuit.divider_top_ohms == parts.DIVIDER_OHMS:
            return [*items, _resistor(2, parts.DIVIDER_OHMS, say("The battery gauge's divider."))]
        items.append(_resistor(1, circuit.divider_top_ohms, say("The gauge's divider, from the cells.")))
        items.append(_resistor(1, parts.DIVIDER_OHMS, say("The gauge's divider, to GND.")))
    return items


def _craft(circuit: Circuit) -> list[Item]:
    scale, is_large = circuit.scale, circuit.scale > TONGS_SCALE

    def size(spare_mm: int = 0) -> str:
        width, height = (ceil((side * scale + spare_mm) / 10) for side in (art.WIDTH_MM, art.HEIGHT_MM))
        return f"{width} × {height} cm"

    def wire(count: int, usual_cm: int, note: str) -> Item:
        return Item(count, say("Stranded wire, {length} cm", length=round(usual_cm * scale)), note)

    items = [
        Item(
            1,
            say("Metal kitchen tongs") if is_large else say("Metal tweezers"),
            say("Bare, blunt ones. Paint and plastic tips do not conduct."),
        ),
        wire(1, 60, say("For the tweezers. Solid wire snaps.")),
        wire(len(circuit.of_kind("contact")), 40, say("From the foil to the board.")),
        Item(
            2,
            say("Box with a flat lid"),
            say("At least {size}. The second lid is only for the virus game.", size=size(BOX_SPARE_MM)),
        ),
        Item(1, say("Spare LED and wire"), say("Only for the second lid.")),
        Item(
            2,
            say("Sheet of corrugated card"),
            say("At least {size}, for the floor under each lid.", size=size()),
        ),
        Item(
            ceil(3 + 0.8 * scale**2),
            say("Sheet of thin card"),
            say("For the walls, parts and panel: a cereal box."),
        ),
        Item(1, say("Roll of kitchen foil"), say("Or copper tape.")),
        Item(
            1,
            say("Glue stick, PVA glue, tape, scissors"),
            say("And a craft knife, for an adult to cut the holes."),
        ),
    ]
    if bands := sum(operation.kind == BAND for operation in circuit.deck.operations):
        name = say("Loop of elastic, two dowels") if is_large else say("Small rubber band, two matchsticks")
        items.append(Item(bands, name, say("The band, and the posts that it is stretched between.")))
    return items


def as_text(circuit: Circuit) -> bytes:
    lines = [say("Parts list: {board}", board=circuit.header.name)]
    sections = parts_list(circuit)
    widest = max(len(item.name) for items in sections.values() for item in items)
    for heading, items in sections.items():
        lines += ["", heading, *(f"{item.count:4} × {item.name:{widest}}  {item.note}" for item in items)]
    return "\n".join([*lines, "", SIGNATURE, ""]).encode()


def as_sheet(circuit: Circuit) -> Sheet:
    sheet, y = Sheet(WIDTH, 0), 0.0
    for heading, items in parts_list(circuit).items():
        sheet.text(0, y + 5, heading, 4.6, face="title")
        y += 9
        for item in items:
            sheet.line([(0, y), (WIDTH, y)], FAINT, 0.2)
            sheet.box(1, y + 1.8, 3.4, 3.4, Style(None, INK), 0.5)
            sheet.text(13, y + 3.5, str(item.count), 3.4, "end", "bold")
            sheet.text(17, y + 3.5, item.name, 3.4, room=60)
            y = paragraph(sheet, 80, y + 1.4, item.note, 3.2, WIDTH - 80, GREY) + 1.4
        y += 3
    sheet.height = y
    return sheet
