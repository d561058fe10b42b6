"""The benchmark: the firmware on the emulated Pico, and the page in a browser."""
