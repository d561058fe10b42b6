"""What a release did, and what its users wrote, still works. Each folder here is named for its commit."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from operation_tools.cli import main

HERE = Path(__file__).parent
ADDED_SINCE = {"e446608": {"over": {"time_ms"}}}
DECKS = {"pico-robot": "robot", "pico-thirteen": "thirteen", "pico-lcd": "french", "other": "french"}


def as_released(lines, release):
    """Later releases may add fields, and reword a notice."""
    for line in lines:
        skipped = ADDED_SINCE.get(release, {}).get(line.get("event"), set()) | {"text"}
        yield {name: value for name, value in line.items() if name not in skipped}


def sim(options, inputs):
    result = CliRunner().invoke(main, ["sim", "--json", *map(str, options)], input="\n".join(inputs))
    assert result.exit_code == 0, result.output
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.mark.parametrize("path", sorted(HERE.glob("*/*.jsonl")), ids=lambda path: path.stem)
def test_the_same_inputs_give_the_same_events(path):
    first, *recorded = map(json.loads, path.read_text(encoding="utf-8").splitlines())
    played = sim(first["options"].split(), [line["input"] for line in recorded if "input" in line])
    assert list(as_released(played, path.parent.name)) == list(as_released(recorded, path.parent.name))


@pytest.mark.parametrize("board", sorted(HERE.glob("*/boards/*.py")), ids=lambda path: path.stem)
def test_its_board_and_deck_files_play(board):
    deck = board.parent.parent / "decks" / f"{DECKS.get(board.stem, 'classic')}.py"
    events = sim(["--board", board, "--deck", deck, "--game", "free"], ["touch 1"])
    assert events[-1] == {"event": "touch", "contacts": [1]}
