"""The images that an export calibrates on, and those that it is checked on."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TypeVar

from yolo_edge import checks
from yolo_edge.data import Dataset, Sample, open_if_labelled
from yolo_edge.errors import AccuracyError, YoloEdgeError
from yolo_edge.evaluation.classes import ClassMatch
from yolo_edge.exporters.options import ExportOptions
from yolo_edge.exporters.quantization import object_search
from yolo_edge.exporters.quantization.object_search import (
    FEWEST_OBJECTS,
    CountObjects,
    Found,
    Picture,
)
from yolo_edge.models import YoloV5
from yolo_edge.ops.sizes import Size
from yolo_edge.runtime.detector import Detector
from yolo_edge.terminal import log
from yolo_edge.video import StreamOptions
from yolo_edge.video.sources import stored
from yolo_edge.video.sources.video_file import VideoFile

T = TypeVar("T")
AGREEMENT_IMAGES = 100  # agreement settles on far fewer images than mAP does
_ENOUGH_TO_SPLIT = 32


@dataclass(frozen=True)
class CalibrationData:
    calibration: Sequence[Picture] = ()
    check: Sequence[Picture] = ()
    labels: Sequence[Sample] = ()
    """For each of `check`, where there are labels for the model's classes."""
    classes: ClassMatch | None = None
    separate: bool = True
    """Whether no image serves for both."""


def gather(options: ExportOptions, model: YoloV5 | Path, size: Size) -> CalibrationData:
    if options.data is None:
        return CalibrationData()
    count = _object_counter(model, size, options.confidence)
    if dataset := open_if_labelled(options.data):
        names = model.names if isinstance(model, YoloV5) else Detector(model).names
        return _from_dataset(dataset, names, count, options)
    path = checks.path("data", options.data)
    if not path.exists():
        raise YoloEdgeError(f"cannot read {path}: no such file or folder")
    source = stored.create(path, StreamOptions())
    wanted = max(options.calibration_images * 3 // 2, _ENOUGH_TO_SPLIT)
    is_video = isinstance(source, VideoFile)
    pool: list[Picture]
    if options.precision != "int8":
        pool = object_search.spread_frames(path, wanted, size) if is_video else [*source.inputs]
    elif is_video:
        pool = _enough(object_search.in_video(path, count, wanted, size), options)
    else:
        pictures = _shuffled([*source.inputs])
        pool = _enough(object_search.in_pictures(pictures, count, wanted), options)
    calibration, check, separate = _split(
        pool, options, min(options.check_images, AGREEMENT_IMAGES)
    )
    return CalibrationData(calibration, check, separate=separate)


def _object_counter(model: YoloV5 | Path, size: Size, confidence: float) -> CountObjects:
    open_once = cache(lambda: Detector(model, imgsz=size, confidence=confidence))
    return lambda picture: len(open_once()(picture))


def _enough(found: Found, options: ExportOptions) -> list[Picture]:
    if found.objects < FEWEST_OBJECTS and not options.accepts_any_file:
        raise AccuracyError(
            f"there is too little to calibrate INT8 on: {found.objects} objects in the "
            f"{found.searched} images of `data` that were searched, where at least "
            f"{FEWEST_OBJECTS} are needed. Calibrated on an empty scene, the file would miss "
            "objects. Give images or a video in which the model finds its objects at confidence "
            f"{options.confidence:g}, or the dataset that it was trained on"
        )
    return found.pictures


def _from_dataset(
    dataset: Dataset, names: Sequence[str], count: CountObjects, options: ExportOptions
) -> CalibrationData:
    check = dataset.split("val" if {"train", "val"} & set(dataset.splits) else "test")
    try:
        classes: ClassMatch | None = ClassMatch(names, dataset.names)
    except YoloEdgeError as mismatch:
        log.warning("the labels are not used for the check, as %s", mismatch)
        classes = None
    calibrates = options.precision == "int8"
    has_train = calibrates and "train" in dataset.splits
    taken = {sample.path for sample in check}
    others = [s for s in dataset.split("train") if s.path not in taken] if has_train else []
    if others:
        pool, separate = _shuffled(others), True
        check = _shuffled(check)[: options.check_images]
    else:
        pool, check, separate = _split(check, options, options.check_images)
    if classes:
        pool, check = list(map(classes.restrict, pool)), list(map(classes.restrict, check))
    calibration: list[Picture] = []
    if calibrates:
        labelled = {sample.path: int(sample.objects.sum()) for sample in pool}
        # Labels of this model's classes tell where the objects are without running it.
        if classes and sum(labelled.values()) >= FEWEST_OBJECTS:
            count = labelled.__getitem__  # type: ignore[assignment]
        found = object_search.in_pictures([*labelled], count, options.calibration_images)
        calibration = _enough(found, options)
        if len(calibration) < len(pool):  # the search has put the empty ones last
            calibration = _shuffled(calibration)
        calibration = calibration[: options.calibration_images]
    scored = check if classes and any(sample.objects.any() for sample in check) else []
    return CalibrationData(
        calibration, [sample.path for sample in check], scored, classes, separate
    )


def _split(
    pool: list[T], options: ExportOptions, most_checked: int
) -> tuple[list[T], list[T], bool]:
    pool = _shuffled(pool)
    if options.precision != "int8":
        return [], pool[:most_checked], True
    if len(pool) < _ENOUGH_TO_SPLIT:
        return pool[: options.calibration_images], pool[:most_checked], False
    cut = min(options.calibration_images, len(pool) * 4 // 5)
    return pool[:cut], pool[cut:][:most_checked], True


def _shuffled(items: list[T]) -> list[T]:
    return random.Random(0).sample(items, len(items))
