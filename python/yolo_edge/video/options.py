"""The keywords of `Detector.stream`."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import timedelta

from yolo_edge import checks
from yolo_edge.errors import YoloEdgeError
from yolo_edge.ops import COLOR_SPACES, PIXEL_FORMATS
from yolo_edge.ops.sizes import Size, parse_camera
from yolo_edge.video.orientation import ROTATIONS, Orientation
from yolo_edge.video.results import Event, Result
from yolo_edge.video.retention import parse_keep

Step = Callable[[Result], Result]
SHARED = ("steps", "on_event", "show", "serve", "host", "token", "keep")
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
    steps: Sequence[Step] = ()
    """Functions from a result to a result. They run in frame order, ahead of the outputs."""
    on_event: Callable[[Event], object] | None = None
    """Called, in the thread that iterates, with each `Event`."""
    output: checks.PathLike | None = None
    """An annotated video (.mp4, .mkv, .mov), an image, or a folder of images."""
    jsonl: checks.PathLike | None = None
    """A JSON Lines file; "-" for standard output."""
    labels: checks.PathLike | None = None
    """A folder for YOLO label files."""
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

    @property
    def orientation(self) -> Orientation:
        return Orientation(self.hflip, self.vflip, self.rotation)

    @property
    def prints_json(self) -> bool:
        return str(self.jsonl) == "-"

    @property
    def camera_size(self) -> Size | None:
        return None if self.camera is None else parse_camera(self.camera)
