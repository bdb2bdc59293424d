"""Compares two float models by their best boxes before NMS, whatever their outputs look like."""

from collections.abc import Sequence

import numpy as np

from yolo_edge.exporters.checking.raw_outputs import judged
from yolo_edge.exporters.checking.report import Comparison
from yolo_edge.exporters.quantization.object_search import Picture
from yolo_edge.pictures import as_frame
from yolo_edge.runtime.detector import Detector
from yolo_edge.runtime.probe import probe_frame

_SOUGHT, _SEARCHED = 50, 5000
_LEAST_SIDE = 8  # pixels of the network's input


def compare_boxes(
    original: Detector, exported: Detector, precision: str, pictures: Sequence[Picture] = ()
) -> Comparison:
    """Each of the original's boxes is sought among the other's. It changes both's settings."""
    for detector, count in ((original, _SOUGHT), (exported, _SEARCHED)):
        detector.confidence, detector.iou = 0, 1
        detector.every_class, detector.max_detections = True, count
    size = exported.imgsz
    assert not isinstance(size, int)
    errors = [(0.0, 0.0)]
    for frame in [as_frame(picture) for picture in pictures] or [probe_frame(size)]:
        wanted, found = original(frame), exported(frame)
        least_side = _LEAST_SIDE * max(frame.height / size[0], frame.width / size[1])
        labels = np.array(found.labels, object)
        for box, score, label in zip(wanted.xyxy, wanted.confidence, wanted.labels, strict=True):
            same = found[labels == label]
            box_errors = np.abs(same.xyxy - box).max(1) / max(*(box[2:] - box[:2]), least_side)
            pairs = zip(box_errors, np.abs(same.confidence - score), strict=True)
            errors.append(min(pairs, key=max, default=(1.0, score)))
    box_error, score_error = np.max(errors, axis=0).tolist()
    return judged(len(pictures), box_error, score_error, precision)
