"""Wrong wires, broken files and errors in the code."""

import re

import pytest

from operation_tools.lab.emulator.game import EmulatedGame, board_file, saved_game

pytestmark = pytest.mark.emulator

WIRING_TEST = "run(wiring_test=True)"


def test_a_stuck_contact_is_named_silenced_and_can_be_switched_off(pio_game):
    pico = pio_game
    pico.set_vbus(True)  # which keeps it awake
    pico.drive(pico.contacts[2], True)
    pico.run_ms(4800)
    assert pico.level(pico.nose)
    pico.run_until_text("Stuck: contact 3 (Wrenched Ankle) stays closed.", 400)
    pico.run_ms(50)
    assert not pico.level(pico.nose) and not pico.level(pico.buzzer)
    pico.pulse(pico.contacts[7], 12)
    assert pico.level(pico.nose)
    pico.run_until_text("Touch on contact 8.")
    pico.press("ok", "Stuck: contact 3")
    assert "Begin!" not in pico.console
    pico.press("next", "Wrenched Ankle is switched off")
    pico.press("ok", "Begin!")
    pico.press("ok", "success!")


@pytest.mark.parametrize("scanner", ["pio", "poll"])
def test_the_wiring_test_names_a_noisy_contact_and_a_filter_for_it(prompt, scanner):
    def flicker():
        prompt.drive(prompt.contacts[5], True)
        prompt.at(prompt.now_ns + 30_000, lambda: prompt.drive(prompt.contacts[5], False))
        prompt.at(prompt.now_ns + 3_100_000, flicker)

    prompt.play(WIRING_TEST, SCANNER=scanner)
    prompt.run_until_text("Wiring: the screen answers at 0x3C.")
    assert prompt.level(prompt.nose) and len(prompt.edges(prompt.buzzer)) > 10
    prompt.pulse(prompt.contacts[0], 3000)
    prompt.run_until_text("Wiring: contact 1 (Adam's Apple, pin 2) works.")
    flicker()
    prompt.run_until_text("contact 6 (Spare Ribs, pin 7) is noisy")
    longest_us, filter_us = map(int, re.findall(r"\d+", prompt.run_until_text("\n")))
    assert 28 <= longest_us <= 33 and filter_us in (60, 70)


@pytest.mark.parametrize(
    "broken, complaint",
    [
        ({"NOSE": 16}, r"board\.py:\d+: error: .*16.* Fix: "),
        (
            b"FILTER_US = \xe2\x80\x9c10\xe2\x80\x9d\n",
            rf"board\.py:{len(board_file().splitlines()) + 1}: error: curly quotes",
        ),
    ],
    ids=["pin used twice", "syntax"],
)
def test_a_broken_board_file_is_explained_once_with_the_buzzer_off(broken, complaint):
    changes, extra = (broken, b"") if isinstance(broken, dict) else ({}, broken)
    pico = EmulatedGame({"board.py": board_file(BUZZER_KIND="active-low", **changes) + extra})
    said = pico.run_until_text(">>> ")
    assert re.search(complaint, said) and "Traceback" not in said
    assert any(pico.oled.screen) and pico.level(pico.buzzer)
    pico.run_ms(20)
    assert pico.console.count("error:") == 1 and pico.execute("print(6 * 7)") == "42\n"


def test_a_buzzer_whose_kind_is_mistyped_is_driven_neither_way(prompt):
    prompt.play(BUZZER_KIND="activ-low")
    prompt.run_until_text("error: BUZZER_KIND cannot be")
    prompt.run_until_text("\x04\x04")
    for resistor in (True, False):
        prompt.pins.pull_up(prompt.buzzer, resistor)
        assert prompt.level(prompt.buzzer)


def test_a_board_file_for_another_chip_is_refused(prompt):
    prompt.play(CHIP="rp2350")
    prompt.run_until_text('error: this board\'s chip is an rp2040. Fix: write CHIP = "rp2040"')
    prompt.run_until_text("\x04\x04")
    assert any(prompt.oled.screen)


def test_an_error_between_steps_restarts_the_game_too(prompt):
    prompt.execute(
        "from operation.hardware.console import Console\n"
        "listen, calls = Console.listen, [1, 0]\n"
        "Console.listen = lambda self: 1 // calls.pop(0) if calls else listen(self)"
    )
    prompt.play()
    prompt.run_until_text("Unexpected error: ZeroDivisionError")
    prompt.run_until_text("Restarted.")
    assert b"ZeroDivisionError" in prompt.files()["saves/errors.log"]


def test_a_broken_deck_is_explained_and_the_nose_and_buzzer_still_work(prompt):
    prompt.write({"deck.py": b'CURRENCY = "$"\nOPERATIONS = [("Nose", "Picker", "remove", 100, 200]\n'})
    prompt.play()
    prompt.run_until_text("deck.py:2: error: SyntaxError")
    prompt.run_until(lambda: any(prompt.oled.screen))
    assert not prompt.edges(prompt.buzzer)
    prompt.pulse(prompt.contacts[0], 12)
    assert prompt.level(prompt.nose)
    prompt.run_until(lambda: not prompt.level(prompt.nose), 200)
    assert not prompt.level(prompt.buzzer) and prompt.console.count("error:") == 1


def test_an_unexpected_error_is_logged_and_the_saved_game_goes_on(prompt):
    prompt.write(saved_game(3))
    prompt.execute("from operation.modes.match import Scores\nScores.view = lambda self: 1 // 0")
    prompt.play(HOLD_MS=5000)
    prompt.run_until_text("(doctor)")
    card = prompt.run_until_text("\n")
    prompt.pulse(prompt.contacts[0], 12)
    prompt.tap("next")
    prompt.run_until_text("Unexpected error: ZeroDivisionError")
    assert not prompt.level(prompt.nose) and not prompt.level(prompt.buzzer)
    prompt.run_until_text("Resume classic.")
    prompt.run_until_text(card)
    assert re.search(
        rb'operation.app", line \d+.*ZeroDivisionError', prompt.files()["saves/errors.log"], re.S
    )
    prompt.run_ms(20)
    prompt.press("ok", "Begin!")
