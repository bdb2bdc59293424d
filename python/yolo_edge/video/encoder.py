"""Writes H.264 video, which browsers play."""

from fractions import Fraction
from pathlib import Path
from typing import Any

import av

from yolo_edge import ops
from yolo_edge.extras import needs
from yolo_edge.ops.frames import Pixels
from yolo_edge.parallel import usable_cores

with needs("cv2"):
    import cv2

FAULTS = (OSError, av.FFmpegError)
_MOST_THREADS = 6  # each holds a frame
_LARGE = 1280 * 720  # pixels
_TICK = Fraction(1, 90_000)
_LEAST_GAP = 90  # ticks between frames: a millisecond, which is all that Matroska resolves
# The conversion from BGR uses the BT.601 matrix. Untagged, players take HD video for BT.709.
_ENCODER = {
    "preset": "ultrafast",
    "crf": "23",
    "g": "60",
    "colorspace": "smpte170m",
    "color_range": "tv",
}
# In fragments, a recording that is cut off plays up to its last second.
_LIVE = {
    "movflags": "empty_moov+default_base_moof",
    "frag_duration": "1000000",
    "flush_packets": "1",
}
_WHOLE = {"movflags": "faststart"}


class Encoder:
    """One file. It has the size of its first picture; other sizes are letterboxed into that.

    A `live` file can be played while it grows.
    """

    def __init__(self, path: Path, fps: float, live: bool) -> None:
        self._rate = Fraction(fps).limit_denominator(1001)
        self._live = live
        self._container = av.open(f"file:{path}", "w", options=_LIVE if live else _WHOLE)
        self._stream: Any = None
        self._origin, self._tick = 0.0, -_LEAST_GAP

    def add(self, picture: Pixels, position: float) -> None:
        """A BGR picture, with its time in seconds."""
        if self._stream is None:
            self._begin(*picture.shape[:2])
            self._origin = position
        size = self._stream.codec_context.height, self._stream.codec_context.width
        if picture.shape[:2] != size:
            picture = ops.letterbox(picture, size)[0]
        frame = _video_frame(picture)
        self._tick = max(round((position - self._origin) / _TICK), self._tick + _LEAST_GAP)
        frame.pts, frame.time_base = self._tick, _TICK
        self._encode(frame)

    def close(self) -> None:
        with self._container:
            if self._stream is not None:
                self._encode(None)

    def _begin(self, height: int, width: int) -> None:
        settings = {**_ENCODER, **({"tune": "zerolatency"} if self._live else {})}
        self._stream = self._container.add_stream("libx264", self._rate, options=settings)
        codec = self._stream.codec_context
        codec.height, codec.width = height + height % 2, width + width % 2
        codec.pix_fmt, codec.time_base = "yuv420p", _TICK
        # Threads on whole frames are twice as fast as on slices, but hold a few frames back.
        codec.thread_type = "SLICE" if self._live else "FRAME"
        codec.thread_count = min(usable_cores() + 1, _MOST_THREADS)

    def _encode(self, frame: Any) -> None:
        """None flushes the encoder. One that has failed is dropped, and so never flushed."""
        stream, self._stream = self._stream, None
        for packet in stream.encode(frame):
            packet.duration = round(1 / self._rate / _TICK)
            stream.container.mux(packet)
        self._stream = None if frame is None else stream


def _video_frame(picture: Pixels) -> Any:
    """OpenCV converts three times as fast as FFmpeg, but takes colour from only one pixel in four.

    That would lose the colour of the one-pixel lines that are drawn on small pictures.
    """
    if picture.shape[0] * picture.shape[1] < _LARGE:
        return av.VideoFrame.from_ndarray(picture, format="bgr24")
    planes: Any = cv2.cvtColor(picture, cv2.COLOR_BGR2YUV_I420)
    return av.VideoFrame.from_ndarray(planes, format="yuv420p")
