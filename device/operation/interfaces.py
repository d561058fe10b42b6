"""Read interfaces.pyi for these types. MicroPython has no `typing`, so here they are only names."""

Any = Callable = Iterator = Sequence = object
Block = Bus = Card = Event = Folder = Hardware = Line = ModeMaker = Notify = Scanner = Screen = Words = object
