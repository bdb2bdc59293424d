"""Any iterable of frames or image paths."""

import os
from collections.abc import Callable, Iterable, Sized
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from yolo_edge import checks
from yolo_edge.errors import YoloEdgeError
from yolo_edge.pictures import as_frame
from yolo_edge.video.options import StreamOptions
from yolo_edge.video.results import Capture
from yolo_edge.video.sources.base import Source

_END = object()


class FrameSequence(Source):
    """What a list holds stays put. Any other iterable may fill the same buffer or file again."""

    label = "frames"

    def __init__(self, frames: Iterable[Any], options: StreamOptions) -> None:
        if isinstance(frames, np.ndarray) and frames.ndim < 4 and options.pixel_format == "bgr":
            raise YoloEdgeError("this source is one frame; call the detector on it, or pass a list")
        self._frames, self._options = iter(frames), options
        self.total = len(frames) if isinstance(frames, Sized) else None
        self._is_list = isinstance(frames, list | tuple)
        if self._is_list:
            self.inputs = tuple(Path(x) for x in frames if isinstance(x, str | os.PathLike))
            self.defers = bool(self.inputs)

    def read(self) -> Capture | None:
        finish = self.claim()
        return None if finish is None else finish()

    def claim(self) -> Callable[[], Capture] | None:
        item: Any = next(self._frames, _END)
        if item is _END:
            return None
        if isinstance(item, str | os.PathLike):
            path = checks.path("the image", item)
            if self.defers:
                return lambda: Capture(self.read_photo(path), path)
            return partial(Capture, self.read_photo(path), path)
        item = as_frame(item, self._options.pixel_format, self._options.color_space)
        return partial(Capture, item if self._is_list else item.copy(), borrowed=self._is_list)
