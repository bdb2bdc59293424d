"""An annotated H.264 video, which browsers play."""

from fractions import Fraction
from pathlib import Path
from typing import Any

import av

from yolo_edge import files, ops
from yolo_edge.parallel import usable_cores
from yolo_edge.video.results import Result
from yolo_edge.video.sinks.base import Target
from yolo_edge.video.sinks.recording import Recording

_MOST_THREADS = 6  # each holds a frame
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
_MATROSKA = b"\x1a\x45\xdf\xa3"
_FIRST_ATOMS = (b"ftyp", b"moov", b"mdat", b"wide", b"free")  # of MP4 and QuickTime files


class VideoFile(Recording):
    """A file has the size of its first frame; frames of other sizes are letterboxed into it."""

    draws = True
    kind = "a video"
    faults = (OSError, av.FFmpegError)

    def __init__(self, path: Path, target: Target) -> None:
        super().__init__(path, target)
        self._rate = Fraction(target.fps).limit_denominator(1001)
        self._live = target.live
        self._container: Any = None
        self._stream: Any = None
        self._origin, self._tick = 0.0, 0

    def is_own_kind(self, path: Path) -> bool:
        start = files.start_of(path)
        return start.startswith(_MATROSKA) or start[4:8] in _FIRST_ATOMS

    def append(self, path: Path, result: Result) -> None:
        picture = result.detections.draw(result.frame)
        if self._container is None:
            self._begin(path, *result.capture.frame.size)
            self._origin, self._tick = result.position, -_LEAST_GAP
        size = self._stream.codec_context.height, self._stream.codec_context.width
        if picture.shape[:2] != size:
            picture = ops.letterbox(picture, size)[0]
        frame = av.VideoFrame.from_ndarray(picture, format="bgr24")
        elapsed = result.position - self._origin
        self._tick = max(round(elapsed / _TICK), self._tick + _LEAST_GAP)
        frame.pts, frame.time_base = self._tick, _TICK
        self._encode(frame)

    def end_file(self) -> None:
        container, self._container = self._container, None
        if container is not None:
            with container:
                if self._stream is not None:
                    self._encode(None)

    def _begin(self, path: Path, height: int, width: int) -> None:
        live = self._live
        self._container = av.open(f"file:{path}", "w", options=_LIVE if live else _WHOLE)
        settings = {**_ENCODER, **({"tune": "zerolatency"} if live else {})}
        self._stream = self._container.add_stream("libx264", self._rate, options=settings)
        codec = self._stream.codec_context
        codec.height, codec.width = height + height % 2, width + width % 2
        codec.pix_fmt, codec.time_base = "yuv420p", _TICK
        # Threads on whole frames are twice as fast as on slices, but hold a few frames back.
        codec.thread_type = "SLICE" if live else "FRAME"
        codec.thread_count = min(usable_cores() + 1, _MOST_THREADS)

    def _encode(self, frame: Any) -> None:
        """None flushes the encoder. One that has failed is dropped, and so never flushed."""
        stream, self._stream = self._stream, None
        for packet in stream.encode(frame):
            packet.duration = round(1 / self._rate / _TICK)
            stream.container.mux(packet)
        self._stream = None if frame is None else stream
