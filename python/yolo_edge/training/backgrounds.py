"""Frames without any object, which teach a model what not to report. A run keeps its own copy."""

from pathlib import Path

from yolo_edge import files, images, limits, ops
from yolo_edge.data import Problem, Sample
from yolo_edge.data.labels import Labels
from yolo_edge.errors import DatasetError, YoloEdgeError
from yolo_edge.training.image_store import ImageStore
from yolo_edge.video.sampling import Footage, most_different, thumbnail

_FOLDER = "backgrounds"
_SHARE_OF_TRAINING, _FEWEST = 0.25, 20


def pick_backgrounds(source: Path, training: ImageStore) -> list[bytes]:
    """JPEG files, at training size, of the frames that differ the most."""
    wanted = min(max(round(_SHARE_OF_TRAINING * len(training)), _FEWEST), limits.PICKED_FRAMES)
    footage = Footage(source)
    seen = {number: thumbnail(frame) for number, frame in footage.frames("Reading backgrounds")}
    if not seen:
        raise YoloEdgeError(f"{source} has no frame that can be read")
    numbers = list(seen)
    picked = [numbers[place] for place in most_different(list(seen.values()), wanted)]
    pictures = (
        ops.letterbox(frame, training.imgsz, stride=1)[0]
        for _, frame in footage.frames("Saving backgrounds", picked)
    )
    return [images.encode_image(picture, ".jpg") for picture in pictures]


def save_backgrounds(pictures: list[bytes], run_folder: Path) -> None:
    for number, content in enumerate(pictures):
        files.write(run_folder / _FOLDER / f"{number:05}.jpg", content)


def background_samples(run_folder: Path) -> list[Sample]:
    problems: list[Problem] = []
    paths = images.list_images(run_folder / _FOLDER)
    samples = [sample for path in paths for sample in Labels(path, problems).samples()]
    if problems:
        raise DatasetError(problems)
    if not samples:
        raise YoloEdgeError(f"this run's background images are missing from {run_folder / _FOLDER}")
    return samples
