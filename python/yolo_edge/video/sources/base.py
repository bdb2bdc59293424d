"""What every source of frames provides."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from pathlib import Path

from yolo_edge.video.results import Capture


class Source(ABC):
    """Faults are `YoloEdgeError`s, whose text holds no password."""

    label: str
    """For messages, with secrets masked."""
    live = False
    """Whether frames keep coming regardless of the reader."""
    reconnects = False
    """Whether `close` and `open` may bring it back after a fault."""
    defers = False
    """Whether `claim` leaves real work to its function."""
    fps: float | None = None
    total: int | None = None
    """The number of frames, or an estimate."""
    inputs: tuple[Path, ...] = ()
    """The files that are read, which no output may replace."""

    def open(self) -> None:  # noqa: B027
        """Connects, where there is something to connect to."""

    @abstractmethod
    def read(self) -> Capture | None:
        """The next frame, or None at the end."""

    def claim(self) -> Callable[[], Capture] | None:
        """As `read`, but leaves what any thread can do, such as decoding, to the function."""
        capture = self.read()
        return None if capture is None else lambda: capture

    def close(self) -> None:  # noqa: B027
        """Releases what `open` took. Harmless when repeated."""
