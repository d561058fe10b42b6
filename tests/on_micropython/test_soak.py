"""Random inputs never raise an exception, and a second scorekeeper agrees with every event."""

import pytest

BUILDS = [
    ("pico", "device/operation/config/classic_deck.py"),
    ("pico-robot", "boards/decks/robot.py"),
    ("esp32-c3-supermini", "boards/decks/thirteen.py"),
]
MUST_HAPPEN = {
    *("over classic", "over solo", "over virus", "over challenge", "abandoned", "undo", "resume"),
    *("by success", "by touch", "by timeout", "by pass", "spare"),
    *("stuck", "sleep", "wake", "wiring", "notice", "wrap", "wrap in a try"),
}


def test_a_brief_soak(on_micropython):
    assert {"undo", "resume", "by touch"} <= set(on_micropython("soak.py", *BUILDS[1], 1, 1500)["counts"])


@pytest.mark.sweep
def test_a_short_soak_goes_alike_on_both_interpreters(on_micropython, on_cpython):
    arguments = ("soak.py", *BUILDS[1], 1, 12_000)
    outcome = on_micropython(*arguments)
    assert MUST_HAPPEN <= set(outcome["counts"])
    assert outcome == on_cpython(*arguments)


@pytest.mark.slow
@pytest.mark.parametrize("build, inputs", [*zip(BUILDS, (500_000, 250_000, 250_000))])
def test_a_million_inputs(on_micropython, build, inputs):
    counts = on_micropython("soak.py", *build, 2, inputs, timeout_s=3600)["counts"]
    print(counts)
    assert MUST_HAPPEN <= set(counts)
