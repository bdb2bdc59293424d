"""COCO average precision, computed by hotcoco."""

from collections.abc import Sequence

import hotcoco
import numpy as np
from numpy.typing import NDArray

from yolo_edge.data import Sample
from yolo_edge.detections import Detections


def precision_table(
    samples: Sequence[Sample], found: Sequence[Detections], classes: int
) -> NDArray[np.float64]:
    """Precision by (10 IoU thresholds, 101 recalls, class, size: all, small, medium, large).

    -1 where a class has no labels of that size. As in COCO, the best 100 boxes of each class in
    each image count.
    """
    truth = _ground_truth(samples, classes)
    rows = np.column_stack(
        [
            np.repeat(np.arange(len(found)), [len(detections) for detections in found]),
            _xywh(np.concatenate([detections.xyxy for detections in found])),
            np.concatenate([detections.confidence for detections in found]),
            np.concatenate([detections.class_id for detections in found]),
        ]
    )
    evaluator = hotcoco.COCOeval(truth, truth.load_res(rows), "bbox")
    evaluator.params.max_dets = [100]
    evaluator.evaluate()
    evaluator.accumulate()
    assert evaluator.eval is not None
    return np.asarray(evaluator.eval["precision"], np.float64)[..., -1]


def average(precision: NDArray[np.float64]) -> float | None:
    """The mean of the entries that have labels behind them."""
    valid = precision[precision >= 0]
    return float(valid.mean()) if valid.size else None


def _ground_truth(samples: Sequence[Sample], classes: int) -> "hotcoco.COCO":
    xyxy, class_id, area, crowd = (
        np.concatenate([getattr(sample, name) for sample in samples])
        for name in ("xyxy", "class_id", "area", "crowd")
    )
    image = np.repeat(np.arange(len(samples)), [len(sample.xyxy) for sample in samples])
    sized = (xyxy[:, 2:] > xyxy[:, :2]).all(1)
    return hotcoco.COCO.from_arrays(
        [{"id": i, "height": s.height, "width": s.width} for i, s in enumerate(samples)],
        [{"id": index, "name": str(index)} for index in range(classes)],
        image[sized],
        class_id[sized],
        _xywh(xyxy[sized]),
        area=area[sized].astype(np.float64),
        iscrowd=crowd[sized].astype(np.int64),
    )


def _xywh(xyxy: NDArray[np.float32]) -> NDArray[np.float64]:
    wide = xyxy.astype(np.float64)
    return np.hstack([wide[:, :2], wide[:, 2:] - wide[:, :2]])
