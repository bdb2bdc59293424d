"""Turns a video or a folder without labels into a dataset, with the model's own boxes as labels."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from yolo_edge import files, images
from yolo_edge.detections import Detections
from yolo_edge.errors import YoloEdgeError
from yolo_edge.models import YoloV5
from yolo_edge.ops import Frame
from yolo_edge.runtime.detector import Detector
from yolo_edge.terminal import log, say, tracked
from yolo_edge.video import StreamOptions
from yolo_edge.video.sources import stored
from yolo_edge.video.sources.base import readable_frames

LABELS = "model-labelled.json"
FEWEST_OBJECTS, _FEWEST_OF_A_CLASS, _FEWEST_FRAMES = 100, 20, 20
_MOST_SEARCHED = 1500
_MOST_FRAMES = {"train": 400, "val": 120}
_EMPTY_FOR_EACH = 0.25  # the model must also learn what the empty scene looks like
_HELD_OUT, _GAP = 0.2, 0.03


class _Seen(NamedTuple):
    number: int
    found: Detections


def label_footage(
    model: YoloV5, path: Path, classes: Sequence[int] | None, folder: Path, device: str
) -> None:
    """Writes a folder for each split. The footage's last part validates, after a gap in time."""
    detector = Detector(model, classes=classes, nms="weighted", device=device)
    seen = [_Seen(number, detector(frame)) for number, frame in _frames(path, "Labelling")]
    kept = _usable_classes(seen, model.names, classes, path)
    seen = [_Seen(number, found[np.isin(found.class_id, kept)]) for number, found in seen]
    splits = dict(zip(("train", "val"), _split_in_time(seen), strict=True))
    chosen = {
        number: (split, found)
        for split, frames in splits.items()
        for number, found in _thinned(frames, _MOST_FRAMES[split])
    }
    categories = [{"id": index, "name": model.names[index]} for index in kept]
    coco: dict[str, Any] = {
        split: {"images": [], "annotations": [], "categories": categories} for split in splits
    }
    for number, frame in _frames(path, "Saving frames"):
        if number in chosen:
            split, found = chosen[number]
            name = f"{number:07}.jpg"
            images.write_image(folder / split / name, frame.to_bgr())
            _add_image(coco[split], name, frame, found)
    for split, content in coco.items():
        files.write(folder / split / LABELS, json.dumps(content))
    training, validation = (len(content["images"]) for content in coco.values())
    say(f"Model-labelled {training} frames to train on, and {validation} later ones to check on.")


def _frames(path: Path, title: str) -> Iterator[tuple[int, Frame]]:
    """Evenly spread over the footage, with their numbers."""
    with closing(stored.create(path, StreamOptions())) as source:
        source.open()
        total = source.total or _count_frames(path)
        step = -(-total // _MOST_SEARCHED)
        captures = tracked(readable_frames(source, step), title, total // step)
        yield from zip(count(0, step), (capture.frame for capture in captures), strict=False)


def _count_frames(path: Path) -> int:
    """A bare stream does not tell its length."""
    with closing(stored.create(path, StreamOptions())) as source:
        source.open()
        return sum(1 for _ in readable_frames(source))


def _usable_classes(
    seen: list[_Seen], names: Sequence[str], asked: Sequence[int] | None, path: Path
) -> list[int]:
    counts = Counter(index for _, found in seen for index in found.class_id.tolist())
    kept = sorted(index for index, boxes in counts.items() if boxes >= _FEWEST_OF_A_CLASS)
    rare = [index for index in asked or () if index not in kept]
    objects = sum(counts[index] for index in kept)
    frames = sum(bool(len(found)) for _, found in seen)
    if rare or objects < FEWEST_OBJECTS or frames < _FEWEST_FRAMES:
        listed = [f"{counts[index]} {names[index]}" for index in rare or sorted(counts)]
        raise YoloEdgeError(
            f"{path} shows too few objects to learn from: in {len(seen)} frames the model finds "
            f"{', '.join(listed) or 'none'}. It needs {FEWEST_OBJECTS} in all, over at least "
            f"{_FEWEST_FRAMES} frames, and {_FEWEST_OF_A_CLASS} of each class"
        )
    if asked is None and len(kept) < len(names):
        common = ", ".join(names[index] for index in kept)
        log.warning("keeping only the classes that the footage shows often enough: %s", common)
    return kept


def _split_in_time(seen: list[_Seen]) -> tuple[list[_Seen], list[_Seen]]:
    """By the frames that show objects, so that both parts have some."""
    showing = [place for place, frame in enumerate(seen) if len(frame.found)]
    first_held_out = round((1 - _HELD_OUT) * len(showing))
    gap = max(round(_GAP * len(showing)), 1)
    return seen[: showing[first_held_out - gap]], seen[showing[first_held_out] :]


def _thinned(frames: list[_Seen], most: int) -> list[_Seen]:
    showing = _spread([frame for frame in frames if len(frame.found)], most)
    empty = [frame for frame in frames if not len(frame.found)]
    return showing + _spread(empty, round(_EMPTY_FOR_EACH * len(showing)))


def _spread(frames: list[_Seen], most: int) -> list[_Seen]:
    places = np.linspace(0, len(frames) - 1, min(most, len(frames)))
    return [frames[round(place)] for place in places]


def _add_image(coco: dict[str, Any], name: str, frame: Frame, found: Detections) -> None:
    image_id = len(coco["images"])
    size = {"height": frame.height, "width": frame.width}
    coco["images"].append({"id": image_id, "file_name": name, **size})
    for (x1, y1, x2, y2), index in zip(found.xyxy.tolist(), found.class_id.tolist(), strict=True):
        box = [round(value, 2) for value in (x1, y1, x2 - x1, y2 - y1)]
        label = {"image_id": image_id, "category_id": index, "bbox": box}
        coco["annotations"].append({"id": len(coco["annotations"]), **label})
