"""Finds the pictures that show objects. INT8 calibrated on an empty scene loses them."""

import random
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from yolo_edge import ops
from yolo_edge.ops.frames import Pixels
from yolo_edge.ops.sizes import Size
from yolo_edge.terminal import tracked
from yolo_edge.video.sampling import MOST_SEARCHED, Footage

Picture = Path | Pixels
CountObjects = Callable[[Picture], int]

FEWEST_OBJECTS = 20
_FIRST_LOOK = 16
_EMPTY_FOR_EACH = 0.25  # some of the empty scene belongs in a calibration too


class Found(NamedTuple):
    pictures: list[Picture]
    objects: int
    """At least so many are in them."""
    searched: int


def in_pictures(shuffled: Sequence[Picture], count: CountObjects, wanted: int) -> Found:
    """All of them if most show objects. Otherwise up to `wanted` that do, and a few others."""
    some = shuffled[:MOST_SEARCHED]
    with closing(tracked(some, "Looking for objects", len(some))) as searched:
        return _first_look(shuffled, count) or _search(searched, count, wanted)


def in_video(path: Path, count: CountObjects, wanted: int, size: Size) -> Found:
    """As `in_pictures`, but a video whose objects are rare is read again, more closely."""
    spread = spread_frames(path, wanted, size)
    if found := _first_look(random.Random(0).sample(spread, len(spread)), count):
        return found._replace(pictures=spread)
    return _search(_every_nth_frame(path, MOST_SEARCHED, size), count, wanted, to_the_end=True)


def spread_frames(path: Path, wanted: int, size: Size) -> list[Picture]:
    """From `wanted` to twice as many frames, spread evenly, letterboxed to save memory."""
    kept = _EvenSample(wanted)
    for frame in _every_nth_frame(path, wanted, size):
        kept.offer(frame)
    return kept.pictures


class _EvenSample:
    """Keeps an even spread of what it is offered, of at most twice `wanted`."""

    def __init__(self, wanted: int) -> None:
        self.pictures: list[Picture] = []
        self._most, self._step, self._offered = 2 * wanted, 1, 0

    def offer(self, picture: Picture) -> None:
        if self._offered % self._step == 0:
            self.pictures.append(picture)
        self._offered += 1
        if len(self.pictures) > self._most:
            self.pictures, self._step = self.pictures[::2], 2 * self._step


def _first_look(shuffled: Sequence[Picture], count: CountObjects) -> Found | None:
    """All the pictures, if a few of them show that most have objects."""
    counts = []
    for picture in shuffled[: 2 * FEWEST_OBJECTS]:
        counts.append(count(picture))
        has_looked = len(counts) >= min(_FIRST_LOOK, len(shuffled))
        are_common = 2 * sum(map(bool, counts)) >= len(counts)
        if has_looked and are_common and sum(counts) >= FEWEST_OBJECTS:
            return Found(list(shuffled), sum(counts), len(counts))
    return None


def _search(
    pictures: Iterable[Picture], count: CountObjects, wanted: int, to_the_end: bool = False
) -> Found:
    """A video is searched `to_the_end`, since neighbouring frames show the same objects."""
    showing, empty = _EvenSample(wanted), _EvenSample(wanted)
    objects = searched = 0
    for picture in pictures:
        found = count(picture)
        (showing if found else empty).offer(picture)
        objects, searched = objects + found, searched + 1
        if len(showing.pictures) >= wanted and objects >= FEWEST_OBJECTS and not to_the_end:
            break
    if not showing.pictures:
        return Found(empty.pictures, 0, searched)
    share = round(_EMPTY_FOR_EACH * len(showing.pictures))
    step = max(len(empty.pictures) // max(share, 1), 1)
    return Found(showing.pictures + empty.pictures[::step][:share], objects, searched)


def _every_nth_frame(path: Path, about: int, size: Size) -> Iterable[Pixels]:
    for _, frame in Footage(path, about).frames("Reading the video"):
        yield ops.letterbox(frame, size)[0]
