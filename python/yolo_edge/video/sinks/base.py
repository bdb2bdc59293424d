"""What every output provides."""

import time
from abc import ABC, abstractmethod
from collections.abc import Iterable
from contextlib import ExitStack
from itertools import count
from pathlib import Path

from yolo_edge import files
from yolo_edge.errors import YoloEdgeError
from yolo_edge.video.options import StreamOptions
from yolo_edge.video.results import Event, Result
from yolo_edge.video.sources.base import Source

_LIVE_ROTATION = 3600


class Sink(ABC):
    draws = False
    """Whether it reads the frame's pixels."""
    url: str | None = None
    """Where it can be watched, if it is served."""

    @abstractmethod
    def write(self, result: Result) -> None: ...

    def note(self, event: Event) -> None:  # noqa: B027
        """Records an outage or a recovery, where the output has a place for one."""

    def close(self) -> None:  # noqa: B027
        """Finishes the output."""


class Recording:
    """The files of one output over time.

    From a file or folder, the output appears whole when the stream closes, replacing an older
    one. A live recording is written in place, so that it survives a power cut, and never replaces
    anything: where the name is taken, the file's start time is added to it.
    """

    def __init__(self, path: Path, source: Source, options: StreamOptions) -> None:
        protect(source.inputs, [path])
        self.live = source.live
        self._path = path
        self._period = options.rotate or (_LIVE_ROTATION if source.live else float("inf"))
        self._fps = options.fps or source.fps or 30
        self._start: float | None = None
        self._first = True
        files.check_writable(path)

    def seconds(self, result: Result) -> float:
        """The result's time in the source: from its arrival, its place in a file or its index."""
        if self.live:
            return result.capture_clock
        position = result.capture.position
        return result.index / self._fps if position is None else position

    def is_due(self, result: Result) -> bool:
        """Whether this result starts a new file."""
        if self._start is None:
            self._start = self.seconds(result)
        if self.seconds(result) - self._start < self._period:
            return False
        self._start = self.seconds(result)
        return True

    def begin(self, stack: ExitStack) -> Path:
        """Where to write the next file, which is finished when `stack` closes."""
        replaces, self._first = self._first and not self.live, False
        path = self._path if replaces else self._free_name()
        return path if self.live else stack.enter_context(files.staged(path))

    def _free_name(self) -> Path:
        stamp = f"{self._path.stem}-{time.strftime('%Y%m%d-%H%M%S')}"
        numbered = (self._path.with_stem(f"{stamp}_{number:03}") for number in count(1))
        for path in (self._path, self._path.with_stem(stamp)):
            if not path.exists():
                return path
        return next(path for path in numbered if not path.exists())


def protect(inputs: Iterable[Path], outputs: Iterable[Path]) -> None:
    existing = {path.resolve() for path in outputs if path.exists()}
    for path in inputs if existing else ():
        if path.resolve() in existing:
            raise YoloEdgeError(f"{path} is being read; the output needs another place")
