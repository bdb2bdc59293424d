"""Compares an exported file, reopened through `Detector`, with the model that it came from."""

import math
import operator
from collections.abc import Callable, Sequence
from functools import partial, reduce
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from yolo_edge import ops
from yolo_edge.data import Sample
from yolo_edge.detections import Detections
from yolo_edge.evaluation import matching
from yolo_edge.evaluation.coco_scores import average, precision_table
from yolo_edge.evaluation.evaluator import DETECTOR_DEFAULTS, detect_all
from yolo_edge.exporters.checking.boxes import compare_boxes
from yolo_edge.exporters.checking.raw_outputs import compare_raw
from yolo_edge.exporters.checking.report import Comparison
from yolo_edge.exporters.options import ExportOptions
from yolo_edge.exporters.quantization.calibration_data import AGREEMENT_IMAGES, CalibrationData
from yolo_edge.exporters.quantization.object_search import Picture
from yolo_edge.models import YoloV5
from yolo_edge.ops.overlap import pairwise_iou
from yolo_edge.runtime.detector import Detector

_JACKKNIFE_GROUPS = 10
_FEWEST_BOXES = 10
_TELLING_MAP = 0.1  # under this, a loss of a point or two can be most of the score
_BOXES_OF_A_WEAK_MODEL = 200
# Of the objects found: the most that sampling error may excuse, and the count that it always does.
_MOST_RECALL_EXCUSED, _BOXES_EXCUSED = 0.1, 2
_MOST_CANDIDATES = 10_000
Opener = Callable[..., Detector]


def compare(
    model: YoloV5 | Path, path: Path, backend: str, data: CalibrationData, options: ExportOptions
) -> Comparison:
    """By mAP, or by agreement where that cannot decide. A float file also by its raw outputs."""
    exported = partial(Detector, path, backend=backend)
    plain = exported()
    original = partial(Detector, model, imgsz=plain.imgsz)
    is_int8 = plain.network.manifest.precision == "int8"
    pictures = data.check[:AGREEMENT_IMAGES]
    results, confidence, is_decided = [], options.confidence, False
    if data.labels:
        by_map, weak_confidence = _by_map(original, exported, data, options)
        results.append(by_map)
        is_decided = weak_confidence is None
        confidence = weak_confidence or confidence
    if pictures and not is_decided:
        by_agreement = _by_agreement(original, exported, pictures, confidence, options)
        results += filter(None, [by_agreement])
        is_decided = by_agreement is not None
    # Only this sees a small fault in a float file. In INT8, rounding alone would hide one.
    if not is_int8 and isinstance(model, YoloV5) and options.layout != "columns":
        results.append(compare_raw(model, plain.network, pictures[:4]))
    elif not is_int8:
        results.append(compare_boxes(original(), plain, options.precision, pictures[:4]))
    elif not is_decided:
        failure = (
            f"the model finds too little in the {len(pictures)} images for the check to tell "
            "whether INT8 works"
        )
        results.append(Comparison(len(pictures), failure))
    return reduce(Comparison.joined, results)


def _by_map(
    original: Opener, exported: Opener, data: CalibrationData, options: ExportOptions
) -> tuple[Comparison, float | None]:
    """Where the score is too low or the labels too few to show a loss, it also gives a confidence
    at which the model has enough boxes to compare."""
    match, samples = data.classes, data.labels
    assert match is not None
    settings = {**DETECTOR_DEFAULTS, "classes": match.used}
    runs = [
        [match.translate(found) for found in detect_all(opener(**settings), data.check)]
        for opener in (original, exported)
    ]

    def maps(indices: Sequence[int]) -> list[float]:
        chosen = [samples[index] for index in indices]
        tables = (
            precision_table(chosen, [run[i] for i in indices], len(run[0].names)) for run in runs
        )
        return [average(table[..., 0]) or 0.0 for table in tables]

    before, after = maps(range(len(samples)))
    error = 2 * _standard_error(lambda indices: operator.sub(*maps(indices)), len(samples))
    hits = [_hits_by_image(samples, run, options.confidence) for run in runs]
    labels = sum(int(sample.objects.sum()) for sample in samples)
    # A handful of images has a wide error, which must not excuse a collapse.
    excused = min(error, before / 4)
    failure = _lost_recall(hits[0], hits[1], options)
    if 100 * (before - after - excused) > options.max_accuracy_loss:
        failure = (
            f"mAP50-95 fell from {100 * before:.1f} to {100 * after:.1f} on {len(samples)} images, "
            f"by more than max_accuracy_loss ({options.max_accuracy_loss:g}) and the sampling "
            f"error ({100 * excused:.1f})"
        )
    recalls = [float(found.sum() / labels) for found in hits]
    comparison = Comparison(len(samples), failure, before, after, error, recalls[0], recalls[1])
    if before >= _TELLING_MAP and labels >= _FEWEST_BOXES:
        return comparison, None
    scores = np.concatenate([found.confidence for found in runs[0][:AGREEMENT_IMAGES]])
    best = np.sort(scores)[-_BOXES_OF_A_WEAK_MODEL:]
    return comparison, float(best.min(initial=options.confidence))


def _hits_by_image(
    samples: Sequence[Sample], found: Sequence[Detections], confidence: float
) -> NDArray[np.int64]:
    outcomes = (
        matching.outcomes(sample, detections[detections.confidence >= confidence])
        for sample, detections in zip(samples, found, strict=True)
    )
    return np.array([(outcome == matching.HIT).sum() for outcome in outcomes])


def _lost_recall(
    before: NDArray[np.int64], after: NDArray[np.int64], options: ExportOptions
) -> str | None:
    """From each image's count of objects found. Scores can shrink and leave mAP as it was."""
    lost, found = before - after, int(before.sum())
    error = 2 * lost.std() * math.sqrt(len(lost))
    excused = max(min(error, found * _MOST_RECALL_EXCUSED), _BOXES_EXCUSED)
    if lost.sum() - excused <= options.max_recall_loss * found:
        return None
    return (
        f"its recall fell: at confidence {options.confidence:g} it finds {after.sum()} objects "
        f"where the float model finds {found}, a loss over max_recall_loss "
        f"({options.max_recall_loss:g}) and the sampling error"
    )


def _standard_error(statistic: Callable[[Sequence[int]], float], count: int) -> float:
    """By the jackknife: from how much the statistic moves as each group of images is left out."""
    groups = min(count, _JACKKNIFE_GROUPS)
    if groups < 2:
        return 0.0
    values = [statistic([i for i in range(count) if i % groups != out]) for out in range(groups)]
    return math.sqrt((groups - 1) * np.var(values))


def _by_agreement(
    original: Opener,
    exported: Opener,
    pictures: Sequence[Picture],
    confidence: float,
    options: ExportOptions,
) -> Comparison | None:
    """Each side's detections are sought among the other's boxes before NMS, whose picks among near
    equals are chance. A detection agrees by its best IoU times the ratio of the two scores."""
    settings = {
        "confidence": confidence / 4,
        "iou": 1,
        "every_class": True,
        "max_detections": _MOST_CANDIDATES,
    }
    runs = [detect_all(opener(**settings), pictures) for opener in (original, exported)]
    marks, wanted, recalled, gained = [], [], [], []
    for ours, theirs in zip(*runs, strict=True):
        sure = [_suppressed(found[found.confidence >= confidence]) for found in (ours, theirs)]
        marks += [
            _closeness(sure[0], theirs).max(1, initial=0),
            _closeness(sure[1], ours).max(1, initial=0),
        ]
        wanted.append(len(sure[0]))
        recalled.append(_count_found(sure[0], theirs, confidence))
        gained.append(len(sure[1]) - _count_found(sure[1], ours, confidence))
    every = np.concatenate(marks)
    if len(every) < _FEWEST_BOXES:
        return None
    agreement = float(every.mean())
    failure = None
    if confidence == options.confidence:
        # Rounding moves boxes across the threshold both ways, so only the net loss counts.
        failure = _lost_recall(np.array(wanted), np.add(recalled, gained), options)
    # Two standard errors, with each detection counted once though both sides have it.
    if agreement + 2 * every.std() / math.sqrt(len(every) / 2) < options.min_agreement:
        failure = (
            f"its detections agree with the float model's by {agreement:.2f} on "
            f"{len(pictures)} images, under min_agreement ({options.min_agreement:g})"
        )
    recall = float(sum(recalled) / max(sum(wanted), 1))
    return Comparison(
        len(pictures), failure, recall_before=1.0, recall_after=recall, agreement=agreement
    )


def _count_found(sought: Detections, among: Detections, confidence: float) -> int:
    overlaps = _overlap(sought, among[among.confidence >= confidence])
    return int((overlaps.max(1, initial=0) >= matching.MATCH_IOU).sum())


def _suppressed(found: Detections) -> Detections:
    _, _, kept = ops.nms(found.xyxy, found.confidence, class_id=found.class_id, max_detections=100)
    return found[kept]


def _overlap(first: Detections, second: Detections) -> NDArray[np.float64]:
    same_class = first.class_id[:, None] == second.class_id
    return np.where(same_class, pairwise_iou(first.xyxy, second.xyxy), 0)


def _closeness(first: Detections, second: Detections) -> NDArray[np.float64]:
    ratio = (first.confidence[:, None] + 1e-9) / (second.confidence + 1e-9)
    return np.asarray(_overlap(first, second) * np.minimum(ratio, 1 / ratio))
