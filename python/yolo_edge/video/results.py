"""What a stream yields and reports."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple

from yolo_edge.detections import Detections, Timings
from yolo_edge.ops import Frame
from yolo_edge.ops.frames import Pixels
from yolo_edge.points import Point

Counts = dict[str, dict[str, Any]]
_NOTHING: Mapping[Any, Any] = MappingProxyType({})


class Capture:
    """One frame as its source gave it. The copies of a result share it, and so share any drawing.

    `position` is in seconds, where the source knows it. A `borrowed` frame is the caller's own,
    and is copied before anyone may draw on it.
    """

    __slots__ = ("_borrowed", "frame", "path", "position", "was_opened")

    def __init__(
        self,
        frame: Frame,
        path: Path | None = None,
        position: float | None = None,
        borrowed: bool = False,
    ) -> None:
        self.frame, self.path, self.position, self._borrowed = frame, path, position, borrowed
        self.was_opened = False
        """Whether anyone has had the pixels, and so may have drawn on them."""

    def pixels(self) -> Pixels:
        """BGR pixels to draw on. From the first call on, they are the frame."""
        if self.frame.pixel_format != "bgr":
            self.frame = Frame(self.frame.to_bgr())
        elif self._borrowed:
            self.frame = self.frame.copy()
        self._borrowed, self.was_opened = False, True
        return self.frame.planes[0]

    def with_frame(self, frame: Frame, borrowed: bool = False) -> "Capture":
        return Capture(frame, self.path, self.position, borrowed)

    def snapshot(self) -> "Capture":
        """A capture that later drawing does not reach. Only BGR pixels are ever drawn on."""
        can_change = self._borrowed or self.frame.pixel_format == "bgr"
        return self.with_frame(self.frame.copy() if can_change else self.frame)


class Overlay(NamedTuple):
    """What is drawn besides the boxes, in the frame's pixels."""

    lines: Mapping[str, Sequence[Point]] = _NOTHING
    zones: Mapping[str, Sequence[Point]] = _NOTHING
    ignored: Sequence[Sequence[Point]] = ()
    trails: Mapping[int, Sequence[Point]] = _NOTHING


_NO_OVERLAY = Overlay()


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
    reused: bool
    """True where the motion gate skipped the network, and the boxes are an earlier frame's."""
    counts: Counts
    """The running totals of each line and zone, by its name."""
    events: Sequence["Event"]
    """What happened in this frame. A step may add its own."""
    overlay: Overlay = field(repr=False)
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
        reused: bool = False,
        counts: Counts | None = None,
        events: Sequence["Event"] = (),
        overlay: Overlay = _NO_OVERLAY,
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
            reused=reused,
            counts=counts or {},
            events=events,
            overlay=overlay,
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

    def draw(self) -> Pixels:
        """A copy of the frame as the video shows it: with boxes, trails, lines and zones."""
        from yolo_edge.video.overlay import draw_result

        frame = self.capture.frame
        canvas = frame.to_bgr().copy() if frame.pixel_format == "bgr" else frame.to_bgr()
        draw_result(canvas, self)
        return canvas

    def _repr_jpeg_(self) -> bytes:
        """A notebook shows the annotated frame."""
        from yolo_edge.images import encode_image

        return encode_image(self.draw(), ".jpg")

    def frozen(self, with_pixels: bool = True) -> "Result":
        """A copy for another thread, which later changes to this one do not reach."""
        return replace(
            self,
            detections=self.detections[:],
            counts=deepcopy(self.counts) if self.counts else {},
            capture=self.capture.snapshot() if with_pixels else self.capture,
        )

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
            **({"reused": True} if self.reused else {}),
            "detections": self.detections.to_list(),
            **({"counts": self.counts} if self.counts else {}),
        }


@dataclass(frozen=True)
class Event:
    """Something that happened in a source's picture, to the source, or to its outputs.

    | kind | meaning |
    |---|---|
    | crossed | An object crossed a line |
    | entered, left | An object entered a zone, or left it |
    | alert, alert_saved | An alert began; its clip and its snapshot are on the disk |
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
    name: str | None = None
    """Of the line or the zone; or "webhook" or "mqtt", in an event about that output."""
    track_id: int | None = None
    label: str | None = None
    """The object's class."""
    direction: str | None = None
    """Of a crossing: "in" or "out"."""
    dwell: float | None = None
    """The seconds that an object which left had stayed."""
    position: float | None = None
    """Seconds from the start of the source."""
    clip: Path | None = None
    snapshot: Path | None = None

    def to_dict(self) -> dict[str, Any]:
        """Without the fields that this kind of event does not have."""
        record = {"event": self.kind, "message": self.message, "time": round(self.time, 3)}
        for key in _EVENT_DETAILS:
            if (value := getattr(self, key)) is not None:
                record[key] = str(value) if isinstance(value, Path) else value
        return {**_source_key(self.source), **record}


_EVENT_DETAILS = [
    field.name for field in fields(Event) if field.default is None and field.name != "source"
]


def about(name: str | None, message: object) -> str:
    """The message, led by the name of its source if that has one."""
    return str(message) if name is None else f"{name}: {message}"


def summary(totals: Mapping[str, Any]) -> str:
    """The totals of one line or zone, in a few words."""
    keys = [key for key in ("in", "out", "inside", "entered") if key in totals]
    return ", ".join(f"{totals[key]} {key}" for key in keys)


def _source_key(name: str | None) -> dict[str, str]:
    return {} if name is None else {"source": name}
