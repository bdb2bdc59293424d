"""What the loop needs from a detector."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple, Protocol

from yolo_edge.detections import Detections, Timings
from yolo_edge.ops import Frame

Stage = Callable[[Frame, bool], tuple[Detections, Timings]]
"""Detects with one network of the pool. With True, it adds the weak boxes that tracking uses."""


class Settings(Protocol):
    @property
    def confidence(self) -> float:
        """The least score to report."""


class Engine(NamedTuple):
    stages: Callable[[float], Sequence[Stage]]
    """The pool, where that many frames may be worked on side by side."""
    watched: Callable[[Frame], tuple[Frame, float]]
    """The part of a frame that the network sees, and its network pixels for each frame pixel."""
    settings: Callable[[], Settings]
    """The user may change them while the loop runs, and each change makes a new object."""
    read_photo: Callable[[Path], Frame]
    """Reads an image file as a single call would."""
