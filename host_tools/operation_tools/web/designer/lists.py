"""A list as it is written in a file. Its items can be moved, and each takes its comments with it."""

import re
from dataclasses import dataclass, field

from operation_tools.project.literals.pieces import PIECE, code_of

_INDENT = "    "


@dataclass
class Item:
    code: str
    above: list[str] = field(default_factory=list)  # comments and blank lines
    beside: str = ""  # the comment that ends its line


class WrittenList:
    """`source` runs from the opening bracket to the closing one."""

    def __init__(self, source: str) -> None:
        self.is_tall = "\n" in source
        self._opening = Item("[")
        self.items: list[Item] = []
        self._closing = Item("]")
        end = 1
        for start, stop in _spans(code_of(source)):
            self.items.append(self._after_gap(source[end:start], Item(source[start:stop])))
            end = stop
        self._after_gap(source[end:-1], self._closing)

    def _after_gap(self, gap: str, item: Item) -> Item:
        """Shares out the comments between two items."""
        first, *rest = gap.split("\n")
        (self.items[-1] if self.items else self._opening).beside = "".join(comments_in(first))
        item.above = ["".join(comments_in(line)) for line in rest[:-1]]
        return item

    def remove(self, index: int) -> None:
        """The lines above it stay, since they may be a heading, or a card that was put aside."""
        gone = self.items.pop(index)
        [*self.items, self._closing][index].above[:0] = gone.above

    def __str__(self) -> str:
        if not self.is_tall:
            return f"[{', '.join(item.code for item in self.items)}]"
        lines = [f"[  {self._opening.beside}"]
        for item in self.items:
            lines += [_INDENT + line for line in (*item.above, f"{item.code},  {item.beside}")]
        lines += [*(_INDENT + line for line in self._closing.above), "]"]
        return "\n".join(line.rstrip() for line in lines)


def comments_in(text: str) -> list[str]:
    return [piece[0] for piece in PIECE.finditer(text) if piece["comment"]]


def _spans(code: str) -> list[tuple[int, int]]:
    """Where each item starts and stops."""
    commas, depth = [0], 0
    for place, letter in enumerate(code):
        depth += (letter in "([{") - (letter in ")]}")
        if letter == "," and depth == 1:
            commas.append(place)
    item = re.compile(r"[^\s\\](?:.*[^\s\\])?", re.DOTALL)
    found = (item.search(code, start + 1, stop) for start, stop in zip(commas, [*commas[1:], len(code) - 1]))
    return [match.span() for match in found if match]
