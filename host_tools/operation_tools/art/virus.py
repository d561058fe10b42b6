"""The virus game's board: the same bear, with a winding path down each limb."""

from collections.abc import Iterable, Sequence

from operation.config.deck import Deck
from operation_tools.locale.words import in_english

from . import bear
from .labels import label
from .model import Channel, Circle, Point, VirusBoard
from .offsets import joined
from .outlines import circle, evenly, rounded, slot
from .pen import INK, WHITE, both_sides, curve, flatten, line, oval, place, solid, tint

STOMACH = Circle(bear.MIDDLE, 121, 13)
_PATH_MM = 12.5
_VIRUS_RADIUS_MM = 3.5

# From the paw to the stomach, then the label, with x measured out from the bear's middle.
_ARM = ((106, 60), (96, 76), (84, 91), (70, 93), (57, 82), (42, 76), (30, 84), (24, 101), (13, 111), (2, 119))
_LEG = ((98, 168), (82, 162), (70, 147), (56, 146), (46, 160), (32, 168), (20, 159), (16, 141), (2, 123))
_LIMBS = {  # left and right as the players see them
    "left arm": (-1, _ARM, (84, 113)),
    "right arm": (1, _ARM, (84, 113)),
    "left leg": (-1, _LEG, (66, 182)),
    "right leg": (1, _LEG, (66, 182)),
}

_KNOB = (line("M 0 0 L 0 -3", 0.5, "#b6f06a"), solid(oval(0, -2.9, 0.55), "#e5ff8f", 0.15))
_VIRUS = (
    *(shape for turn in range(0, 360, 40) for shape in place(_KNOB, turn_deg=turn)),
    solid(oval(0, 0, 2.4), "#8fdc4a", 0.25),
    *both_sides(solid(oval(0.9, -0.5, 0.75), WHITE, 0.15), tint(oval(0.8, -0.4, 0.36), INK)),
    line("M -0.9 0.9 C -0.4 1.5 0.5 1.5 1 0.8", 0.3),
)


def virus_board(deck: Deck) -> VirusBoard:
    names = list(dict.fromkeys(path for path, _ in deck.virus_cards))
    free = dict(_LIMBS)
    own = {name: free.pop(in_english(deck, name).casefold(), None) for name in names}
    channels = tuple(_channel(name, *(own[name] or free.pop(_nearest(name, free)))) for name in names)
    decoration = (*bear.bed("#cdbdf5", "#e2d9fb"), *bear.BEAR, *bear.CARD)
    hole = joined((circle(STOMACH), *(channel.outline for channel in channels)))
    return VirusBoard(decoration, bear.NOSE, channels, STOMACH, _VIRUS, (hole,))


def _nearest(name: str, limbs: Iterable[str]) -> str:
    """The limb that shares a word with the name, so a "right wheel" is on the right; or else the first."""
    return max(limbs, key=lambda limb: len(set(limb.split()) & set(name.casefold().split())))


def _channel(name: str, side: int, bends: Sequence[Point], label_at: Point) -> Channel:
    route = rounded(evenly(flatten(curve(*((bear.MIDDLE + side * x, y) for x, y in bends)), steps=24), 1.5))
    starts = tuple(Circle(*route[i], _VIRUS_RADIUS_MM) for i in (10, 5, 0))
    name_label = label(name, (bear.MIDDLE + side * label_at[0], label_at[1]), 44, 11)
    return Channel(name, slot(route, _PATH_MM), route, starts, name_label)
