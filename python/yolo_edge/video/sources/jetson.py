"""A Jetson's CSI cameras and hardware decoder, as GStreamer pipelines."""

import string
from fractions import Fraction
from urllib.parse import quote

from yolo_edge.video.options import StreamOptions
from yolo_edge.video.redaction import redact
from yolo_edge.video.sources import gstreamer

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


def rtsp(url: str, options: StreamOptions) -> gstreamer.Pipeline:
    microseconds = round(options.timeout * 1e6)
    pipeline = (
        f'rtspsrc location="{quote(url, _SAFE_IN_QUOTES)}" protocols=tcp latency=100 '
        f"tcp-timeout={microseconds} ! application/x-rtp,media=video ! parsebin ! nvv4l2decoder ! "
        f"{_TO_MEMORY}"
    )
    source = gstreamer.Pipeline(pipeline, options, redact(url))
    source.live = source.reconnects = True
    return source
