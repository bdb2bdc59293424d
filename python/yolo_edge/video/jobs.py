"""One item of a source on its way through the pool of networks."""

import queue
import time
from dataclasses import dataclass

from yolo_edge.detections import Detections, Timings
from yolo_edge.video.engine import Stage
from yolo_edge.video.feed import Arrival, End, Feed, Item
from yolo_edge.video.motion_gate import MotionGate
from yolo_edge.video.results import Capture, Event, Result, about
from yolo_edge.video.sources.base import PassedOver


@dataclass
class Look:
    """One run of the network. The frames that the motion gate skips after it share its boxes."""

    detections: Detections | None = None
    """None until the network has finished, which is before any later frame's result is taken."""


class Job:
    """An event or the end of a source is a job too, so that it keeps its place among the frames."""

    _capture: Capture
    _timings: Timings
    _start: float

    def __init__(self, feed: Feed, item: Item, gate: MotionGate[Look] | None) -> None:
        self.feed, self.item = feed, item
        self.ready: float | None = None
        """When it was done, as `time.perf_counter()`."""
        self._look = self._own_look = Look()
        self._gate = gate
        self._turn = gate.next_turn() if gate and isinstance(item, Arrival) else None

    def run(self, idle_stages: queue.SimpleQueue[Stage]) -> None:
        """A fault takes the frame's place, to be handled in the caller's thread."""
        try:
            if isinstance(self.item, Arrival):
                self._prepare(self.item)
                if self._look is self._own_look:
                    self._detect(idle_stages)
        except PassedOver as loss:
            self.item = Event("skipped", about(self.feed.name, loss), time.time(), self.feed.name)
        except BaseException as error:
            self.item = End(error)

    def is_stale(self, asked: float) -> bool:
        """Whether a newer frame's result would be worth its cost to a caller who `asked` then."""
        if not (self.feed.live and isinstance(self.item, Arrival) and self.ready):
            return False
        detection = sum(self._timings) / 1e3
        return asked - self.ready > min(detection, self.feed.interval)

    def result(self, frames_before: int) -> Result:
        """`frames_before` is the number of results that this source has already given."""
        found = self._look.detections
        assert isinstance(self.item, Arrival) and self.ready and found is not None
        return Result(
            detections=found[:] if self._gate else found,
            source=self.feed.name,
            index=self.item.number,
            position=self.item.position,
            captured=time.time() - (time.perf_counter() - self._start),
            timings=self._timings,
            latency=(self.ready - self._start) * 1e3,
            dropped=self.item.number - frames_before if self.feed.live else 0,
            reused=self._look is not self._own_look,
            capture=self._capture,
        )

    def _prepare(self, arrival: Arrival) -> None:
        """Gets the frame ready, and asks the gate if an earlier frame's boxes will do."""
        try:
            capture = arrival.finish()
            self._start = arrival.clock or time.perf_counter()
            turned = self.feed.options.orientation.apply(capture.frame)
            self._capture = capture if turned is capture.frame else capture.with_frame(turned)
            if self._gate and self._turn:
                self._turn.wait()
                began = time.perf_counter()
                self._look = self._gate.choose(turned, arrival.position, self._look)
                self._timings = Timings(1e3 * (time.perf_counter() - began), 0.0, 0.0)
        finally:
            if self._turn:
                self._turn.end()

    def _detect(self, idle_stages: queue.SimpleQueue[Stage]) -> None:
        stage = idle_stages.get()
        try:
            found, self._timings = stage(self._capture.frame, self.feed.options.tracks)
        finally:
            idle_stages.put(stage)
        self._look.detections = found
