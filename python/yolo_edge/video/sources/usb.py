"""USB cameras, by index or device path."""

import sys
from pathlib import Path

from yolo_edge.board import Board
from yolo_edge.errors import YoloEdgeError
from yolo_edge.extras import needs
from yolo_edge.ops import Frame
from yolo_edge.terminal import log
from yolo_edge.video.options import StreamOptions
from yolo_edge.video.results import Capture
from yolo_edge.video.sources.base import Absent, Source
from yolo_edge.video.sources.video_capture import opencv_silenced, read_live

with needs("cv2"):
    import cv2

_WIDTH, _HEIGHT = cv2.CAP_PROP_FRAME_WIDTH, cv2.CAP_PROP_FRAME_HEIGHT


class UsbCamera(Source):
    endless = True

    def __init__(self, device: str, options: StreamOptions) -> None:
        self.label = f"camera {device}"
        self._device, self._options = int(device) if device.isdigit() else device, options
        self._video = cv2.VideoCapture()

    def open(self) -> None:
        with opencv_silenced():
            api = cv2.CAP_V4L2 if sys.platform == "linux" else cv2.CAP_ANY
            self._video = cv2.VideoCapture(self._device, api)
        if not self._video.isOpened():
            self._refuse_board_node()
            raise Absent(
                f"cannot open {self.label}: it is absent, in use or not permitted; "
                "`yolo-edge doctor` lists the cameras"
            )
        # In this order: the sizes on offer depend on the format, and the rates on the size.
        if self._options.mjpg:
            self._video.set(cv2.CAP_PROP_FOURCC, int.from_bytes(b"MJPG", "little"))
        if size := self._options.camera_size:
            self._video.set(_WIDTH, size[1])
            self._video.set(_HEIGHT, size[0])
            given = tuple(map(self._video.get, (_WIDTH, _HEIGHT)))
            if given != size[::-1]:
                log.warning("%s gives %dx%d, not %s", self.label, *given, self._options.camera)
        if self._options.fps:
            self._video.set(cv2.CAP_PROP_FPS, self._options.fps)
        self.fps = max(self._video.get(cv2.CAP_PROP_FPS), 0) or None

    def read(self) -> Capture:
        try:
            return Capture(Frame(read_live(self._video, self.label)))
        except YoloEdgeError:
            self._refuse_board_node()
            raise

    def close(self) -> None:
        self._video.release()

    def _refuse_board_node(self) -> None:
        """Names the cause of a failure where the device is part of the board, not a USB camera."""
        board = Board()
        node = f"video{self._device}" if isinstance(self._device, int) else _node_of(self._device)
        if not (name := board.internal_video_nodes.get(node)):
            return
        choices = [f"`{source}` ({what})" for source, what in board.camera_sources.items()]
        raise YoloEdgeError(
            f"{self.label} is {name}, a part of the board's own camera and video hardware, which "
            f"OpenCV cannot read. Use {' or '.join(choices) or 'a USB camera'}"
        )


def _node_of(device: str) -> str:
    return Path(device).resolve().name


create = UsbCamera
