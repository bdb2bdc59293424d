"""`Tracker`: gives each object an id that it keeps from frame to frame."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from yolo_edge import _native, checks, limits
from yolo_edge.detections import Detections
from yolo_edge.errors import YoloEdgeError

LEAST_USEFUL_SCORE = 0.1
"""Boxes down to this score help to continue tracks."""


class Tracks(NamedTuple):
    """All that one frame did to the tracks."""

    detections: Detections
    smoothed: NDArray[np.float32]
    """(N, 4): each box as the motion filter estimates it, with less jitter than the detector's."""
    first: NDArray[np.float32]
    """(N, 4): the box that each track began with, before it was confirmed."""
    ended: list[int]
    """The ids that will not be seen again."""


class Tracker:
    """Follows the objects of one camera. Ids count up from 1, and none is used twice.

    Args:
        confidence: The least score that can start a track. Weaker boxes only continue tracks.
        max_lost: For how many seconds a hidden object keeps its id.
    """

    def __init__(self, *, confidence: float = 0.25, max_lost: float = 2.5) -> None:
        self.confidence = checks.number("confidence", confidence, 0, 1)
        self._core = _native.Tracker(checks.number("max_lost", max_lost, 0, 3600))

    @property
    def track_count(self) -> int:
        """The tracks in memory, including hidden and unconfirmed ones."""
        return self._core.size()

    def update(self, detections: Detections, seconds: float) -> Detections:
        """The boxes that belong to confirmed tracks, with `track_id` and the track's steady class.

        Call it for every frame, also for one without boxes. `seconds` is the frame's time, on any
        clock. The boxes, their order and their further columns are otherwise unchanged.
        """
        return self.follow(detections, seconds).detections

    def follow(self, detections: Detections, seconds: float) -> Tracks:
        """As `update`, with what counting needs besides."""
        if not isinstance(detections, Detections):
            raise YoloEdgeError(f"a Tracker takes Detections, not {type(detections).__name__}")
        limits.check("the frame", len(detections), limits.BOXES_PER_IMAGE, "boxes")
        now = checks.number("seconds", seconds, -1e30)
        (rows, track_id, class_id), (smoothed, first), ended = self._core.update(
            detections.xyxy, detections.confidence, detections.class_id, now, self.confidence
        )
        tracked = detections.take(rows, class_id=class_id, track_id=track_id)
        return Tracks(tracked, smoothed, first, ended)

    def reset(self) -> list[int]:
        """Ends every track, as after a cut to another scene, and returns their ids."""
        return self._core.end_all()
