"""The last seconds of a source's frames, within a fixed amount of memory."""

import math
from collections import deque
from typing import NamedTuple

from yolo_edge import limits, ops
from yolo_edge.extras import needs
from yolo_edge.ops import Frame
from yolo_edge.video.orientation import Orientation
from yolo_edge.video.results import Capture

with needs("cv2"):
    import cv2

_MOST_BYTES = 192 * limits.MEGABYTE
_SLACK_SECONDS = 1.0  # for the time that detection and encoding take
_YUV_BYTES = 1.5  # for each pixel


class Moment(NamedTuple):
    number: int
    position: float
    frame: Frame
    orientation: Orientation
    """Still to be applied."""


class History:
    """Frames are shrunk where `seconds` of them would not fit. Its user does any locking."""

    def __init__(self, seconds: float, fps: float) -> None:
        self._bytes_for_each = _MOST_BYTES / ((seconds + _SLACK_SECONDS) * fps)
        self._moments: deque[Moment] = deque()
        self._bytes = self._count = 0

    @property
    def oldest(self) -> Moment | None:
        return self._moments[0] if self._moments else None

    @property
    def is_overfull(self) -> bool:
        return self._bytes > _MOST_BYTES and len(self._moments) > 1

    def compact(self, capture: Capture) -> Frame:
        """The frame in a form to keep, which later drawing does not reach."""
        frame = capture.frame
        if _bytes_of(frame) <= self._bytes_for_each:
            return capture.snapshot().frame
        scale = min(math.sqrt(self._bytes_for_each / (_YUV_BYTES * math.prod(frame.size))), 1)
        height, width = (max(2 * int(side * scale / 2), 2) for side in frame.size)
        picture = ops.letterbox(frame, (height, width))[0]
        return Frame(cv2.cvtColor(picture, cv2.COLOR_BGR2YUV_I420), "i420")  # type: ignore[arg-type]

    def add(self, position: float, frame: Frame, orientation: Orientation) -> None:
        self._moments.append(Moment(self._count, position, frame, orientation))
        self._bytes += _bytes_of(frame)
        self._count += 1

    def drop_oldest(self) -> None:
        self._bytes -= _bytes_of(self._moments.popleft().frame)

    def clear(self) -> None:
        self._moments.clear()
        self._bytes = 0

    def first_from(self, number: int) -> Moment | None:
        """The frame with this number or, if that one is gone, the oldest."""
        place = max(number - self._moments[0].number, 0) if self._moments else 0
        return self._moments[place] if place < len(self._moments) else None


def _bytes_of(frame: Frame) -> int:
    return sum(plane.size for plane in frame.planes)
