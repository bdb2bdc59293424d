"""Which detections are right at IoU 0.5: the ground for precision, recall and confusion."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from yolo_edge.data import Sample
from yolo_edge.detections import Detections
from yolo_edge.ops.overlap import pairwise_intersection, pairwise_iou

MATCH_IOU = 0.5
HIT, FALSE_ALARM, IGNORED = 1, 0, -1


def greedy_matches(overlap: NDArray[np.float64]) -> NDArray[np.int64]:
    """For each row in turn, the free column that it overlaps most, by at least 0.5; or -1."""
    rows, columns = np.nonzero(overlap >= MATCH_IOU)
    order = np.lexsort((-overlap[rows, columns], rows))
    matches: dict[int, int] = {}
    taken = set()
    for row, column in zip(rows[order].tolist(), columns[order].tolist(), strict=True):
        if row not in matches and column not in taken:
            matches[row] = column
            taken.add(column)
    matched = np.full(len(overlap), -1)
    matched[list(matches)] = list(matches.values())
    return matched


def outcomes(sample: Sample, found: Detections) -> NDArray[np.int64]:
    """HIT, FALSE_ALARM, or IGNORED for a box that lies in a crowd of its class."""
    same_class = found.class_id[:, None] == sample.class_id
    overlap = pairwise_iou(found.xyxy, sample.xyxy) * (same_class & ~sample.crowd)
    hit = greedy_matches(overlap) >= 0
    in_crowd = np.zeros(len(found), bool)
    if sample.crowd.any():
        area = (found.xyxy[:, 2:] - found.xyxy[:, :2]).prod(1, keepdims=True)
        inside = pairwise_intersection(found.xyxy, sample.xyxy) >= MATCH_IOU * area
        in_crowd = (inside & same_class & sample.crowd).any(1)
    return np.where(hit, HIT, np.where(in_crowd, IGNORED, FALSE_ALARM))


def confusion_matrix(
    samples: Sequence[Sample], found: Sequence[Detections], classes: int
) -> NDArray[np.int64]:
    """Counts by (labelled class, detected class). The last row and column are background."""
    matrix = np.zeros((classes + 1, classes + 1), np.int64)
    for sample, detections in zip(samples, found, strict=True):
        sure = detections[outcomes(sample, detections) != IGNORED]
        labels = sample.class_id[sample.objects]
        matched = greedy_matches(pairwise_iou(sure.xyxy, sample.xyxy[sample.objects]))
        np.add.at(matrix, (np.append(labels, classes)[matched], sure.class_id), 1)
        np.add.at(matrix[:, -1], np.delete(labels, matched[matched >= 0]), 1)
    return matrix
