"""The keywords of `Detector.stream`."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Any

from yolo_edge import checks
from yolo_edge.errors import YoloEdgeError
from yolo_edge.ops import COLOR_SPACES, PIXEL_FORMATS
from yolo_edge.ops.sizes import Size, parse_camera
from yolo_edge.video.addresses import parse_address
from yolo_edge.video.counting.shapes import ANCHORS, Shapes, parse_lines, parse_zones
from yolo_edge.video.orientation import ROTATIONS, Orientation
from yolo_edge.video.results import Event, Result
from yolo_edge.video.retention import parse_keep

Step = Callable[[Result], Result]
SHARED = ("steps", "on_event", "show", "serve", "host", "token", "keep", "webhook", "mqtt")
"""The options of the stream as a whole. Each of the others may differ by source."""


@dataclass(frozen=True)
class StreamOptions:
    camera: str | None = None
    """The size to ask a camera for, as "WIDTHxHEIGHT"."""
    fps: float | None = None
    """The frame rate to ask a camera for; or that of a source which does not tell its own."""
    mjpg: bool = False
    """Ask a USB camera for MJPG, which most need for full rate at 720p and above."""
    hflip: bool = False
    """Mirror each frame left to right. Boxes and all outputs refer to the changed frame."""
    vflip: bool = False
    rotation: int = 0
    """Degrees to turn each frame clockwise, after any flips: 0, 90, 180 or 270."""
    pixel_format: str = "bgr"
    """Of the arrays that an iterable gives, as is `color_space`."""
    color_space: str = "bt601"
    live: bool | None = None
    """Whether to skip to the newest frame. By default cameras and network streams do.

    A file or a folder is then played at its own speed.
    """
    max_fps: float | None = None
    timeout: float = 5.0
    """Seconds without a frame that count as an outage."""
    reconnect: float | None = None
    """Seconds to keep trying after an outage; by default, for ever.

    When it is given, a camera that is down at the start is an outage too, and not an error.
    """
    motion_gate: bool = False
    """Skip the network while the picture has not changed since the network last saw it."""
    track: bool | None = None
    """Give each object a `track_id`. Lines, zones and alerts imply it."""
    max_lost: float = 2.5
    """For how many seconds a hidden object keeps its id, and its place in a zone."""
    lines: Shapes | None = None
    """By name, the two ends of each line to count across, in pixels or fractions of the frame."""
    zones: Shapes | None = None
    """By name, the corners of each polygon to count in."""
    ignore: Shapes | Sequence[Any] | None = None
    """Polygons in which boxes are dropped."""
    anchor: str = "bottom"
    """The point of a box that lines and zones look at: "bottom", which is its foot, or "center"."""
    steps: Sequence[Step] = ()
    """Functions from a result to a result. They run in frame order, after the counting."""
    on_event: Callable[[Event], object] | None = None
    """Called, in the thread that iterates, with each `Event`."""
    output: checks.PathLike | None = None
    """An annotated video (.mp4, .mkv, .mov), an image, or a folder of images."""
    jsonl: checks.PathLike | None = None
    """A JSON Lines file; "-" for standard output."""
    labels: checks.PathLike | None = None
    """A folder for YOLO label files."""
    csv: checks.PathLike | None = None
    """A table of what the lines and zones counted, with rows for each `interval` seconds."""
    interval: float = 60.0
    alerts: checks.PathLike | None = None
    """A folder for a clip and a snapshot of each object that appears."""
    alert_zones: Sequence[str] | None = None
    """The zones in which an object alerts. By default all, or without zones the whole frame."""
    pre_roll: float = 3.0
    """Seconds of a clip ahead of its alert."""
    post_roll: float = 3.0
    """Seconds of a clip after its objects were last seen."""
    cooldown: float = 30.0
    """The least seconds from one alert to the next."""
    webhook: str | None = field(default=None, repr=False)
    """A URL that each event is posted to, as JSON."""
    mqtt: str | None = field(default=None, repr=False)
    """A broker that each event is published on: mqtt://USER:PASSWORD@HOST:PORT/TOPIC."""
    show: bool = False
    serve: int | None = None
    """The port of the live page, on `host`; 0 picks a free one."""
    host: str = "127.0.0.1"
    token: str | None = field(default=None, repr=False)
    """What the page asks for. By default YOLO_EDGE_TOKEN, or off loopback a random one."""
    rotate: float | None = None
    """Seconds after which video and JSON Lines go on in a new file. An hour for live sources."""
    keep: str | timedelta | None = None
    """A size such as "2GB" or an age such as "7d". Recordings beyond it are deleted."""

    def __post_init__(self) -> None:
        checks.one_of("pixel_format", self.pixel_format, PIXEL_FORMATS)
        checks.one_of("color_space", self.color_space, COLOR_SPACES)
        checks.one_of("hflip", self.hflip, (False, True))
        checks.one_of("vflip", self.vflip, (False, True))
        checks.one_of("rotation", self.rotation, ROTATIONS)
        checks.number("timeout", self.timeout, 0.05, 3600)
        for name, most in (("fps", 1000), ("max_fps", math.inf), ("rotate", math.inf)):
            if getattr(self, name) not in (None, most):
                checks.number(name, getattr(self, name), 0.001, most)
        if self.reconnect not in (None, math.inf):
            checks.number("reconnect", self.reconnect)
        if self.serve is not None:
            checks.integer("serve", self.serve, 0, 65535)
        if self.on_event is not None and not callable(self.on_event):
            raise YoloEdgeError(f"on_event must be a function, not {self.on_event!r:.80}")
        if not isinstance(self.steps, Sequence) or not all(map(callable, self.steps)):
            raise YoloEdgeError(f"steps must be a list of functions, not {self.steps!r:.80}")
        if self.token is not None and not (isinstance(self.token, str) and self.token):
            raise YoloEdgeError("token must be text, and not empty")
        if self.keep is not None:
            parse_keep(self.keep)
        if self.camera is not None:
            parse_camera(self.camera)
        for name in ("webhook", "mqtt"):
            if getattr(self, name) is not None:
                parse_address(name, getattr(self, name))
        checks.one_of("motion_gate", self.motion_gate, (False, True))
        self._check_counting()
        self._check_alerts()

    def _check_counting(self) -> None:
        checks.one_of("track", self.track, (False, True, None))
        checks.number("max_lost", self.max_lost, 0, 3600)
        checks.one_of("anchor", self.anchor, ANCHORS)
        checks.number("interval", self.interval, 0.1)
        lines, zones = parse_lines(self.lines), parse_zones("zones", self.zones)
        parse_zones("ignore", self.ignore)
        for name in lines.keys() & zones.keys():
            raise YoloEdgeError(f"zones and lines both have one called {name!r}")
        if self.track is False and self.tracks:
            raise YoloEdgeError("track is off, but lines, zones and alerts need it")
        if self.csv is not None and not (lines or zones):
            raise YoloEdgeError("csv needs lines or zones to count")

    def _check_alerts(self) -> None:
        checks.number("pre_roll", self.pre_roll, 0, 60)
        checks.number("post_roll", self.post_roll, 0, 600)
        checks.number("cooldown", self.cooldown)
        if self.alert_zones is None:
            return
        if not isinstance(self.alert_zones, list | tuple):
            raise YoloEdgeError(
                f"alert_zones must be a list of names, not {self.alert_zones!r:.80}"
            )
        for name in self.alert_zones:
            if name not in list(self.zones or ()):
                raise YoloEdgeError(f"alert_zones names {name!r:.80}, which is not among the zones")

    @property
    def tracks(self) -> bool:
        return bool(self.track or self.lines or self.zones or self.alerts is not None)

    @property
    def orientation(self) -> Orientation:
        return Orientation(self.hflip, self.vflip, self.rotation)

    @property
    def prints_json(self) -> bool:
        return str(self.jsonl) == "-"

    @property
    def camera_size(self) -> Size | None:
        return None if self.camera is None else parse_camera(self.camera)
