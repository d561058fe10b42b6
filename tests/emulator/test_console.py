"""Ctrl-C always reaches the prompt, and the console never holds the game up."""

import pytest

from operation_tools.lab.emulator.branch import branch

pytestmark = pytest.mark.emulator


def assert_stopped(pico, off_level=False):
    pico.run_until_text(">>> ", 200)
    quiet_ns = pico.now_ns
    pico.pulse(pico.contacts[1], 200)
    pico.run_ms(2)
    assert (pico.level(pico.nose), pico.level(pico.buzzer)) == (False, off_level)
    assert not pico.edges(pico.buzzer, quiet_ns)
    assert pico.execute("print(6 * 7)") == "42\n"


def test_ctrl_c_at_any_moment_of_a_buzz_leaves_the_outputs_off(game):
    def interrupt():
        game.type(b"\x03")
        assert_stopped(game)

    game.drive(game.contacts[0], True)
    game.tap("next", after_ms=2)
    for wait_ms in (0.02, 0.1, 0.2, 0.3, 0.5, 0.88, 0.01, 0.02, 1, 10, 20):
        game.run_ms(wait_ms)
        branch(interrupt)
    assert game.level(game.nose)


def test_a_second_ctrl_c_does_not_cut_the_tidying_short(game):
    def interrupt_again():
        game.type(b"\x03")
        game.run_ms(5)
        assert_stopped(game)

    game.drive(game.contacts[0], True)
    game.run_ms(1)
    game.type(b"\x03")
    for _ in range(10):
        game.run_ms(0.3)
        branch(interrupt_again)


def test_ctrl_c_gets_through_after_much_typing(game):
    game.drive(game.contacts[0], True)
    game.type(b"hello? " * 200 + b"\x03")
    game.run_until(lambda: ">>> " in game.console, 2000)
    game.run_ms(100)
    game.type(b"\x03")  # clears what is left of the typing
    game.run_ms(20)
    assert_stopped(game)


@pytest.mark.parametrize("scanner", ["pio", "poll"])
def test_ctrl_c_leaves_an_active_low_buzzer_high(prompt, scanner):
    prompt.play(SCANNER=scanner, BUZZER_KIND="active-low", DISPLAY=None)
    prompt.run_until_text("Start free play.")
    times_ns = [ns for ns, _ in prompt.edges(prompt.buzzer)]
    assert sum(times_ns[2::2]) - sum(times_ns[1::2]) < 1e6  # low for no more than a tick, as PWM starts
    assert prompt.level(prompt.buzzer)
    prompt.drive(prompt.contacts[0], True)
    prompt.run_ms(1)
    assert not prompt.level(prompt.buzzer)
    prompt.type(b"\x03")
    prompt.run_until_text("\x04\x04")
    prompt.type(b"\x02")
    assert_stopped(prompt, off_level=True)


def test_a_console_that_nobody_reads_does_not_stall_the_game(pio_game):
    pio_game.usb_console.set_reading(False)
    for button in ("ok", "next", "back") * 2:
        assert pio_game.press(button) < 250  # one blocked write would take 500 ms
    assert "Undo." not in pio_game.console
    pio_game.usb_console.set_reading(True)
    pio_game.run_ms(200)
    assert pio_game.console.count("Undo. Scores: 0, 0, 0.") == 2
