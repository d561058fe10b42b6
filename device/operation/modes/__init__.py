"""The things that the toy can be doing. Each says what its buttons do, and what to show."""

from operation.display import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from operation.display.picture import Picture
    from operation.games.game import Game
    from operation.system import System


class Mode:
    """The app runs one at a time. `step` and `press` return the mode to show next, or None for no change.

    So a mode returns itself to have its picture drawn again.
    """

    name = ""
    in_try = False  # during a try nothing is saved, and the toy stays awake
    try_ms = 0  # how long that try has been going
    touches = 0  # and how many spare touches it has used
    game: "Game | None" = None
    # The try that OK begins, and what can be shown during it. Drawing is slow, so these are drawn ahead.
    ahead: "tuple[Mode, ...]" = ()
    picture: "Picture | None" = None  # set while that drawing is still good

    def __init__(self, system: "System") -> None:
        self.system = system

    def enter(self) -> "Mode":
        """Called once the app has switched to this mode. It may hand straight on to another."""
        return self

    def step(self, press: int, touched_mask: int, elapsed_ms: int) -> "Mode | None":
        """Called on every turn of the loop, mostly with no press and no touch."""
        return self.press(press) if press else None

    def press(self, button: int) -> "Mode | None":
        return None

    def view(self) -> View:
        raise NotImplementedError

    def time_left_ms(self) -> int | None:
        """In a try that has a limit."""
        return None

    def save(self) -> None:
        """Called after each redraw, so that writing to flash never holds up the screen."""


# Stands for the menu. The menu imports the other modes, so they cannot import it.
TO_MENU = Mode(None)  # type: ignore[arg-type]
