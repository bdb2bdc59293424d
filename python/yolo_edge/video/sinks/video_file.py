"""An annotated H.264 video, which browsers play."""

from contextlib import ExitStack
from fractions import Fraction
from pathlib import Path
from typing import Any

import av

from yolo_edge import ops
from yolo_edge.errors import blame
from yolo_edge.parallel import usable_cores
from yolo_edge.video.options import StreamOptions
from yolo_edge.video.results import Result
from yolo_edge.video.sinks.base import Recording, Sink
from yolo_edge.video.sources.base import Source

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


class VideoFile(Sink):
    """A file has the size of its first frame; frames of other sizes are letterboxed into it."""

    draws = True

    def __init__(self, path: Path, source: Source, options: StreamOptions) -> None:
        self._path = path
        self._recording = Recording(path, source, options)
        self._rate = Fraction(options.fps or source.fps or 30).limit_denominator(1001)
        self._stack = ExitStack()
        self._stream: Any = None
        self._start, self._tick = 0.0, 0

    def write(self, result: Result) -> None:
        if self._recording.is_due(result):
            self.close()
        picture = result.detections.draw(result.frame)
        with blame(f"cannot write {self._path}", OSError, av.FFmpegError), ExitStack() as on_error:
            on_error.push(self._stack)
            if self._stream is None:
                self._begin(*result.capture.frame.size, self._recording.seconds(result))
            size = self._stream.codec_context.height, self._stream.codec_context.width
            if picture.shape[:2] != size:
                picture = ops.letterbox(picture, size)[0]
            frame = av.VideoFrame.from_ndarray(picture, format="bgr24")
            elapsed = self._recording.seconds(result) - self._start
            self._tick = max(round(elapsed / _TICK), self._tick + _LEAST_GAP)
            frame.pts, frame.time_base = self._tick, _TICK
            self._mux(self._stream.encode(frame))
            on_error.pop_all()

    def close(self) -> None:
        with blame(f"cannot write {self._path}", OSError, av.FFmpegError):
            self._stack.close()

    def _begin(self, height: int, width: int, start: float) -> None:
        av.logging.set_level(av.logging.PANIC)
        path, live = self._recording.begin(self._stack), self._recording.live
        container = av.open(f"file:{path.absolute()}", "w", options=_LIVE if live else _WHOLE)
        self._stack.enter_context(container)
        settings = {**_ENCODER, **({"tune": "zerolatency"} if live else {})}
        self._stream = container.add_stream("libx264", self._rate, options=settings)
        codec = self._stream.codec_context
        codec.height, codec.width = height + height % 2, width + width % 2
        codec.pix_fmt, codec.time_base = "yuv420p", _TICK
        # Threads on whole frames are twice as fast as on slices, but hold a few frames back.
        codec.thread_type = "SLICE" if live else "FRAME"
        codec.thread_count = min(usable_cores() + 1, _MOST_THREADS)
        self._start, self._tick = start, -_LEAST_GAP
        self._stack.push(self._finish)

    def _finish(self, error: object, *details: object) -> None:
        try:
            if error is None:
                self._mux(self._stream.encode(None))
        finally:
            self._stream = None

    def _mux(self, packets: list[Any]) -> None:
        for packet in packets:
            packet.duration = round(1 / self._rate / _TICK)
            self._stream.container.mux(packet)
