"""A patient drawn from a deck that may have faults: they are easier to mend with it in view."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from operation.config.deck import Deck
from operation.config.deck_check import CARD_FIELDS, MOST_CARDS, MOST_LETTERS, read_deck
from operation_tools import art
from operation_tools.art import design_check, layout, room, sites, spares
from operation_tools.art.design import read_as_written
from operation_tools.art.model import Part, PartShape
from operation_tools.art.outlines import rounded_hole
from operation_tools.locale import words
from operation_tools.web.designer.settings_text import Unreadable

_FIELDS = len(CARD_FIELDS["OPERATIONS"])
_PART_NAMES: dict[object, str] = {drawing: name for name, drawing in spares.NAMED.items()}
_STAND_IN = rounded_hole(art.WIDTH_MM / 2, art.HEIGHT_MM / 2, 24, 14)  # laid out for a bad hole, never shown


def classic(setting: str, language: str) -> Any:
    """What a deck has if it leaves the setting out."""
    deck = read_deck({"LANGUAGE": language}, words.on_the_device())[0]
    operations = [operation[:_FIELDS] for operation in deck.operations]
    return {"CURRENCY": deck.currency, "OPERATIONS": operations, "VIRUS_CARDS": deck.virus_cards}[setting]


class Sketch:
    """Each of its lists has one entry for each card."""

    def __init__(self, values: dict[str, Any], folder: Path) -> None:
        self.deck: Deck = read_deck(values, words.on_the_device())[0]
        written = values.get("OPERATIONS", classic("OPERATIONS", self.deck.language))
        if not isinstance(written, (list, tuple)) or not 1 <= len(written) <= MOST_CARDS:
            raise Unreadable
        self.cards = [_padded(card, _FIELDS, "") for card in written]
        # A card with a fault keeps its name, and so its place.
        self.deck.operations = [
            operation._replace(name=operation.name or str(card[0])[:MOST_LETTERS])
            for operation, card in zip(self.deck.operations, self.cards)
        ]
        count, design = len(self.cards), read_as_written(values, self.deck, folder)
        self.kind = layout.kind_of(self.deck, design)
        self.has_own_holes = bool(design.holes)
        self.own_holes: list[art.Polygon] = _padded(design.holes, count, ())
        self.shapes: list[PartShape | None] = _padded(design.shapes, count, None)
        self.robot_size = layout.robot_size(self.deck, design)
        chosen = (
            _padded(design.parts, count, spares.BLANK) if design.parts else layout.default_parts(self.deck)
        )
        self.parts = (
            _padded(values["PARTS"], count, None) if design.parts else [_PART_NAMES[part] for part in chosen]
        )
        self.is_drawn = [
            not design.holes or bool(hole and not design_check.flaw(hole, shape, part))
            for hole, shape, part in zip(self.own_holes, self.shapes, chosen)
        ]
        holes = [hole if is_drawn else _STAND_IN for hole, is_drawn in zip(self.own_holes, self.is_drawn)]
        shapes = [shape if is_drawn else None for shape, is_drawn in zip(self.shapes, self.is_drawn)]
        self._design = replace(design, parts=tuple(chosen))
        if design.holes:
            self._design = replace(self._design, holes=tuple(holes), shapes=tuple(shapes))
        self.places = layout.places(self.deck, self._design)  # of the holes, if it has none of its own

    def outlines(self) -> list[art.Polygon]:
        if self.has_own_holes:
            return list(self._design.holes)
        return [
            sites.at_spot(card.name, *place).cavity for card, place in zip(self.deck.operations, self.places)
        ]

    def nose_at(self) -> art.Point:
        return layout.nose_at(self.kind, self._design, room.together(self.outlines()))

    def is_overfull(self) -> bool:
        """Whether it leaves more holes to the bear than he has places."""
        return self.kind == "bear" and not self.has_own_holes and len(self.cards) > layout.MOST_ON_THE_BEAR

    def has_picture(self, index: int) -> bool:
        """Whether a card's part is the author's own, even one that cannot be read just now."""
        return self.parts[index] is not None and str(self.parts[index]).strip().lower() not in spares.NAMED

    def has_room_for(self, index: int, part: Part) -> bool:
        return self.is_drawn[index] and not design_check.flaw(
            self.outlines()[index], self.shapes[index], part
        )

    def patient(self) -> art.Patient:
        """A nose that is off the sheet is drawn at its edge, where it can be reached."""
        design = self._design
        if design.nose_at:
            x, y = design.nose_at
            design = replace(design, nose_at=(min(max(x, 0), art.WIDTH_MM), min(max(y, 0), art.HEIGHT_MM)))
        return art.patient(self.deck, design)


def _padded(items: object, count: int, filler: object) -> list[Any]:
    return [*(items if isinstance(items, (list, tuple)) else [items]), *[filler] * count][:count]
