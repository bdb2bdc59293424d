"""Reading from OpenCV's `VideoCapture`, which reports some faults by raising."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from yolo_edge.errors import YoloEdgeError, blame
from yolo_edge.extras import needs
from yolo_edge.ops.frames import Pixels
from yolo_edge.video.sources.base import Absent

with needs("cv2"):
    import cv2

_BAD_BUFFERS_SKIPPED = 5
_SILENT = 0
_logging: Any = getattr(cv2.utils, "logging", cv2)  # where this release keeps its log level
_lock = threading.Lock()
_levels_before: list[int] = []


@contextmanager
def opencv_silenced() -> Iterator[None]:
    """Turns off OpenCV's own log, and nothing else. The last block to end turns it on again."""
    with _lock:
        _levels_before.append(_logging.getLogLevel())
        _logging.setLogLevel(_SILENT)
    try:
        yield
    finally:
        with _lock:
            _logging.setLogLevel(_levels_before.pop())


def read_next(video: Any, label: str) -> Pixels | None:
    """The next frame of a file or a finite pipeline, or None at its end."""
    with blame(f"cannot read {label}", cv2.error):
        success, pixels = video.read()
    return pixels if success else None


def read_live(video: Any, label: str) -> Pixels:
    """A camera's next frame. Cameras send an empty MJPG buffer now and then, mostly at the start.

    OpenCV raises on those. A few in a row are skipped, and more count as a fault of the camera.
    """
    for _ in range(_BAD_BUFFERS_SKIPPED + 1):
        try:
            success, pixels = video.read()
        except cv2.error:
            continue
        if not success or pixels is None:
            raise Absent(f"{label} gives no frames")
        return pixels  # type: ignore[no-any-return]
    raise YoloEdgeError(f"{label} gives only empty or damaged frames")
