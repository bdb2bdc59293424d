"""The images that an export calibrates on, and those that it is checked on."""

import random
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from yolo_edge import checks, ops
from yolo_edge.data import Dataset, Sample, open_if_labelled
from yolo_edge.errors import YoloEdgeError
from yolo_edge.evaluation.classes import ClassMatch
from yolo_edge.exporters.options import ExportOptions
from yolo_edge.ops.frames import Pixels
from yolo_edge.ops.sizes import Size
from yolo_edge.terminal import log, tracked
from yolo_edge.video import StreamOptions
from yolo_edge.video.sources import stored
from yolo_edge.video.sources.base import Source

T = TypeVar("T")
Picture = Path | Pixels
_ENOUGH_TO_PART = 32


@dataclass(frozen=True)
class Material:
    calibration: Sequence[Picture] = ()
    check: Sequence[Picture] = ()
    labels: Sequence[Sample] = ()
    """For each of `check`, where there are labels for the model's classes."""
    classes: ClassMatch | None = None
    separate: bool = True
    """Whether no image serves for both."""


def gather(options: ExportOptions, names: Sequence[str], size: Size) -> Material:
    if options.data is None:
        return Material()
    if dataset := open_if_labelled(options.data):
        return _from_dataset(dataset, names, options)
    path = checks.path("data", options.data)
    if not path.exists():
        raise YoloEdgeError(f"cannot read {path}: no such file or folder")
    source = stored.create(path, StreamOptions())
    wanted = options.calibration_images * 3 // 2
    is_video = isinstance(source, stored.VideoFile)
    pool: list[Picture] = [*(_frames(source, wanted, size) if is_video else source.inputs)]
    # Agreement settles on far fewer images than mAP does.
    calibration, check, separate = _part(pool, options, min(options.check_images, 100))
    return Material(calibration, check, separate=separate)


def _from_dataset(dataset: Dataset, names: Sequence[str], options: ExportOptions) -> Material:
    check = dataset.split("val" if {"train", "val"} & set(dataset.splits) else "test")
    calibrates = options.precision == "int8" and "train" in dataset.splits
    taken = {sample.path for sample in check}
    others = [s for s in dataset.split("train") if s.path not in taken] if calibrates else []
    if others:
        calibration, separate = _shuffled(others)[: options.calibration_images], True
        check = _shuffled(check)[: options.check_images]
    else:
        calibration, check, separate = _part(check, options, options.check_images)
    try:
        classes = ClassMatch(names, dataset.names) if any(s.objects.any() for s in check) else None
    except YoloEdgeError as mismatch:
        log.warning("the labels are not used for the check, as %s", mismatch)
        classes = None
    paths = [[sample.path for sample in samples] for samples in (calibration, check)]
    return Material(paths[0], paths[1], check if classes else (), classes, separate)


def _part(
    pool: list[T], options: ExportOptions, most_checked: int
) -> tuple[list[T], list[T], bool]:
    pool = _shuffled(pool)
    if options.precision != "int8":
        return [], pool[:most_checked], True
    if len(pool) < _ENOUGH_TO_PART:
        return pool[: options.calibration_images], pool[:most_checked], False
    cut = min(options.calibration_images, len(pool) * 4 // 5)
    return pool[:cut], pool[cut:][:most_checked], True


def _shuffled(items: list[T]) -> list[T]:
    return random.Random(0).sample(items, len(items))


def _frames(video: Source, count: int, size: Size) -> list[Pixels]:
    """From `count` to twice as many frames, spread evenly, letterboxed to save memory."""
    frames: list[Pixels] = []
    with closing(video):
        video.open()
        step = max((video.total or 0) // count, 1)
        captures = tracked(iter(video.read, None), "Reading the video", video.total)
        for index, capture in enumerate(captures):
            if index % step == 0:
                frames.append(ops.letterbox(capture.frame, size)[0])
            if len(frames) > 2 * count:
                frames, step = frames[::2], 2 * step
    return frames
