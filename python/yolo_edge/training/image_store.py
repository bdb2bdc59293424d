"""A split's images at training size."""

import mmap
import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from yolo_edge import ops
from yolo_edge.data import Sample
from yolo_edge.ops.frames import Pixels
from yolo_edge.ops.sizes import input_size
from yolo_edge.photos import read_reduced

_MEMORY_SHARE = 0.2


class ImageStore:
    """Resized as `Detector` resizes. Kept in memory only if all of them fit in `budget` bytes.

    Worker processes that are forked later share that memory, so each image is decoded once.
    """

    def __init__(self, samples: Sequence[Sample], imgsz: int, budget: int) -> None:
        self.samples, self.imgsz = samples, imgsz
        sizes = [input_size((sample.height, sample.width), imgsz, stride=1) for sample in samples]
        self._starts = np.cumsum([0, *(3 * height * width for height, width in sizes)])
        self.is_cached = 0 < self._starts[-1] <= budget
        if self.is_cached:
            self._pixels = _shared_zeros(int(self._starts[-1]), np.uint8)
            # A size of zero marks an image that has not been read yet.
            self._sizes = _shared_zeros(2 * len(samples), np.int32).reshape(-1, 2)

    def __len__(self) -> int:
        return len(self.samples)

    def __getitem__(self, index: int) -> Pixels:
        """BGR, with the long side at training size. Not to be written to."""
        if not self.is_cached:
            return self._read(index)
        slot = self._pixels[self._starts[index] : self._starts[index + 1]]
        height, width = self._sizes[index].tolist()
        if height and width:
            return slot[: 3 * height * width].reshape(height, width, 3)
        image = self._read(index)
        slot[: image.size] = image.ravel()
        self._sizes[index] = image.shape[:2]
        return image

    def _read(self, index: int) -> Pixels:
        sample = self.samples[index]
        size = input_size((sample.height, sample.width), self.imgsz, stride=1)
        padded, fitted = ops.letterbox(read_reduced(sample.path, size), size)
        return padded[fitted.top :, fitted.left :][: fitted.height, : fitted.width]


def _shared_zeros(count: int, dtype: DTypeLike) -> NDArray[Any]:
    """An anonymous mapping, which does not count against a container's small /dev/shm."""
    return np.frombuffer(mmap.mmap(-1, count * np.dtype(dtype).itemsize), dtype)


def cache_budget(processes: int) -> int:
    """Bytes for one split in one process: a share of the machine's memory, or the container's."""
    memory = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES")
    with suppress(OSError, ValueError):
        memory = min(memory, int(Path("/sys/fs/cgroup/memory.max").read_text()))
    return int(_MEMORY_SHARE * memory / processes)
