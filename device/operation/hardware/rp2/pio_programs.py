"""The PIO programs. They run beside the processor, so nothing that Python does can delay them.

`watch` polls the contacts. Two copies of `sound` share the buzzer's pin: one plays tunes and the other
the buzz. Each stands still while its own flag is up, and `watch` swaps the two flags at a touch.
Together they take 31 of PIO 0's 32 instructions. PIO 1 stays free.
"""

# `asm_pio` supplies the instructions' names, which the linters cannot see.
# ruff: noqa: F821
# mypy: disable-error-code="name-defined,call-overload,untyped-decorator"

from rp2 import PIO, asm_pio

CLOCK_HZ = 50_000_000
LOOKS_PER_US = 5  # while the filter counts, one look takes 10 cycles
COUNTS_PER_S = CLOCK_HZ // 32  # of `sound`
WATCH, TUNE, BUZZ = 0, 1, 2  # state machines
TUNE_FLAG, BUZZ_FLAG = 4 + TUNE, 4 + BUZZ


def watch(contacts: int, has_nose: bool, filtered: bool) -> object:
    """Give it the number of looks that make a touch. It pushes the pins' levels once for each touch."""
    tune_flag, buzz_flag = TUNE_FLAG, BUZZ_FLAG  # a program can see these, but no globals

    @asm_pio(set_init=PIO.OUT_LOW if has_nose else None, in_shiftdir=PIO.SHIFT_LEFT)
    def program() -> None:
        def look() -> None:
            mov(isr, invert(null))
            in_(pins, contacts)
            mov(x, invert(isr))  # x has a bit for each closed contact

        pull()
        label("open")
        mov(y, osr)  # the filter starts again
        label("filter")
        look()
        jmp(not_x, "open")
        jmp(y_dec, "filter")[5 if filtered else 0]

        irq(tune_flag)  # a touch: stop the tune,
        irq(clear, buzz_flag)  # start the buzz,
        set(pins, 1)  # light the nose,
        push(noblock)  # and tell the game. If four wait already, it knows enough.

        mov(y, x)
        wrap_target()  # there is nothing new to tell until a contact changes
        look()
        jmp(x_not_y, "open")

    return program


def sound(passive: bool, off_level: int) -> object:
    """Give it the two halves' levels (bit 0, bit 31), the first half's count, and the second's."""

    @asm_pio(out_init=PIO.OUT_HIGH if off_level else PIO.OUT_LOW)
    def program() -> None:
        pull()
        mov(x, osr)
        pull()
        mov(isr, osr)
        pull()

        wrap_target()
        wait(0, irq, rel(4))
        if passive:
            jmp(pin, "second")  # a tune left the pin high, so the first edge is a falling one
            mov(pins, reverse(x))  # and there is an edge even if the pin cannot be read back
        mov(pins, x)
        mov(y, isr)
        label("first_half")
        jmp(y_dec, "first_half")[31]

        wait(0, irq, rel(4))
        label("second")
        mov(pins, reverse(x))
        mov(y, osr)
        label("second_half")
        jmp(y_dec, "second_half")[31]

    return program


def commands(off_level: int) -> list[int]:
    """Single instructions for `exec`: what `watch` does at a touch, and then how to undo it."""
    tune_flag, buzz_flag = TUNE_FLAG, BUZZ_FLAG

    @asm_pio()  # never loaded: assembling these one by one, from text, would add 25 ms to the start
    def program() -> None:
        irq(tune_flag)
        irq(clear, buzz_flag)
        set(pins, 1)

        irq(buzz_flag)
        mov(pins, invert(null) if off_level else null)
        irq(clear, tune_flag)
        set(pins, 0)

    return list(program[0])
