"""What every output provides, and what it is told about its source."""

import errno
import os
import time
from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from pathlib import Path

from yolo_edge import checks, files
from yolo_edge.errors import YoloEdgeError
from yolo_edge.video.options import StreamOptions
from yolo_edge.video.results import Event, Result
from yolo_edge.video.retention import Retention

STAMP = r"\d{8}-\d{6}"
"""What `stamp` gives, as a pattern."""
RUN_NAME = STAMP + "-[0-9a-f]{6}"
"""What a `Target`'s `run_name` is, as a pattern."""


class Conflict(YoloEdgeError):
    """Writing would harm a file that is there. No retry can mend that."""


def is_folder(output: object) -> bool:
    """Whether `output` means a folder of images."""
    path = checks.path("output", output)
    return path.is_dir() or not path.suffix or str(output).endswith("/")


def stamp() -> str:
    return time.strftime("%Y%m%d-%H%M%S")


@dataclass(frozen=True)
class Target:
    """The source that an output is for."""

    name: str | None
    options: StreamOptions
    fps: float
    total: int | None
    inputs: tuple[Path, ...]
    reads_images: bool
    """Whether each of `inputs` is one frame."""
    live: bool
    """Whether its frames cannot be had again, so that outputs are written as they come."""
    retention: Retention | None
    run_name: str = field(default_factory=lambda: f"{stamp()}-{os.urandom(3).hex()}")
    """Differs between two streams, even if they start in the same second."""

    def check_writable(self, path: Path) -> None:
        """A full disk does not keep a live source from starting: its output is retried."""
        try:
            files.check_writable(path)
        except YoloEdgeError as error:
            is_full = getattr(error.__cause__, "errno", None) in (errno.ENOSPC, errno.EDQUOT)
            if not (is_full and self.live):
                raise


class Sink(ABC):
    """After `write` has raised a `YoloEdgeError`, it may be called again."""

    draws = False
    """Whether it reads the frame's pixels."""
    file: Path | None = None
    """The file that it may replace, if any."""

    @abstractmethod
    def write(self, result: Result) -> None: ...

    def note(self, event: Event) -> None:  # noqa: B027
        """Records an event, where the output has a place for one."""

    def close(self, is_complete: bool) -> None:  # noqa: B027
        """Finishes the output. It `is_complete` if it holds every frame of its source."""
