"""Counts the tracks that enter a polygon, stay in it and leave it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from yolo_edge.extras import needs
from yolo_edge.points import Point, Points
from yolo_edge.video.counting.tally import Change, Sighting, Tally

with needs("cv2"):
    import cv2


class Polygon:
    def __init__(self, corners: Sequence[Point]) -> None:
        self.corners = tuple(corners)
        self._contour = np.array(corners, np.float32)

    def holds(self, point: Point) -> bool:
        return cv2.pointPolygonTest(self._contour, point, False) >= 0

    def distance_outside(self, point: Point) -> float:
        return -cv2.pointPolygonTest(self._contour, point, True)


@dataclass
class _Visit:
    entry: Sighting
    last: Sighting

    @property
    def seconds(self) -> float:
        return self.last.position - self.entry.position


class Zone(Tally):
    """An object leaves once it is clear of the border, or when its track ends.

    So one that jitters on the border enters once, and one that is hidden for a moment stays.
    "dwell" is the seconds of all finished visits together.
    """

    keys = ("entered", "left", "inside", "dwell")

    def __init__(self, name: str, points: Points) -> None:
        super().__init__(name, points)
        self._polygon = Polygon(self.pixels)
        self._visits: dict[int, _Visit] = {}

    def fit(self, height: int, width: int) -> None:
        super().fit(height, width)
        self._polygon = Polygon(self.pixels)

    def seconds_inside(self, track_id: int) -> float | None:
        """None for a track that is outside."""
        visit = self._visits.get(track_id)
        return visit.seconds if visit else None

    def see(self, sighting: Sighting) -> Iterator[Change]:
        visit = self._visits.get(sighting.track_id)
        if self._polygon.holds(sighting.point):
            if visit:
                visit.last = sighting
            else:
                yield self._enter(sighting)
        elif visit and self._polygon.distance_outside(sighting.point) > max(sighting.margins):
            yield from self.forget(sighting.track_id)

    def forget(self, track_id: int) -> Iterator[Change]:
        if visit := self._visits.pop(track_id, None):
            label = visit.entry.label  # even if its class has changed, so that the totals balance
            self._add(label, "left")
            self._add(label, "inside", -1)
            self._add(label, "dwell", visit.seconds)
            yield Change("left", visit.entry, dwell=round(visit.seconds, 3))

    def _enter(self, sighting: Sighting) -> Change:
        self._visits[sighting.track_id] = _Visit(sighting, sighting)
        self._add(sighting.label, "entered")
        self._add(sighting.label, "inside")
        return Change("entered", sighting)
