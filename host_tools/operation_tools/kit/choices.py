"""What a person can choose about their kit."""

from dataclasses import dataclass

PAPERS = {"a4": (210, 297), "a3": (297, 420), "letter": (215.9, 279.4)}  # upright, in millimetres
LEAST_PERCENT, MOST_PERCENT = 100, 700
# In the order that they are printed. `Book` has a method for each.
PAGE_NAMES = (
    "cover",
    "parts-list",
    "wiring",
    "schematic",
    "steps",
    "grid",
    "patient",
    "colouring",
    "underside",
    "foil",
    "floor",
    "walls",
    "parts",
    "panel",
    "cards",
    "money",
    "virus",
    "rules",
)
# Enlarged, each of these takes many pages, and few people want it.
ONLY_BY_NAME_IF_ENLARGED = ("colouring", "virus")


@dataclass(frozen=True)
class Choices:
    """The paper, the size of the patient, and the names of the pages. No names means the usual pages."""

    paper: tuple[float, float] = PAPERS["a4"]
    scale: float = 1
    pages: tuple[str, ...] = ()

    def wants(self, name: str) -> bool:
        if self.pages:
            return name in self.pages
        return self.scale == 1 or name not in ONLY_BY_NAME_IF_ENLARGED
