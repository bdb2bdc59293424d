"""Where each track has been in about the last second, for drawing."""

from collections.abc import Iterable

from yolo_edge.points import Point
from yolo_edge.video.counting.tally import Sighting

_POINTS, _SECONDS_APART = 12, 0.09


class Trails:
    def __init__(self) -> None:
        self._trails: dict[int, tuple[Point, ...]] = {}
        self._due: dict[int, float] = {}

    def extend(self, sightings: Iterable[Sighting]) -> dict[int, tuple[Point, ...]]:
        """The trails of these tracks by their ids, each ending where its object is now."""
        current = {}
        for sighting in sightings:
            track_id = sighting.track_id
            current[track_id] = (*self._trails.get(track_id, ()), sighting.point)
            if sighting.position >= self._due.get(track_id, 0):
                self._trails[track_id] = current[track_id][-_POINTS:]
                self._due[track_id] = sighting.position + _SECONDS_APART
        return current

    def forget(self, track_id: int) -> None:
        self._trails.pop(track_id, None)
        self._due.pop(track_id, None)
