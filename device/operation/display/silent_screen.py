"""Says what does answer on the bus, when the board file's screen does not."""

from operation.interfaces import Bus

_ENODEV = 19  # the error for an address that nothing acknowledges
_OLED = "ssd1306"
_DISPLAY_AT = {0x27: "lcd1602", 0x3C: _OLED, 0x3D: _OLED, 0x3E: "grove-lcd", 0x3F: "lcd1602"}
_FIRST_ADDRESS, _LAST_ADDRESS = 0x08, 0x77  # I2C reserves the others
_MOST_DEVICES = 16  # a data line that is held low passes for an answer at every address
_HELD_LOW = "SDA or SCL is held low: look for a short to GND, or a screen with no power."


def explain(display: str, bus: Bus | None) -> str:
    """Whole sentences. `display` is the board file's DISPLAY."""
    found = []
    for address in range(_FIRST_ADDRESS, _LAST_ADDRESS + 1) if bus else ():
        try:
            bus.writeto(address, b"")  # type: ignore[union-attr]
            found.append(address)
        except OSError as error:
            if error.args[0] != _ENODEV:  # a timeout can take a second, so one is enough
                return _HELD_LOW
    if len(found) > _MOST_DEVICES:
        return _HELD_LOW
    if not found:
        text = "Nothing answers at any address: check those two wires, its power and GND."
        if display == "ssd1309":
            text += " Some four-pin SSD1309s never acknowledge, however they are wired: buy an SH1106."
        return text
    text = "Something answers at " + ", ".join(["0x%02X" % address for address in found])
    for address in found:
        if address in _DISPLAY_AT:
            return text + ': try DISPLAY = "%s".' % _DISPLAY_AT[address]
    return text + ", where the game knows no screen."
