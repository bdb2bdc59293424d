"""Video from a file or a URL, through PyAV, whose FFmpeg can time out and prints nothing."""

import time
from collections.abc import Callable, Iterator
from typing import Any

from yolo_edge.errors import YoloEdgeError
from yolo_edge.terminal import log
from yolo_edge.video.results import Capture
from yolo_edge.video.sources.base import PassedOver
from yolo_edge.video.sources.containers import DAMAGED, decode, packets, video_stream
from yolo_edge.video.sources.frame_threads import FrameThreads
from yolo_edge.video.sources.pictures import Presenter
from yolo_edge.video.sources.timeline import Timeline


class Decoder:
    """Reads one open container. It goes on past damage, and tells of it through `PassedOver`.

    Args:
        fps: The rate for a stream that has no timestamps.
        threads: For a local file, to decode several frames at once.
        on_packet: Is told of each packet whether it is video. It may raise, to end a read.
    """

    def __init__(
        self,
        container: Any,
        label: str,
        fps: float | None,
        threads: FrameThreads | None = None,
        on_packet: Callable[[bool], None] = lambda is_video: None,
    ) -> None:
        self._container, self._label, self._on_packet = container, label, on_packet
        self._stream = video_stream(container)
        self.timeline = Timeline(container, self._stream, fps)
        self._threads = None if self.timeline.is_bare else threads
        if self._threads:
            self._threads.start(self._stream)
        self.last_picture = time.monotonic()
        """When the last picture was decoded, or the container opened."""
        self._presenter: Presenter | None = None
        self._has_warned = False
        self._items = self._captures()

    def read(self) -> Capture | None:
        """None at the end. A fault of the connection or the disk is raised as it comes."""
        item = next(self._items, None)
        if isinstance(item, PassedOver):
            raise item
        return item

    def close(self) -> None:
        """Lets go of the codec and its threads now. The garbage collector would take its time."""
        self._container.close()
        self._items, self._stream, self._container = iter(()), None, None

    def _captures(self) -> Iterator[Capture | PassedOver]:
        damaged, timeline = 0, self.timeline
        for picture in self._pictures():
            if picture is DAMAGED:
                damaged += 1
                continue
            capture = self._capture(picture)
            if damaged:
                yield self._damage(damaged)
                damaged = 0
            yield capture
        if self._presenter is None:
            raise YoloEdgeError(f"cannot read {self._label}: no frame of it can be decoded")
        if timeline.is_cut_off:
            yield PassedOver(
                f"{self._label} is cut off: it ends after {timeline.position:.1f} s of "
                f"{timeline.seconds:.1f} s"
            )
        elif damaged:
            yield self._damage(damaged)

    def _pictures(self) -> Iterator[Any]:
        pictures_of = self._threads.decode if self._threads else decode
        for packet in packets(self._container):
            is_video = packet is not DAMAGED and packet.stream.index == self._stream.index
            self._on_packet(is_video)
            if packet is DAMAGED:
                yield DAMAGED
                continue
            self.timeline.note_packet(packet)
            if is_video:
                yield from pictures_of(self._stream, packet)
        yield from self._threads.finish(self._stream) if self._threads else decode(self._stream)

    def _capture(self, picture: Any) -> Capture:
        self.last_picture = time.monotonic()
        position = self.timeline.advance(picture)
        if picture.is_corrupt and self.timeline.seconds and not self._has_warned:
            self._has_warned = True
            log.warning("%s has frames with damaged parts, from %.1f s on", self._label, position)
        if self._presenter is None:
            self._presenter = Presenter(self._stream.sample_aspect_ratio, picture)
        return Capture(self._presenter.frame(picture), position=position)

    def _damage(self, count: int) -> PassedOver:
        amount = "1 damaged packet" if count == 1 else f"{count} damaged packets"
        return PassedOver(f"{self._label} has {amount} near {self.timeline.position:.1f} s")
