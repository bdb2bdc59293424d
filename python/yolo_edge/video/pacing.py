"""What the two loops share: the stages they run, and the cap on their rate."""

import threading
import time
from collections.abc import Callable
from typing import NamedTuple

from yolo_edge.detections import Detections, Timings
from yolo_edge.ops import Frame
from yolo_edge.video.orientation import Orientation
from yolo_edge.video.results import Capture, Result

Stage = Callable[[Frame], tuple[Detections, Timings]]
POLL = 0.1
"""Seconds between looks at whether to stop."""


class Arrival(NamedTuple):
    capture: Capture
    number: int
    wall_time: float
    clock: float

    @classmethod
    def now(cls, capture: Capture, number: int) -> "Arrival":
        return cls(capture, number, time.time(), time.perf_counter())

    def through(self, stage: Stage, orientation: Orientation, dropped: int = 0) -> Result:
        capture = self.capture._replace(frame=orientation.apply(self.capture.frame))
        detections, timings = stage(capture.frame)
        latency = (time.perf_counter() - self.clock) * 1e3
        return Result(
            detections=detections,
            index=self.number,
            captured=self.wall_time,
            timings=timings,
            latency=latency,
            dropped=dropped,
            capture=capture,
            capture_clock=self.clock,
        )


class Pace:
    def __init__(self, max_fps: float | None, stop: threading.Event) -> None:
        self._interval, self._stop, self._due = 1 / max_fps if max_fps else 0, stop, 0.0

    def wait(self) -> None:
        """Returns at most `max_fps` times a second, and never in a burst to catch up."""
        if self._interval:
            now = time.perf_counter()
            start = max(self._due, now)
            self._stop.wait(start - now)
            self._due = start + self._interval
