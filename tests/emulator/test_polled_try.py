"""A try as an ESP32 runs it: soft interrupts and a small heap, with a hook and with `json` on."""

import pytest

from operation_tools.lab.bench import heap
from operation_tools.lab.bench.polling import OPENING_MS, gaps_during, press_ok
from operation_tools.lab.bench.setups import ACTING_HOOKS, Setup
from operation_tools.lab.bench.touches import GRAZE_US, NS_PER_MS, spread, sweep
from operation_tools.lab.emulator.branch import branch
from operation_tools.lab.emulator.flash_cache import FlashCache

pytestmark = pytest.mark.emulator

TAKEN_MS = 1  # by now the game has taken the press


@pytest.fixture(scope="module")
def pico():
    return Setup(hooks=ACTING_HOOKS, wants_json=True, spares=(0, 1)).first_card_as_an_esp32()


def test_there_is_no_collection_from_ok_until_the_try_ends(pico):
    assert heap.free_bytes(pico) < heap.ESP32_FREE_BYTES + 5000  # with the room for a try
    press_ok(pico)
    assert heap.collections(pico, lambda: pico.run_until_text("Hurry!")) == 0
    pico.tap("ok", 100)
    assert heap.collections(pico, lambda: pico.run_until_text('"event": "state"')) > 0
    assert '"outcome": "success"' in pico.console and "error" not in pico.console


def test_as_it_opens_every_graze_is_seen_and_no_spike(pico):
    pico.flash_cache = FlashCache()
    press_ok(pico)
    start_ns = pico.now_ns
    moments_ns = spread([(start_ns, start_ns + 5 * NS_PER_MS)], 40)
    moments_ns += spread([(start_ns + 5 * NS_PER_MS, start_ns + OPENING_MS // 2 * NS_PER_MS)], 40)
    assert branch(sweep, pico, 5, moments_ns, (), 0.3).delays_us == []
    assert sweep(pico, GRAZE_US, moments_ns, (), 0.3).missed == 0


def test_no_graze_is_lost_behind_the_consoles_first_byte(pico):
    def first_byte_ns():
        length = len(pico.console)
        pico.run_until(lambda: len(pico.console) > length, step_ms=0.05)
        return pico.now_ns

    pico.flash_cache = FlashCache()
    press_ok(pico)
    sent_ns = branch(first_byte_ns)
    assert sweep(pico, GRAZE_US, list(range(sent_ns - 300_000, sent_ns, 8000)), (), 0.3).missed == 0


def next_step(pico):
    """When it starts and ends."""
    return branch(gaps_during, pico, lambda: pico.run_ms(60))[1]


def test_a_press_in_the_middle_of_a_step_cuts_the_next_rest_short(pico):
    start_ns, end_ns = next_step(pico)
    pico.run_ms((start_ns + 0.7 * (end_ns - start_ns) - pico.now_ns) / NS_PER_MS)
    pico.tap("ok")
    pico.run_ms((end_ns - pico.now_ns) / NS_PER_MS + 2 * TAKEN_MS)
    pico.pulse(pico.contacts[4], GRAZE_US)
    pico.run_until_text('"outcome": "touch"')


@pytest.mark.parametrize("width_us, outcome", [(GRAZE_US, "touch"), (5, "success")])
def test_just_after_ok_a_graze_costs_the_turn_and_a_spike_does_not(pico, width_us, outcome):
    pico.run_ms((next_step(pico)[1] - pico.now_ns) / NS_PER_MS)
    pico.tap("ok")
    pico.tap("ok", 200)
    pico.run_ms(TAKEN_MS)
    pico.pulse(pico.contacts[4], width_us)
    pico.run_until_text('"outcome": ')
    assert pico.run_until_text("\n").startswith(f'"{outcome}"')


def test_after_a_spare_touch_the_try_is_watched_as_well_as_before(pico):
    for after_ms in (0, 200, 900):  # player 1 succeeds, and player 2 begins
        pico.tap("ok", after_ms)
    pico.run_ms(1000)
    pico.pulse(pico.contacts[0], GRAZE_US)
    pico.run_until_text('"spare"')
    pico.flash_cache = FlashCache()
    pico.run_until(lambda: not pico.level(pico.nose), step_ms=0.1)
    assert branch(heap.collections, pico, lambda: pico.run_ms(1200)) == 0
    moments_ns = spread([(pico.now_ns, pico.now_ns + 6 * NS_PER_MS)], 100)  # the buzz's end is reported
    assert sweep(pico, GRAZE_US, moments_ns, (), 0.3).missed == 0
    pico.flash_cache = None
    pico.pulse(pico.contacts[0], GRAZE_US)
    pico.run_until_text('"outcome": "touch"')


def test_the_flash_cache_keeps_two_lines_a_set_and_slows_the_processor(pico):
    def time_to_begin_ns():
        before_ns = pico.now_ns
        pico.tap("ok")
        pico.run_until_text('"begin"')
        return pico.now_ns - before_ns

    cache = FlashCache()
    same_set = [0x10000000 + way * 8192 for way in range(3)]
    assert [cache.wait_cycles(same_set[way]) for way in (0, 0, 1, 0, 2, 0, 1)] == [52, 0, 52, 0, 52, 0, 52]
    plain_ns = branch(time_to_begin_ns)
    pico.flash_cache = FlashCache()
    assert time_to_begin_ns() > plain_ns
