"""The built firmware, played by its pins."""

import re
import subprocess
import sys

import pytest

from operation_tools.lab.emulator.game import LOAD_MS, EmulatedGame, default_project, saved_game
from operation_tools.virtual import VirtualBoard

pytestmark = pytest.mark.emulator


def test_a_touch_buzzes_for_hold_ms_and_fails_the_try(game):
    game.press("ok", "Begin!")
    game.pulse(game.contacts[4], 200)
    game.run_until_text("Touch on contact 5.")
    game.run_until_text("BUZZ, a touch! Scores: 0, 0, 0.")
    game.run_until(lambda: not game.level(game.nose))
    game.run_ms(2)
    (lit_ns, _), (dark_ns, _) = game.edges(game.nose)
    assert dark_ns - lit_ns >= 30e6
    assert len(game.edges(game.buzzer)) > 100 and not game.level(game.buzzer)


def test_starting_leaves_the_heap_room_for_a_large_allocation(pio_game):
    """MicroPython needs 9 kB in one piece when its table of names grows, as it may at any import."""
    pio_game.type(b"\x03")
    pio_game.run_until_text(">>> ")
    assert pio_game.execute("print(len(bytearray(40_000)))") == "40000\n"


def test_a_touch_just_before_ok_wins(game):
    game.press("ok", "Begin!")
    game.drive(game.contacts[0], True)
    game.at(game.now_ns + 12_000, lambda: game.drive(game.contacts[0], False))
    game.tap("ok", after_ms=0.001)
    assert game.run_until_text(" Scores").endswith("BUZZ, a touch! Scores")


@pytest.mark.parametrize("controller", ["ssd1306", "sh1106"])
def test_the_screen_is_the_virtual_board_s(prompt, controller):
    project = default_project()
    virtual = VirtualBoard(project.board, project.deck, lambda event: None)
    saves = saved_game(12)
    virtual.files.update({name.removeprefix("saves/"): content for name, content in saves.items()})
    virtual.power_on()
    prompt.oled.swap_for(controller)
    prompt.set_vbus(True)  # like the virtual board, so that neither has a gauge
    prompt.write(saves)
    prompt.play(DISPLAY=controller)
    prompt.run_until_text("(doctor)")
    seen = {prompt.oled.screen}
    assert prompt.oled.screen == virtual.screen
    for button in ("next", "ok", "ok", "back"):
        prompt.press(button)
        for down, ms in ((True, 10), (False, 600)):
            virtual.set_button(button, down)
            virtual.advance(ms)
        assert prompt.oled.screen == virtual.screen
        seen.add(prompt.oled.screen)
    assert len(seen) == 5


def test_with_no_screen_it_is_free_play_until_one_answers(prompt):
    prompt.oled.unplug()
    prompt.play()
    prompt.run_until_text("The screen does not answer on SDA 20 and SCL 21, so this is free play.")
    prompt.pulse(prompt.contacts[11], 12)
    assert prompt.level(prompt.nose)
    prompt.run_until_text("Touch on contact 12.")
    prompt.oled.replug()
    prompt.run_until_text("Menu.")
    assert any(prompt.oled.screen)


def test_play_goes_on_while_the_screen_is_unplugged(pio_game):
    pio_game.oled.unplug()
    pio_game.tap("ok")
    pio_game.run_until_text("Begin!")
    pio_game.run_until_text("The screen has stopped answering.")
    pio_game.oled.replug()
    pio_game.run_until_text("The screen answers.")
    assert any(pio_game.oled.screen)
    pio_game.press("ok", "success!")


def test_scattered_pins_fall_to_the_polling_scanner(prompt):
    pins = [28, 0, 5, 22, 7, 1, 14, 9, 26, 3, 11, 27]
    prompt.play(CONTACTS=pins)
    prompt.run_until_text("Menu.")
    for contact in (0, 1, 8):
        prompt.pulse(pins[contact], 200)
        prompt.run_until_text(f"Touch on contact {contact + 1}.")
    assert not prompt.chip.pio[0].machines[0].enabled


@pytest.mark.slow
def test_a_whole_classic_game_after_a_real_install():
    pico = EmulatedGame(installed=False)
    pico.set_vbus(True)
    pico.run_until_text(">>> ")
    with pico.serve() as port:
        subprocess.run([sys.executable, "-m", "operation_tools", "flash", "--port", port], check=True)
    pico.run_until_text("Menu.", LOAD_MS)
    for _ in range(5):  # Classic, two players, player 1 first, no time limit, the first Specialists
        pico.press("ok")
    pico.press("ok", "Start classic for 2 players.")

    money, done = [0, 0], []
    while len(done) < 12:
        card = pico.run_until_text("for $") + pico.run_until_text("\n")
        player, role, name, fee = re.search(r"Player (\d) \((\w+)\): \w+ (.+) for \$([\d,]+)", card).groups()
        pico.run_ms(500)  # a press straight after a result is ignored
        pico.press("ok", "Begin!")
        if role == "doctor" and len(done) % 4 == 1:
            pico.pulse(pico.contacts[len(done)], 12)
            assert pico.level(pico.nose)
            pico.run_until_text("BUZZ, a touch!")
            pico.run_until(lambda: not pico.level(pico.nose))
            continue
        pico.run_ms(500)
        money[int(player) - 1] += int(fee.replace(",", ""))
        done.append(name)
        pico.press("ok", f"success! Scores: {money[0]}, {money[1]}.")
    pico.run_until_text(f"Game over: player {money.index(max(money)) + 1} wins!")
    assert sorted(done) == sorted(operation.name for operation in default_project().deck.operations)
    assert pico.console.count("(specialist)") == 3
