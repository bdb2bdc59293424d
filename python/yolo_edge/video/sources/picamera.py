"""A Raspberry Pi's camera modules, through picamera2."""

import threading
from concurrent.futures import TimeoutError as JobTimeoutError
from contextlib import suppress
from inspect import signature
from typing import Any

from yolo_edge.errors import YoloEdgeError, blame
from yolo_edge.extras import needs
from yolo_edge.ops import Frame
from yolo_edge.terminal import log
from yolo_edge.video.options import StreamOptions
from yolo_edge.video.results import Capture
from yolo_edge.video.sources.base import Source
from yolo_edge.video.sources.sensor_modes import WHOLE_VIEW, Mode, choose_mode, share_of_view

with needs("picamera2"):
    from picamera2 import Picamera2

_FAULTS = (RuntimeError, IndexError, OSError, JobTimeoutError)
_DEFAULT_SIZE, _DEFAULT_FPS = (720, 1280), 30
_CONTINUOUS_AUTOFOCUS = 2  # libcamera's AfModeEnum.Continuous
_opening = threading.Lock()  # the cameras of a process share one libcamera manager


class PiCamera(Source):
    """Named "picamera", or "picamera:1" for the second. Frames stay in YUV420, the cheapest."""

    endless = True

    def __init__(self, source: str, options: StreamOptions) -> None:
        self._number, self._options = int(source.partition(":")[2] or 0), options
        self.label = f"Pi camera {self._number}"
        self._size = options.camera_size or _DEFAULT_SIZE
        self._camera: Any = None

    def check(self) -> None:
        if "timeout" not in signature(Picamera2.wait).parameters:
            raise YoloEdgeError(
                "this picamera2 is older than 0.3.18, and would wait for ever on a camera that "
                "fails: `sudo apt update && sudo apt full-upgrade`"
            )

    def open(self) -> None:
        complaint = f"cannot open {self.label} (`rpicam-hello --list-cameras` lists them)"
        with _opening, blame(complaint, *_FAULTS):
            self._camera = camera = Picamera2(self._number)
            camera.configure(self._configuration())
            camera.start()
            configured = camera.camera_configuration()
        self._width = configured["main"]["size"][0]
        space = str(configured["colour_space"]).lower()
        full = "sycc" in space or "full" in space
        self._color_space = "bt601-full" if full else "bt709" if "rec709" in space else "bt601"

    def _configuration(self) -> Any:
        height, width = self._size
        sensor, controls = {}, {}
        self.fps = self._options.fps or _DEFAULT_FPS
        if mode := self._sensor_mode():
            sensor = {"output_size": mode["size"], "bit_depth": mode["bit_depth"]}
            self.fps = min(self.fps, mode["fps"])
        # picamera2 raises on a control that this camera does not have.
        if "FrameDurationLimits" in self._camera.camera_controls:
            controls["FrameRate"] = self.fps
        if "AfMode" in self._camera.camera_controls:
            controls["AfMode"] = _CONTINUOUS_AUTOFOCUS
        main = {"format": "YUV420", "size": (width, height)}
        # Without a raw stream, no buffers of the sensor's size are allocated for us.
        return self._camera.create_video_configuration(
            main, raw=None, sensor=sensor, controls=controls
        )

    def _sensor_mode(self) -> Mode | None:
        """None for a USB camera, which picamera2 also opens, but whose modes it cannot describe."""
        modes = [mode for mode in self._camera.sensor_modes if "crop_limits" in mode]
        if not modes:
            return None
        mode = choose_mode(modes, self._size, self._options.fps)
        share = share_of_view(mode, modes, self._size)
        if share < WHOLE_VIEW:
            message = "to reach %g frames/s, %s shows only %.0f%% of its width"
            log.warning(message, self._options.fps, self.label, 100 * share)
        return mode

    def read(self) -> Capture:
        try:
            job = self._camera.capture_array("main", wait=False)
            padded = self._camera.wait(job, timeout=self._options.timeout)
        except _FAULTS as error:
            raise YoloEdgeError(f"{self.label} gives no frames ({error!r})") from error
        return Capture(Frame(padded[:, : self._width], "i420", self._color_space))

    def close(self) -> None:
        camera, self._camera = self._camera, None
        if camera is None:
            return
        # A camera that was unplugged cannot be stopped in order.
        if hasattr(camera, "cancel_all_and_flush"):  # from picamera2 0.3.20
            with suppress(*_FAULTS):
                camera.cancel_all_and_flush()
        with suppress(*_FAULTS):
            camera.close()


create = PiCamera
