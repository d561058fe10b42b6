"""The players' names, typed one to a line."""

import pytest


def test_names_are_typed_and_outlast_every_other_edit(classic):
    classic.edit("players", value=[" Zoë ", "", 'Ben, "the Brave"', ""])
    classic.edit("language", value="fr")
    classic.edit("patient", value="robot")
    classic.edit("board", value="esp32")
    classic.edit("add")
    classic.edit("move", card=0, to=1)
    classic.edit("remove", card=0)
    assert classic.session.project.deck.players == ["Zoë", 'Ben, "the Brave"']
    assert classic.look()["settings"]["players"] == 'Zoë\nBen, "the Brave"'
    classic.edit("players", value=[""])
    assert classic.session.project.deck.players == [] and not classic.faults()


@pytest.mark.parametrize(
    ("names", "words"),
    [
        (["Ada", "Ada"], "Two players are called “Ada”. Type another name."),
        (["A" * 21], "That is too long. Type at most 20 letters."),
        (list("ABCDEFGHIJKLM"), "That is too many names. Type at most 12."),
    ],
)
def test_a_fault_in_the_names_is_worded_for_the_form(classic, names, words):
    classic.edit("players", value=names)
    assert [(each["form"], each["at"]) for each in classic.look()["findings"]] == [(words, ["players"])]
