"""`evaluate`: from a model and a dataset to metrics."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, overload

from yolo_edge import checks, files
from yolo_edge.data import Dataset, open_dataset, open_if_labelled
from yolo_edge.detections import Detections
from yolo_edge.errors import YoloEdgeError
from yolo_edge.evaluation.classes import ClassMatch
from yolo_edge.evaluation.false_alarms import THRESHOLDS, FalseAlarms, count_false_alarms
from yolo_edge.evaluation.metrics import Metrics, Ranking, score
from yolo_edge.runtime.detector import Detector, detector_for
from yolo_edge.terminal import log, tracked

# How COCO results are reported: nearly every box, under every class that it might be.
DETECTOR_DEFAULTS: dict[str, Any] = {
    "confidence": 0.001,
    "iou": 0.6,
    "max_detections": 300,
    "every_class": True,
}
# False alarms are counted as `detect` would report them.
_ALARM_DEFAULTS: dict[str, Any] = {"confidence": THRESHOLDS[0], "iou": 0.45, "every_class": False}


@overload
def evaluate(
    model: Any, data: Dataset | checks.PathLike, split: str = ..., **options: Any
) -> Metrics: ...
@overload
def evaluate(model: Any, data: None = ..., split: str = ..., **options: Any) -> FalseAlarms: ...
def evaluate(
    model: Any,
    data: Dataset | checks.PathLike | None = None,
    split: str = "val",
    *,
    backgrounds: checks.PathLike | None = None,
    output: checks.PathLike | None = None,
    **options: Any,
) -> Metrics | FalseAlarms:
    """Scores a checkpoint or an export on "train", "val", "test" or "all" of a dataset.

    Args:
        backgrounds: A video or a folder of images that show none of the objects. The result's
            `false_alarms` counts the boxes there. Without `data`, that count is the result.
        output: A folder for metrics.json and pictures.
        options: `Detector`'s, here with confidence 0.001, iou 0.6 and every class by default. With
            `classes`, only those are scored. A `Detector` is used with the options that it has.
    """
    folder = None if output is None else checks.path("output", output)
    footage = None if backgrounds is None else _existing("backgrounds", backgrounds)
    if data is not None:
        return _score_dataset(model, _open(data), split, footage, folder, options)
    if footage is None:
        raise YoloEdgeError("evaluate needs `data`, `backgrounds`, or both")
    alarms = count_false_alarms(detector_for(model, options, **_ALARM_DEFAULTS), footage)
    if folder:
        files.write(folder / "metrics.json", alarms.to_json())
    return alarms


def _existing(name: str, value: object) -> Path:
    path = checks.path(name, value)
    if not path.exists():
        raise YoloEdgeError(f"cannot read {path}: no such file or folder")
    return path


def _open(data: Dataset | checks.PathLike) -> Dataset:
    try:
        return open_dataset(data)
    except YoloEdgeError as error:
        if not checks.path("data", data).exists() or open_if_labelled(data):
            raise
        raise YoloEdgeError(
            f"{error}. If it shows none of the objects, give it as `backgrounds` to count false "
            "alarms"
        ) from error


def _score_dataset(
    model: Any,
    dataset: Dataset,
    split: str,
    backgrounds: Path | None,
    folder: Path | None,
    options: dict[str, Any],
) -> Metrics:
    detector = detector_for(model, options, **DETECTOR_DEFAULTS)
    chosen = None if detector.classes is None else detector.class_ids
    match = ClassMatch(detector.names, dataset.names, chosen)
    if len(match.used) < len(detector.class_ids):
        counts = len(match.used), len(detector.class_ids)
        log.warning("scoring the dataset's %d of the model's %d classes", *counts)
        if detector is not model:  # so that other classes do not use up max_detections
            detector.classes = match.used
    if chosen is None and len(match.scored) < len(dataset.names):
        counts = len(match.scored), len(dataset.names)
        log.warning("scoring the model's %d of the dataset's %d classes", *counts)
    samples = list(map(match.restrict, dataset.split(split)))
    found = list(map(match.translate, detect_all(detector, [s.path for s in samples])))
    metrics = score(samples, found, dataset.names)
    if backgrounds:
        if detector is not model:
            for key in _ALARM_DEFAULTS.keys() - options.keys():
                setattr(detector, key, _ALARM_DEFAULTS[key])
        alarms = count_false_alarms(detector, backgrounds)
        ranking = Ranking(samples, found, len(dataset.names))
        metrics = replace(metrics, false_alarms=_with_recall(alarms, ranking))
    if folder:
        from yolo_edge.evaluation.pictures import save_pictures

        files.write(folder / "metrics.json", metrics.to_json())
        save_pictures(folder, metrics, samples, found, dataset.names)
    return metrics


def _with_recall(alarms: FalseAlarms, ranking: Ranking) -> FalseAlarms:
    rates = [
        replace(rate, recall=ranking.precision_and_recall(rate.confidence)[1])
        for rate in alarms.by_threshold
    ]
    return replace(alarms, by_threshold=tuple(rates))


def detect_all(detector: Detector, images: Sequence[Any]) -> list[Detections]:
    with detector.stream(images) as results:
        return [result.detections for result in tracked(results, "Detecting", len(images))]
