"""What lines and zones share: the objects that they look at, and their running totals."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Any, NamedTuple

from yolo_edge.points import Point, Points


class Sighting(NamedTuple):
    """A confirmed track in one frame."""

    track_id: int
    label: str
    point: Point
    """Its anchor on the smoothed box, in pixels."""
    detected_point: Point
    """The same on the detector's box, which jitters more but never overshoots."""
    first_point: Point
    margins: tuple[float, float]
    """How many pixels, across and down, that point may stray without the object having moved."""
    position: float


class Change(NamedTuple):
    """A count that a line or a zone has made. It becomes an event."""

    kind: str
    sighting: Sighting
    direction: str | None = None
    dwell: float | None = None


class Tally(ABC):
    """A line or a zone."""

    keys: tuple[str, ...]
    """Of its totals."""

    def __init__(self, name: str, points: Points) -> None:
        self.name, self._points = name, points
        self.pixels = points.given
        self._by_class: dict[str, dict[str, float]] = {}

    def fit(self, height: int, width: int) -> None:
        """To the size of the frame."""
        self.pixels = self._points.in_pixels(height, width)

    @abstractmethod
    def see(self, sighting: Sighting) -> Iterator[Change]: ...

    @abstractmethod
    def forget(self, track_id: int) -> Iterator[Change]:
        """The track has ended."""

    def totals(self) -> dict[str, Any]:
        """A new dict with each of `keys`, and the same for each class under "classes"."""
        by_class = {label: dict(totals) for label, totals in self._by_class.items()}
        overall = {key: sum(totals[key] for totals in by_class.values()) for key in self.keys}
        return {**overall, "classes": by_class}

    def _add(self, label: str, key: str, amount: float = 1) -> None:
        totals = self._by_class.setdefault(label, dict.fromkeys(self.keys, 0))
        totals[key] = round(totals[key] + amount, 3)
