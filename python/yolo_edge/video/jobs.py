"""One item of a source on its way through the pool of networks."""

import queue
import time
from collections.abc import Callable

from yolo_edge.detections import Detections, Timings
from yolo_edge.ops import Frame
from yolo_edge.video.feed import Arrival, End, Feed, Item
from yolo_edge.video.results import Capture, Event, Result, about
from yolo_edge.video.sources.base import PassedOver

Stage = Callable[[Frame], tuple[Detections, Timings]]
"""Detects with one network of the pool."""


class Job:
    """An event or the end of a source is a job too, so that it keeps its place among the frames."""

    __slots__ = ("_capture", "_found", "_start", "feed", "item", "ready")
    _capture: Capture
    _found: tuple[Detections, Timings]
    _start: float

    def __init__(self, feed: Feed, item: Item) -> None:
        self.feed, self.item = feed, item
        self.ready: float | None = None
        """When it was done, as `time.perf_counter()`."""

    def run(self, idle_stages: queue.SimpleQueue[Stage]) -> None:
        """A fault takes the frame's place, to be handled in the caller's thread."""
        try:
            if isinstance(self.item, Arrival):
                self._detect(self.item, idle_stages)
        except PassedOver as loss:
            self.item = Event("skipped", about(self.feed.name, loss), time.time(), self.feed.name)
        except BaseException as error:
            self.item = End(error)

    def is_stale(self, asked: float) -> bool:
        """Whether a newer frame's result would be worth its cost to a caller who `asked` then."""
        if not (self.feed.live and isinstance(self.item, Arrival) and self.ready):
            return False
        detection = sum(self._found[1]) / 1e3
        return asked - self.ready > min(detection, self.feed.interval)

    def result(self, frames_before: int) -> Result:
        """`frames_before` is the number of results that this source has already given."""
        assert isinstance(self.item, Arrival) and self.ready
        return Result(
            detections=self._found[0],
            source=self.feed.name,
            index=self.item.number,
            position=self.item.position,
            captured=time.time() - (time.perf_counter() - self._start),
            timings=self._found[1],
            latency=(self.ready - self._start) * 1e3,
            dropped=self.item.number - frames_before if self.feed.live else 0,
            capture=self._capture,
        )

    def _detect(self, arrival: Arrival, idle_stages: queue.SimpleQueue[Stage]) -> None:
        capture = arrival.finish()
        self._start = arrival.clock or time.perf_counter()
        turned = self.feed.options.orientation.apply(capture.frame)
        self._capture = capture if turned is capture.frame else capture.with_frame(turned)
        stage = idle_stages.get()
        try:
            self._found = stage(turned)
        finally:
            idle_stages.put(stage)
