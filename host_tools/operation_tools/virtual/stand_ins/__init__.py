"""Stand-ins for MicroPython's modules, for a maker's code on a virtual board."""

from types import ModuleType, SimpleNamespace
from typing import Any

from operation import taken_pins
from operation_tools.virtual.stand_ins.bench import UNKNOWN_NAME_FIX, Bench, Part
from operation_tools.virtual.stand_ins.buses import I2S, UART
from operation_tools.virtual.stand_ins.clock import Clock
from operation_tools.virtual.stand_ins.pins import ADC, PWM, NeoPixel, Pin

# What only makes code faster on a board changes nothing here.
MICROPYTHON = dict.fromkeys(("const", "native", "viper"), lambda same: same)
_GC = dict.fromkeys(("collect", "enable", "disable", "threshold"), lambda *amount: None)
_GC_FIGURES = dict.fromkeys(("mem_free", "mem_alloc"), lambda: 100_000)


def modules(bench: Bench, clock: Clock) -> dict[str, Any]:
    made = {
        "machine": _module("machine", bench, Pin, PWM, ADC, UART, I2S),
        "neopixel": _module("neopixel", bench, NeoPixel),
        "time": clock.module(),
        "micropython": SimpleNamespace(**MICROPYTHON),
        "gc": SimpleNamespace(**_GC, **_GC_FIGURES),
    }
    if bench.virtual.board.is_rp2():
        made["rp2"] = _module("rp2", bench, StateMachine)
        vars(made["rp2"]).update(PIO=_PIO, asm_pio=lambda **options: lambda program: program)
    return made


def _module(name: str, bench: Bench, *kinds: type[Part]) -> ModuleType:
    def missing(wanted: str) -> None:
        if wanted.startswith("__"):
            raise AttributeError(wanted)
        raise ImportError(
            f"a virtual board has no {name}.{wanted}, only {', '.join(own)}. {UNKNOWN_NAME_FIX}"
        )

    own = {kind.__name__: type(kind.__name__, (kind,), {"_bench": bench}) for kind in kinds}
    made = ModuleType(name)
    vars(made).update(own, __getattr__=missing)
    return made


class StateMachine(Part):
    """No PIO program runs here. This only says, as the board would, when one is the game's."""

    def __init__(self, number: int, *arguments: object, **options: object) -> None:
        taken_pins.check_state_machine(self._bench.virtual.board, number)
        raise ImportError("a virtual board runs no PIO programs. Try this on a real board")


class _PIO:
    """What a program's decorator names."""

    IN_LOW, IN_HIGH, OUT_LOW, OUT_HIGH = range(4)
    SHIFT_LEFT, SHIFT_RIGHT = range(2)
    JOIN_NONE, JOIN_TX, JOIN_RX = range(3)
