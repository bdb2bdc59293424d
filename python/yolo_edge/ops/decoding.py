"""From raw head outputs to scored boxes."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from yolo_edge import _native, checks
from yolo_edge.errors import YoloEdgeError, blame


class Quantization(NamedTuple):
    """A stored value q stands for `scale * (q - zero_point)`."""

    scale: float = 1.0
    zero_point: int = 0


def decode(
    outputs: Sequence[NDArray[Any]],
    anchors: ArrayLike,
    strides: Sequence[int],
    confidence: float = 0.25,
    *,
    quantization: Sequence[Quantization] | None = None,
    every_class: bool = False,
) -> tuple[NDArray[np.float32], NDArray[np.float32], NDArray[np.int64]]:
    """Returns xyxy boxes in the network's pixels, scores and classes, before NMS.

    Each output is one level's logits, (H, W, anchors * (5 + classes)), as float32, int8 or uint8.
    `anchors` is (levels, anchors, 2) in pixels. A box is returned if objectness x class score is
    at least `confidence`: with its best class, or with `every_class` once for each that passes.
    """
    with blame("cannot decode these outputs", TypeError, ValueError, IndexError):
        arrays = [np.ascontiguousarray(output) for output in outputs]
        sizes = np.asarray(anchors, np.float32)
        if sizes.ndim != 3 or not sizes.size or not len(arrays) == len(sizes) == len(strides):
            raise YoloEdgeError("outputs, anchors and strides must each have one entry per level")
        decoder = logits_decoder(
            arrays[0].shape[-1] // sizes.shape[1] - 5, sizes, strides, quantization
        )
    confidence = checks.number("confidence", confidence, 0, 1)
    return decoder.candidates(arrays, _native.DecodeOptions(confidence, bool(every_class), []))


def logits_decoder(
    classes: int,
    anchors: NDArray[np.float32],
    strides: Sequence[int],
    quantization: Sequence[Quantization] | None = None,
) -> _native.Decoder:
    decoder = _native.Decoder(classes)
    scales = quantization or [Quantization()] * len(strides)
    for scale, stride, sizes in zip(scales, strides, anchors, strict=True):
        decoder.add_logits(scale, stride, sizes.ravel().tolist())
    return decoder
