"""A Raspberry Pi's camera modules, through picamera2."""

from concurrent.futures import TimeoutError as JobTimeoutError
from contextlib import suppress
from typing import Any

from yolo_edge.errors import YoloEdgeError, blame
from yolo_edge.extras import needs
from yolo_edge.ops import Frame
from yolo_edge.video.options import StreamOptions
from yolo_edge.video.results import Capture
from yolo_edge.video.sources.base import Source

with needs("picamera2"):
    from picamera2 import Picamera2

_FAULTS = (RuntimeError, IndexError, OSError, JobTimeoutError)


class PiCamera(Source):
    """Named "picamera", or "picamera:1" for the second. Frames stay in YUV420, the cheapest."""

    live = reconnects = True

    def __init__(self, source: str, options: StreamOptions) -> None:
        self._number, self._options = int(source.partition(":")[2] or 0), options
        self.label, self.fps = f"Pi camera {self._number}", options.fps or 30
        self._camera: Any = None

    def open(self) -> None:
        height, width = self._options.camera_size or (720, 1280)
        with blame(
            f"cannot open {self.label} (`rpicam-hello --list-cameras` lists them)", *_FAULTS
        ):
            self._camera = camera = Picamera2(self._number)
            main = {"format": "YUV420", "size": (width, height)}
            camera.configure(
                camera.create_video_configuration(main, controls={"FrameRate": self.fps})
            )
            camera.start()
            configured = camera.camera_configuration()
        self._width = configured["main"]["size"][0]
        space = str(configured["colour_space"]).lower()
        full = "sycc" in space or "full" in space
        self._color_space = "bt601-full" if full else "bt709" if "rec709" in space else "bt601"

    def read(self) -> Capture:
        try:
            job = self._camera.capture_array("main", wait=False)
            padded = self._camera.wait(job, timeout=self._options.timeout)
        except _FAULTS as error:
            raise YoloEdgeError(f"{self.label} gives no frames ({error!r})") from error
        return Capture(Frame(padded[:, : self._width], "i420", self._color_space))

    def close(self) -> None:
        camera, self._camera = self._camera, None
        if camera is not None:
            with suppress(*_FAULTS):  # a camera that was unplugged cannot be stopped in order
                camera.cancel_all_and_flush()
                camera.close()


create = PiCamera
