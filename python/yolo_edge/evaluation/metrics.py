"""Scores of a set of detections against a set of labels."""

import json
import math
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from yolo_edge.data import Sample
from yolo_edge.detections import Detections
from yolo_edge.errors import YoloEdgeError
from yolo_edge.evaluation import matching
from yolo_edge.evaluation.coco_scores import average, precision_table
from yolo_edge.evaluation.false_alarms import FalseAlarms


@dataclass(frozen=True)
class ClassMetrics:
    name: str
    labels: int
    ap: float
    ap50: float
    precision: float
    recall: float


@dataclass(frozen=True)
class Metrics:
    """Scores from 0 to 1. A size with no labels has None; a class with none is left out."""

    map: float
    """COCO's mAP50-95."""
    map50: float
    map75: float
    map_small: float | None
    map_medium: float | None
    map_large: float | None
    best_confidence: float
    """The threshold with the best F1 over all boxes, at IoU 0.5. The next three are taken there."""
    f1: float
    precision: float
    recall: float
    images: int
    labels: int
    classes: tuple[ClassMetrics, ...] = field(repr=False)
    curves: NDArray[np.float64] = field(repr=False, compare=False)
    """For each of `classes`, precision at IoU 0.5 for recalls 0, 0.01, ..., 1."""
    false_alarms: FalseAlarms | None = field(default=None, repr=False)
    """On the `backgrounds`, if any were given."""

    def to_dict(self) -> dict[str, Any]:
        return {key: value for key, value in asdict(self).items() if key != "curves"}

    def to_json(self) -> str:
        return json.dumps(self.to_dict(), indent=2, ensure_ascii=False)


class Ranking:
    """Every counted detection of a set of images, best first, and whether it was right."""

    def __init__(
        self, samples: Sequence[Sample], found: Sequence[Detections], classes: int
    ) -> None:
        outcome = np.concatenate(
            [matching.outcomes(*pair) for pair in zip(samples, found, strict=True)]
        )
        scores = np.concatenate([detections.confidence for detections in found])
        order = np.argsort(-scores, kind="stable")
        order = order[outcome[order] != matching.IGNORED]
        self.scores, self.hit = scores[order], outcome[order] == matching.HIT
        self.class_id = np.concatenate([detections.class_id for detections in found])[order]
        labelled = np.concatenate([sample.class_id[sample.objects] for sample in samples])
        self.labels = np.bincount(labelled, minlength=classes)

    def best_confidence(self) -> float:
        if not self.hit.any():
            return 1.0
        f1 = 2 * self.hit.cumsum() / (np.arange(1, len(self.hit) + 1) + self.labels.sum())
        f1[:-1][self.scores[:-1] == self.scores[1:]] = 0  # no threshold parts equal scores
        return float(self.scores[f1.argmax()])

    def counts(self, confidence: float) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        """Hits and detections for each class, at a threshold."""
        sure, classes = self.scores >= confidence, len(self.labels)
        return (
            np.bincount(self.class_id[sure & self.hit], minlength=classes),
            np.bincount(self.class_id[sure], minlength=classes),
        )

    def precision_and_recall(self, confidence: float) -> tuple[float, float]:
        """Over all boxes. Precision is NaN where nothing is reported."""
        hits, reported = (int(count.sum()) for count in self.counts(confidence))
        return hits / reported if reported else math.nan, hits / int(self.labels.sum())


def score(samples: Sequence[Sample], found: Sequence[Detections], names: Sequence[str]) -> Metrics:
    """`found` has an entry for each sample, with classes numbered as in `names`."""
    ranking = Ranking(samples, found, len(names))
    labels, present = ranking.labels, np.flatnonzero(ranking.labels)
    if not len(present):
        raise YoloEdgeError(
            "these images have no labelled objects, so there is nothing to score. To count false "
            "alarms in them, give their folder as `backgrounds`"
        )
    table = precision_table(samples, found, len(names))
    confidence = ranking.best_confidence()
    hits, reported = ranking.counts(confidence)
    return Metrics(
        map=average(table[..., 0]) or 0.0,
        map50=average(table[0, ..., 0]) or 0.0,
        map75=average(table[5, ..., 0]) or 0.0,
        map_small=average(table[..., 1]),
        map_medium=average(table[..., 2]),
        map_large=average(table[..., 3]),
        best_confidence=confidence,
        f1=float(2 * hits.sum() / (reported.sum() + labels.sum())),
        precision=int(hits.sum()) / max(int(reported.sum()), 1),
        recall=float(hits.sum() / labels.sum()),
        images=len(samples),
        labels=int(labels.sum()),
        classes=tuple(
            ClassMetrics(
                name=names[index],
                labels=int(labels[index]),
                ap=float(table[:, :, index, 0].mean()),
                ap50=float(table[0, :, index, 0].mean()),
                precision=float(hits[index] / max(reported[index], 1)),
                recall=float(hits[index] / labels[index]),
            )
            for index in present.tolist()
        ),
        curves=table[0, :, :, 0].T[present],
    )
