"""The benchmark: on the emulated Pico, in the browser, and on a real board."""
