"""Play money: enough to pay every fee exactly, however a game goes."""

from collections import Counter
from itertools import cycle, islice

from operation.config.deck import Deck
from operation_tools.kit.drawing.sheet import TINTS, WHITE, Sheet, Size, Style
from operation_tools.locale.words import say

WIDTH, HEIGHT = 64, 34
VALUES = [digit * 10**power for power in range(6) for digit in (1, 2, 5)]


def notes_for(amount: int) -> Counter[int]:
    notes: Counter[int] = Counter()
    for value in reversed(VALUES):
        notes[value], amount = divmod(amount, value)
    return +notes


def bank(deck: Deck, page_room: Size) -> list[int]:
    """The value of each note. Spares fill the last page, in the same mix."""
    needed: Counter[int] = Counter()
    for operation in deck.operations:
        # An operation pays one fee or the other, never both.
        needed += notes_for(operation.doctor_fee) | notes_for(operation.specialist_fee)
    commonest_first = [value for value, _ in needed.most_common()]
    notes_a_page = int(page_room[0] // WIDTH * (page_room[1] // HEIGHT))
    spares = islice(cycle(commonest_first), -needed.total() % notes_a_page)
    return sorted([*needed.elements(), *spares])


def note(deck: Deck, value: int) -> Sheet:
    ink, tint = list(TINTS.items())[VALUES.index(value) % len(TINTS)]  # so neighbouring values differ
    sheet, x, y = Sheet(WIDTH, HEIGHT), WIDTH / 2, HEIGHT / 2
    sheet.box(2, 2, WIDTH - 4, HEIGHT - 4, Style(tint, ink, 0.7), 2)
    sheet.box(3.6, 3.6, WIDTH - 7.2, HEIGHT - 7.2, Style(None, ink, 0.4, (0.01, 1)), 1.2)
    sheet.text(x, 7, say("BANK OF STEADY HANDS"), 2.9, "middle", "title", ink, WIDTH - 12)
    pulse = ((0, 0), (2, 0), (3, -2), (4.4, 3.5), (6, -5), (7.4, 1.5), (8.2, 0), (11, 0))
    for start in (5.5, WIDTH - 16.5):
        sheet.line([(start + along, y + rise) for along, rise in pulse], ink, 0.45)
    sheet.box(x - 16, y - 6.5, 32, 13, Style(WHITE, ink, 0.45), 6.5)
    sheet.text(x, y, deck.money(value), 8.5, "middle", "title", ink, room=27)
    sheet.text(x, HEIGHT - 7, say("PLAY MONEY"), 2.4, "middle", "bold", ink, 22)
    sheet.text(6, HEIGHT - 7, deck.money(value), 3.4, "start", "title", ink, 14)
    sheet.text(WIDTH - 6, HEIGHT - 7, deck.money(value), 3.4, "end", "title", ink, 14)
    return sheet
