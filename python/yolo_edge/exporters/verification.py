"""Compares an exported file, reopened through `Detector`, with the torch model it came from."""

import math
import operator
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from yolo_edge import ops
from yolo_edge.evaluation import matching
from yolo_edge.evaluation.coco_scores import average, precision_table
from yolo_edge.evaluation.evaluator import DETECTOR_DEFAULTS, detect_all
from yolo_edge.evaluation.metrics import Ranking
from yolo_edge.exporters.material import Material
from yolo_edge.exporters.options import ExportOptions
from yolo_edge.exporters.raw_outputs import compare_raw
from yolo_edge.exporters.report import Comparison
from yolo_edge.models import YoloV5
from yolo_edge.ops.overlap import pairwise_iou
from yolo_edge.runtime.detections import Detections
from yolo_edge.runtime.detector import Detector
from yolo_edge.terminal import log

_JACKKNIFE_GROUPS = 10
_FEWEST_DETECTIONS = 10
_MOST_CANDIDATES = 10_000
Opener = Callable[..., Detector]


def compare(
    model: YoloV5, path: Path, backend: str, material: Material, options: ExportOptions
) -> Comparison:
    """By mAP where there are labels, by agreement where there are images, else by raw outputs."""
    exported = partial(Detector, path, backend=backend)
    plain = exported()
    original = partial(Detector, model, imgsz=plain.imgsz)
    if material.labels:
        return _by_map(original, exported, material, options)
    if material.check and (comparison := _by_agreement(original, exported, material, options)):
        return comparison
    if material.check:
        log.warning(
            "the model finds next to nothing in these images, so only raw outputs are compared; "
            "INT8 should be calibrated on images that show its objects"
        )
    return compare_raw(model, plain.network, material.check[:4])


def _by_map(
    original: Opener, exported: Opener, material: Material, options: ExportOptions
) -> Comparison:
    match, samples = material.classes, material.labels
    assert match is not None
    settings = {**DETECTOR_DEFAULTS, "classes": match.used}
    runs = [
        [match.translate(found) for found in detect_all(opener(**settings), material.check)]
        for opener in (original, exported)
    ]

    def maps(indices: Sequence[int]) -> list[float]:
        chosen = [samples[index] for index in indices]
        tables = (
            precision_table(chosen, [run[i] for i in indices], len(match.used)) for run in runs
        )
        return [average(table[..., 0]) or 0.0 for table in tables]

    before, after = maps(range(len(samples)))
    error = 2 * _standard_error(lambda indices: operator.sub(*maps(indices)), len(samples))
    rankings = [Ranking(samples, run, len(match.used)) for run in runs]
    recalls = [float(r.counts(options.confidence)[0].sum() / r.labels.sum()) for r in rankings]
    # A handful of images has a wide error, which must not excuse a collapse.
    excused = min(error, before / 4)
    failure = None
    if 100 * (before - after - excused) > options.max_accuracy_loss:
        failure = (
            f"mAP50-95 fell from {100 * before:.1f} to {100 * after:.1f} on {len(samples)} images, "
            f"by more than max_accuracy_loss ({options.max_accuracy_loss:g}) and the sampling "
            f"error ({100 * excused:.1f})"
        )
    return Comparison(len(samples), failure, before, after, error, recalls[0], recalls[1])


def _standard_error(statistic: Callable[[Sequence[int]], float], count: int) -> float:
    """By the jackknife: from how much the statistic moves as each group of images is left out."""
    groups = min(count, _JACKKNIFE_GROUPS)
    if groups < 2:
        return 0.0
    values = [statistic([i for i in range(count) if i % groups != out]) for out in range(groups)]
    return math.sqrt((groups - 1) * np.var(values))


def _by_agreement(
    original: Opener, exported: Opener, material: Material, options: ExportOptions
) -> Comparison | None:
    """Each side's detections are sought among the other's boxes before NMS, whose picks among near
    equals are chance. A detection agrees by its best IoU times the ratio of the two scores."""
    settings = {
        "confidence": options.confidence / 4,
        "iou": 1,
        "every_class": True,
        "max_detections": _MOST_CANDIDATES,
    }
    runs = [detect_all(opener(**settings), material.check) for opener in (original, exported)]
    marks, recalled = [], []
    for ours, theirs in zip(*runs, strict=True):
        sure = [
            _suppressed(found[found.confidence >= options.confidence]) for found in (ours, theirs)
        ]
        marks += [
            _closeness(sure[0], theirs).max(1, initial=0),
            _closeness(sure[1], ours).max(1, initial=0),
        ]
        passing = theirs[theirs.confidence >= options.confidence]
        recalled.append(_overlap(sure[0], passing).max(1, initial=0) >= matching.MATCH_IOU)
    every, found_again = np.concatenate(marks), np.concatenate(recalled)
    if len(every) < _FEWEST_DETECTIONS:
        return None
    agreement, failure = float(every.mean()), None
    # Two standard errors, with each detection counted once though both sides have it.
    if agreement + 2 * every.std() / math.sqrt(len(every) / 2) < options.min_agreement:
        failure = (
            f"its detections agree with the float model's by {agreement:.2f} on "
            f"{len(material.check)} images, under min_agreement ({options.min_agreement:g})"
        )
    recall = float(found_again.sum() / max(len(found_again), 1))
    return Comparison(
        len(material.check), failure, recall_before=1.0, recall_after=recall, agreement=agreement
    )


def _suppressed(found: Detections) -> Detections:
    _, _, kept = ops.nms(found.xyxy, found.confidence, class_id=found.class_id, max_detections=100)
    return found[kept]


def _overlap(first: Detections, second: Detections) -> NDArray[np.float64]:
    same_class = first.class_id[:, None] == second.class_id
    return np.where(same_class, pairwise_iou(first.xyxy, second.xyxy), 0)


def _closeness(first: Detections, second: Detections) -> NDArray[np.float64]:
    ratio = (first.confidence[:, None] + 1e-9) / (second.confidence + 1e-9)
    return np.asarray(_overlap(first, second) * np.minimum(ratio, 1 / ratio))
