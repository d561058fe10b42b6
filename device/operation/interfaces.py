"""Read interfaces.pyi for these types. MicroPython has no `typing`, so here they are only names."""

Any = Callable = Iterator = Sequence = object
Block = Card = Event = Line = ModeMaker = Notify = PinUses = object
Bus = Folder = Hardware = Scanner = Screen = Words = object
