"""What a stream yields and reports."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from yolo_edge.detections import Detections, Timings
from yolo_edge.ops import Frame
from yolo_edge.ops.frames import Pixels


class Capture:
    """One frame as its source gave it. The copies of a result share it, and so share any drawing.

    `position` is in seconds, where the source knows it. A `borrowed` frame is the caller's own,
    and is copied before anyone may draw on it.
    """

    __slots__ = ("_borrowed", "frame", "path", "position")

    def __init__(
        self,
        frame: Frame,
        path: Path | None = None,
        position: float | None = None,
        borrowed: bool = False,
    ) -> None:
        self.frame, self.path, self.position, self._borrowed = frame, path, position, borrowed

    def pixels(self) -> Pixels:
        """BGR pixels to draw on. From the first call on, they are the frame."""
        if self.frame.pixel_format != "bgr":
            self.frame = Frame(self.frame.to_bgr())
        elif self._borrowed:
            self.frame = self.frame.copy()
        self._borrowed = False
        return self.frame.planes[0]

    def with_frame(self, frame: Frame, borrowed: bool = False) -> "Capture":
        return Capture(frame, self.path, self.position, borrowed)

    def snapshot(self) -> "Capture":
        """A capture that later drawing does not reach. Only BGR pixels are ever drawn on."""
        can_change = self._borrowed or self.frame.pixel_format == "bgr"
        return self.with_frame(self.frame.copy() if can_change else self.frame)


@dataclass(frozen=True, eq=False, init=False)
class Result:
    """`dataclasses.replace` changes any field, and also takes `frame`, as a BGR array."""

    detections: Detections
    source: str | None
    """The source's name, where the stream was given a dict."""
    index: int
    """Of the frame among all that the source gave, dropped ones included."""
    position: float
    """Seconds from the start of the source. It never goes back, even when the clock is set."""
    captured: float
    """When the frame arrived, as `time.time()`."""
    timings: Timings
    latency: float
    """Milliseconds from the frame's arrival to its detections."""
    dropped: int
    """Frames skipped so far, because a newer one had come."""
    capture: Capture = field(repr=False)

    # As a field, `frame` would be converted to BGR by every `replace`, whether it is used or not.
    def __init__(
        self,
        *,
        detections: Detections,
        source: str | None,
        index: int,
        position: float,
        captured: float,
        timings: Timings,
        latency: float,
        dropped: int,
        capture: Capture,
        frame: Pixels | None = None,
    ) -> None:
        vars(self).update(
            detections=detections,
            source=source,
            index=index,
            position=position,
            captured=captured,
            timings=timings,
            latency=latency,
            dropped=dropped,
            capture=capture if frame is None else capture.with_frame(Frame(frame), borrowed=True),
        )

    @property
    def path(self) -> Path | None:
        """The image file, where the source is one or a folder."""
        return self.capture.path

    @property
    def frame(self) -> Pixels:
        """BGR uint8 (H, W, 3), converted from the camera's format when first read."""
        return self.capture.pixels()

    def to_dict(self) -> dict[str, Any]:
        height, width = self.capture.frame.size
        place = {"path": str(self.path)} if self.path else {"position": round(self.position, 3)}
        return {
            **_source_key(self.source),
            "index": self.index,
            **place,
            "captured": round(self.captured, 3),
            "height": height,
            "width": width,
            "dropped": self.dropped,
            "detections": self.detections.to_list(),
        }


@dataclass(frozen=True)
class Event:
    """Something that happened to a source or to its outputs.

    | kind | meaning |
    |---|---|
    | outage | The source is down, or is still down for a new reason |
    | recovered | It gives frames again |
    | skipped | Something that cannot be read was passed over |
    | failed | One of several sources has ended with an error |
    | output_failed, output_recovered | A live source's output cannot be written, or can again |
    """

    kind: str
    message: str
    time: float
    """As `time.time()`."""
    source: str | None = None
    """The source's name, where the stream was given a dict."""

    def to_dict(self) -> dict[str, Any]:
        record = {"event": self.kind, "message": self.message, "time": round(self.time, 3)}
        return {**_source_key(self.source), **record}


def about(name: str | None, message: object) -> str:
    """The message, led by the name of its source if that has one."""
    return str(message) if name is None else f"{name}: {message}"


def _source_key(name: str | None) -> dict[str, str]:
    return {} if name is None else {"source": name}
