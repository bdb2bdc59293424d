"""Turns a video or a folder without labels into a dataset, with the model's own boxes as labels."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from yolo_edge import files, images
from yolo_edge.data.coco_writer import Labelled, coco_json
from yolo_edge.detections import Detections
from yolo_edge.errors import YoloEdgeError
from yolo_edge.models import YoloV5
from yolo_edge.runtime.detector import Detector
from yolo_edge.terminal import log, say
from yolo_edge.video.sampling import Footage

LABELS = "model-labelled.json"
FEWEST_OBJECTS, _FEWEST_OF_A_CLASS, _FEWEST_FRAMES = 100, 20, 20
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
    footage = Footage(path)
    seen = [_Seen(number, detector(frame)) for number, frame in footage.frames("Labelling")]
    kept = _usable_classes(seen, model.names, classes, path)
    seen = [_Seen(number, found[np.isin(found.class_id, kept)]) for number, found in seen]
    splits = dict(zip(("train", "val"), _split_in_time(seen), strict=True))
    chosen = {
        number: (split, found)
        for split, frames in splits.items()
        for number, found in _thinned(frames, _MOST_FRAMES[split])
    }
    saved: dict[str, list[Labelled]] = {split: [] for split in splits}
    for number, frame in footage.frames("Saving frames", chosen):
        split, found = chosen[number]
        name = f"{number:07}.jpg"
        images.write_image(folder / split / name, frame.to_bgr())
        saved[split].append(Labelled(name, frame.size, found))
    names = {index: model.names[index] for index in kept}
    for split, labelled in saved.items():
        files.write(folder / split / LABELS, coco_json(labelled, names))
    training, validation = len(saved["train"]), len(saved["val"])
    say(f"Model-labelled {training} frames to train on, and {validation} later ones to check on.")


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
