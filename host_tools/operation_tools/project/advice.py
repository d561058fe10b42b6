"""Warnings: things in a board or deck file that work, but perhaps not as their author hoped."""

from collections.abc import Iterator

from operation.buttons import NAMES
from operation.config.board import Board
from operation.config.chips import CHIPS, user_of
from operation.config.deck import Deck
from operation.config.models import model_of
from operation.config.pin_reader import as_label
from operation.config.setting_reader import Fault, listed
from operation.display import accents, font
from operation.display.canvas import WIDTH, wrap
from operation.display.kinds import SCREENS
from operation.display.tall_oled import ASIDE_WIDTH

FULL_CELL_MV = {"alkaline": 1600, "nimh": 1400, "lipo": 4200}
MOST_ADC_MV = {"esp32": 2450, "rp2": 3300}  # by port
TALL_OLED_DOTS = (128, 64)
PIN_SETTINGS = ("CONTACTS", "NOSE", "BUZZER", *(f"BUTTON_{name}" for name in NAMES), "SDA", "SCL")


def cells_in(battery: str) -> tuple[int, str]:
    """How many cells, and of what: "3-nimh" is 3 and "nimh", and "lipo" is one."""
    count, _, chemistry = battery.rpartition("-")
    return int(count or 1), chemistry


def about_board(board: Board, values: dict[str, object]) -> Iterator[Fault]:
    if not board.contacts:
        return  # the board itself is in doubt, or has nothing on it
    yield from _about_pins(board)
    yield from _about_pin_names(board, values)
    yield from _about_scanner(board, values)
    yield from _about_controls(board, values)
    yield from _about_battery(board)
    if "BUZZ_HZ" in values and not board.plays_tunes():
        yield Fault("BUZZ_HZ", "an active buzzer has a pitch of its own", "remove BUZZ_HZ")


def _about_scanner(board: Board, values: dict[str, object]) -> Iterator[Fault]:
    asked = str(values.get("SCANNER", "")).strip().lower()
    if board.scanner == "poll" and board.is_rp2() and asked != "poll":
        cause = "the contacts are not one unbroken run of pins, so the polling scanner takes over from PIO"
        yield Fault(
            "CONTACTS", cause, 'use neighbouring pins for the fastest buzz, or write SCANNER = "poll"'
        )
    if not board.is_rp2() and asked == "pio":
        cause = f"the {board.chip} has no PIO, so the polling scanner takes over"
        yield Fault("SCANNER", cause, 'write SCANNER = "poll"')


def _about_controls(board: Board, values: dict[str, object]) -> Iterator[Fault]:
    if "DISPLAY" not in values and "SDA" in values:
        yield Fault("SDA", "DISPLAY is left out, so the screen is not used", 'add DISPLAY = "ssd1306"')
    if board.display and board.button_ok is None:
        yield Fault("DISPLAY", "with no OK button the game stays in free play", "add BUTTON_OK")
    elif board.display and board.button_next is None:
        yield Fault(
            "BUTTON_OK", "with no NEXT button, only two-player classic can be chosen", "add BUTTON_NEXT"
        )
    elif board.display and board.button_back is None:
        cause = "with no BACK button there is no undo, and holding NEXT leaves a game"
        yield Fault("BUTTON_OK", cause, "add BUTTON_BACK")


def _about_battery(board: Board) -> Iterator[Fault]:
    if board.battery and board.vsys_pin is None and board.battery_pin is None:
        yield Fault("BATTERY", "with no divider to measure the cells there is no gauge", "add BATTERY_PIN")
    if board.battery and board.battery_pin is not None:
        count, chemistry = cells_in(board.battery)
        pin_mv = count * FULL_CELL_MV[chemistry] / board.battery_divider
        if pin_mv > MOST_ADC_MV[CHIPS[board.chip].port]:
            cause = f"full cells put {pin_mv / 1000:.1f} V on BATTERY_PIN, which is too much for it"
            yield Fault("BATTERY_DIVIDER", cause, "use two equal resistors, and write 2")


def _about_pins(board: Board) -> Iterator[Fault]:
    chip = CHIPS[board.chip]
    for setting in PIN_SETTINGS:
        if setting == "NOSE" and board.nose_is_on_board:
            continue
        harmless = chip.wants_high if setting in ("SDA", "SCL") else ()  # a screen holds these high
        for item, pin in enumerate(listed(getattr(board, setting.lower()))):
            if pin in chip.strapping and pin not in harmless:
                cause = f"{setting}: pin {pin} is a strapping pin, which the chip reads as it starts"
                fix = "if the board will not start or flash, unplug that wire or use another pin"
                yield Fault(setting, cause, fix, item)
            if isinstance(pin, int) and (user := user_of(pin, chip.shared)):
                fix = "if that is so on your board, use another pin"
                yield Fault(setting, f"{setting}: pin {pin} is also {user}", fix, item)


def _about_pin_names(board: Board, values: dict[str, object]) -> Iterator[Fault]:
    """Makers number their D pins as they please, so one that the model lacks hints at another model."""
    model = model_of(board)
    if any(label.startswith("D") for label in model.named_pins()):
        return
    for setting in PIN_SETTINGS:
        for item, label in enumerate(map(as_label, listed(values.get(setting)))):
            if label.startswith("D") and label[1:].isdigit():
                cause = f'{setting}: "{label}" is taken for GPIO {label[1:]}, which it is not on every board'
                yield Fault(setting, cause, "write its GPIO number, or name your board in MODEL", item)
                return


def about_deck(deck: Deck, board: Board) -> Iterator[Fault]:
    """What this board's screen cannot show as it is written."""
    if not board.display:
        return
    # The smaller screens show a long text a piece at a time, and cut nothing.
    cuts_short = SCREENS[board.display].size == TALL_OLED_DOTS
    for setting, text, item, lines in _texts(deck):
        if missing := " ".join(dict.fromkeys(letter for letter in text if not font.has(letter))):
            cause = f'"{text}": the screen\'s font lacks {missing}, and shows a box for each'
            fix = "spell it in Latin letters, or keep it: all else shows it in full"
            yield Fault(setting, cause, fix, item)
            continue
        if changed := [f"{one} as {accents.plain(one)}" for one in dict.fromkeys(text) if _is_changed(one)]:
            cause = f'"{text}": the screen shows {", ".join(changed)}'
            yield Fault(setting, cause, "keep it if that reads well: all else shows it in full", item)
        if cuts_short and not _fits(text, lines):
            cause = f'"{text}" is too long for the screen, which cuts it short'
            yield Fault(setting, cause, "shorten it", item)
    for item, operation in enumerate(deck.operations):
        if cuts_short and font.width(fee := deck.money(operation.specialist_fee)) > ASIDE_WIDTH:
            cause = f"{fee} is too wide for the screen, which cuts it short"
            yield Fault("OPERATIONS", cause, "use smaller fees", item)


def _texts(deck: Deck) -> Iterator[tuple[str, str, int | None, int]]:
    """Each that the screen shows: its setting, the text, its place in a list, and the lines that it gets."""
    yield "CURRENCY", deck.currency, None, 2
    for item, operation in enumerate(deck.operations):
        yield "OPERATIONS", operation.name, item, 2
        yield "OPERATIONS", operation.verb, item, 1
    paths = [path for path, _ in deck.virus_cards]
    for path in dict.fromkeys(paths):
        yield "VIRUS_CARDS", path, paths.index(path), 2


def _fits(text: str, lines: int) -> bool:
    return len(wrap(text, WIDTH)) <= lines and all(font.width(word) <= WIDTH for word in text.split())


def _is_changed(letter: str) -> bool:
    """Whether the screen shows another letter in its place. To spell œ as oe is no change."""
    plain = accents.plain(letter)
    return letter.isalpha() and len(plain) == 1 and font.columns(letter) == font.render(plain)
