"""What every source of frames provides."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from pathlib import Path

from yolo_edge.errors import YoloEdgeError
from yolo_edge.ops import Frame
from yolo_edge.video.results import Capture

DEFAULT_FPS = 30.0
"""For a source that does not tell its rate."""


class Absent(YoloEdgeError):
    """Nothing answers where the source should be. During an outage, that is no news."""


class PassedOver(YoloEdgeError):
    """A part of the source cannot be read. The next read goes on after it."""


def _read_in_full(path: Path) -> Frame:
    from yolo_edge.images import read_image

    return Frame(read_image(path))


class Source(ABC):
    """Faults are `YoloEdgeError`s, whose text holds no password."""

    label: str
    """For messages, with secrets masked."""
    endless = False
    """Whether it is a camera: frames come regardless of the reader, and an end is an outage."""
    recorded = False
    """Whether its frames were taken earlier, so that a live loop must play them at their rate."""
    defers = False
    """Whether `claim` leaves real work to its function."""
    fps: float | None = None
    total: int | None = None
    """The number of frames, or an estimate."""
    inputs: tuple[Path, ...] = ()
    """The files that are read, which no output may replace."""
    share_of_cores = 1.0
    """How much of the machine its decoder should count on. Set before `open`."""
    read_photo: Callable[[Path], Frame] = staticmethod(_read_in_full)
    """For a source of image files. The loop puts the detector's own reader here."""

    def check(self) -> None:  # noqa: B027
        """Raises what no retry can mend, such as a missing package."""

    def open(self) -> None:  # noqa: B027
        """Connects, where there is something to connect to."""

    @abstractmethod
    def read(self) -> Capture | None:
        """The next frame, or None at the end."""

    def claim(self) -> Callable[[], Capture] | None:
        """As `read`, but leaves what any thread can do, such as decoding, to the function."""
        capture = self.read()
        return None if capture is None else lambda: capture

    def interrupt(self) -> None:  # noqa: B027
        """Called from another thread, to ask a long `read` to give up."""

    def close(self) -> None:  # noqa: B027
        """Releases what `open` took. Harmless when repeated."""
