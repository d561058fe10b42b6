"""A save with a right checksum, but a wrong value in any one field, is set aside."""

from copy import deepcopy
from functools import cache

import pytest

from operation.storage.save_files import decode, encode
from toy import Toy, sweep

WRONG = [None, True, -2, 1.5, 10**12, "7", [], [[]], {}, {"a": 1}]
# Those of them that are right in some places. A path's last step is the field's name, or its place in a list.
RIGHT = {
    "undo": [None],
    "best_ms": [None],
    "by_specialist": [True],
    "pile": [[]],
    "table": [[]],
    "other_decks": [[]],
}
START = {"classic": "ok," * 6, "solo": "next, ok", "virus": "next, next," + "ok," * 4}
START["challenge"] = "next, next, next, ok, ok"


@cache
def saves_of(game):
    """With every file, and every field that a file can have."""
    robot = Toy("solo", board="pico-robot", deck="robot")
    robot.play("ok, ok, menu, ok")
    toy = Toy(files=robot.files, SOUND="soft")
    toy.play(f"{START['solo']}, {'ok,' * 25} {START['challenge']}, {'ok,' * 27} {START[game]}, ok, ok")
    assert toy.game.name == game and set(toy.files) == {"game", "settings", "records", "challenge"}
    return toy.files


def paths_in(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for step in value if isinstance(value, dict) else range(len(value))[:3]:
            yield from paths_in(value[step], (*path, step))


def changed(data, path, value):
    if not path:
        return value
    data = deepcopy(data)
    data[path[0]] = changed(data[path[0]], path[1:], value)
    return data


def is_right(name, path, value):
    if name == "settings" and value == "7":
        return path[:1] == ("deck",) or path == ("other_decks", 0)
    if name in ("records", "challenge") and not path:
        return value == {}
    if name == "challenge" and len(path) == 1:
        return value == []
    return bool(path) and any(value is right or value == right == [] for right in RIGHT.get(path[-1], []))


def opened(files):
    """Switched on, and taken through both games that have records."""
    toy = Toy(files=files, SOUND="soft")
    toy.play(f"{'menu, ok,' * bool(toy.game)} {START['solo']}, menu, ok, {START['challenge']}")
    return toy


@pytest.mark.parametrize("values", [[1.5], sweep(WRONG)], ids=["one value", "every value"])
@pytest.mark.parametrize(
    "name, game",
    [*(("game", game) for game in START), *((name, "solo") for name in ("settings", "records", "challenge"))],
)
def test_any_wrong_field_sets_its_file_aside_and_no_other(name, game, values):
    files, accepted = saves_of(game), []
    data = decode(files[name])
    for path in paths_in(data):
        for value in values:
            if not is_right(name, path, value):
                content = encode(changed(data, path, value))
                toy = (
                    Toy(files=files | {name: content}) if name == "game" else opened(files | {name: content})
                )
                if {file: toy.files[file] for file in toy.files if "aside" in file} != {
                    f"{name}.aside1": content
                }:
                    accepted.append((path, value))
                assert not toy.errors
    assert accepted == []


@pytest.mark.parametrize(
    "name, game, path, value",
    [
        ("records", "solo", ["45d21c96", "best_ms"], []),
        ("settings", "solo", ["players"], 0),
        ("settings", "solo", ["challenge_s"], 10**6),
        ("records", "solo", ["45d21c96", "longest_run"], 25),
        ("game", "solo", ["state", "scores"], [12]),
        ("game", "classic", ["state", "holders", 0], 2),
    ],
)
def test_a_value_that_is_out_of_range_sets_its_file_aside(name, game, path, value):
    content = encode(changed(decode(saves_of(game)[name]), path, value))
    assert opened(saves_of(game) | {name: content}).files[f"{name}.aside1"] == content


@pytest.mark.parametrize("game", ["solo", "challenge"])
def test_a_game_for_one_cannot_have_two_players(game):
    save = changed(decode(saves_of(game)["game"]), ["undo"], None)
    assert "is damaged" in Toy(files={"game": encode(changed(save, ["state", "scores"], [0, 0]))}).notices
