"""The page's and the kit's words. The code says them in English, and a file here translates them.

    with speaking(deck.language):
        say("Cut along the line")
        say("Player {number} wins!", number=3)
        say_count(holes, "{count} hole", "{count} holes")

A language's file has PHRASES, from the English to its own words. A test finds every phrase in the source,
so each call needs a plain string, never an f-string.
"""

import pkgutil
import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

import operation.words
from operation.config import classic_deck
from operation.config.deck import Deck

_language = ContextVar("language", default="en")
# French puts a space before these marks, and inside « ». No line may break there.
_SPACE_BY_A_MARK = re.compile(r" (?=[!?:;%»…])|(?<=«) ")


@cache
def on_the_device() -> dict[str, ModuleType]:
    """The firmware's words, for each language that has a file in `operation/words`."""
    codes = [module.name for module in pkgutil.iter_modules(operation.words.__path__)]
    return {code: import_module(f"operation.words.{code}") for code in codes if code != "chosen"}


@cache
def phrases(language: str) -> dict[str, str]:
    """Empty for English, and for a language that only the device speaks."""
    name = f"{__package__}.{language}"
    table = import_module(name).PHRASES if find_spec(name) else {}
    return {english: _SPACE_BY_A_MARK.sub("\u00a0", theirs) for english, theirs in table.items()}


def spoken(language: str) -> str:
    """What the page and the kit speak, with a deck in this language."""
    return language if phrases(language) else "en"


@contextmanager
def speaking(language: str) -> Iterator[None]:
    token = _language.set(spoken(language))
    try:
        yield
    finally:
        _language.reset(token)


def say(english: str, /, **values: object) -> str:
    return phrases(_language.get()).get(english, english).format(**values)


def say_count(count: int, one: str, many: str, /, **values: object) -> str:
    is_singular = on_the_device()[_language.get()].is_singular(count)
    return say(one if is_singular else many, count=count, **values)


def phrase(english: str) -> str:
    """Marks words in a table, which are passed to `say` later."""
    return english


def in_english(deck: Deck, name: str) -> str:
    """The English for a classic operation or path in the deck's language. Any other name stays as it is."""
    for setting in ("OPERATIONS", "VIRUS_CARDS"):
        for theirs, ours in zip(deck.words.CLASSIC_DECK.get(setting, ()), getattr(classic_deck, setting)):
            if theirs[0].casefold() == name.casefold():
                return str(ours[0])
    return name
