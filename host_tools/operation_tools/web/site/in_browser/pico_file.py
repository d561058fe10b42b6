"""UF2 files, from what `site/boards.py` packed when the site was built."""

import json

from operation.config.chips import Chip
from operation.config.models import Model
from operation_tools import paths
from operation_tools.errors import Problem
from operation_tools.locale import words
from operation_tools.web.features.pico_file import PicoFile

_SUPPLIES = paths.FIRMWARE.parent / "supplies"


class SitePicoFile(PicoFile):
    """A browser can neither download MicroPython nor run its compiler."""

    def micropython(self, model: Model) -> bytes:
        images: dict[str, str] = json.loads((_SUPPLIES / "images.json").read_bytes())
        if model.build in images:
            return (_SUPPLIES / images[model.build]).read_bytes()
        cause = words.say("This site was built without MicroPython for the {model}.", model=model.title)
        raise Problem(cause, words.say("Ask whoever runs the site to add it."))

    def game_files(self, chip: Chip, language: str) -> dict[str, bytes]:
        folder = _SUPPLIES / chip.arch / language
        files = (path for path in folder.rglob("*") if path.is_file())
        return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}
