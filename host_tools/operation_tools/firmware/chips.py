"""Which build of MicroPython suits which model of board."""

from operation.config.board import Board
from operation.config.chips import CHIPS
from operation.config.models import MODELS, OTHER, Model, model_of

FLASH_START = 0x10000000  # where an RP2 chip sees its flash


def model_to_install(board: Board) -> Model:
    """The board's model. Its `build` is empty if a guess at one could be too large for the flash."""
    # The Pico 2's build needs 4 MB. Many RP2350 boards have 2, and its files would overwrite it.
    if board.chip == "rp2350" and (board.model == OTHER or not board.names_model):
        return Model("generic RP2350 board", board.chip, "")
    return model_of(board)


def pico_in(machine: str) -> Model | None:
    """Which of our RP2 models MicroPython's name for a board means, if any."""
    name = machine.rpartition(" with ")[0].replace("Pico2", "Pico 2")
    return next((model for model in MODELS.values() if model.title == name), None)


def suits(model: Model, machine: str) -> bool:
    """Whether the RP2 build with this name is right for a model that has its chip."""
    if model not in MODELS.values():
        return True  # an "other" board, whose owner knows it better than we do
    built_for, usual = pico_in(machine), MODELS[CHIPS[model.chip].usual_model]
    # Many makers ship their boards with the plain Pico's build. A radio or a smaller flash needs its own.
    has_room = (model.storage_kib or 0) >= (usual.storage_kib or 0)
    return built_for is model or (built_for is usual and has_room and not model.has_radio)


def dotted(version: tuple[int, ...]) -> str:
    return ".".join(map(str, version))
