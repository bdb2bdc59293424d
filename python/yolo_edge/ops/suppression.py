"""Non-maximum suppression."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from yolo_edge import _native, checks, limits
from yolo_edge.errors import YoloEdgeError, blame

NMS_METHODS = ("greedy", "diou", "weighted", "weighted-diou")


def nms(
    boxes: ArrayLike,
    scores: ArrayLike,
    iou: float = 0.45,
    method: str = "greedy",
    class_id: ArrayLike | None = None,
    *,
    beta: float = 1.0,
    max_detections: int | None = None,
) -> tuple[NDArray[np.float32], NDArray[np.float32], NDArray[np.int64]]:
    """Returns the kept boxes, their scores and their indices: best first, ties by lower index.

    `boxes` is (N, 4) as x1, y1, x2, y2. A box is suppressed when its overlap with a kept box is
    strictly above `iou`; with `class_id`, only by a box of its own class.

    - "greedy": the overlap is IoU.
    - "diou": the overlap is IoU - (d²/c²) ** beta, which keeps partly hidden neighbours.
    - "weighted", "weighted-diou": each kept box then becomes the mean of itself and the boxes it
      suppressed, weighted by score x IoU. Its score stays.
    """
    boxes, scores = _numbers("boxes", boxes), _numbers("scores", scores)
    if boxes.shape != (0,) and (boxes.ndim != 2 or boxes.shape[1] != 4):
        raise YoloEdgeError(f"boxes must have shape (N, 4), not {boxes.shape}")
    limits.check("the input to NMS", len(boxes), limits.NMS_BOXES, "boxes")
    classes = None if class_id is None else _numbers("class_id", class_id)
    for name, values in (("scores", scores), ("class_id", classes)):
        if values is not None and values.shape != (len(boxes),):
            raise YoloEdgeError(f"{name} must have shape ({len(boxes)},), not {values.shape}")
    most = limits.NMS_BOXES if max_detections is None else max_detections
    options = nms_options(iou, method, beta, classes is None, most)
    return _native.nms(boxes, scores, None if classes is None else _int32(classes), options)


def nms_options(
    iou: float, method: str, beta: float, class_agnostic: bool, max_detections: int
) -> _native.NmsOptions:
    checks.one_of("the NMS method", method, NMS_METHODS)
    return _native.NmsOptions(
        threshold=checks.number("iou", iou, 0, 1),
        distance=method.endswith("diou"),
        weighted=method.startswith("weighted"),
        beta=checks.number("beta", beta),
        class_agnostic=bool(class_agnostic),
        max_kept=checks.integer("max_detections", max_detections, 1, limits.NMS_BOXES),
    )


def _numbers(name: str, values: ArrayLike) -> NDArray[Any]:
    with blame(f"{name} must be an array of numbers", TypeError, ValueError, RuntimeError):
        array = np.asarray(values)
    if array.dtype.kind not in "iuf":
        raise YoloEdgeError(f"{name} must hold numbers, not dtype {array.dtype}")
    return array


def _int32(classes: NDArray[Any]) -> NDArray[np.int32]:
    with np.errstate(invalid="ignore"):
        narrowed = classes.astype(np.int32)
    if not np.array_equal(narrowed, classes):
        raise YoloEdgeError("class_id must hold whole numbers that fit in 32 bits")
    return narrowed
