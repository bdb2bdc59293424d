"""Overlap between two sets of boxes: (N, 4) and (M, 4) as x1, y1, x2, y2, to (N, M)."""

from typing import Any

import numpy as np
from numpy.typing import NDArray


def pairwise_intersection(first: NDArray[Any], second: NDArray[Any]) -> NDArray[np.float64]:
    a, b = first.astype(np.float64).T[:, :, None], second.astype(np.float64).T[:, None, :]
    sides = np.maximum(np.minimum(a[2:], b[2:]) - np.maximum(a[:2], b[:2]), 0)
    return np.asarray(sides[0] * sides[1])


def pairwise_iou(first: NDArray[Any], second: NDArray[Any]) -> NDArray[np.float64]:
    shared = pairwise_intersection(first, second)
    return np.asarray(shared / np.maximum(_area(first)[:, None] + _area(second) - shared, 1e-12))


def _area(boxes: NDArray[Any]) -> NDArray[np.float64]:
    x1, y1, x2, y2 = boxes.astype(np.float64).T
    return np.asarray((x2 - x1) * (y2 - y1))
