"""The game. Only `hardware/` and `startup/` use the chip, so the rest also runs under CPython."""
