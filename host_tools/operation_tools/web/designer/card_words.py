"""The words that we put in a deck, in each language."""

from typing import Any

from operation.config.deck_check import MOST_CARDS
from operation_tools.locale import words
from operation_tools.locale.words import say
from operation_tools.web.designer.sketch import classic


def new_card(number: int, language: str) -> tuple[Any, ...]:
    verb = words.on_the_device()[language].REMOVE
    with words.speaking(language):
        return say("Operation {number}", number=number), say("Surgeon"), verb, 100, 200


def translated(cards: object, old_language: str, language: str) -> object:
    """Whatever is still in our words is translated. The author's own words stay."""
    ours, theirs = words.on_the_device()[old_language], words.on_the_device()[language]
    table = {ours.REMOVE: theirs.REMOVE, ours.CONNECT: theirs.CONNECT}
    for setting in ("OPERATIONS", "VIRUS_CARDS"):
        for old, new in zip(classic(setting, old_language), classic(setting, language)):
            table |= {word: new_word for word, new_word in zip(old, new) if isinstance(word, str)}
    for number in range(1, 2 * MOST_CARDS):
        table |= dict(zip(new_card(number, old_language)[:2], new_card(number, language)))
    return _replaced(cards, table)


def _replaced(value: object, table: dict[str, str]) -> object:
    if isinstance(value, (list, tuple)):
        return type(value)(_replaced(item, table) for item in value)
    return table.get(value, value) if isinstance(value, str) else value
