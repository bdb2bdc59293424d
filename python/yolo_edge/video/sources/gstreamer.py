"""GStreamer pipelines, through an OpenCV that was built with GStreamer."""

import ctypes
import re
import threading
from contextlib import ExitStack
from functools import cache

from yolo_edge.errors import YoloEdgeError
from yolo_edge.extras import needs
from yolo_edge.ops import Frame
from yolo_edge.terminal import reserve_stdout
from yolo_edge.video.options import StreamOptions
from yolo_edge.video.results import Capture
from yolo_edge.video.sources.base import Absent, Source
from yolo_edge.video.sources.video_capture import opencv_silenced, read_live, read_next

with needs("cv2"):
    import cv2

_FORMATS = {
    "BGR": "bgr",
    "BGRx": "bgrx",
    "BGRA": "bgrx",
    "RGBx": "rgbx",
    "RGBA": "rgbx",
    "GRAY8": "grey",
    "NV12": "nv12",
    "I420": "i420",
    "YUY2": "yuyv",
}
_COLORIMETRY = {"bt601": "bt601", "bt709": "bt709", "jpeg": "bt601-full", "1:4:0:0": "bt601-full"}
_TO_BGR = "videoconvert ! video/x-raw,format=BGR"
_ELEMENT = re.compile(r"(?:^|\s!)\s*([\w-]+)(?=\s|$)")
_QUOTED = re.compile(r"\"[^\"]*\"|'[^']*'")
_FINITE = re.compile(r"\b(multi)?filesrc\b|num-buffers\s*=|uri\s*=\s*.?file:")
_STANDARD_DEFINITION_ROWS = 576


def is_available() -> bool:
    return bool(re.search(r"GStreamer:\s+YES", cv2.getBuildInformation()))


@cache
def has_element(name: str) -> bool:
    """Asks the library that OpenCV has loaded, so it needs `is_available`."""
    library = ctypes.CDLL("libgstreamer-1.0.so.0")
    library.gst_init(None, None)
    library.gst_element_factory_find.restype = ctypes.c_void_p
    return bool(library.gst_element_factory_find(name.encode()))


class Pipeline(Source):
    """Frames come as the last caps say, where the kernels know that format; otherwise as BGR."""

    def __init__(self, pipeline: str, options: StreamOptions, label: str | None = None) -> None:
        # Any property may hold a secret, so only the elements are named.
        self.label = label or f"the pipeline `{' ! '.join(_elements(pipeline))}`"
        self.endless = not _FINITE.search(pipeline)
        self.recorded = not self.endless
        self._while_open = ExitStack()
        self._timeout = round(options.timeout * 1000)
        self._video = cv2.VideoCapture()
        if options.prints_json:  # NVIDIA's camera and decoder plugins print their own messages
            reserve_stdout()
        head, _, sink = pipeline.rpartition("!")
        if not sink.strip().startswith("appsink"):
            drop = str(self.endless).lower()
            head, sink = pipeline, f"appsink sync=false max-buffers=1 drop={drop}"
        caps = dict(re.findall(r"(\w+)\s*=\s*(?:\(string\))?\s*([\w:]+)", head.rpartition("!")[2]))
        self._format = _FORMATS.get(caps.get("format", ""))
        self._colorimetry = caps.get("colorimetry")
        if self._format and self._colorimetry and self._format in ("nv12", "i420", "yuyv"):
            self._format = self._format if self._colorimetry in _COLORIMETRY else None
        self.pipeline = " ! ".join(
            [head.strip(), *([] if self._format else [_TO_BGR]), sink.strip()]
        )

    def check(self) -> None:
        if not is_available():
            raise YoloEdgeError(
                f"cannot open {self.label}: this OpenCV was built without GStreamer. Uninstall "
                "pip's opencv-python, and use the system's from a venv with --system-site-packages"
            )
        for element in _elements(self.pipeline):
            if not has_element(element):
                raise YoloEdgeError(
                    f"cannot start {self.label}: GStreamer has no element {element}"
                )

    def open(self) -> None:
        # OpenCV's warnings quote the pipeline, and so any password in it.
        self._while_open.enter_context(opencv_silenced())
        timeouts = [cv2.CAP_PROP_OPEN_TIMEOUT_MSEC, 2 * self._timeout]
        timeouts += [cv2.CAP_PROP_READ_TIMEOUT_MSEC, self._timeout]
        has_timeouts = tuple(map(int, cv2.__version__.split(".")[:2])) >= (4, 8)
        # Older releases wait for ever on a pipeline that never gives a frame.
        arguments = (self.pipeline, cv2.CAP_GSTREAMER, timeouts if has_timeouts else [])
        opened: list[cv2.VideoCapture] = []

        def open_video() -> None:
            with opencv_silenced():  # this thread may outlast the source
                opened.append(cv2.VideoCapture(*arguments))

        opener = threading.Thread(target=open_video, daemon=True)
        opener.start()
        opener.join(3 * self._timeout / 1000)
        self._video = opened[0] if opened else cv2.VideoCapture()
        if not self._video.isOpened():
            raise Absent(f"cannot start {self.label}; try it with gst-launch-1.0")
        self.fps = max(self._video.get(cv2.CAP_PROP_FPS), 0) or None

    def read(self) -> Capture | None:
        read = read_live if self.endless else read_next
        pixels = read(self._video, self.label)
        if pixels is None:
            return None
        frame = Frame(pixels, self._format or "bgr")
        implied = "bt601" if frame.height <= _STANDARD_DEFINITION_ROWS else "bt709"
        frame.color_space = _COLORIMETRY.get(self._colorimetry or "", implied)
        return Capture(frame)

    def close(self) -> None:
        self._video.release()
        self._while_open.close()


def _elements(pipeline: str) -> list[str]:
    return _ELEMENT.findall(_QUOTED.sub("", pipeline))


create = Pipeline
