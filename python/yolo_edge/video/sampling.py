"""Picks frames from a video or a folder: evenly spread ones, and those that differ the most."""

import math
from collections.abc import Collection, Iterator, Sequence
from contextlib import closing
from pathlib import Path

import numpy as np

from yolo_edge import ops
from yolo_edge.errors import YoloEdgeError
from yolo_edge.ops import Frame
from yolo_edge.ops.frames import Pixels
from yolo_edge.terminal import log, tracked
from yolo_edge.video.options import StreamOptions
from yolo_edge.video.sources import stored
from yolo_edge.video.sources.base import PassedOver, Source

MOST_SEARCHED = 1500
_THUMBNAIL = (72, 96)
_SUPERSAMPLING = 4  # each pixel of a thumbnail is a mean of this many squared, which removes noise
# Two thumbnails show the same if fewer than so many pixels differ by over so many grey levels.
_FEWEST_CHANGED, _LEAST_CHANGE = 8, 16


class Footage:
    """A video, an image or a folder of images. A long one is read at even steps.

    That gives at least `about` frames where there are so many, and under twice as many.
    """

    def __init__(self, path: Path, about: int = MOST_SEARCHED) -> None:
        if not path.exists():
            raise YoloEdgeError(f"cannot read {path}: no such file or folder")
        self._path = path
        with closing(self._open()) as source:
            # A bare stream does not tell its length.
            self._total = source.total or sum(1 for _ in _numbered(source, range(2**63)))
        self._step = max(self._total // about, 1)

    def frames(
        self, title: str, numbers: Collection[int] | None = None
    ) -> Iterator[tuple[int, Frame]]:
        """Each with its number. `numbers` are some of those that an earlier reading gave."""
        count = math.ceil(self._total / self._step) if numbers is None else len(numbers)
        wanted = range(0, 2**63, self._step) if numbers is None else set(numbers)
        with closing(self._open()) as source:
            yield from tracked(_numbered(source, wanted, warns=numbers is None), title, count)

    def _open(self) -> Source:
        source = stored.create(self._path, StreamOptions())
        source.open()
        return source


def _numbered(
    source: Source, wanted: Collection[int], warns: bool = False
) -> Iterator[tuple[int, Frame]]:
    """A folder's other images are not decoded. What is damaged is passed over."""
    number = -1
    while True:
        try:
            finish = source.claim()
            if finish is None:
                return
            number += 1
            if number in wanted:
                yield number, finish().frame
        except PassedOver as loss:
            if warns:
                log.warning("skipped: %s", loss)


def thumbnail(frame: Frame) -> Pixels:
    """A small grey picture, for `most_different`."""
    (height, width), factor = _THUMBNAIL, _SUPERSAMPLING
    pixels, _ = ops.letterbox(frame, (factor * height, factor * width))
    rows = pixels.reshape(height, factor, -1).sum(1, dtype=np.uint16)
    sums = rows.reshape(height, width, 3 * factor).sum(2)
    return np.asarray(sums // (3 * factor**2), np.uint8)


def most_different(thumbnails: Sequence[Pixels], count: int) -> list[int]:
    """The places of up to `count` pictures, in order. Each is the least like those picked before.

    It stops early once all the rest look like one that was picked.
    """
    if not thumbnails:
        return []
    pictures = np.array(thumbnails).reshape(len(thumbnails), -1)
    distances = np.full(len(pictures), np.inf)
    picked: list[int] = []
    while len(picked) < count and distances.max() >= _FEWEST_CHANGED:
        picked.append(int(distances.argmax()))
        newest = pictures[picked[-1]]
        changes = np.maximum(pictures, newest) - np.minimum(pictures, newest)
        distances = np.minimum(distances, np.count_nonzero(changes > _LEAST_CHANGE, axis=1))
    return sorted(picked)
