"""A split's images at training size."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from yolo_edge import ops
from yolo_edge.data import Sample
from yolo_edge.images import read_image
from yolo_edge.ops.frames import Pixels
from yolo_edge.ops.sizes import input_size

_MEMORY_SHARE = 0.2


class ImageStore:
    """Resized as `Detector` resizes. Kept in memory only if all of them fit in `budget` bytes."""

    def __init__(self, samples: Sequence[Sample], imgsz: int, budget: int) -> None:
        self.samples, self.imgsz = samples, imgsz
        needed = sum(
            3 * imgsz**2 * min(s.height, s.width) // max(s.height, s.width) for s in samples
        )
        self.is_cached = needed <= budget
        self._cache: dict[int, Pixels] = {}

    def __len__(self) -> int:
        return len(self.samples)

    def __getitem__(self, index: int) -> Pixels:
        """BGR, with the long side at training size. Not to be written to."""
        if index in self._cache:
            return self._cache[index]
        image = read_image(self.samples[index].path)
        size = input_size((image.shape[0], image.shape[1]), self.imgsz, stride=1)
        padded, fitted = ops.letterbox(image, size)
        image = padded[fitted.top :, fitted.left :][: fitted.height, : fitted.width]
        if self.is_cached:
            self._cache[index] = image
        return image


def cache_budget(processes: int) -> int:
    """Bytes for one split in one process: a share of the machine's memory, or the container's."""
    memory = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES")
    with suppress(OSError, ValueError):
        memory = min(memory, int(Path("/sys/fs/cgroup/memory.max").read_text()))
    return int(_MEMORY_SHARE * memory / processes)
