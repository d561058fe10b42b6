"""What the table calls each of our drawings. PARTS keeps the English names."""

from operation_tools.locale.words import phrase

PART_TITLES = {
    "apple": phrase("Apple"),
    "band": phrase("Rubber band"),
    "battery": phrase("Battery"),
    "bolt": phrase("Bolt"),
    "bone": phrase("Bone"),
    "bread": phrase("Bread"),
    "bulb": phrase("Light bulb"),
    "butterfly": phrase("Butterfly"),
    "chip": phrase("Microchip"),
    "cog": phrase("Cog"),
    "drop": phrase("Drop of water"),
    "fish": phrase("Fish"),
    "heart": phrase("Heart"),
    "horse": phrase("Horse"),
    "key": phrase("Door key"),
    "lolly": phrase("Ice lolly"),
    "magnet": phrase("Magnet"),
    "moon": phrase("Moon"),
    "nut": phrase("Nut"),
    "pencil": phrase("Pencil"),
    "ribs": phrase("Ribs"),
    "spanner": phrase("Spanner"),
    "spring": phrase("Coil spring"),
    "star": phrase("Star"),
    "wishbone": phrase("Wishbone"),
}
