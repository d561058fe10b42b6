"""Sleep, the battery gauge and power cuts."""

import pytest

from operation_tools.lab.emulator.branch import branch
from operation_tools.lab.emulator.game import LOAD_MS

pytestmark = pytest.mark.emulator

GAUGE = slice(114, 128)


def fall_asleep(pico):
    pico.run_until_text("Asleep.", 3000)
    pico.run_until(lambda: pico.asleep)
    assert not (pico.oled.on or pico.level(pico.nose) or pico.level(pico.buzzer))


@pytest.mark.parametrize("game", ["pio", pytest.param("poll", marks=pytest.mark.slow)], indirect=True)
def test_any_button_or_contact_wakes_it_and_does_nothing_else(game):
    game.set_vsys(0)  # no gauge, so the picture does not change
    picture = game.oled.screen
    fall_asleep(game)
    game.run_ms(12_000)
    assert "Awake." not in game.console

    def wake(button, contact):
        if button:
            game.tap(button)
        else:
            game.pulse(game.contacts[contact], 12)
            game.run_until(lambda: game.level(game.nose) and game.edges(game.buzzer), 5, step_ms=0.1)
        said = game.run_until_text("Awake.\n", 200)
        game.run_ms(70)
        assert game.console.endswith("Awake.\n") and game.oled.screen == picture
        assert button or f"Touch on contact {contact + 1}." in said
        if button == "ok":
            game.press("ok", "Begin!")
            game.pulse(game.contacts[3], 200)
            game.run_until_text("BUZZ, a touch!")

    for button, contact in (("ok", None), ("back", None), (None, 0), (None, 11)):
        branch(wake, button, contact)


def test_a_stuck_contact_and_a_stuck_button_do_not_keep_it_awake(pio_game):
    pio_game.drive(pio_game.contacts[0], True)
    pio_game.drive(pio_game.buttons["next"], True)
    pio_game.run_until_text("Stuck: contact 1", 6000)
    fall_asleep(pio_game)
    before_ns = pio_game.awake_ns
    pio_game.run_ms(20_000)
    assert pio_game.awake_ns - before_ns < 200e6 and "Awake." not in pio_game.console

    def touch():
        pio_game.pulse(pio_game.contacts[1], 12)
        pio_game.run_until_text("Touch on contact 2.", 200)

    def free_the_button_and_press_it():
        pio_game.drive(pio_game.buttons["next"], False)
        pio_game.tap("next", after_ms=100)
        pio_game.run_until_text("Awake.", 300)

    branch(touch)
    branch(free_the_button_and_press_it)


def test_it_does_not_sleep_in_a_try_or_with_a_computer_and_a_cable_wakes_it(pio_game):
    pio_game.press("ok", "Begin!")
    pio_game.run_ms(2500)
    pio_game.set_vbus(True)
    pio_game.press("next", "gave up.")
    pio_game.run_ms(2500)
    assert "Asleep." not in pio_game.console
    pio_game.set_vbus(False)
    fall_asleep(pio_game)
    pio_game.set_vbus(True)
    pio_game.run_until_text("Awake.", 200)


def test_the_gauge_follows_the_cells_and_goes_on_usb_power(prompt):
    def gauge_at(volts):
        prompt.set_vsys(volts)
        prompt.run_ms(2200)
        return prompt.oled.screen[GAUGE]

    prompt.play(SLEEP_S=0)
    prompt.run_until_text("Menu.")
    full, half = gauge_at(4.3), gauge_at(3.6)
    assert "battery is low" not in prompt.console
    empty = gauge_at(3.0)
    assert prompt.console.count("The battery is low.") == 1
    lit = [sum(column.bit_count() for column in gauge) for gauge in (full, half, empty)]
    assert lit[0] > lit[1] > lit[2] > 0
    prompt.set_vbus(True)
    assert not any(gauge_at(4.8))


def test_a_look_alike_has_no_gauge_and_pins_24_and_29_are_free(prompt):
    prompt.set_vsys(3.0)  # what a floating pin 29 may read
    prompt.play(MODEL="other", CONTACTS=[29], BUTTON_OK=23, BUTTON_BACK=24, SLEEP_S=0)
    prompt.set_vbus(True)  # which lets that button go
    prompt.run_until_text("Menu.")
    prompt.run_ms(2500)
    assert "battery is low" not in prompt.console and not any(prompt.oled.screen[GAUGE])
    prompt.pulse(29, 12)
    prompt.run_until_text("Touch on contact 1.")


def test_a_xiaos_pins_go_by_their_names_and_its_own_led_lights_on_a_low_pin(prompt):
    board = b'MODEL = "xiao-rp2040"\nCONTACTS = ["D0"]\nNOSE = "LED"\nHOLD_MS = 30\n'
    prompt.write({"board.py": board})
    prompt.start("run()")
    prompt.run_until_text("Start free play.")
    assert prompt.level(25)
    prompt.pulse(26, 12)
    assert not prompt.level(25)
    prompt.run_until(lambda: prompt.level(25), 200)


def test_a_board_with_no_vsys_sense_measures_its_own_divider(prompt):
    prompt.set_vsys(3.45)  # the emulator puts a third of this on pin 29
    prompt.play(MODEL="other", BATTERY_PIN=29, BATTERY_DIVIDER=3, SLEEP_S=0)
    prompt.run_until_text("Menu.")
    prompt.run_ms(2200)
    assert any(prompt.oled.screen[GAUGE]) and "battery is low" not in prompt.console
    prompt.set_vsys(3.35)  # no diode is allowed for here, or this would be 3.6 V
    prompt.run_until_text("The battery is low.", 4000)


def test_with_no_usb_sense_only_frames_keep_it_awake_and_a_cable_soon_wakes_it(prompt):
    """As on a Pico W, and on a Pico 2, whose pin 24 may stay high."""

    def send_a_frame():
        prompt.chip.usb_ctrl._sof_frame_number = prompt.now_ns // 1_000_000 % 2048
        if is_plugged:
            prompt.at(prompt.now_ns + 1_000_000, send_a_frame)

    is_plugged = True
    prompt.set_vbus(True)
    send_a_frame()
    prompt.play(MODEL="pico-w")
    prompt.run_until_text("Menu.")
    prompt.run_ms(2000)
    assert "Asleep." not in prompt.console
    is_plugged = False
    fall_asleep(prompt)
    prompt.run_ms(1000)
    prompt.set_vsys(4.8)
    prompt.run_until_text("Awake.", 300)


def test_a_power_cut_in_mid_save_leaves_the_game_before_or_after(pio_game):
    pico = pio_game
    pico.press("ok", "Begin!")
    before = pico.files()["saves/game"]

    def saving():
        """Each moment at which the flash changed, and the save that a cut would then leave."""
        states, flash = [], pico.chip.flash[: 2 << 20].tobytes()
        while "success!" not in pico.console:
            pico.run_ms(0.25)
            if (now := pico.chip.flash[: 2 << 20].tobytes()) != flash:
                states.append((pico.now_ns, pico.files()["saves/game"]))
                flash = now
        return states

    pico.tap("ok")
    states = branch(saving)
    after = states[-1][1]
    assert before != after and {save for _, save in states} == {before, after}

    pico.run_ms((max(ns for ns, save in states if save == before) - pico.now_ns) / 1e6)
    card = pico.console.splitlines()[1]
    pico.power_cut()
    pico.run_until_text("Resume classic. Scores: 0, 0, 0.\n" + card, LOAD_MS)
    pico.run_ms(20)
    pico.press("ok", "Begin!")
    pico.press("ok", "success!")
    assert pico.files()["saves/game"] == after
