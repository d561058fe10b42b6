"""One UF2 file for the page's design and any extras: the same bytes that `operation build --uf2` writes."""

from base64 import b64encode
from typing import Any

from operation.config.chips import CHIPS, Chip
from operation.config.models import Model
from operation_tools.errors import Problem
from operation_tools.firmware import contents, extras, room, rp2_image
from operation_tools.firmware.chips import model_to_install
from operation_tools.locale import words
from operation_tools.web import Json
from operation_tools.web.session.session import Feature


class PicoFile(Feature):
    """The site overrides where MicroPython and the compiled game come from."""

    def answer(self, request: Json) -> Any:
        if request.get("do") != "make":
            return super().answer(request)
        project = self.session.files.faultless_project()
        model, chip = model_to_install(project.board), CHIPS[project.board.chip]
        if chip.port != "rp2" or not model.build:
            raise Problem(
                words.say("The {model} cannot be loaded from one file.", model=model.title),
                words.say("Choose a Pico in Design, or download your design and use “operation flash”."),
            )
        image = rp2_image.read(self.micropython(model), model)
        own = contents.own_files(extras.read_found(self.session.toy.extras, model.chip), chip)
        files = contents.with_settings(own | self.game_files(chip, project.deck.language), project)
        if cause := room.shortfall(files.items(), image.files_bytes, f"the {model.title}"):
            raise Problem(cause, "Leave out an extra." if own else "Shorten the board and deck files.")
        return {
            "model": model.title,
            "cards": [operation.name for operation in project.deck.operations],
            "uf2": b64encode(rp2_image.with_files(image, files)).decode(),
        }

    def micropython(self, model: Model) -> bytes:
        """Only one that is at hand: a page must not set off a download."""
        from operation_tools.firmware import images

        cached = images.cached_path(model, images.RELEASE)
        if not cached.is_file():
            raise Problem(
                words.say("This computer has no MicroPython for the {model} yet.", model=model.title),
                words.say("Download your design and use “operation build --uf2”, which fetches it."),
            )
        return images.obtain(model, cached).read_bytes()

    def game_files(self, chip: Chip, language: str) -> dict[str, bytes]:
        return contents.game_files(chip, language)
