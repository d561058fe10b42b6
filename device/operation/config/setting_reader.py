"""Reads the settings of a board or deck file, and notes every fault."""

from operation.config.fault import CANNOT_BE, Fault, Kind, shown

LONGEST_RANGE = 100  # more than any chip has pins, and few enough for a board's memory

UNKNOWN = Kind("{setting} is not a setting", "remove it, or use one of {known}")
NOT_A_CHOICE = Kind(CANNOT_BE, "write one of {choices}")
NOT_IN_RANGE = Kind(CANNOT_BE, "write a whole number from {lowest} to {highest}, with digits only")
NOT_DIGITS = Kind(CANNOT_BE, "write {meant}, with digits only")


def whole_number(value: object) -> int | None:
    """15, 15.0 and "15" are all 15. True is not 1 here: nobody means a pin or a fee by it."""
    if isinstance(value, bool):
        return None
    if isinstance(value, int):
        return value
    if isinstance(value, float) and -1e9 < value < 1e9 and value == int(value):
        return int(value)
    if isinstance(value, str):
        digits = value.strip()
        if 0 < len(digits) < 10 and not digits.strip("0123456789"):
            return int(digits)
    return None


def _meant_number(value: object) -> int | None:
    """1000, for "1.000", "1,000", "1 000" or "$1000.00". None if there is no telling."""
    text = value.strip(" $€£¥") if isinstance(value, str) else ""
    if text[-3:] in (".00", ",00"):
        text = text[:-3]
    for mark in ".,'’":
        text = text.replace(mark, " ")
    groups = text.split(" ")
    return whole_number("".join(groups)) if all(len(group) == 3 for group in groups[1:]) else None


def listed(value: object) -> list[object]:
    """The items of a list, a tuple or a range. None has no items, and anything else is one."""
    if isinstance(value, range):
        value = value[:LONGEST_RANGE]
    if isinstance(value, (list, tuple, range)):
        return list(value)
    return [] if value is None else [value]


def _squashed(text: str) -> str:
    return "".join(letter for letter in text.lower() if letter not in " -_")


class Reader:
    """Each method returns a usable value even after a fault, so that one pass finds all the faults."""

    def __init__(self, values: dict[str, object], known: tuple[str, ...]) -> None:
        self.values = values
        self.faults: list[Fault] = []
        for name in values:
            if name not in known:
                self.fault(UNKNOWN, name, known=", ".join(known))

    def fault(self, kind: Kind, name: str, item: int | None = None, field: str = "", **more: object) -> None:
        self.faults.append(Fault(kind, name, item, field, **more))

    def number(self, name: str, default: int, lowest: int, highest: int) -> int:
        value = self.values.get(name, default)
        if isinstance(value, str) and value.endswith(".000") and (_meant_number(value) or 0) > highest:
            value = value[:-4]  # as thousands it would be far too much, so it is a plain decimal
        return self.in_range(value, lowest, highest, name)

    def in_range(
        self, value: object, lowest: int, highest: int, name: str, item: int | None = None, field: str = ""
    ) -> int:
        number, meant = whole_number(value), _meant_number(value)
        if number is not None and lowest <= number <= highest:
            return number
        kind = NOT_DIGITS if meant is not None and lowest <= meant <= highest else NOT_IN_RANGE
        self.fault(kind, name, item, field, value=value, meant=meant, lowest=lowest, highest=highest)
        return lowest

    def choice(self, name: str, choices: tuple[str, ...], optional: bool = False) -> str:
        """One of `choices`, however it is capitalised. The default is the first, or "" if optional."""
        default = "" if optional else choices[0]
        value = self.values.get(name, default)
        text = _squashed(str(value))
        if name not in self.values or (optional and text == "none"):
            return default
        for choice in choices:
            if _squashed(choice) == text:
                return choice
        allowed = ", ".join(map(shown, choices)) + (", None" if optional else "")
        self.fault(NOT_A_CHOICE, name, value=value, choices=allowed)
        return default
