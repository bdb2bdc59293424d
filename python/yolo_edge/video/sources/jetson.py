"""A Jetson's CSI cameras and hardware decoder, as GStreamer pipelines."""

import string
from fractions import Fraction
from urllib.parse import quote

from yolo_edge.errors import YoloEdgeError
from yolo_edge.terminal import log
from yolo_edge.urls import Url
from yolo_edge.video.options import StreamOptions
from yolo_edge.video.results import Capture
from yolo_edge.video.sources import gstreamer
from yolo_edge.video.sources.base import Source

# The converter in hardware knows the stream's colour matrix; OpenCV would not pass it on.
_TO_MEMORY = "nvvidconv ! video/x-raw,format=BGRx"
_SAFE_IN_QUOTES = "".join(set(string.punctuation) - set("\"'\\!"))


def create(source: str, options: StreamOptions) -> gstreamer.Pipeline:
    """`source` is "csi", or "csi:1" for the second sensor."""
    sensor = int(source.partition(":")[2] or 0)
    height, width = options.camera_size or (720, 1280)
    rate = Fraction(options.fps or 30).limit_denominator(1001)
    caps = f"width={width},height={height},framerate={rate.numerator}/{rate.denominator}"
    pipeline = (
        f"nvarguscamerasrc sensor-id={sensor} ! video/x-raw(memory:NVMM),format=NV12,{caps} ! "
        f"{_TO_MEMORY}"
    )
    return gstreamer.Pipeline(pipeline, options, f"CSI camera {sensor}")


def has_hardware_decoder() -> bool:
    return gstreamer.is_available() and all(
        map(gstreamer.has_element, ("nvv4l2decoder", "nvvidconv"))
    )


class HardwareRtsp(gstreamer.Pipeline):
    """RTSP through the hardware decoder, or through `software` for a stream that it cannot take."""

    def __init__(self, url: Url, options: StreamOptions, software: Source) -> None:
        microseconds = round(options.timeout * 1e6)
        location = quote(url.escaped, _SAFE_IN_QUOTES)
        pipeline = (
            f'rtspsrc location="{location}" protocols=tcp latency=100 '
            f"tcp-timeout={microseconds} ! application/x-rtp,media=video ! parsebin ! "
            f"nvv4l2decoder ! {_TO_MEMORY}"
        )
        super().__init__(pipeline, options, url.shown)
        self.endless, self.recorded = True, False
        self._software = software
        self._uses_software = False
        self._hardware_has_frames = False

    def check(self) -> None:
        """Whatever the pipeline lacks, the software decoder stands in."""

    def interrupt(self) -> None:
        self._software.interrupt()

    def open(self) -> None:
        """The hardware is tried again each time, as it may be the camera that was at fault."""
        self._uses_software = self._hardware_has_frames = False
        try:
            super().check()
            return super().open()
        except YoloEdgeError:
            pass
        return self._open_software()

    def read(self) -> Capture | None:
        if not self._uses_software:
            try:
                capture = super().read()
            except YoloEdgeError:
                if self._hardware_has_frames:
                    raise
                capture = None
            if capture or self._hardware_has_frames:
                self._hardware_has_frames = True
                return capture
            self._open_software()
        return self._software.read()

    def close(self) -> None:
        super().close()
        self._software.close()

    def _open_software(self) -> None:
        """Where the camera is at fault, this fails too, and with the better message."""
        super().close()
        self._software.open()
        self._uses_software, self.fps = True, self._software.fps
        log.warning("the hardware decoder cannot play %s: decoding it on the CPU", self.label)
