"""The saves on MicroPython's own littlefs: cut at every write, full, and read-only."""

import pytest

from toy import sweep

WIN, BUZZ = "ok ok ", "ok touch "
SOLO = "next ok "
GAMES = {
    # Three players and a time limit, so that the settings are written too.
    "classic": "ok next ok ok next ok ok ok " + BUZZ + WIN + BUZZ + "next " + WIN + "back " + WIN * 11 + "ok",
    "virus": "next next ok ok next ok ok " + BUZZ + WIN + "back " + WIN * 12 + "back " + WIN + "ok",
    # A record is set, taken back, set again and beaten; then a game is left in the middle.
    "solo": (SOLO + WIN + "back next " + WIN * 2 + BUZZ + "ok wait ok " + WIN * 11 + "back " + WIN + "ok ")
    + (SOLO + WIN * 12 + "ok " + SOLO + WIN + "menu ok"),
}
PORTS = ("rp2", "esp32")


def of_kind(kind, outcome):
    return [event for event in outcome["events"] if event["event"] == kind]


@pytest.mark.parametrize(
    "game, port",
    [
        ("classic", "rp2"),
        sweep("classic", "esp32"),
        sweep("virus", "rp2"),
        sweep("virus", "esp32"),
        sweep("solo", "rp2"),
        pytest.param("solo", "esp32", marks=pytest.mark.slow),
    ],
)
def test_a_cut_at_any_write_leaves_the_state_before_or_after(on_micropython, game, port):
    outcome = on_micropython("power_cuts.py", port, *GAMES[game].split())
    print(outcome["cuts"])
    results = len(of_kind("result", outcome))
    assert of_kind("over", outcome) and of_kind("undo", outcome) and outcome["events"][-1]["event"] == "menu"
    assert outcome["cuts"]["before"] > 4 * results and outcome["cuts"]["after"] > results
    if game == "solo":
        assert list(outcome["records"].values()) == [{"best_ms": 12 * 600, "longest_run": 12}]
        assert outcome["cuts"]["while mending"]


@pytest.mark.parametrize("port", PORTS)
@pytest.mark.parametrize("trouble", ("full", "read-only"))
@pytest.mark.parametrize("earlier", ("", SOLO + WIN * 3), ids=("nothing saved yet", "in a saved game"))
def test_with_no_room_play_goes_on_and_nothing_is_lost(on_micropython, port, trouble, earlier):
    later = WIN * 9 if earlier else SOLO + WIN * 12
    outcome = on_micropython("no_room.py", port, trouble, earlier, later)
    assert of_kind("over", outcome)[0]["scores"] == [12]
    warnings = [notice["text"][:11] for notice in of_kind("notice", outcome)]
    if (port, trouble) == ("rp2", "full") and earlier:
        # On a Pico the saves are small enough to live inside their folder's own blocks.
        assert warnings == [] and outcome["has_later_game"]
    else:
        assert warnings == ["Cannot save"] and outcome["has_earlier_state"]
    assert outcome["saves_again"]


@pytest.mark.parametrize("leave", ("menu ok", WIN * 9 + "ok"), ids=("left", "finished"))
def test_a_game_that_cannot_be_erased_still_leads_back_to_the_menu(on_micropython, leave):
    outcome = on_micropython("no_room.py", "rp2", "read-only", SOLO + WIN * 3, leave)
    assert "menu" in [event["event"] for event in outcome["events"][-2:]]
    assert len(of_kind("resume", outcome)) == 1
