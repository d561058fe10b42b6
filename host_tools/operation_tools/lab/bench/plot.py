"""One row of dots for each way of sensing: how long each touch took to light the nose."""

import random
from io import BytesIO

from matplotlib.figure import Figure

from operation_tools.lab.bench.touches import Sweep
from operation_tools.usb.units import duration

_GREY, _BLUE, _RED, _INK = "#7d8590", "#0b62c4", "#c4261d", "#1f2328"
_TICKS_US = [0.1, 1, 10, 100, 1000, 10_000, 100_000]


def draw(usual: dict[str, Sweep], ours: dict[str, Sweep]) -> bytes:
    figure = Figure(figsize=(10, 5.4), dpi=130)
    figure.subplots_adjust(left=0.24, right=0.88, top=0.85, bottom=0.1)
    axes = figure.add_subplot()
    dice, sweeps = random.Random(0), usual | ours
    margin = axes.get_yaxis_transform()
    for row, sweep in enumerate(sweeps.values()):
        colour = _GREY if row < len(usual) else _BLUE
        heights = [row + dice.uniform(-0.24, 0.24) for _ in sweep.delays_us]
        axes.scatter(sweep.delays_us, heights, s=9, color=colour, alpha=0.45, linewidths=0)
        if sweep.median_us and sweep.worst_us:
            axes.plot([sweep.median_us] * 2, [row - 0.36, row + 0.36], color=_INK, linewidth=1.2)
            axes.text(sweep.worst_us * 1.25, row, duration(sweep.worst_us), va="center", color=_INK)
        missed = f"{sweep.missed / len(sweep.every):.1%}" if sweep.missed else "none"
        weight, ink = ("bold", _RED) if sweep.missed else ("normal", _INK)
        axes.text(1.1, row, missed, transform=margin, ha="right", va="center", color=ink, weight=weight)
    axes.text(1.1, -0.75, "Missed", transform=margin, ha="right", va="center", color=_INK, weight="bold")
    axes.set_xscale("log")
    axes.set_xlim(0.05, 150_000)
    axes.set_xticks(_TICKS_US, [duration(us) for us in _TICKS_US])
    axes.set_yticks(range(len(sweeps)), list(sweeps))
    axes.set_ylim(len(sweeps) - 0.5, -0.5)
    for label in axes.get_yticklabels()[len(usual) :]:
        label.set_color(_BLUE)
    axes.axhspan(len(usual) - 0.5, len(sweeps) - 0.5, color=_BLUE, alpha=0.06, linewidth=0)
    axes.grid(axis="x", color="#d8dee4")
    axes.set_axisbelow(True)
    axes.tick_params(which="both", length=0, pad=8)
    axes.set_frame_on(False)
    figure.text(0.02, 0.945, "From a touch to the nose lighting, on an emulated Pico", size=14, weight="bold")
    legend = "A dot is a touch, the line is the median and the number is the worst. This game is in blue."
    figure.text(0.02, 0.9, legend, color=_INK)
    png = BytesIO()
    figure.savefig(png, format="png", metadata={"Software": None})
    return png.getvalue()
