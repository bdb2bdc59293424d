"""Augmentation: Mosaic, and a single image with the same changes."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from yolo_edge.extras import needs
from yolo_edge.ops import PAD_GREY
from yolo_edge.ops.frames import Pixels
from yolo_edge.training.image_store import ImageStore
from yolo_edge.training.options import TrainOptions

with needs("cv2"):
    import cv2

_GREY = (PAD_GREY,) * 3
_COLOR_CHANGES = (0.015, 0.5, 0.3)  # the most for hue, saturation and brightness
_LEAST_SIDE, _LEAST_VISIBLE, _MOST_ASPECT = 2, 0.2, 20
Region = tuple[int, int, int, int]


class Example(NamedTuple):
    image: Pixels
    """Square, BGR."""
    xyxy: NDArray[np.float64]
    class_id: NDArray[np.int64]


class Augmenter:
    def __init__(self, store: ImageStore, options: TrainOptions) -> None:
        self._store, self._options = store, options

    def mosaic(self, index: int, rng: np.random.Generator) -> Example:
        """This image and three others, around a random centre."""
        side = self._store.imgsz
        x, y = rng.integers(side // 4, 3 * side // 4, 2, endpoint=True).tolist()
        regions = [(0, 0, x, y), (x, 0, side, y), (0, y, x, side), (x, y, side, side)]
        indices = rng.permutation([index, *rng.integers(len(self._store), size=3)]).tolist()
        return self._compose(indices, regions, self._options.scale, rng)

    def single(self, index: int, rng: np.random.Generator) -> Example:
        """Closer to what the model will see in use: one image, scaled half as much."""
        side = self._store.imgsz
        return self._compose([index], [(0, 0, side, side)], self._options.scale / 2, rng)

    def _compose(
        self, indices: list[int], regions: list[Region], scale: float, rng: np.random.Generator
    ) -> Example:
        canvas = np.empty((self._store.imgsz, self._store.imgsz, 3), np.uint8)
        tiles = [
            self._paint(canvas, index, region, rng.uniform(1 - scale, 1 + scale), rng)
            for index, region in zip(indices, regions, strict=True)
        ]
        return Example(canvas, *(np.concatenate(part) for part in zip(*tiles, strict=True)))

    def _paint(
        self, canvas: Pixels, index: int, region: Region, scale: float, rng: np.random.Generator
    ) -> tuple[NDArray[np.float64], NDArray[np.int64]]:
        """Fills the region with a random window of the image, and returns the boxes in view."""
        image, sample = self._store[index], self._store.samples[index]
        left, top, right, bottom = region
        view, size = np.array([right - left, bottom - top]), np.array(image.shape[1::-1])
        gain, shift = np.array([scale, scale]), rng.random(2) * (view - size * scale)
        if self._options.flip and rng.random() < 0.5:
            gain[0], shift[0] = -scale, view[0] - shift[0]
        # Boxes count from pixel corners, OpenCV from pixel centres.
        matrix = np.column_stack([np.diag(gain), shift + (gain - 1) / 2])
        tile = cv2.warpAffine(image, matrix, tuple(view.tolist()), borderValue=_GREY)
        canvas[top:bottom, left:right] = _recolor(tile, self._options.color, rng)  # type: ignore[arg-type]
        objects = sample.objects
        corners = sample.xyxy[objects].reshape(-1, 2, 2) * (size / (sample.width, sample.height))
        corners = np.sort(corners * gain + shift, 1)
        clipped = corners.clip(0, view)
        kept = _still_useful(corners[:, 1] - corners[:, 0], clipped[:, 1] - clipped[:, 0])
        return (clipped[kept] + (left, top)).reshape(-1, 4), sample.class_id[objects][kept]


def _still_useful(whole: NDArray[np.float64], cut: NDArray[np.float64]) -> NDArray[np.bool_]:
    """Drops what the crop left too small or thin. An uncut box stays, or it would be background."""
    short, long = cut.min(1), cut.max(1)
    large = (short >= _LEAST_SIDE) & (cut.prod(1) >= _LEAST_VISIBLE * whole.prod(1))
    aspect = np.maximum(_MOST_ASPECT, 2 * whole.max(1) / whole.min(1).clip(1e-9))
    return np.asarray((large & (long <= aspect * short)) | (cut == whole).all(1))


def _recolor(image: Pixels, strength: float, rng: np.random.Generator) -> Pixels:
    if not strength:
        return image
    hue, saturation, brightness = rng.uniform(-strength, strength, 3) * _COLOR_CHANGES
    levels = np.arange(256.0)
    hues = (levels + 180 * hue).round() % 180
    table = np.stack([hues, levels * (1 + saturation), levels * (1 + brightness)], 1)
    table = table.round().clip(0, 255).astype(np.uint8)
    changed = cv2.LUT(cv2.cvtColor(image, cv2.COLOR_BGR2HSV), table[None])
    return cv2.cvtColor(changed, cv2.COLOR_HSV2BGR)  # type: ignore[return-value]
