"""A video file on this machine."""

from pathlib import Path
from typing import Any

from yolo_edge import files
from yolo_edge.errors import YoloEdgeError, blame
from yolo_edge.parallel import usable_cores
from yolo_edge.video.results import Capture
from yolo_edge.video.sources.base import Source
from yolo_edge.video.sources.containers import FAULTS, open_container, video_stream
from yolo_edge.video.sources.decoder import Decoder
from yolo_edge.video.sources.frame_threads import FrameThreads

_MOST_THREADS = 8  # each holds a frame or two


class VideoFile(Source):
    """`fps` is the rate for a file that has no timestamps."""

    recorded = True

    def __init__(self, path: Path, fps: float | None = None) -> None:
        self.label, self.inputs = str(path), (path,)
        self._place, self._given_fps = f"file:{path.absolute()}", fps
        self._decoder: Decoder | None = None

    def open(self) -> None:
        count = min(round(usable_cores() * self.share_of_cores), _MOST_THREADS)
        threads = FrameThreads(count, self._open_container) if count > 1 else None
        self._decoder = Decoder(self._open_container(), self.label, self._given_fps, threads)
        self.fps, self.total = self._decoder.timeline.fps, self._decoder.timeline.total

    def read(self) -> Capture | None:
        assert self._decoder
        with blame(f"cannot read {self.label}", *FAULTS):
            return self._decoder.read()

    def close(self) -> None:
        decoder, self._decoder = self._decoder, None
        if decoder:
            decoder.close()

    def _open_container(self) -> Any:
        try:
            container = open_container(self._place)
        except PermissionError as error:
            raise YoloEdgeError(f"cannot open {self.label}: {error.strerror}") from error
        except FAULTS as error:
            files.refuse_placeholder(self.inputs[0])
            raise YoloEdgeError(
                f"cannot open {self.label}: it is not a video, or it is cut off"
            ) from error
        if video_stream(container) is None:
            container.close()
            raise YoloEdgeError(f"cannot open {self.label}: it holds no video that can be decoded")
        return container
