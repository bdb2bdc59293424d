"""The one rule by which 16-bit samples become 8-bit ones, in training and in detection."""

import numpy as np
from numpy.typing import NDArray

_NARROW = 1 << 14  # a quarter of the 16-bit range
_OUTLIER_PERCENT = 0.1  # dead and hot pixels
_MOST_MEASURED = 250_000


def to_8_bits(image: NDArray[np.uint16]) -> NDArray[np.uint8]:
    """The top 8 bits, unless the samples span under a quarter of their range.

    Those of 10- to 14-bit and thermal cameras do, and are stretched to run from black to white.
    """
    step = max(int(np.sqrt(image.shape[0] * image.shape[1] / _MOST_MEASURED)), 1)
    measured = image[::step, ::step]
    low, high = np.percentile(measured, (_OUTLIER_PERCENT, 100 - _OUTLIER_PERCENT))
    if low == high:
        low, high = image.min(), image.max()
    if not 0 < high - low < _NARROW or _was_8_bits(measured):
        return (image >> 8).astype(np.uint8)
    levels = np.interp(np.arange(1 << 16), (low, high), (0, 255))
    return levels.round().astype(np.uint8)[image]


def _was_8_bits(samples: NDArray[np.uint16]) -> bool:
    """Programs that save an 8-bit picture in 16 bits multiply it by 257 or by 256."""
    return not (samples % 257).any() or not (samples % 256).any()
