"""Beneath the lid: each hole's foil, a tail to tape its wire to, its wall, and a place for its number."""

import math
from functools import lru_cache
from typing import NamedTuple

from . import room
from .measures import bounds, contains, middle
from .model import BARE_MM, NOSE_MM, RIM_MM, WALL_MM, Box, Circle, Foil, Patient, Point, Polygon, VirusBoard
from .offsets import joined, offset
from .outlines import circle, evenly, moved, rectangle, rounded
from .pen import mover, polar

TAIL_MM = (22, 7)  # 2 cm of bare wire, and a little to spare
TAG_MM = (20, 4.5)
_SLACK_MM = 0.7  # two masks can miss an overlap that is less than a square's diagonal
_TAG_HEADINGS = sorted(range(0, 360, 15), key=lambda heading: abs(math.cos(math.radians(heading))))
_TAG = rectangle(room.centred(TAG_MM[0] + 2 * _SLACK_MM, TAG_MM[1] + 2 * _SLACK_MM))
_TRIES = 24


class _Tail(NamedTuple):
    """A place for a tail. Its neck is a disc that joins it to the rim."""

    neck: Point
    centre: Point
    heading_deg: int

    def mask(self, margin_mm: float) -> int:
        body = room.stamp(_body(self.heading_deg, margin_mm), self.centre)
        return body | room.stamp(_neck(margin_mm), self.neck)


def foil(board: Patient | VirusBoard) -> tuple[Foil, ...]:
    """One for each of the board's holes. The tray's place is left bare if it can be."""
    return _foil(board.holes, board.nose, board.tray if isinstance(board, Patient) else None)


@lru_cache(8)
def _foil(holes: tuple[Polygon, ...], nose: Circle, tray: Box | None) -> tuple[Foil, ...]:
    rims = [offset(hole, RIM_MM) for hole in holes]
    walls = [offset(hole, WALL_MM) for hole in holes]
    barred_mask = room.off_the_sheet(2) | room.disc(nose, NOSE_MM + _SLACK_MM)
    tray_mask = room.mask(rectangle(tray)) if tray else 0
    choices = []
    for rim, wall in zip(rims, walls):
        others = [other for other in rims if other is not rim]
        free = _free_tails(rim, others, barred_mask | room.mask(wall))
        choices.append(sorted(free, key=lambda tail: bool(tail.mask(0) & tray_mask)))

    # Those that find no room go first the next time.
    order = sorted(range(len(holes)), key=lambda i: len(choices[i]))
    attempts = []
    for _ in range(_TRIES):
        placed = _share_out(order, choices, rims, barred_mask)
        attempts.append(placed)
        if len(placed) == len(holes):
            break
        order.sort(key=lambda i: i in placed)
    placed = max(attempts, key=len)

    pieces = []
    for i, (rim, wall) in enumerate(zip(rims, walls)):
        if i in placed:
            tail, tag = placed[i]
            body = moved(_body(tail.heading_deg, 0), tail.centre)
            pieces.append(Foil(joined((rim, moved(_neck(0), tail.neck), body)), wall, body, tag))
        else:
            pieces.append(Foil(rim, wall, (), None))
    return tuple(pieces)


def _free_tails(rim: Polygon, others: list[Polygon], barred_mask: int) -> list[_Tail]:
    """Straight out is best, and then wherever is furthest from the other holes."""
    others_mask, length, width = room.together(others), *TAIL_MM
    centres = [middle(bounds(other)) for other in others]
    points = evenly((*rim, rim[0]), 3)
    ranked = []
    for before, (x, y), after in zip(points[-1:] + points, points, points[1:] + points[:1]):
        outward = math.degrees(math.atan2(before[0] - after[0], after[1] - before[1]))
        dx, dy = polar(width / 2, outward)
        # It may point out, lean, lie along the rim from here on, or lie along it on both sides.
        for turn, reach in ((0, 1), (-45, 1), (45, 1), (-90, 1), (90, 1), (90, 0)):
            heading = round((outward + turn) / 45) * 45
            along = polar(reach * (length - width) / 2, heading)
            centre = room.snapped((x + dx + along[0], y + dy + along[1]))
            tail = _Tail(room.snapped((x, y)), centre, heading % 180)
            if room.stamp(_body(tail.heading_deg, _SLACK_MM), centre) & barred_mask:
                continue
            if not tail.mask(BARE_MM + _SLACK_MM) & others_mask:
                space_mm = min((math.dist(centre, other) for other in centres), default=0)
                ranked.append((abs(math.remainder(heading - outward, 360)) / 3 - space_mm, tail))
    return [tail for _, tail in sorted(ranked)]


def _share_out(
    order: list[int], choices: list[list[_Tail]], rims: list[Polygon], barred_mask: int
) -> dict[int, tuple[_Tail, Box]]:
    """Each hole in turn takes the first of its tails that is still free, and that leaves room for its tag."""
    placed = {}
    tails_mask, tags_mask, fixed_mask = 0, 0, barred_mask | room.together(rims)
    for i in order:
        spots = _tag_spots(rims[i], fixed_mask)
        for tail in choices[i]:
            if tail.mask(BARE_MM + _SLACK_MM) & tails_mask or tail.mask(_SLACK_MM) & tags_mask:
                continue
            taken_mask = tails_mask | tags_mask | tail.mask(0)
            at = next((at for at in spots if not room.stamp(_TAG, at) & taken_mask), None)
            if at:
                placed[i] = tail, room.centred(*TAG_MM, at)
                tails_mask |= tail.mask(0)
                tags_mask |= room.mask(rectangle(placed[i][1]))
                break
    return placed


@lru_cache(32)
def _tag_spots(rim: Polygon, barred_mask: int) -> list[Point]:
    centre = middle(bounds(rim))
    spots = room.beside(_TAG, room.mask(rim), centre if contains(rim, centre) else rim[0], _TAG_HEADINGS)
    return [at for at in spots if not room.stamp(_TAG, at) & barred_mask]


@lru_cache
def _body(heading_deg: int, margin_mm: float) -> Polygon:
    body = rounded(map(mover((0, 0), 1, heading_deg), rectangle(room.centred(*TAIL_MM))))
    return offset(body, margin_mm) if margin_mm else body


@lru_cache
def _neck(margin_mm: float) -> Polygon:
    return circle(Circle(0, 0, TAIL_MM[1] / 2 + margin_mm), 24)
