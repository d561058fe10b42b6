"""The Doctor, Specialist and virus cards."""

from operation.config.deck import Deck, Operation
from operation_tools.kit.drawing.lettering import caption
from operation_tools.kit.drawing.sheet import BLUE, CRIMSON, GREEN, GREY, TINTS, WHITE, Sheet, Style
from operation_tools.locale.words import say, say_count

WIDTH, HEIGHT = 48, 78
MIDDLE = WIDTH / 2
ROOM = WIDTH - 10


def doctor_card(deck: Deck, operation: Operation, picture: Sheet) -> Sheet:
    verb = operation.verb[0].upper() + operation.verb[1:]
    return _card(say("DOCTOR"), BLUE, verb, picture, operation.name, deck.money(operation.doctor_fee))


def specialist_card(deck: Deck, operation: Operation, picture: Sheet) -> Sheet:
    fee = deck.money(operation.specialist_fee)
    return _card(say("SPECIALIST"), CRIMSON, operation.title, picture, operation.name, fee)


def virus_card(path: str, points: int, picture: Sheet) -> Sheet:
    prize = say_count(points, "{count} point", "{count} points")
    return _card(say("VIRUS"), GREEN, say("Push a virus along this path:"), picture, path, prize)


def _card(kind: str, ink: str, lead: str, picture: Sheet, name: str, prize: str) -> Sheet:
    card = Sheet(WIDTH, HEIGHT)
    card.box(2.5, 2.5, WIDTH - 5, HEIGHT - 5, Style(WHITE, ink, 0.7), 3)
    card.box(4.5, 4.5, WIDTH - 9, 7.5, Style(ink), 1.8)
    card.text(MIDDLE, 8.25, kind, 4.6, "middle", "title", WHITE, ROOM - 2)
    card.circle(MIDDLE, 28, 14, Style(TINTS[ink]))
    scale = min(22 / picture.width, 22 / picture.height, 3)
    card.inset(MIDDLE - picture.width * scale / 2, 28 - picture.height * scale / 2, picture, scale)
    caption(card, MIDDLE, 47, lead, 3.6, (ROOM, 7), "bold", ink if ink == CRIMSON else GREY)
    caption(card, MIDDLE, 56.5, name, 4.8, (ROOM, 12), "title")
    card.box(4.5, 64, WIDTH - 9, 9.5, Style(TINTS[ink]), 1.8)
    card.text(MIDDLE, 68.75, prize, 6.4, "middle", "title", ink, ROOM - 2)
    return card
