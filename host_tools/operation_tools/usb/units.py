"""Times as people read them."""

MS = 1000  # µs


def duration(us: float | None) -> str:
    if us is None:
        return "never"
    if us >= 1000 * MS:
        return f"{us / (1000 * MS):.3g} s"
    return f"{us / MS:.3g} ms" if us >= 999.5 else f"{us:.3g} µs" if us >= 1 else f"{us:.2g} µs"
