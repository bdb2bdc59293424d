"""`evaluate`: from a model and a dataset to metrics."""

from collections.abc import Sequence
from typing import Any

from yolo_edge import checks, files
from yolo_edge.data import Dataset, open_dataset
from yolo_edge.detections import Detections
from yolo_edge.errors import YoloEdgeError
from yolo_edge.evaluation.classes import ClassMatch
from yolo_edge.evaluation.metrics import Metrics, score
from yolo_edge.runtime.detector import KEYWORDS, Detector
from yolo_edge.terminal import log, tracked

# How COCO results are reported: nearly every box, under every class that it might be.
DETECTOR_DEFAULTS: dict[str, Any] = {
    "confidence": 0.001,
    "iou": 0.6,
    "max_detections": 300,
    "every_class": True,
}


def evaluate(
    model: Any,
    data: Dataset | checks.PathLike,
    split: str = "val",
    *,
    output: checks.PathLike | None = None,
    **options: Any,
) -> Metrics:
    """Scores a checkpoint or an export on "train", "val", "test" or "all" of a dataset.

    `options` are `Detector`'s, here with confidence 0.001, iou 0.6 and every class by default; a
    `Detector` is used with the options it has. `output` is a folder for metrics.json and pictures.
    With `classes`, only those are scored.
    """
    dataset = open_dataset(data)
    detector = _detector(model, options)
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
    if output is not None:
        from yolo_edge.evaluation.pictures import save_pictures

        folder = checks.path("output", output)
        files.write(folder / "metrics.json", metrics.to_json())
        save_pictures(folder, metrics, samples, found, dataset.names)
    return metrics


def detect_all(detector: Detector, images: Sequence[Any]) -> list[Detections]:
    with detector.stream(images) as results:
        return [result.detections for result in tracked(results, "Detecting", len(images))]


def _detector(model: Any, options: dict[str, Any]) -> Detector:
    for key in options:
        checks.one_of("an option", key, KEYWORDS)
    if not isinstance(model, Detector):
        return Detector(model, **{**DETECTOR_DEFAULTS, **options})
    if options:
        raise YoloEdgeError(f"a Detector has its options already; leave out {', '.join(options)}")
    return model
