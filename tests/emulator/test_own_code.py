"""The manual's recipes, a hook that fails, and JSON events, on one emulated Pico."""

import json
from pathlib import Path

import pytest

from operation_tools.lab.emulator.game import LOAD_MS, EmulatedGame, default_project, saved_game
from operation_tools.virtual import VirtualBoard, script

pytestmark = pytest.mark.emulator

FOLDER = Path(__file__).parents[2] / "docs/recipes"
RECIPES = {name: FOLDER / name / "hooks.py" for name in ("latch", "lights", "log", "motor", "ouch", "servo")}
STRIP, MOTOR, SERVO, LATCH, HOARD = 22, 26, 27, 28, 14
ALL_AT_ONCE = f"""
import os, {", ".join(RECIPES)}
def on_event(event):
    for recipe in ({", ".join(RECIPES)}):
        recipe.on_event(event)
    if event["event"] == "undo":
        os.mkdir("elsewhere")
        os.chdir("elsewhere")
        raise SystemExit
from machine import Pin
hoard = [Pin({HOARD}, Pin.IN, Pin.PULL_UP)]
def on_step(now_ms):
    lights.on_step(now_ms)
    motor.on_step(now_ms)
    size = 4096
    while Pin({HOARD}).value() == 0 and size:
        try:
            hoard[0] = [hoard[0], bytearray(size)]
        except MemoryError:
            size //= 4
"""


@pytest.fixture(scope="module")
def pico():
    files = {f"{name}.py": path.read_bytes() for name, path in RECIPES.items()}
    files |= saved_game(3) | {"hooks.py": ALL_AT_ONCE.encode()}
    pico = EmulatedGame(files, HOLD_MS=30, MIN_TRY_MS=0, SLEEP_S=1)
    pico.chip.uart[0].check_interrupts = lambda: None  # rp2040py can never clear the one for sending
    pico.run_until_text("(doctor)", LOAD_MS)
    pico.run_ms(20)
    return pico


def test_the_recipes_drive_their_pins(pico):
    sent = bytearray()
    pico.chip.uart[0].on_byte = sent.append
    pico.press("ok", "Begin!")
    pico.pulse(pico.contacts[0], 12)
    pico.run_until_text("BUZZ")
    pico.run_ms(150)
    (rise_ns, _), (fall_ns, _) = [edge for edge in pico.edges(SERVO)[-4:]][int(pico.level(SERVO)) :][:2]
    assert pico.level(MOTOR) and len(pico.edges(STRIP)) >= 8 * 24 * 2
    assert fall_ns - rise_ns == pytest.approx(2e6, rel=0.01)
    assert sent.hex() == "7eff0612000001fee8ef" and not pico.level(LATCH)
    pico.run_until(lambda: pico.level(LATCH), 3000)
    assert pico.files()["results.csv"].endswith(b",touch,0\n") and not pico.level(MOTOR)
    assert pico.files()["results.csv"].startswith(b"\xef\xbb\xbfplayer,")
    assert "hooks.py" not in pico.console


def test_a_hook_that_fails_is_named_and_logged_and_the_game_is_still_saved(pico):
    for button, line in (
        ("ok", "Begin!"),
        ("ok", "success!"),
        ("back", "hooks.py, line 9: SystemExit. on_event is"),
    ):
        pico.press(button, line)
    before = pico.files()
    assert b"hooks.py, line 9" in before["saves/errors.log"]
    pico.press("ok", "Begin!")
    pico.press("next", "gave up.")
    assert pico.files()["saves/game"] != before["saves/game"]


def test_the_console_gives_the_json_of_sim_when_asked_and_then_text_again(pico):
    expected = []
    twin = VirtualBoard(default_project().board, default_project().deck, expected.append)
    twin.files.update({name.removeprefix("saves/"): data for name, data in saved_game(3).items()})
    for word in ("cut", "ok", "ok"):
        script.perform(twin, word)

    pico.set_vbus(True)
    pico.type(b"jsonic\rno json\r\nJSON\r\n")
    assert pico.run_until_text('JSON now."}\n').count("JSON now") == 1
    pico.run_until(lambda: '"state"' in pico.console and pico.console.endswith("\n"))
    start = len(pico.console)
    pico.press("ok", "begin")
    pico.press("ok", "doctor")
    pico.run_until(lambda: pico.console.count('"state"') == 2 and pico.console.endswith("\n"))
    *events, state = map(json.loads, pico.console[start:].splitlines())
    assert events == expected[2:] and state["scores"] == expected[-2]["scores"]
    pico.type(b"text\n")
    pico.run_until_text("Notice: Events are text now.")
    pico.run_ms(60)  # the last press has to get past its bounce
    pico.press("ok", "Begin!")


def test_a_hook_that_quietly_fills_the_memory_is_left_out_and_the_game_goes_on(pico):
    pico.set_vbus(True)
    pico.drive(HOARD, True)
    pico.run_ms(300)
    pico.tap("ok")
    pico.run_until_text("MemoryError")
    pico.run_ms(300)
    pico.pulse(pico.contacts[0], 12)
    assert pico.level(pico.nose) and "hooks.py" in pico.console and ">>>" not in pico.console
    pico.run_until_text("Touch on contact 1.")
    pico.press("ok", "Begin!")
