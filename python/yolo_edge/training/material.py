"""The images of a run, and the checks that they suit it."""

import hashlib
import json
import os
from collections.abc import Sequence

from yolo_edge.data import Dataset, Sample
from yolo_edge.errors import YoloEdgeError
from yolo_edge.models import YoloV5
from yolo_edge.training.image_store import ImageStore, cache_budget
from yolo_edge.training.options import TrainOptions
from yolo_edge.training.processes import Processes


def image_stores(
    dataset: Dataset,
    options: TrainOptions,
    processes: Processes,
    backgrounds: Sequence[Sample] = (),
) -> tuple[ImageStore, ImageStore]:
    """The training images, with any `backgrounds` among them, and the validation images."""
    if options.batch % processes.count:
        raise YoloEdgeError(
            f"batch is {options.batch}, which {processes.count} processes cannot share"
        )
    dataset.check("train", "val")
    budget = cache_budget(int(os.environ.get("LOCAL_WORLD_SIZE", 1)))
    training = ImageStore([*dataset.split("train"), *backgrounds], options.imgsz, budget)
    validation = ImageStore(dataset.split("val"), options.imgsz, budget)
    for name, store in (("train", training), ("val", validation)):
        if not any(sample.objects.any() for sample in store.samples):
            raise YoloEdgeError(f"{dataset.path}: the {name} split has no labelled objects")
    return training, validation


def fingerprint(dataset: Dataset, stores: tuple[ImageStore, ImageStore]) -> str:
    """Of the names and labels, but not of where the dataset lies."""
    samples: list[Sample] = [*stores[0].samples, *stores[1].samples]
    digest = hashlib.sha256(json.dumps(dataset.names).encode())
    for sample in samples:
        digest.update(
            os.fsencode(sample.path.name) + sample.xyxy.tobytes() + sample.class_id.tobytes()
        )
    return digest.hexdigest()


def check_batch_norm(model: YoloV5, options: TrainOptions, processes: Processes) -> None:
    if options.batch // processes.count * (options.imgsz // model.size_step) ** 2 == 1:
        raise YoloEdgeError("BatchNorm needs more than one value: raise `batch` or `imgsz`")
