# Raspberry Pi Pico with twelve cavities, and the 16 x 2 LCD of a starter kit.
# The LCD runs on 5 V: its SDA and SCL must go through a level shifter, as `operation kit` draws.

CHIP = "rp2040"
CONTACTS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13]  # in deck order
NOSE = 15
BUZZER = 16
BUZZER_KIND = "passive"  # or "magnetic", "active", "active-low"
BUTTON_OK = 17
BUTTON_NEXT = 18
BUTTON_BACK = 19
DISPLAY = "lcd1602"  # or "lcd2004". Blank, or only blocks? Turn the contrast knob on its back.
SDA = 20
SCL = 21
BATTERY = "3-alkaline"  # or "2-alkaline", "3-nimh", "2-nimh", "lipo"
