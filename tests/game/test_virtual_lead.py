"""The virtual board's `unplug` and `plug`."""

import pytest

from operation_tools.virtual import script
from toy import Toy


def test_unplugged_tweezers_close_no_contact_even_after_a_power_cut():
    toy = Toy("free", TWEEZERS=28)
    assert "touch" not in toy.play("unplug, touch 1, hold 2, cut") and toy.is_lead_open() and not toy.nose
    assert "touch" in toy.play("plug") and toy.last("touch")["contacts"] == [2]


@pytest.mark.parametrize("word", ["unplug", "plug"])
def test_they_need_the_pin(word):
    with pytest.raises(script.BadInput, match="needs TWEEZERS in the board file"):
        Toy().play(word)
