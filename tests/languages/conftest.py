import pytest

from operation_tools.locale import words


@pytest.fixture(params=sorted(set(words.on_the_device()) - {"en"}))
def theirs(request):
    """Each language's words for the device."""
    return words.on_the_device()[request.param]


@pytest.fixture
def deck_file(theirs, tmp_path):
    """A deck that only names the language."""
    path = tmp_path / "deck.py"
    path.write_text(f"LANGUAGE = {theirs.CODE!r}\n")
    return str(path)
