# Any other board, with one shared plate. Copy this file, name your chip, and choose pins that your board has.
# Pins are GPIO numbers, which may not be what is printed beside them. The tweezers go to GND.

MODEL = "other"
CHIP = "rp2040"  # or "rp2350", "esp32", "esp32-s3", "esp32-c3"
CONTACTS = [2]  # one sheet of foil under every cavity
NOSE = 3
BUZZER = 6
BUZZER_KIND = "passive"  # or "magnetic", "active", "active-low"
BUTTON_OK = 7
BUTTON_NEXT = 8
BUTTON_BACK = 9
DISPLAY = "ssd1306"  # or "sh1106", another screen, or None
SDA = 4
SCL = 5

# For a battery gauge, fit two 100 k resistors as a divider and remove these two # signs:
# BATTERY = "3-alkaline"
# BATTERY_PIN = 26
