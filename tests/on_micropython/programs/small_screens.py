"""small_screens.py KIND: each frame of a timed try. It fails if the driver allocates after `show`."""

import json
import sys
from binascii import hexlify

from operation.display import View
from operation.display.kinds import LCD, SCREENS, open_screen
from operation.display.picture import TRY_TURN_MS
from operation_tools.virtual.board import screen_named

kind = sys.argv[1]
view = View("Joueur 1", "", "Größter Knochen, côté cœur\xa0: l’épaule à 200\u202f€ près 心 " * 2)
view.clock_s, view.most_s, view.hints = 101, 120, ("c'est sorti", "abandonner", "")


def run_clock(screen):
    for seconds in range(100, 90, -1):
        screen.step(TRY_TURN_MS)
        screen.show_clock(seconds)


class Counter:
    sent = 0

    def writeto(self, address, data):
        self.sent += len(data)


def start(bus):
    screen = open_screen(bus, kind)
    screen.connect()
    screen.show(screen.draw(view, 2, True))
    return screen


if sys.implementation.name == "micropython":
    import micropython

    counter = Counter()
    screen, before = start(counter), counter.sent
    micropython.heap_lock()
    run_clock(screen)
    for _ in range(12 * (SCREENS[kind].family == LCD)):
        screen.refresh()
    micropython.heap_unlock()
    assert counter.sent > before

glass = screen_named(kind)
screen, seen = start(glass), []
run_clock(screen)
for _ in range(len(screen.picture.frames)):
    seen.append([glass.lines(), hexlify(glass.pixels()).decode()])
    screen.step(TRY_TURN_MS)
print(json.dumps(seen))
