"""What a model reports in pictures that have none of its objects."""

import json
from collections import Counter
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from yolo_edge.errors import YoloEdgeError
from yolo_edge.runtime.detector import Detector
from yolo_edge.terminal import tracked

THRESHOLDS = (0.1, 0.25, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9)


@dataclass(frozen=True)
class AlarmRate:
    confidence: float
    per_image: float
    """The mean number of boxes that reach `confidence`."""
    images: int
    """Those with at least one such box."""
    classes: dict[str, int] = field(repr=False)
    """The boxes of each class, the commonest first."""
    recall: float | None = None
    """On the labelled data at the same threshold, where there is any."""


@dataclass(frozen=True)
class FalseAlarms:
    images: int
    by_threshold: tuple[AlarmRate, ...]

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)

    def to_json(self) -> str:
        return json.dumps(self.to_dict(), indent=2, ensure_ascii=False)


def count_false_alarms(detector: Detector, backgrounds: Path) -> FalseAlarms:
    """Over every frame, at the detector's own confidence and at each usual one above that."""
    least = detector.confidence
    thresholds = [least, *(threshold for threshold in THRESHOLDS if threshold > least)]
    boxes: dict[float, Counter[str]] = {threshold: Counter() for threshold in thresholds}
    alarmed = dict.fromkeys(thresholds, 0)
    frames = 0
    with detector.stream(backgrounds) as results:
        for result in tracked(results, "Counting false alarms", results.total):
            frames += 1
            found = result.detections
            for threshold in thresholds:
                sure = found[found.confidence >= np.float32(threshold)]
                boxes[threshold].update(sure.labels)
                alarmed[threshold] += bool(len(sure))
    if not frames:
        raise YoloEdgeError(f"{backgrounds} has no frame that can be read")
    rates = [
        AlarmRate(threshold, count.total() / frames, alarmed[threshold], dict(count.most_common()))
        for threshold, count in boxes.items()
    ]
    return FalseAlarms(frames, tuple(rates))
