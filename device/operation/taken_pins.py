"""What the game uses, and a maker's code must leave alone. The board's guard and `sim` both ask here."""

from operation.config.board import Board

SETTINGS = (
    "NOSE",
    "BUZZER",
    "BUTTON_OK",
    "BUTTON_NEXT",
    "BUTTON_BACK",
    "TWEEZERS",
    "SDA",
    "SCL",
    "BATTERY_PIN",
)


def settings_by_pin(board: Board) -> dict[int, str]:
    """Each of the game's pins, and the setting that names it."""
    settings = {getattr(board, setting.lower()): setting for setting in SETTINGS}
    settings.update({pin: "CONTACTS" for pin in board.contacts})
    settings.pop(None, None)
    return settings


def check_pin(board: Board, pin: int, is_set_up: bool) -> None:
    """Under PIO, another I2C part may share the screen's pins, if it only names them."""
    setting = settings_by_pin(board).get(pin)
    if setting and (is_set_up or setting not in ("SDA", "SCL") or board.scanner != "pio"):
        fix = "For sounds use toy.play, or else use" if setting == "BUZZER" else "Use"
        text = "pin %d is the game's %s. %s a pin that the board file does not name"
        raise ValueError(text % (pin, setting, fix))


def buzzers_slice(board: Board) -> list[int]:
    """On an RP2, the pins whose PWM shares its frequency with the polling scanner's buzz."""
    if not board.is_rp2() or board.scanner == "pio" or board.buzzer is None:
        return []
    return [pin for pin in range(30) if pin // 2 % 8 == board.buzzer // 2 % 8]


def check_pwm(board: Board, pin: int) -> None:
    check_pin(board, pin, True)
    if pin in buzzers_slice(board):
        text = "PWM on pin %d would change the buzz, as pins %s share one PWM slice. Use another pin"
        raise ValueError(text % (pin, ", ".join(map(str, buzzers_slice(board)))))


def check_state_machine(board: Board, number: int) -> None:
    """Number 3 is idle, but the scanner's programs fill the memory that it shares."""
    if board.scanner == "pio" and number in (0, 1, 2, 3):
        text = "state machine %d is in PIO 0, which watches the contacts and buzzes. Use state machine %s"
        raise ValueError(text % (number, "5, 6 or 7" if board.has_radio else "4, 5, 6 or 7"))
