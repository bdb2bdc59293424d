"""Matplotlib figures, without pyplot's global state."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from yolo_edge import files
from yolo_edge.extras import needs

with needs("matplotlib"):
    from matplotlib import rc_context
    from matplotlib.figure import Figure
    from matplotlib.ticker import LogLocator

# Class names are users' text, in which a dollar sign must not start a formula.
_STYLE: Any = {"text.parse_math": False, "axes.spines.top": False, "axes.spines.right": False}


@contextmanager
def chart(path: Path, size: tuple[float, float], rows: int = 1, columns: int = 1) -> Iterator[Any]:
    """Yields the axes, and then saves the figure atomically. `size` is width, height in inches."""
    with rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        figure = Figure(figsize=size, dpi=110, layout="constrained")
        yield figure.subplots(rows, columns)
        with files.staged(path) as stand_in:
            figure.savefig(stand_in)


def plain_log_axes(axes: Any) -> None:
    """Logarithmic on both sides, with ticks that are plain numbers."""
    axes.set(xscale="log", yscale="log")
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_locator(LogLocator(subs=(1, 2, 5)))  # powers of ten alone may leave none
        axis.set_major_formatter("{x:g}")
        axis.set_minor_formatter("")
