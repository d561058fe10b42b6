"""Fits a whole name on a label, and finds the label a place beside its hole."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from . import room
from .model import RIM_MM, Label, Point, Polygon, Site
from .outlines import rectangle
from .text import estimated_ems, wrap

_SIZES_MM = (3.5, 3.1, 2.7, 2.4, 2.1, 1.8, 1.5)
_WIDTHS_MM = (32, 37, 24)
_PADDING_MM = 1.4
_CLEAR_MM = RIM_MM - 0.6  # round a label: the foil folded over a hole's edge may cover only its border
_HEADINGS = (90, 270, 0, 180, 60, 120, 240, 300, 30, 150, 210, 330)  # beneath the hole is best


@lru_cache(1024)
def _typeset(name: str, size_mm: float, widest_mm: float) -> Label:
    name, room_ems = " ".join(name.split()), (widest_mm - 2 * _PADDING_MM) / size_mm
    lines = wrap(name, room_ems, estimated_ems)
    longest_word = max(map(estimated_ems, name.split(" ")))
    # Narrow it while that adds no line, so that the lines are about as long as each other.
    while (room_ems := room_ems - 0.5) >= max(1, longest_word):
        if len(narrower := wrap(name, room_ems, estimated_ems)) != len(lines):
            break
        lines = narrower
    width = max(1.0, *map(estimated_ems, lines)) * size_mm + 2 * _PADDING_MM
    return Label(0, 0, tuple(lines), size_mm, round(width, 2), round(len(lines) * size_mm * 1.1 + 1.2, 2))


def _cost(text: Label, name: str) -> float:
    """Whole words are best, in large type, on a few lines that are not wide."""
    return (" ".join(text.lines) != name) - text.size + 0.3 * len(text.lines) + 0.35 * (text.width > 32)


def label(name: str, at: Point, widest_mm: float = 32, tallest_mm: float = 10) -> Label:
    choices = (_typeset(name, size, widest_mm) for size in _SIZES_MM)
    best = min(choices, key=lambda choice: (max(choice.height, tallest_mm), _cost(choice, name)))
    return replace(best, x=at[0], y=at[1])


def plate(text: Label, margin_mm: float = 0) -> Polygon:
    return rectangle(room.centred(text.width + 2 * margin_mm, text.height + 2 * margin_mm, (text.x, text.y)))


def labelled(sites: Sequence[Site], barred_mask: int, in_rows: bool) -> tuple[Site, ...]:
    """The sites, with each label clear of the holes and other labels. One with no room stays as it is."""
    barred_mask |= room.off_the_sheet(0) | room.together(site.cavity for site in sites)
    # In rows, a label that is anywhere but beneath its hole would be taken for a neighbour's.
    headings = _HEADINGS[:1] if in_rows else _HEADINGS
    attempts = []
    for largest_mm in _SIZES_MM:  # if some find no room, all are made smaller
        taken_mask, placed = barred_mask, {}
        for site in sites:
            if found := next(_free_places(site, largest_mm, headings, taken_mask), None):
                placed[site] = found
                taken_mask |= room.mask(plate(found))
        attempts.append(placed)
        if len(placed) == len(sites):
            break
    placed = max(attempts, key=len)
    return tuple(replace(site, label=placed.get(site, site.label)) for site in sites)


def _free_places(
    site: Site, largest_mm: float, headings: tuple[int, ...], taken_mask: int
) -> Iterator[Label]:
    sizes = [size for size in _SIZES_MM if size <= largest_mm]
    choices = dict.fromkeys(_typeset(site.name, size, width) for size in sizes for width in _WIDTHS_MM)
    for choice in sorted(choices, key=lambda choice: _cost(choice, site.name)):
        outline = plate(choice, _CLEAR_MM)
        for x, y in room.beside(outline, room.mask(site.cavity), site.centre, headings):
            if not room.stamp(outline, (x, y)) & taken_mask:
                yield replace(choice, x=x, y=y)
