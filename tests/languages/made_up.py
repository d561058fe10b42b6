"""A made-up language, for tests of what is translated and of what still fits."""

import gettext

from operation_tools.locale import words


def all_phrases():
    """In English. A phrase with a count is here in its singular."""
    return list(words.phrases("de"))


def speak_made_up(monkeypatch, change):
    """Every language becomes the one that `change` makes of each English phrase."""

    class MadeUp(gettext.NullTranslations):
        def gettext(self, english):
            return change(english)

        def ngettext(self, one, many, count):
            return change(one if count == 1 else many)

    table = {
        english: [change(english)] if isinstance(theirs, list) else change(english)
        for english, theirs in words.phrases("de").items()
    }
    monkeypatch.setattr(words, "_translations", lambda language: MadeUp())
    monkeypatch.setattr(words, "phrases", lambda language: table)
