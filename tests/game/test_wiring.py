"""Stuck contacts, and the wiring test."""

import errno

import pytest

from operation.display.kinds import SCREENS
from operation.display.silent_screen import explain
from operation.modes.wiring import WiringTest
from operation_tools.virtual.board import screen_named
from toy import Toy

WIRING_TEST = "back, ok"
CLASSROOM = {"board": "pico-plate", "BUTTON_NEXT": None, "BUTTON_BACK": None}


def test_a_closed_contact_blocks_the_try_and_is_named():
    toy = Toy("classic")
    assert toy.play("hold 6, ok") == ["touch", "stuck"]
    assert toy.last("stuck")["name"] == "Spare Ribs" and toy.shows("Spare Ribs")
    assert toy.play("release 6, ok") == ["begin"]


def test_its_buzz_stops_after_five_seconds_and_the_others_keep_working():
    toy = Toy("free")
    toy.play("hold 6, wait 4300")
    assert toy.nose
    assert toy.play("wait 150") == ["stuck"]
    assert not toy.nose and not toy.tone_hz
    toy.play("hold 2")
    assert toy.nose
    toy.play("release 2, release 6")
    assert not toy.nose
    assert toy.play("touch 6") == ["touch"]


def test_a_player_can_switch_it_off_and_play_on():
    toy = Toy("classic")
    toy.play("hold 6, hold 7, ok, next")
    assert toy.play("ok") == ["stuck"] and toy.last("stuck")["contact"] == 7
    toy.play("next, ok, release 6, touch 6, ok")
    assert toy.last("result")["outcome"] == "success" and not toy.nose
    toy.play("ok, touch 5")
    assert toy.last("result")["outcome"] == "touch"


def test_a_good_build_is_ticked_off():
    toy = Toy(board="pico-robot", deck="robot")
    toy.play("back")
    toy.set_button("ok", True)
    toy.advance(100)
    assert toy.nose and toy.tone_hz
    toy.set_button("ok", False)
    toy.play("wait 2000, ok, next, back, touch 1, touch 2, touch 3, touch 4, touch 5")
    assert not toy.nose and "done" not in toy.notices
    assert "the screen answers at 0x3C" in toy.notices
    assert "contact 2 (Rusty Cog, pin 3) works" in toy.notices and "button BACK works" in toy.notices
    toy.play("touch 6")
    assert "done. Faults: 0. Use FILTER_US = 10." in toy.notices
    assert toy.play("ok") == ["menu"]


def test_it_names_a_contact_that_is_always_closed():
    toy = Toy()
    toy.play(f"hold 3, {WIRING_TEST}, wait 2000")
    assert "contact 3 (Wrenched Ankle, pin 4) is always closed" in toy.notices
    assert "works" not in toy.notices and "shorted" not in toy.notices


def test_it_names_two_contacts_that_are_shorted():
    toy = Toy()
    toy.play(WIRING_TEST)
    for closed in (True, False):
        toy.set_contact(1, closed)
        toy.set_contact(4, closed)
        toy.advance(100)
    assert toy.shows("Contacts 2 and 5 are")
    assert "pin 3) and contact 5 (Water on the Knee, pin 6) are shorted together" in toy.notices


def test_it_names_a_noisy_contact_and_suggests_a_filter():
    toy = Toy()
    toy.noise = (1 << 8, 32)
    toy.play(f"{WIRING_TEST}, menu")
    assert "contact 9 (Writer's Cramp, pin 10) is noisy" in toy.notices
    assert (
        "Faults: 1. Never touched: 1, 2, 3, 4, 5, 6, 7, 8, 10, 11, 12, OK, NEXT. Use FILTER_US = 70"
        in toy.notices
    )


def test_the_bounce_of_a_real_touch_is_not_noise():
    toy = Toy()
    toy.play(WIRING_TEST)
    for _ in range(6):
        for noise, closed, ms in [
            ((1, 900), False, 20),
            ((0, 0), True, 200),
            ((1, 900), False, 40),
            ((0, 0), False, 500),
        ]:
            toy.noise = noise
            toy.set_contact(0, closed)
            toy.advance(ms)
    assert "pin 2) works" in toy.notices and "noisy" not in toy.notices


def test_a_contact_that_has_opened_again_is_not_switched_off():
    toy = Toy("classic")
    toy.play("hold 3, ok, release 3")
    assert not toy.shows("Cannot begin")
    toy.play("next, ok, touch 3")
    assert toy.last("result")["outcome"] == "touch"


def test_two_contacts_that_graze_together_are_not_passed():
    toy = Toy()
    toy.play(WIRING_TEST)
    for closed in (True, False):
        toy.set_contact(1, closed)
        toy.set_contact(4, closed)
    toy.play("wait 100")
    assert "works" not in toy.notices


@pytest.mark.parametrize(("game", "board"), [("classic", "pico-plate"), ("virus", "pico")])
def test_a_contact_that_the_game_needs_cannot_be_switched_off(game, board):
    toy = Toy(game, board=board)
    toy.play("hold 1, ok")
    assert toy.view.hints == ("try again", "", "")
    toy.play("next, release 1, ok, touch 1")
    assert toy.last("result")["outcome"] == "touch"


def test_nor_can_the_last_one_that_works():
    toy = Toy("classic", board="pico-robot", deck="robot")
    toy.play("".join(f"hold {n}, ok, next, release {n}," for n in range(1, 7)) + "ok, touch 5, touch 6")
    assert toy.notices.count("switched off") == 5 and toy.last("result")["outcome"] == "touch"


def test_the_virus_games_foil_is_switched_on_again_for_it():
    toy = Toy("classic")
    toy.play("hold 1, ok, next, release 1, menu, ok, next, next, ok, ok, ok, ok, ok, touch 1")
    assert (toy.game.name, toy.last("result")["outcome"]) == ("virus", "touch")


def test_a_long_press_to_enter_the_test_is_no_fault_but_a_stuck_button_is():
    toy = Toy()
    toy.set_button("next", True)
    toy.play("cut, back")
    toy.set_button("ok", True)
    toy.advance(2000)
    assert "NEXT is always down" in toy.notices and "OK is always down" not in toy.notices


def doctor(toy):
    """It starts the test with no press, so the buttons may not work at all."""
    toy.power_on(WiringTest)
    return toy


@pytest.mark.parametrize("waits_ms", [100, 2000])
def test_a_button_to_3v3_with_a_pull_down_seems_down_until_it_is_pressed(waits_ms):
    toy = Toy(**CLASSROOM)
    toy.set_button("ok", True)
    doctor(toy).advance(waits_ms)
    for seems_down in (False, True):
        toy.set_button("ok", seems_down)
        toy.advance(200)
    toy.advance(2000)
    assert toy.notices.count('joins its pin to 3V3, write BUTTONS_TO = "3v3"') == 1


@pytest.mark.parametrize(("written", "meant"), [("gnd", "3v3"), ("3v3", "gnd")])
def test_a_button_to_the_other_rail_with_no_resistor_is_never_seen(written, meant):
    toy = doctor(Toy(BUTTONS_TO=written, **CLASSROOM))
    toy.play("wait 10000, touch 1")
    assert "BUTTONS_TO" not in toy.notices
    toy.play("wait 5000")
    assert f'write BUTTONS_TO = "{meant}"' in toy.notices and toy.shows(f'"{meant}"')


def test_one_button_that_works_clears_the_others_of_that_doubt():
    toy = doctor(Toy(board="pico-plate"))
    toy.play("wait 2000, next, touch 1, wait 30000, menu")
    assert "done" in toy.notices and "BUTTONS_TO" not in toy.notices


def test_a_whole_lead_is_reported_and_one_that_opens_for_a_moment_is_a_fault():
    toy = doctor(Toy(TWEEZERS=22))
    toy.play("wait 2000")
    assert toy.notices.count("lead is whole") == 1
    toy.play("unplug, wait 100")
    assert "lead is open. Check both its cores: one to GND, and one to pin 22" in toy.notices
    assert toy.shows("Lead is out")
    toy.play("plug, wait 100, menu")
    assert toy.notices.count("lead is whole") == 2 and "Faults: 1." in toy.notices


def test_a_build_with_one_core_hears_nothing_of_the_lead():
    toy = doctor(Toy())
    toy.play("wait 2000, menu")
    assert "lead" not in toy.notices


@pytest.mark.parametrize("fitted", SCREENS)
def test_the_display_that_is_suggested_for_a_silent_screen_finds_it(fitted):
    toy = Toy(DISPLAY="lcd1602" if fitted == "grove-lcd" else "grove-lcd")
    toy.bus = screen_named(fitted)
    suggested = doctor(toy).notices.split('try DISPLAY = "')[1].split('"')[0]
    toy = Toy(DISPLAY=suggested)
    toy.bus = screen_named(fitted)
    assert "the screen answers" in doctor(toy).notices


class BusWith:
    def __init__(self, addresses, error=errno.ENODEV):
        self.addresses, self.error, self.tries = addresses, error, 0

    def writeto(self, address, data):
        self.tries += 1
        if address not in self.addresses:
            raise OSError(self.error)


@pytest.mark.parametrize(
    ("display", "addresses", "said"),
    [
        ("lcd1602", [0x3E, 0x62], 'at 0x3E, 0x62: try DISPLAY = "grove-lcd".'),
        ("ssd1306", [0x68], "at 0x68, where the game knows no screen."),
        ("ssd1306", [], "its power and GND."),
        ("ssd1309", [], "never acknowledge, however they are wired: buy an SH1106."),
        ("ssd1306", range(128), "a screen with no power."),
    ],
)
def test_what_a_scan_of_the_bus_finds(display, addresses, said):
    assert explain(display, BusWith(addresses)).endswith(said)


def test_a_jammed_bus_is_tried_only_once():
    bus = BusWith([], errno.ETIMEDOUT)
    assert "held low" in explain("ssd1306", bus) and bus.tries == 1
