"""Augmentation: Mosaic, and a single image with the same changes."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from yolo_edge import ops
from yolo_edge.extras import needs
from yolo_edge.ops import PAD_GREY
from yolo_edge.ops.frames import Pixels
from yolo_edge.training.image_store import ImageStore
from yolo_edge.training.options import TrainOptions

with needs("cv2"):
    import cv2

_COLOR_CHANGES = (0.015, 0.5, 0.3)  # the most for hue (in turns), saturation and brightness
_LUMA = np.array([0.299, 0.587, 0.114])
_LEAST_SIDE, _LEAST_VISIBLE, _MOST_ASPECT = 2, 0.2, 20
Region = tuple[int, int, int, int]


class Example(NamedTuple):
    image: Pixels
    """Square, RGB."""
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
        shift = rng.random(2) * (view - size * scale)
        is_mirrored = self._options.flip and rng.random() < 0.5
        colors = _color_matrix(self._options.color, rng)
        pixels, start, gain, shift = _scaled_window(image, view, scale, shift)
        extent = np.array(pixels.shape[1::-1])
        if is_mirrored:
            pixels = cv2.flip(pixels, 1)  # type: ignore[assignment]
            start[0] = view[0] - start[0] - extent[0]
            gain[0], shift[0] = -gain[0], view[0] - shift[0]
        tile = canvas[top:bottom, left:right]
        if (extent < view).any():
            tile[:] = min(round(PAD_GREY * colors[0].sum()), 255)
        end = start + extent
        cv2.transform(pixels, colors, tile[start[1] : end[1], start[0] : end[0]])
        objects = sample.objects
        corners = sample.xyxy[objects].reshape(-1, 2, 2) * (size / (sample.width, sample.height))
        corners = np.sort(corners * gain + shift, 1)
        clipped = corners.clip(0, view)
        kept = _still_useful(corners[:, 1] - corners[:, 0], clipped[:, 1] - clipped[:, 0])
        return (clipped[kept] + (left, top)).reshape(-1, 4), sample.class_id[objects][kept]


class _Window(NamedTuple):
    """Pairs are x, y. A point of the image lies at `point * gain + shift` in the view."""

    pixels: Pixels
    start: NDArray[np.int64]
    """Where `pixels` begin in the view."""
    gain: NDArray[np.float64]
    shift: NDArray[np.float64]


def _scaled_window(
    image: Pixels, view: NDArray[np.int64], scale: float, shift: NDArray[np.float64]
) -> _Window:
    """What a view shows of the scaled and shifted image, with both rounded to whole pixels.

    Resizing just that part is several times as fast as an affine warp.
    """
    size = np.array(image.shape[1::-1])
    first = np.floor(-shift / scale).clip(0, size - 1).astype(np.int64)
    last = np.ceil((view - shift) / scale).clip(first + 1, size).astype(np.int64)
    width, height = np.ceil((last - first) * scale).astype(np.int64).tolist()
    padded, fitted = ops.letterbox(image[first[1] : last[1], first[0] : last[0]], (height, width))
    scaled_size = np.array([fitted.width, fitted.height])
    start = np.rint(shift).clip(0, view - 1).astype(np.int64)
    columns, rows = np.minimum(scaled_size, view - start)
    pixels = padded[fitted.top : fitted.top + rows, fitted.left : fitted.left + columns]
    gain = scaled_size / (last - first)
    return _Window(pixels, start, gain, start - first * gain)


def _still_useful(whole: NDArray[np.float64], cut: NDArray[np.float64]) -> NDArray[np.bool_]:
    """Drops what the crop left too small or thin. An uncut box stays, or it would be background."""
    short, long = cut.min(1), cut.max(1)
    large = (short >= _LEAST_SIDE) & (cut.prod(1) >= _LEAST_VISIBLE * whole.prod(1))
    aspect = np.maximum(_MOST_ASPECT, 2 * whole.max(1) / whole.min(1).clip(1e-9))
    return np.asarray((large & (long <= aspect * short)) | (cut == whole).all(1))


def _color_matrix(strength: float, rng: np.random.Generator) -> NDArray[np.float32]:
    """Takes BGR to RGB, with a random change of hue, saturation and brightness."""
    hue, saturation, brightness = rng.uniform(-strength, strength, 3) * _COLOR_CHANGES
    # A change of hue is a rotation about the axis of greys.
    rotation = cv2.Rodrigues(np.full(3, 2 * np.pi * hue / np.sqrt(3)))[0]
    saturate = (1 + saturation) * np.eye(3) - saturation * _LUMA
    in_rgb = (1 + brightness) * saturate @ rotation
    return np.ascontiguousarray(in_rgb[:, ::-1], np.float32)
