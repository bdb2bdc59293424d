"""`label`: from a model and footage to a dataset."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from yolo_edge import checks, files, images, limits, scratch
from yolo_edge.data.coco_writer import Labelled
from yolo_edge.detections import Detections
from yolo_edge.errors import YoloEdgeError, blame
from yolo_edge.labelling.layouts import LAYOUTS
from yolo_edge.ops.frames import Pixels
from yolo_edge.runtime.detector import detector_for
from yolo_edge.tables import counted, tally
from yolo_edge.terminal import say
from yolo_edge.video.sampling import MOST_SEARCHED, Footage, most_different, thumbnail

_EMPTY_SHARE = 0.2  # frames without boxes teach what is not an object, and show what was missed


class _Candidate(NamedTuple):
    number: int
    found: Detections
    thumbnail: Pixels


def label(
    model: Any,
    source: checks.PathLike,
    *,
    output: checks.PathLike = "runs/label",
    format: str = "yolo",
    frames: int = 200,
    **options: Any,
) -> Path:
    """Saves frames that differ from each other, with the model's boxes, and returns the folder.

    Args:
        model: What `Detector` takes, or a `Detector`.
        source: A video, or a folder of images.
        output: The dataset's folder. If it is in use, a numbered one beside it is taken.
        format: "yolo" or "coco".
        frames: The most frames to save.
        options: Those of `Detector`. With `classes`, the dataset has only those, numbered afresh.
    """
    layout = LAYOUTS[checks.one_of("format", format, LAYOUTS)]
    frames = checks.integer("frames", frames, 1, limits.PICKED_FRAMES)
    path, place = checks.path("the source", source), checks.path("output", output)
    if place.resolve().is_relative_to(path.resolve()):
        raise YoloEdgeError(f"output is {place}, which is inside the source; choose another place")
    footage = Footage(path, about=max(MOST_SEARCHED, 3 * frames))
    detector = detector_for(model, options)
    candidates = [
        _Candidate(number, _renumbered(detector(frame), detector.class_ids), thumbnail(frame))
        for number, frame in footage.frames("Labelling")
    ]
    if not candidates:
        raise YoloEdgeError(f"{path} has no frame that can be read")
    chosen = {candidate.number: candidate.found for candidate in _choose(candidates, frames)}
    prefix = re.sub(r"[^\w-]+", "_", path.resolve().stem)[:60]
    folder = files.new_folder(place)
    with blame(f"cannot write {folder}", OSError), scratch.folder_beside(folder / "images") as work:
        saved = []
        for number, frame in footage.frames("Saving frames", chosen):
            saved.append(Labelled(f"{prefix}_{number:06}.jpg", frame.size, chosen[number]))
            images.write_image(work / "images" / saved[-1].file_name, frame.to_bgr())
        for name, content in layout(saved, candidates[0].found.names).items():
            files.write(work / name, content)
        # Images go last, so that a killed run never leaves them there without their labels.
        for part in sorted(work.iterdir(), key=lambda part: part.name == "images"):
            part.replace(folder / part.name)
    say(_summary(saved, len(candidates)))
    return folder


def _renumbered(found: Detections, kept: Sequence[int]) -> Detections:
    """With only the classes that are kept, in the model's order."""
    order = sorted(kept)
    names = tuple(found.names[index] for index in order)
    return replace(found, class_id=np.searchsorted(order, found.class_id), names=names)


def _choose(candidates: list[_Candidate], count: int) -> list[_Candidate]:
    """Where the model finds too little, frames without boxes make up the number."""
    showing = [candidate for candidate in candidates if len(candidate.found)]
    empty = [candidate for candidate in candidates if not len(candidate.found)]
    few_empty = _most_different(empty, int(_EMPTY_SHARE * count))
    with_boxes = _most_different(showing, count - len(few_empty))
    return with_boxes + _most_different(empty, count - len(with_boxes))


def _most_different(candidates: list[_Candidate], count: int) -> list[_Candidate]:
    places = most_different([candidate.thumbnail for candidate in candidates], count)
    return [candidates[place] for place in places]


def _summary(saved: list[Labelled], searched: int) -> str:
    boxes = Counter(name for image in saved for name in image.found.labels)
    empty = sum(not len(image.found) for image in saved)
    return (
        f"Saved {len(saved)} of {counted(searched, 'frame')}, {empty} of them without boxes. "
        f"The model found {tally(boxes)}.\n"
        "The boxes are model-labelled, so correct them before you train on them."
    )
