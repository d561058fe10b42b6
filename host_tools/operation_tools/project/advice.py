"""Warnings: things in a board or deck file that work, but perhaps not as their author hoped."""

from collections.abc import Iterator

from operation.buttons import NAMES
from operation.config.board import Board
from operation.config.chips import CHIPS, user_of
from operation.config.deck import Deck
from operation.config.fault import Fault, Kind
from operation.config.models import model_of
from operation.config.pin_reader import as_label
from operation.config.setting_reader import listed
from operation.display import accents, font
from operation.display.canvas import WIDTH
from operation.display.kinds import SCREENS
from operation.display.tall_oled import ASIDE_WIDTH

FULL_CELL_MV = {"alkaline": 1600, "nimh": 1400, "lipo": 4200}
MOST_ADC_MV = {"esp32": 2450, "rp2": 3300}  # by port
TALL_OLED_DOTS = (128, 64)
NAME_DOTS = 98  # the room for a player's name beside a score
BUTTON_SETTINGS = tuple(f"BUTTON_{name}" for name in NAMES)
PIN_SETTINGS = ("CONTACTS", "TWEEZERS", "NOSE", "BUZZER", *BUTTON_SETTINGS, "SDA", "SCL")

OWN_PITCH = Kind("an active buzzer has a pitch of its own", "remove BUZZ_HZ")
BROKEN_RUN = Kind(
    "the contacts are not one unbroken run of pins, so the polling scanner takes over from PIO",
    'use neighbouring pins for the fastest buzz, or write {other} = "poll"',
)
NO_PIO = Kind("the {chip} has no PIO, so the polling scanner takes over", 'write SCANNER = "poll"')
NO_DISPLAY = Kind("{other} is left out, so the screen is not used", 'add {other} = "ssd1306"')
NO_OK = Kind("with no OK button the game stays in free play", "add {other}")
NO_NEXT = Kind(
    "with no NEXT button, each game has only its first choices, such as two players", "add {other}"
)
NO_BACK = Kind("with no BACK button there is no undo, and holding NEXT leaves a game", "add {other}")
LEAKY_PINS = Kind(
    "the RP2350's own pull-downs can leave a button to 3V3 stuck down (its erratum E9)",
    "fit 4.7 k (at most 8.2 k) from each button's pin to GND, unless it has one, or wire the buttons to GND",
)
NO_PULL_DOWN = Kind(
    "{setting}: pin {pin} has no pull-down", "fit 10 k from it to GND, unless it has one, or use another pin"
)
NO_GAUGE = Kind("with no divider to measure the cells there is no gauge", "add {other}")
OVER_VOLTAGE = Kind("{volts:.1f} V on {other} is too much for it", "use two equal resistors, and write 2")
STRAPPING_PIN = Kind(
    "{setting}: pin {pin} is a strapping pin, which the chip reads as it starts",
    "if the board will not start or flash, unplug that wire or use another pin",
)
SHARED_PIN = Kind("{setting}: pin {pin} is also {user}", "if that is so on your board, use another pin")
DOUBTFUL_LABEL = Kind(
    '{setting}: "D{pin}" is taken for GPIO {pin}, which it is not on every board',
    "write its GPIO number, or name your board in MODEL",
)
NOT_IN_FONT = Kind(
    '"{text}": the screen\'s font lacks {letters}, and shows a box for each',
    "spell it in Latin letters, or keep it: the page and its Print show it in full",
)
NAME_NOT_IN_FONT = Kind(
    "\"{text}\": the screen's font lacks {letters}, so it shows the player's number",
    "spell it in Latin letters, or keep it: the console and the page show it in full",
)
ACCENTS_LOST = Kind('the screen shows "{text}" as "{plain}"', "keep it if that reads well")
LONG_TEXT = Kind('"{text}" is too long for the screen, which cuts it short', "shorten it")
WIDE_FEE = Kind("{fee} is too wide for the screen, which cuts it short", "use smaller fees")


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
    yield from _about_pull_downs(board)
    yield from _about_battery(board)
    if "BUZZ_HZ" in values and not board.plays_tunes():
        yield Fault(OWN_PITCH, "BUZZ_HZ")


def _about_scanner(board: Board, values: dict[str, object]) -> Iterator[Fault]:
    asked = str(values.get("SCANNER", "")).strip().lower()
    if board.scanner == "poll" and board.is_rp2() and asked != "poll":
        yield Fault(BROKEN_RUN, "CONTACTS", other="SCANNER")
    if not board.is_rp2() and asked == "pio":
        yield Fault(NO_PIO, "SCANNER", chip=board.chip)


def _about_controls(board: Board, values: dict[str, object]) -> Iterator[Fault]:
    if "DISPLAY" not in values and "SDA" in values:
        yield Fault(NO_DISPLAY, "SDA", other="DISPLAY")
    if board.display and board.button_ok is None:
        yield Fault(NO_OK, "DISPLAY", other="BUTTON_OK")
    elif board.display and board.button_next is None:
        yield Fault(NO_NEXT, "BUTTON_OK", other="BUTTON_NEXT")
    elif board.display and board.button_back is None:
        yield Fault(NO_BACK, "BUTTON_OK", other="BUTTON_BACK")


def _about_pull_downs(board: Board) -> Iterator[Fault]:
    if board.buttons_to == "gnd":
        return
    if board.chip == "rp2350":
        yield Fault(LEAKY_PINS, "BUTTONS_TO")
    for setting, pin in zip(BUTTON_SETTINGS, board.button_pins(), strict=True):
        if pin in CHIPS[board.chip].input_only:
            yield Fault(NO_PULL_DOWN, setting, pin=pin)


def _about_battery(board: Board) -> Iterator[Fault]:
    if board.battery and board.vsys_pin is None and board.battery_pin is None:
        yield Fault(NO_GAUGE, "BATTERY", other="BATTERY_PIN")
    if board.battery and board.battery_pin is not None:
        count, chemistry = cells_in(board.battery)
        pin_mv = count * FULL_CELL_MV[chemistry] / board.battery_divider
        if pin_mv > MOST_ADC_MV[CHIPS[board.chip].port]:
            yield Fault(OVER_VOLTAGE, "BATTERY_DIVIDER", other="BATTERY_PIN", volts=pin_mv / 1000)


def _about_pins(board: Board) -> Iterator[Fault]:
    chip = CHIPS[board.chip]
    for setting in PIN_SETTINGS:
        if setting == "NOSE" and board.nose_is_on_board:
            continue
        harmless = chip.wants_high if setting in ("SDA", "SCL") else ()  # a screen holds these high
        for item, pin in enumerate(listed(getattr(board, setting.lower()))):
            if pin in chip.strapping and pin not in harmless:
                yield Fault(STRAPPING_PIN, setting, item, pin=pin)
            if isinstance(pin, int) and (user := user_of(pin, chip.shared)):
                yield Fault(SHARED_PIN, setting, item, pin=pin, user=user)


def _about_pin_names(board: Board, values: dict[str, object]) -> Iterator[Fault]:
    """Makers number their D pins as they please, so one that the model lacks hints at another model."""
    model = model_of(board)
    if any(label.startswith("D") for label in model.named_pins()):
        return
    for setting in PIN_SETTINGS:
        for item, label in enumerate(map(as_label, listed(values.get(setting)))):
            if label.startswith("D") and label[1:].isdigit():
                yield Fault(DOUBTFUL_LABEL, setting, item, pin=label[1:])
                return


def about_deck(deck: Deck, board: Board) -> Iterator[Fault]:
    """What this board's screen cannot show as it is written."""
    if not board.display:
        return
    # The smaller screens show a long text a piece at a time, and cut nothing.
    cuts_short = SCREENS[board.display].size == TALL_OLED_DOTS
    for setting, item, field, text in _texts(deck):
        if missing := " ".join(dict.fromkeys(letter for letter in text if not font.has(letter))):
            kind = NAME_NOT_IN_FONT if setting == "PLAYERS" else NOT_IN_FONT
            yield Fault(kind, setting, item, field, text=text, letters=missing)
            continue
        plain = "".join(accents.plain(letter) if _is_changed(letter) else letter for letter in text)
        if plain != text:
            yield Fault(ACCENTS_LOST, setting, item, field, text=text, plain=plain)
        if cuts_short and not _fits(text, setting, field):
            yield Fault(LONG_TEXT, setting, item, field, text=text)
    for item, operation in enumerate(deck.operations):
        if cuts_short and font.width(fee := deck.money(operation.specialist_fee)) > ASIDE_WIDTH:
            yield Fault(WIDE_FEE, "OPERATIONS", item, "Specialist's fee", fee=fee)


def _texts(deck: Deck) -> Iterator[tuple[str, int | None, str, str]]:
    """Each text that the screen shows, after its setting, item and field."""
    yield "CURRENCY", None, "", deck.currency
    for item, operation in enumerate(deck.operations):
        yield "OPERATIONS", item, "name", operation.name
        yield "OPERATIONS", item, "verb", operation.verb
    for item, name in enumerate(deck.players):
        yield "PLAYERS", item, "player's name", name
    paths = [path for path, _ in deck.virus_cards]
    for path in dict.fromkeys(paths):
        yield "VIRUS_CARDS", paths.index(path), "path", path


def _fits(text: str, setting: str, field: str) -> bool:
    if setting == "PLAYERS":
        return font.width(text) <= NAME_DOTS
    return len(font.wrap(text, WIDTH)) <= (1 if field == "verb" else 2)


def _is_changed(letter: str) -> bool:
    """Whether the screen shows another letter in its place. To spell œ as oe is no change."""
    plain = accents.plain(letter)
    return letter.isalpha() and len(plain) == 1 and font.columns(letter) == font.render(plain)
