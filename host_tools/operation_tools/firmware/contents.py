"""The files that go on the device's filesystem."""

import ast
import json
from binascii import crc32
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from operation.config.chips import CHIPS, Chip
from operation_tools import paths
from operation_tools.firmware.compiler import compile_source
from operation_tools.output import manifest
from operation_tools.output.plan import PACKAGE
from operation_tools.project import Project

# littlefs keeps a smaller file inside its folder, where every import has to read past it. So ours are padded.
_OWN_BLOCK_BYTES = 513
LARGEST_SOURCE_BYTES = 4096
_ALWAYS_SOURCE = "hooks.py", "boot.py"
_compile_once = cache(compile_source)


def device_files(
    project: Project, source: bool = False, extras: dict[str, bytes] | None = None
) -> dict[str, bytes]:
    """Device path to content. With `source`, the modules stay readable instead of being compiled."""
    chip, extras = CHIPS[project.board.chip], extras or {}
    own = extras if source else own_files(extras, chip)
    return with_settings(own | game_files(chip, project.deck.language, source), project)


def own_files(extras: dict[str, bytes], chip: Chip) -> dict[str, bytes]:
    return dict(_for_the_board(name, content, chip) for name, content in extras.items())


def _for_the_board(name: str, content: bytes, chip: Chip) -> tuple[str, bytes]:
    """A small module stays readable. A board has too little memory to compile a large one itself."""
    if not name.endswith(".py") or name in _ALWAYS_SOURCE or len(content) <= LARGEST_SOURCE_BYTES:
        return name, content
    return name.removesuffix(".py") + ".mpy", compile_source(
        content, Path(name), name, chip.arch, asserts=True
    )


def game_files(chip: Chip, language: str, source: bool = False) -> dict[str, bytes]:
    """Those that are the same for every board file and deck, so that the site can bring them ready made."""
    files = {"main.py": _read(paths.MAIN)}
    for name, module in _modules(chip.port, language):
        text = _read(module)
        if source:
            files[f"{name}.py"] = text
            continue
        # The board keeps each module's dotted name anyway, so naming its source that costs no memory.
        dotted = name.removesuffix("/__init__").replace("/", ".")
        compiled = _compile_once(_without_type_hints(text), module, dotted, chip.arch)
        # MicroPython needs no __init__ to see a package, and each file that it opens delays the start.
        if module.stem != "__init__" or len(ast.parse(text).body) > 1:
            files[f"{name}.mpy"] = compiled.ljust(_OWN_BLOCK_BYTES, b"\0")
    return files


def with_settings(files: dict[str, bytes], project: Project) -> dict[str, bytes]:
    """A whole install: those files, the project's own, and the list of them all."""
    files = files | settings_files(project)
    files[manifest.PATH] = manifest.write(manifest.entries_of(files))
    return dict(sorted(files.items()))


def settings_files(project: Project) -> dict[str, bytes]:
    """The board and deck files, each with what the checks made of it. `config_files.py` reads those."""
    deck, files = project.deck, {}
    for name, text, values in (
        ("board", project.board_text, vars(project.board)),
        ("deck", project.deck_text, [deck.operations, deck.virus_cards, deck.currency, deck.players]),
    ):
        files[f"{name}.py"] = text.encode()
        checked = json.dumps([crc32(text.encode()), values], ensure_ascii=False, separators=(",", ":"))
        files[f"{PACKAGE}/{name}.json"] = checked.encode().ljust(_OWN_BLOCK_BYTES)
    return files


def _modules(port: str, language: str) -> Iterator[tuple[str, Path]]:
    """Each module's path on the device, with no ending, and its source. Only one language goes."""
    other_ports = {chip.port for chip in CHIPS.values()} - {port}
    for module in paths.FIRMWARE.rglob("*.py"):
        name = f"{PACKAGE}/{module.relative_to(paths.FIRMWARE).with_suffix('').as_posix()}"
        # Editors leave hidden copies such as .#rules.py beside the real file.
        if not module.stem.isidentifier() or module.parent.name in other_ports:
            continue
        if module.parent.name != "words" or module.stem == "__init__":
            yield name, module
        elif module.stem == language:
            yield f"{PACKAGE}/words/chosen", module


def _without_type_hints(text: bytes) -> bytes:
    """mpy-cross drops what is under `if False`, names and all. Every line keeps its number."""
    text = text.replace(b"\nfrom operation.interfaces ", b"\nif False: from operation.interfaces ")
    return text.replace(b"\nTYPE_CHECKING = False\nif TYPE_CHECKING:\n", b"\n\nif False:\n")


def _read(path: Path) -> bytes:
    """The same bytes on every computer, whichever line endings git checked out."""
    return path.read_bytes().replace(b"\r\n", b"\n")
