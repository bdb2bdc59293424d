"""Overlap between two sets of boxes."""

from typing import Any

import numpy as np
from numpy.typing import NDArray


def pairwise_iou(first: NDArray[Any], second: NDArray[Any]) -> NDArray[np.float64]:
    """(N, 4) and (M, 4) boxes as x1, y1, x2, y2, to (N, M)."""
    a, b = first.astype(np.float64).T[:, :, None], second.astype(np.float64).T[:, None, :]
    sides = (np.minimum(a[2:], b[2:]) - np.maximum(a[:2], b[:2])).clip(0)
    shared = sides[0] * sides[1]
    union = (a[2] - a[0]) * (a[3] - a[1]) + (b[2] - b[0]) * (b[3] - b[1]) - shared
    return np.asarray(shared / np.maximum(union, 1e-12))
