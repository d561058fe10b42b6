"""The real main.py, drivers and viper loop, on MicroPython, against stand-ins for the ESP32 port."""

import json
import os
import platform
import subprocess
from pathlib import Path

import pytest

from operation_tools import paths
from operation_tools.firmware.contents import device_files
from operation_tools.project import inspect
from toy import sweep

STAND_INS = Path(__file__).parent / "esp32"
HOST_TOOLS = Path(__file__).parents[2] / "host_tools"
BOARDS = ("esp32", "esp32-s3", "esp32-c3-supermini")
EACH_BOARD = [BOARDS[0], *map(sweep, BOARDS[1:])]

pytestmark = pytest.mark.skipif(
    (platform.system(), platform.machine()) != ("Linux", "x86_64"),
    reason="needs Linux on x86-64, to run viper code over memory at the registers' addresses",
)


@pytest.fixture
def run(micropython, tmp_path):
    def run(program, *arguments, path):
        return subprocess.run(
            [micropython, STAND_INS / program, *arguments],
            cwd=tmp_path,
            env=os.environ | {"MICROPYPATH": os.pathsep.join(map(str, path))},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            timeout=60,
        ).stdout

    return run


@pytest.fixture
def play(run, tmp_path):
    def play(board, scene, edit=None, **changes):
        """Plays a scene on a shipped board with some settings changed. `edit` is (file, old, new)."""
        lines = (paths.BOARDS / f"{board}.py").read_text().splitlines()
        lines = [line for line in lines if line.split(" = ")[0] not in changes]
        lines += [f"{name} = {value!r}" for name, value in changes.items()]
        (tmp_path / "board.py").write_text("\n".join(lines))
        project = inspect(str(tmp_path / "board.py"), None)
        for name, content in device_files(project, source=True).items():
            if edit and name == edit[0]:
                assert edit[1].encode() in content
                content = content.replace(edit[1].encode(), edit[2].encode())
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(content)
        output = run("run_scene.py", project.board.chip, *scene.split("."), path=(tmp_path, HOST_TOOLS))
        assert output == "The scene ended.\n", output

    return play


@pytest.mark.parametrize("board", EACH_BOARD)
@pytest.mark.parametrize(
    "scene",
    [
        "boots_to_the_menu",
        "is_armed_before_the_screen_is_up",
        "each_contact_buzzes_from_inside_the_loop",
        "between_bursts_a_graze_ends_the_try_and_a_spike_does_not",
        "between_tries_a_graze_inside_a_long_call_counts",
        "a_glitch_in_a_burst_is_not_counted_by_its_handler",
        "a_touch_that_overflows_the_queue_is_found_by_the_next_burst",
        "a_whole_classic_game",
        "a_countdown_allocates_nothing",
        "the_wiring_test_ticks_everything_off",
        "ctrl_c_during_a_buzz",
        "ctrl_c_during_a_tune_and_a_redraw",
    ],
)
def test_playing(play, board, scene):
    play(board, "playing." + scene)


@pytest.mark.parametrize("scene", ("boots_to_the_menu", sweep("a_whole_classic_game")))
def test_a_small_board(play, scene):
    play("xiao-esp32-c3", "playing." + scene)


@pytest.mark.parametrize("board", EACH_BOARD)
@pytest.mark.parametrize(
    "scene",
    [
        "ok_wakes_it_and_does_nothing_else",
        "a_press_as_it_falls_asleep_wakes_it",
        sweep("a_stuck_ok_does_not_keep_it_awake_and_works_once_freed"),
        sweep("a_stuck_contact_does_not_keep_it_awake"),
        sweep("typing_keeps_it_awake"),
        sweep("a_soft_reset_keeps_it_awake_for_an_hour"),
        "ctrl_c_in_a_nap",
    ],
)
def test_resting(play, board, scene):
    play(board, "resting." + scene, SLEEP_S=2)


@pytest.mark.parametrize(
    "board, scene, changes",
    [
        ("esp32", "a_brief_tap_on_the_wake_pin_is_enough", {}),
        ("esp32", "ok_wakes_it_and_does_nothing_else", {"BUTTON_OK": 5, "BUTTON_BACK": 27}),  # 5 cannot wake
        sweep("esp32", "with_no_buttons_a_touch_wakes_it", {"BUTTON_OK": None}),
        ("esp32-s3", "a_computer_on_its_own_usb_port_keeps_it_awake", {}),
        sweep("esp32-c3-supermini", "a_computer_on_its_own_usb_port_keeps_it_awake", {}),
    ],
)
def test_what_differs_between_chips_in_sleep(play, board, scene, changes):
    play(board, "resting." + scene, SLEEP_S=2, **changes)


@pytest.mark.parametrize(
    "board, pin, ratio", [sweep(BOARDS[0], 34, 2), sweep(BOARDS[1], 1, 2), (BOARDS[2], 0, 3)]
)
def test_the_battery_divider(play, board, pin, ratio):
    battery = {"BATTERY": "3-alkaline", "BATTERY_PIN": pin, "BATTERY_DIVIDER": ratio}
    play(board, "resting.the_divider_gives_the_gauge", SLEEP_S=2, **battery)


HIGH_PINS = {
    "esp32": {
        "CONTACTS": [39, 4, 13, 14, 16, 17, 18, 19, 21, 35, 25, 32],
        "EXTERNAL_PULL_UPS": [35, 39],
        "NOSE": 33,
        "SDA": 22,
        "SCL": 23,
    },
    "esp32-s3": {"CONTACTS": [48, 5, 38, 7, 8, 9, 10, 11, 12, 13, 14, 39], "NOSE": 47},
}


@pytest.mark.parametrize("board", [sweep("esp32"), "esp32-s3"])
@pytest.mark.parametrize(
    "scene",
    ("each_contact_buzzes_from_inside_the_loop", "between_bursts_a_graze_ends_the_try_and_a_spike_does_not"),
)
def test_pins_above_31(play, board, scene):
    play(board, "playing." + scene, **HIGH_PINS[board])


NETWORK = """
import sys
STA_IF, game_was_loaded = 0, []
def WLAN(interface):
    game_was_loaded.append("operation.hardware.loop" in sys.modules)
"""


def test_a_hook_s_wlan_takes_its_memory_before_the_game_does(play, tmp_path):
    (tmp_path / "network.py").write_text(NETWORK)
    (tmp_path / "hooks.py").write_text("import network\nnetwork.WLAN(network.STA_IF)\non_step = id")
    play("esp32", "playing.wlan_is_set_up_first")


def test_a_wlan_that_fails_does_not_stop_the_game(play, tmp_path):
    (tmp_path / "network.py").write_text("STA_IF = 0\ndef WLAN(interface): raise RuntimeError('Wifi')")
    (tmp_path / "hooks.py").write_text("import network\non_step = id")
    play("esp32", "playing.boots_to_the_menu")


def test_the_false_edges_of_a_battery_reading_are_not_touches(play):
    battery = {"BATTERY": "3-alkaline", "BATTERY_PIN": 34, "BATTERY_DIVIDER": 2}
    play("esp32", "playing.reading_the_battery_buzzes_nothing", **battery, **HIGH_PINS["esp32"])


@pytest.mark.parametrize("kind", (sweep("active"), "active-low", sweep("magnetic")))
@pytest.mark.parametrize("scene", ("each_contact_buzzes_from_inside_the_loop", "ctrl_c_during_a_buzz"))
def test_other_buzzers(play, kind, scene):
    play("esp32-c3-supermini", "playing." + scene, BUZZER_KIND=kind)


@pytest.mark.sweep
@pytest.mark.parametrize(
    "scene, edit, complaint",
    [
        (
            "boots_to_the_menu",
            ("hardware/registers.py", "0x3FF44040", "0x3FF44044"),
            "cannot read 0x3FF44044",
        ),
        ("boots_to_the_menu", ("hardware/button_pins.py", "if self._is_hard:", "if True:"), "'hard'"),
        (
            "a_countdown_allocates_nothing",
            ("display/canvas.py", "column //= len(taller)", "column = int(column / len(taller))"),
            "Memory",
        ),
    ],
)
def test_a_fault_put_into_the_firmware_is_caught(play, scene, edit, complaint):
    with pytest.raises(AssertionError, match=complaint):
        play("esp32", "playing." + scene, edit=("operation/" + edit[0], *edit[1:]))


QUEUED = """
ran = []
Pin(4, Pin.IN, Pin.PULL_UP).irq(ran.append, Pin.IRQ_FALLING)
for _ in range(11):
    chip.ground(4)
    chip.ground(4, False)
assert not ran
chip.leave_c()
for _ in range(20):
    pass
assert ran == [Pin(4)] * 8
"""
EVERY_CHIP = {
    QUEUED: None,
    "Pin(4).irq(id, Pin.IRQ_FALLING, hard=True)": "TypeError",
    "Pin(24)": "ValueError",
    "PWM(Pin(4), freq=0)": "ValueError",
    "PWM(Pin(4)).duty_u16(65535)": None,
    "PWM(Pin(4)).duty_u16(65536)": "ValueError",
    "pwm = PWM(Pin(4)); pwm.deinit(); pwm.duty_u16(1)": "RuntimeError",
    "ADC(Pin(21))": "ValueError",
    "ADC(Pin(4), atten=11)": "ValueError",
    "SoftI2C(scl=Pin(4), sda=Pin(5)).write(b'x')": "Refused",
    "mem32[0xD0000004]": "Refused",
    "mem32[chip.facts.gpio + 0x3C]": None,
    "mem32[chip.facts.gpio + 0x3C] = 1": "Refused",
    "closed_pins(chip.facts.gpio + 0x44, 1)": "Refused",
    "scan(array('I', [0] * WORDS), 0)": "Refused",
}
ONE_CHIP = {
    "esp32": {
        "Pin(34, Pin.OUT)": "ValueError",
        "Pin(34, Pin.IN, Pin.PULL_UP)": "Refused",
        "PWM(Pin(39))": "ValueError",
        "esp32.wake_on_ext0(Pin(27), esp32.WAKEUP_ALL_LOW)": None,
        "esp32.wake_on_ext0(Pin(5), esp32.WAKEUP_ALL_LOW)": "ValueError",
        "mem32[0x6000403C]": "Refused",
    },
    "esp32-s3": {
        "Pin(34, Pin.OUT)": None,
        "esp32.wake_on_ext0(Pin(38), esp32.WAKEUP_ALL_LOW)": "ValueError",
        "esp32.wake_on_ext0(Pin(17), esp32.WAKEUP_ALL_LOW); lightsleep(1)": "Refused",
    },
    "esp32-c3": {
        "Pin(32)": "ValueError",
        "esp32.wake_on_ext0": "AttributeError",
        "mem32[0x60004040]": "Refused",
    },
}


@pytest.mark.parametrize("chip", ONE_CHIP)
def test_the_stand_ins_refuse_what_the_port_does(run, chip):
    cases = EVERY_CHIP | ONE_CHIP[chip]
    output = run("refusals.py", chip, *cases, path=(paths.FIRMWARE.parent, HOST_TOOLS))
    assert dict(zip(cases, json.loads(output), strict=True)) == cases
