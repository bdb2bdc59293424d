"""What a stream yields and reports."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from yolo_edge.detections import Detections, Timings
from yolo_edge.ops import Frame
from yolo_edge.ops.frames import Pixels


class Capture(NamedTuple):
    frame: Frame
    path: Path | None = None
    position: float | None = None
    """Seconds from the start of a video file."""
    borrowed: bool = False
    """Whether the pixels are the caller's own, which a result must copy before it hands them on."""


@dataclass(frozen=True, eq=False)
class Result:
    detections: Detections
    index: int
    """Of the frame among all that the source gave, dropped ones included."""
    captured: float
    """When the frame arrived, as `time.time()`."""
    timings: Timings
    latency: float
    """Milliseconds from the frame's arrival to its detections."""
    dropped: int
    """Frames skipped so far, because a newer one had come."""
    capture: Capture = field(repr=False)
    capture_clock: float = field(repr=False)
    """`captured` as `time.perf_counter()`, which does not jump when a board sets its clock."""

    @property
    def path(self) -> Path | None:
        """The image file, where the source is one or a folder."""
        return self.capture.path

    @cached_property
    def frame(self) -> Pixels:
        """BGR uint8 (H, W, 3), converted from the camera's format when first read."""
        frame = self.capture.frame
        is_shared = self.capture.borrowed and frame.pixel_format == "bgr"
        return frame.to_bgr().copy() if is_shared else frame.to_bgr()

    def to_dict(self) -> dict[str, Any]:
        (height, width), position = self.capture.frame.size, self.capture.position
        return {
            "index": self.index,
            **({"path": str(self.path)} if self.path else {}),
            **({} if position is None else {"position": round(position, 3)}),
            "captured": round(self.captured, 3),
            "height": height,
            "width": width,
            "dropped": self.dropped,
            "detections": self.detections.to_list(),
        }


@dataclass(frozen=True)
class Event:
    kind: str
    """Either "outage" or "recovered"."""
    message: str
    time: float
    """As `time.time()`."""
