"""Counts the tracks that cross a line."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from yolo_edge.points import Point, Points
from yolo_edge.video.counting.tally import Change, Sighting, Tally

# Where a track begins and where it ends, as at the frame's edge, this share of its margin will do.
_LAST_MARGIN = 0.5
# An object is clear of a line after two frames beyond its margin, or one beyond so many margins.
_AT_ONCE = 2


@dataclass
class _Passage:
    """One track beside one line. Distances are positive on the line's "in" side."""

    point: Point
    distance: float
    last: Sighting
    side: int = 0
    """Where it was last clear of the line, as 1 or -1; 0 if it has never been."""
    clear_side: int = 0
    """The same, for the last frame alone."""
    went_through: bool = False
    """Whether it last changed sides between the line's ends, and not around one of them."""


class Line(Tally):
    """A crossing counts once the object is clear of the line, so jitter on the line counts once.

    "in" is to the right of someone who walks from the first point to the second on the picture.
    """

    keys = ("in", "out")

    def __init__(self, name: str, points: Points) -> None:
        super().__init__(name, points)
        self._passages: dict[int, _Passage] = {}

    def see(self, sighting: Sighting) -> Iterator[Change]:
        passage = self._passages.get(sighting.track_id) or self._begin(sighting)
        distance = self._distance(sighting.point)
        if (distance > 0) != (passage.distance > 0):
            share = passage.distance / (passage.distance - distance)
            passage.went_through = self._is_between_ends(passage.point, sighting.point, share)
        passage.point, passage.distance, passage.last = sighting.point, distance, sighting
        detected = self._distance(sighting.detected_point)
        clearance = min(abs(distance), _sign(distance) * detected) / self._margin(sighting)
        was_clear = passage.clear_side == _sign(distance)
        passage.clear_side = _sign(distance) if clearance > 1 else 0
        if clearance > (1 if was_clear else _AT_ONCE):
            yield from self._settle(passage)

    def forget(self, track_id: int) -> Iterator[Change]:
        passage = self._passages.pop(track_id, None)
        if passage and abs(passage.distance) > _LAST_MARGIN * self._margin(passage.last):
            yield from self._settle(passage)

    def _begin(self, sighting: Sighting) -> _Passage:
        """From the track's first box, so that a crossing ahead of its confirmation counts."""
        distance = self._distance(sighting.first_point)
        passage = _Passage(sighting.first_point, distance, sighting)
        if abs(distance) > _LAST_MARGIN * self._margin(sighting):
            passage.side = _sign(distance)
        self._passages[sighting.track_id] = passage
        return passage

    def _settle(self, passage: _Passage) -> Iterator[Change]:
        before, passage.side = passage.side, _sign(passage.distance)
        if passage.side == -before and passage.went_through:
            direction = "in" if passage.side > 0 else "out"
            self._add(passage.last.label, direction)
            yield Change("crossed", passage.last, direction)

    def _margin(self, sighting: Sighting) -> float:
        """At right angles to the line."""
        (x1, y1), (x2, y2) = self.pixels
        across, down = sighting.margins
        return math.hypot(across * (y2 - y1), down * (x2 - x1)) / math.hypot(x2 - x1, y2 - y1)

    def _distance(self, point: Point) -> float:
        (x1, y1), (x2, y2) = self.pixels
        across = (x2 - x1) * (point[1] - y1) - (y2 - y1) * (point[0] - x1)
        return across / math.hypot(x2 - x1, y2 - y1)

    def _is_between_ends(self, start: Point, end: Point, share: float) -> bool:
        """Of the place that is `share` of the way from `start` to `end`."""
        (x1, y1), (x2, y2) = self.pixels
        x = start[0] + share * (end[0] - start[0])
        y = start[1] + share * (end[1] - start[1])
        along = (x - x1) * (x2 - x1) + (y - y1) * (y2 - y1)
        return 0 <= along <= (x2 - x1) ** 2 + (y2 - y1) ** 2


def _sign(distance: float) -> int:
    return 1 if distance > 0 else -1
