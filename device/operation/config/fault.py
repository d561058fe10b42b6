"""A fault is a record: its kind, place and values. Code goes by those. Words are made last, to show it."""

CANNOT_BE = "{subject} cannot be {value}"


class Kind:
    """A kind of fault, and its words for a file. Each check's kinds are at the top of its own module."""

    def __init__(self, cause: str, fix: str) -> None:
        self.cause, self.fix = cause, fix


class Fault:
    """Among its values, `value` is what was refused, and `other` is a second setting that is involved."""

    def __init__(
        self, kind: Kind, setting: str = "", item: int | None = None, field: str = "", **values: object
    ) -> None:
        self.kind = kind
        self.setting, self.item, self.field = setting, item, field  # such as "OPERATIONS", 0, "verb"
        self.values = values

    def words(self) -> tuple[str, str]:
        """The cause and the fix, with each {slot} filled in."""
        slots = dict(self.values, setting=self.setting, value=shown(self.values.get("value")))
        slots["subject"] = "the " + self.field if self.field else self.setting
        return self.kind.cause.format(**slots), self.kind.fix.format(**slots)


def shown(value: object) -> str:
    """A value as a message quotes it."""
    text = '"%s"' % value if isinstance(value, str) and "\n" not in value else repr(value)
    return text if len(text) <= 40 else text[:37] + "..."
