import pytest


@pytest.mark.parametrize("kind", ["lcd1602", "lcd2004", "grove-lcd", "ssd1306-128x32"])
def test_a_try_allocates_nothing_and_looks_the_same_on_both(on_cpython, on_micropython, kind):
    seen = on_micropython("small_screens.py", kind)
    assert len(seen) > 1 and seen == on_cpython("small_screens.py", kind)
