"""Tells from MicroPython's name for a board whether its build suits a model."""

from operation.config.chips import CHIPS, Chip
from operation.config.models import MODELS, Model, model_of

__all__ = ["CHIPS", "MODELS", "Chip", "Model", "model_of"]

Version = tuple[int, ...]

FLASH_START = 0x10000000  # where an RP2 chip sees its flash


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


def dotted(version: Version) -> str:
    return ".".join(map(str, version))
