"""Decoding several frames of a file at once, without losing its last ones."""

import math
from collections import deque
from collections.abc import Callable, Iterator
from typing import Any

from yolo_edge.video.sources.containers import DAMAGED, decode, packets, video_stream


class FrameThreads:
    """If a packet that is in the threads at the end of a file is damaged, PyAV drops them all.

    The end is then decoded again on one thread, from the container that `reopen` gives.
    """

    def __init__(self, count: int, reopen: Callable[[], Any]) -> None:
        self._count, self._reopen = count, reopen
        self._in_threads: deque[int | None] = deque(maxlen=count - 1)  # by decoding time
        self._owed = 0  # packets that have given neither a picture nor an error
        self._latest_packet = self._latest_picture = -math.inf

    def start(self, stream: Any) -> None:
        stream.codec_context.thread_type = "AUTO"
        stream.codec_context.thread_count = self._count

    def decode(self, stream: Any, packet: Any) -> list[Any]:
        self._in_threads.append(packet.dts)
        if not packet.is_discard:
            self._owed += 1
            self._latest_packet = max(self._latest_packet, packet.pts or 0)
        return self._counted(decode(stream, packet))

    def finish(self, stream: Any) -> Iterator[Any]:
        last = decode(stream)
        has_failed = DAMAGED in last
        if not has_failed:
            yield from self._counted(last)
        ends_early = self._owed > 0 and self._latest_picture < self._latest_packet
        if has_failed or ends_early:
            with self._reopen() as container:
                yield from self._decode_again(container)

    def _counted(self, pictures: list[Any]) -> list[Any]:
        self._owed -= len(pictures)
        for picture in pictures:
            if picture is not DAMAGED:
                self._latest_picture = max(self._latest_picture, picture.pts or 0)
        return pictures

    def _decode_again(self, container: Any) -> Iterator[Any]:
        """The pictures, and the damage, that have not been given yet."""
        stream = video_stream(container)
        if self._latest_picture > 0:
            container.seek(int(self._latest_picture), stream=stream)
        for packet in packets(container):
            if packet is not DAMAGED and packet.stream.index == stream.index:
                yield from self._new(decode(stream, packet), packet.dts in self._in_threads)
        yield from self._new(decode(stream), is_last=True)

    def _new(self, pictures: list[Any], is_last: bool) -> Iterator[Any]:
        for picture in pictures:
            is_new = is_last if picture is DAMAGED else (picture.pts or 0) > self._latest_picture
            if is_new:
                yield picture
