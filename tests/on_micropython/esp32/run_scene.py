"""run_scene.py CHIP MODULE SCENE: runs the folder's main.py, and plays a scene against it.

A scene is a generator. It yields the milliseconds, or the place in the program, that it waits for.
Its end is Ctrl-C, after which the outputs must be off.
"""

import sys

import stand_ins
from silicon import Refused

chip = stand_ins.install(sys.argv[1])


class Bench:
    """The toy as a scene sees it: wires, lights, sounds and words."""

    def __init__(self):
        from operation.startup.config_files import load_board

        self.chip = chip
        self.board = load_board()[0]
        self.buttons = dict(zip(("ok", "next", "back"), self.board.button_pins()))
        self.screen = sys.modules["machine"].screen
        chip.resistors = self.board.external_pull_ups

    def nose(self):
        return chip.is_output[self.board.nose] and chip.output(self.board.nose) == 1

    def buzzer(self):
        """Its pin's steady level, or the hertz of its tone."""
        level = chip.output(self.board.buzzer)
        return chip.pwms[self.board.buzzer].hz if level is None else level

    def is_quiet(self):
        return not self.nose() and self.buzzer() == (self.board.buzzer_kind == "active-low")

    def said(self):
        """What the console has said since this was last asked."""
        text, chip.serial.sent = chip.serial.sent.decode(), bytearray()
        assert "error" not in text, text
        return text

    def shows(self, text):
        from operation.display import font

        return font.render(text) in self.screen.pixels()

    def close(self, pin, ms, then_ms=600):
        chip.ground(pin)
        yield ms
        chip.ground(pin, False)
        yield then_ms

    def press(self, *names):
        for name in names:
            yield from self.close(self.buttons[name], 80)


class Director:
    def __init__(self, scene):
        self._scene = scene
        self._place, self._due_us = None, 0
        self.is_over = False
        self.failure = None

    def reach(self, place):
        # Waits end where the firmware spends its time: in a burst, or asleep.
        timed = (place == "burst" or place == "nap") and not self._place
        if self.is_over or not (chip.now_us >= self._due_us if timed else place == self._place):
            if not self.is_over and chip.now_us > self._due_us + 20_000_000:
                raise Refused("never got to " + str(self._place))
            return
        try:
            wait = next(self._scene)
        except Exception as error:
            self.is_over = True
            self.failure = None if isinstance(error, StopIteration) else error
            raise KeyboardInterrupt
        self._place = wait if isinstance(wait, str) else None
        self._due_us = chip.now_us + (0 if self._place else wait * 1000)


bench = Bench()
director = Director(getattr(__import__(sys.argv[2]), sys.argv[3])(bench))
chip.on_reach = director.reach
with open("main.py") as file:
    exec(file.read(), {})
if director.failure:
    print(chip.serial.sent.decode())
    raise director.failure
assert director.is_over, "the firmware stopped by itself"
assert bench.is_quiet() and not any(chip.handlers) and chip.ext0 is None, "something outlived Ctrl-C"
print("The scene ended.")
