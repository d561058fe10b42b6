"""What a hook can ask of the toy."""

import pytest

from own_files import OwnToy


@pytest.fixture
def hooked(tmp_path):
    def make(code, game="classic", **options):
        return OwnToy(tmp_path, {"hooks.py": "from operation import toy\n" + code}, game, **options)

    return make


def at(kind, action):
    return f"def on_event(event):\n    if event['event'] == {kind!r}: {action}\n"


def heard(toy, ms):
    """Each pitch in turn."""
    pitches = []
    for _ in range(ms // 10):
        toy.advance(10)
        pitches += [toy.tone_hz] * (pitches[-1:] != [toy.tone_hz])
    return pitches


@pytest.mark.parametrize("game", [None, "classic"])
def test_it_plays_and_shows_while_the_file_is_imported(hooked, game):
    code = "toy.play([(440, 100), [0, 50], (261.63, 50)])\ntoy.show('Hello')\nassert not toy.time_left_ms()"
    toy = hooked(code + "\nGAMES = []", game)
    assert toy.last("tune")["notes"] == [[440, 100], [0, 50], [262, 50]] and toy.notices == "Hello"
    assert heard(toy, 400) == [440, 0, 262, 0] and toy.shows("Hello")


def test_a_short_tune_takes_a_long_ones_place_and_the_list_may_change(hooked):
    start = "notes = [(500, 100)]\ntoy.play([(440, 5000), (880, 5000)])\n"
    toy = hooked(start + at("touch", "toy.play(notes); notes[0] = None"), HOLD_MS=30)
    toy.set_contact(0, True)
    toy.advance(0)
    toy.set_contact(0, False)
    assert heard(toy, 500) == [2000, 500, 0]


def test_the_buzz_wins_and_the_sound_setting_holds(hooked):
    code = at("begin", "toy.play([(440, 5000)])")
    toy, silent = hooked(code), hooked(code, SOUND="off")
    for each in (toy, silent):
        each.play("ok")
    assert (toy.tone_hz, silent.tone_hz) == (440, 0)
    toy.set_contact(0, True)
    assert toy.tone_hz == 2000


def test_time_is_left_only_in_a_try_with_a_limit(hooked, capsys):
    code = "def on_event(event): print(event['event'], toy.time_left_ms())"
    hooked(code, limit_s=30).play("ok, touch 1")
    hooked(code).play("ok")
    lines = capsys.readouterr().err.splitlines()
    assert [line for line in lines if "None" not in line] == ["begin 30000"] and lines[-1] == "begin None"


def test_a_notice_in_a_try_is_said_once_and_goes_with_the_try(hooked):
    toy = hooked(
        "def on_step(ms):\n    if 0 < (toy.time_left_ms() or 0) < 5000: toy.show('Hurry!')", limit_s=10
    )
    toy.play("ok, wait 6000")
    assert toy.state == "try" and toy.shows("Hurry!")
    toy.play("wait 5000")
    assert toy.state == "card" and not toy.shows("Hurry!") and toy.notices == "Hurry!"


def test_only_the_last_notice_waits_for_a_press(hooked):
    toy = hooked(at("touch", "toy.show('Ouch %d!' % event['contacts'][0])"), None)
    toy.play("touch 1, touch 2")
    assert toy.view.news.startswith("Ouch 2!")
    toy.play("next")
    assert not toy.view.news


def test_a_hook_does_not_hear_itself(hooked):
    toy = hooked("def on_event(event): toy.play([(440, 10)]); toy.show(event['event'])")
    assert toy.play("touch 1") == ["touch", "tune", "notice"]


def test_a_tune_that_is_asked_for_in_sleep_is_not_kept_for_later(hooked):
    toy = hooked(at("sleep", "toy.play([(440, 5000)])"))
    toy.play("wait 130000, next")
    assert not toy.asleep and toy.tone_hz == 0


@pytest.mark.parametrize(
    ("call", "fix"),
    [
        ("play(440)", "such as [(440, 100), (0, 50)]"),
        ("play((440, 100))", "such as [(440, 100), (0, 50)]"),
        ("play([(440, 100, 1)])", "(Hz, ms) pairs"),
        ("play([('A4', 100)])", "pairs of numbers"),
        ("play([(440, 100), (5, 100)])", "cannot play 5 Hz. Use 20 to 20000"),
        ("play([(float('nan'), 100)])", "Use 20 to 20000"),
        ("play([(440, -1)])", "Use 0 to 60000"),
        ("show('!' * 81)", "up to 80 letters"),
        ("show('a\\nb')", "one line of text"),
        ("show(5)", "use str(number)"),
    ],
)
def test_a_bad_argument_names_its_line_and_the_fix(hooked, call, fix):
    toy = hooked(at("card", "toy." + call))
    assert toy.notices.startswith("hooks.py, line 3: ") and fix in toy.notices and heard(toy, 100) == [0]
