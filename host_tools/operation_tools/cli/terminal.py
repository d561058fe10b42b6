"""`operation sim` at a terminal: the screen, the last events, what the maker's code did, and a prompt."""

import textwrap
from collections import deque
from typing import Any, TextIO

from rich.console import Console
from rich.panel import Panel
from rich.text import Text

from operation.display.canvas import WIDTH
from operation.events import Narrator
from operation_tools.virtual import VirtualBoard, script

HELP = "Enter = ok   n = next   b = back   t = touch   m = menu   ? = more   q = quit"
SHORT = {"": "ok", "o": "ok", "n": "next", "b": "back", "m": "menu", "t": "touch 1", "touch": "touch 1"}
_BRAILLE_DOTS = ((0x01, 0x02, 0x04, 0x40), (0x08, 0x10, 0x20, 0x80))
_OTHER_ROWS = 7  # the frame, three events, the help and the prompt


def braille_lines(pixels: bytes) -> list[str]:
    """An OLED with 2 x 4 dots to a character, to fit a small window."""

    def cell(page: int, shift: int, x: int) -> str:
        columns = pixels[page * WIDTH + x : page * WIDTH + x + 2]
        lit = (
            dot
            for dots, column in zip(_BRAILLE_DOTS, columns)
            for y, dot in enumerate(dots)
            if column >> shift + y & 1
        )
        return chr(0x2800 + sum(lit))

    return [
        "".join(cell(page, shift, x) for x in range(0, WIDTH, 2))
        for page in range(len(pixels) // WIDTH)
        for shift in (0, 4)
    ]


def play(virtual: VirtualBoard, events: list[dict[str, Any]], out: TextIO, printed: TextIO) -> None:
    """The board adds its events to `events`, and the maker's code and its stand-ins write to `printed`."""
    console = Console(file=out, highlight=False)
    recent: deque[Text] = deque(maxlen=3)
    narrator = Narrator(virtual.deck)

    def say(text: str, style: str) -> None:
        recent.extend(Text(line, style) for line in textwrap.wrap(text, console.width))

    while True:
        recent.extend(Text(narrator.describe(event)) for event in events)
        buzzed = virtual.nose or any(event["event"] == "touch" for event in events)
        events.clear()
        printed.seek(0)
        _show(console, virtual, recent, printed.read().splitlines(), buzzed)
        printed.seek(0)
        printed.truncate()
        try:
            line = console.input("> ").strip().lower()
        except (EOFError, KeyboardInterrupt):
            console.print()
            return
        if line in ("q", "quit", "exit"):
            return
        if line in ("?", "help"):
            say(f"Inputs: {script.VALID}", "cyan")
            say("Time stands still between inputs: `wait 5000` lets five seconds pass.", "cyan")
            continue
        try:
            if parsed := script.parse(SHORT.get(line, line), virtual):
                script.perform(virtual, *parsed)
        except script.BadInput as error:
            say(f'"{line[:20]}": {error}. Valid inputs: {script.VALID}', "yellow")


def _show(
    console: Console, virtual: VirtualBoard, recent: deque[Text], printed: list[str], buzzed: bool
) -> None:
    picture, style = virtual.screen_lines, "bright_cyan on black"
    if virtual.screen_kind == "lcd":
        style = "black on green_yellow" if virtual.backlight else "black on grey23"
    elif console.width < WIDTH + 2 or console.height < len(picture) + _OTHER_ROWS:
        picture = braille_lines(virtual.screen)
    console.clear()
    console.print(
        Panel(
            Text("\n".join(picture), style, no_wrap=True),
            title="[bold red]● BUZZ![/]" if buzzed else "○ Operation",
            border_style="red" if buzzed else "none",
            expand=False,
            padding=0,
        )
    )
    # In a low window, what was printed takes the oldest event's row too.
    free_rows = max(console.height - len(picture) - _OTHER_ROWS, 1)
    own = [Text(line, "magenta") for line in printed[-free_rows - 1 :]]
    for line in ([Text()] * (3 - len(recent)) + list(recent) + own)[-free_rows - 3 :]:
        console.print(line, no_wrap=True, overflow="ellipsis")
    console.print(HELP, style="bold", no_wrap=True)
