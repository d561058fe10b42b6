"""What to buy or find for this build."""

from dataclasses import dataclass
from math import ceil

from operation.config.deck import BAND
from operation_tools import art
from operation_tools.kit.drawing.lettering import paragraph
from operation_tools.kit.drawing.paper import WIDTH
from operation_tools.kit.drawing.sheet import FAINT, GREY, INK, SIGNATURE, Sheet, Style
from operation_tools.kit.wiring import values
from operation_tools.kit.wiring.circuit import Circuit
from operation_tools.locale.words import say

TONGS_SCALE = 2  # a larger patient's parts are too much for tweezers
BOX_SPARE_MM = 10  # the floor hangs inside the box, and the wires come down round its edge


@dataclass(frozen=True)
class Item:
    """One line of the list."""

    name: str
    note: str
    count: int = 1


def parts_list(circuit: Circuit) -> dict[str, list[Item]]:
    """The items under each heading."""
    return {
        say("Electronics"): _electronics(circuit),
        say("For batteries"): _power(circuit),
        say("The patient"): _craft(circuit),
    }


def _resistor(value: int, note: str, count: int = 1) -> Item:
    return Item(say("Resistor, {ohms}", ohms=values.ohms(value)), note, count)


def _electronics(circuit: Circuit) -> list[Item]:
    items = [
        Item(circuit.header.name, say("With its pins already soldered on.")),
        Item(say("USB cable"), say("One that carries data: some only charge.")),
        Item(say("Breadboard"), say("With long strips down its sides, for the GND rail.")),
        *_leads(circuit),
    ]
    guard = say("Guards each foil's pin against static. A foil pad used as a button needs one too.")
    if circuit.guard_is_optional:
        guard = say("Guards the foil's pin against static. Optional for a first try.")
    elif circuit.buttons_to_3v3:
        guard = say("Guards each foil's pin against static.")
    items.append(_resistor(values.GUARD_OHMS, guard, len(circuit.of_kind("contact"))))
    if circuit.of_kind("lead"):
        items.append(_resistor(values.GUARD_OHMS, say("Guards the pin of the tweezers' second core.")))
    if circuit.pulled_up:
        pins = circuit.labels(circuit.pulled_up)
        note = say("Pull-ups, which keep noise out. One from 3V3 to each of these pins: {pins}.", pins=pins)
        items.append(_resistor(values.PULL_UP_OHMS, note, len(circuit.pulled_up)))
    if circuit.pulled_down:
        pins = circuit.labels(circuit.pulled_down)
        note = say("Pull-downs. One from the GND rail to each of these pins: {pins}.", pins=pins)
        items.append(_resistor(values.PULL_DOWN_OHMS, note, len(circuit.pulled_down)))
    if circuit.of_kind("nose"):
        items.append(Item(say("Red LED, 5 mm"), say("The nose.")))
        items.append(_resistor(values.NOSE_OHMS, say("For the LED.")))
    if buttons := circuit.of_kind("button"):
        note = say(
            "{names}. For the panel, 12 mm ones with leads. With four legs, use opposite corners.",
            names=", ".join(link.name for link in buttons),
        )
        items.append(Item(say("Push button"), note, len(buttons)))
    return items + _buzzer(circuit) + _screen(circuit)


def _leads(circuit: Circuit) -> list[Item]:
    on_the_breadboard = 2 * len(circuit.links) - len(circuit.of_kind("contact")) + 6 + 4 * circuit.has_5v_lcd
    legs = 2 * len(circuit.of_kind("nose")) + 3 * circuit.buzzer_is("active-low")
    if circuit.screen and not circuit.has_grove_lcd:
        legs += 4
    if circuit.header.bottom:  # a breadboard would join the pins along that edge, so every pin gets a lead
        legs += len(circuit.links) + 2
    items = [Item(say("Jumper wire, male to male"), say("A few spares are counted in."), on_the_breadboard)]
    if legs:
        note = say("For the parts that do not sit on the breadboard. They push onto their legs.")
        items.append(Item(say("Jumper wire, male to female"), note, legs))
    return items


def _buzzer(circuit: Circuit) -> list[Item]:
    if circuit.board.buzzer is None:
        return []
    name = circuit.of_kind("buzzer")[0].name
    if circuit.buzzer_is("passive"):
        return [
            Item(name, say("Passive, and not magnetic: a magnetic one draws too much for a pin.")),
            _resistor(values.PIEZO_OHMS, say("For the buzzer. Any from 100 to 220 Ω will do.")),
        ]
    if circuit.buzzer_is("active-low"):
        return [Item(name, say("A module that works on 3.3 V. It has its own transistor."))]
    if circuit.buzzer_is("magnetic"):
        items = [
            Item(name, say("A passive one, which only clicks when it is given power.")),
            _resistor(values.COIL_OHMS, say("In line with the buzzer, to limit its current.")),
        ]
    else:
        items = [Item(name, say("For 3 V. It sounds by itself when it has power."))]
    transistor = say("NPN transistor, {part}", part=values.TRANSISTOR)
    diode = say("Diode, {part}", part=values.FLYBACK_DIODE)
    return [
        *items,
        Item(transistor, say("Switches the buzzer. A 2N2222 will also do.")),
        _resistor(values.BASE_OHMS, say("For the transistor's base.")),
        Item(diode, say("Across the buzzer, to catch its kick when it stops.")),
    ]


def _screen(circuit: Circuit) -> list[Item]:
    if not circuit.screen:
        return []
    name, size = circuit.screen_name, "{} × {}".format(*circuit.screen.size)
    if circuit.has_grove_lcd:
        note = say(
            "{size} letters, in one colour: the RGB one needs 5 V. The oldest version also needs 10 kΩ from "
            "SDA and from SCL to 3V3.",
            size=size,
        )
        return [
            Item(say("Character screen, {screen}", screen=name), note),
            Item(say("Grove cable to four male pins"), say("From the screen to the breadboard.")),
        ]
    if circuit.has_5v_lcd:
        note = say(
            "{size} letters, with a PCF8574 I2C backpack. Its contrast knob needs a small screwdriver.",
            size=size,
        )
        shifter = say("Level shifter, {part}", part=values.LEVEL_SHIFTER)
        return [
            Item(say("Character screen, {screen}", screen=name), note),
            Item(shifter, say("A two-way module, for I2C. It keeps the screen's 5 V from the chip.")),
        ]
    note = say("{size} dots, I2C, with four pins.", size=size)
    return [Item(say("OLED screen, {screen}", screen=name), note)]


def _power(circuit: Circuit) -> list[Item]:
    if circuit.board.battery == "lipo":
        note = say("Unplug it to charge it, in a LiPo charger.")
        items = [Item(say("Protected LiPo cell, with socket"), note)]
    else:
        cells = say("Set of {cells}", cells=circuit.cells)
        items = [
            Item(cells, say("AA or D, all alike. Never mix old and new.")),
            Item(say("Battery holder"), say("With a lid that screws shut.")),
        ]
    diode = say("Schottky diode, {part}", part=values.BATTERY_DIODE)
    items.append(Item(say("Slide switch"), say("On and off.")))
    items.append(Item(diode, say("Stops USB from charging the cells.")))
    if circuit.needs_booster or circuit.lcd_needs_booster:
        note = say("A boost converter, fixed at 5 V, for 300 mA or more, from 2 V upwards.")
        items.append(Item(say("5 V booster"), note))
    if circuit.of_kind("gauge"):
        if circuit.divider_top_ohms == values.DIVIDER_OHMS:
            return [*items, _resistor(values.DIVIDER_OHMS, say("The battery gauge's divider."), 2)]
        items.append(_resistor(circuit.divider_top_ohms, say("The gauge's divider, from the cells.")))
        items.append(_resistor(values.DIVIDER_OHMS, say("The gauge's divider, to GND.")))
    return items


def _craft(circuit: Circuit) -> list[Item]:
    scale, is_large = circuit.scale, circuit.scale > TONGS_SCALE

    def size(spare_mm: int = 0) -> str:
        width, height = (ceil((side * scale + spare_mm) / 10) for side in (art.WIDTH_MM, art.HEIGHT_MM))
        return f"{width} × {height} cm"

    def wire(usual_cm: int) -> str:
        return say("Stranded wire, {length} cm", length=round(usual_cm * scale))

    tweezers = say("Metal kitchen tongs") if is_large else say("Metal tweezers")
    box_note = say("At least {size}. The second lid is only for the virus game.", size=size(BOX_SPARE_MM))
    floor_note = say("At least {size}, for the floor under each lid.", size=size())
    thin_sheets = ceil(3 + 0.8 * scale**2)
    tools = say("Glue stick, PVA glue, tape, scissors")
    lead = Item(wire(60), say("For the tweezers. Solid wire snaps."))
    if circuit.of_kind("lead"):
        lead = Item(say("Stranded two-core lead, {length} cm", length=round(60 * scale)), lead.note)
    items = [
        Item(tweezers, say("Bare, blunt ones. Paint and plastic tips do not conduct.")),
        lead,
        Item(wire(40), say("From the foil to the board."), len(circuit.of_kind("contact"))),
        Item(say("Box with a flat lid"), box_note, 2),
        Item(say("Spare LED and wire"), say("Only for the second lid.")),
        Item(say("Sheet of corrugated card"), floor_note, 2),
        Item(say("Sheet of thin card"), say("For the walls, parts and panel: a cereal box."), thin_sheets),
        Item(say("Roll of kitchen foil"), say("Or copper tape.")),
        Item(tools, say("And a craft knife, for an adult to cut the holes.")),
    ]
    if bands := sum(operation.kind == BAND for operation in circuit.deck.operations):
        name = say("Loop of elastic, two dowels") if is_large else say("Small rubber band, two matchsticks")
        items.append(Item(name, say("The band, and the posts that it is stretched between."), bands))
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
