"""The benchmark's sums and verdicts, on made-up measurements."""

import pytest

from operation_tools.lab.bench.figures import counted, delay, missed, share, size
from operation_tools.lab.bench.scenarios import FOLLOW_EVERY
from operation_tools.lab.bench.touches import TOUCHES, Sweep, Touch, spread
from operation_tools.usb import reflex_timing
from operation_tools.usb.units import duration

HIT, MISS = Touch(10, 10, True), Touch(None, None, None)


def test_a_goal_is_met_up_to_its_limit_and_no_further():
    assert [delay("", us, 11).met for us in (11, 11.01, None)] == [True, False, False]
    assert [size("", size_bytes, 0).met for size_bytes in (0, 16)] == [True, False]
    assert [share("", fraction, 0.1).met for fraction in (0.1, 0.11)] == [True, False]
    assert [share("", fraction, 0.95, at_least=True).met for fraction in (0.95, 0.949)] == [True, False]


@pytest.mark.parametrize(
    "touch, values, met",
    [
        (HIT, ["0 of 2", "0 of 2"], [True, True]),
        (MISS, ["1 of 2", "0 of 1"], [False, True]),
        (Touch(10, None, None), ["1 of 2", "0 of 1"], [False, True]),
        (Touch(10, 10, False), ["0 of 2", "1 of 2"], [True, False]),
    ],
)
def test_a_touch_is_missed_by_the_outputs_or_by_the_game(touch, values, met):
    assert [(figure.value, figure.met) for figure in missed("", [HIT, touch])] == list(zip(values, met))


def test_no_spike_may_count_and_some_must_be_tried():
    assert [counted(Sweep(5, spikes)).met for spikes in ([MISS], [MISS, HIT], [])] == [True, False, False]


def test_aimed_touches_count_for_the_worst_and_not_for_the_median():
    found = Sweep(200, [Touch(us, us, True) for us in (10, 11, 12)], [Touch(900, 950, None)] * 5 + [MISS])
    assert (found.median_us, found.worst_us, found.worst_buzzer_us, found.missed) == (11, 900, 950, 1)


def test_touches_cover_the_whole_of_each_span_and_every_contact_is_followed():
    assert [ns // 1000 for ns in spread([(5000, 8000), (20_000, 22_000)], 5)] == [5, 6, 7, 20, 21]
    assert {index % 12 for index in range(0, TOUCHES, FOLLOW_EVERY)} == set(range(12))


@pytest.mark.parametrize(
    "us, text",
    [(None, "never"), (0.224, "0.22 µs"), (10.32, "10.3 µs"), (999.7, "1 ms"), (231_012, "231 ms")],
)
def test_durations(us, text):
    assert duration(us) == text


def test_a_real_board_s_misses_are_counted():
    lines = reflex_timing.describe({"filter_us": 10, "look_us": 0.1, "times": {"pio": [10, None, 12, 30]}})
    assert lines[1] == "Touch to nose, PIO scanner: median 12 µs, worst 30 µs, missed 1 of 4."
