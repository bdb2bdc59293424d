"""Gives the model and the dataset the same classes, in the same order."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from yolo_edge.data import Dataset, Problem, Sample
from yolo_edge.errors import YoloEdgeError
from yolo_edge.evaluation.classes import ClassMatch, with_only_classes
from yolo_edge.models import YoloV5
from yolo_edge.models.classes import with_classes


def matched(
    model: YoloV5, dataset: Dataset, chosen: Sequence[int] | None
) -> tuple[YoloV5, list[int]]:
    """The model with the `chosen` classes, or all that have labels; and their dataset indices."""
    match = ClassMatch(model.names, dataset.names, chosen)
    partners = dict(sorted(zip(match.used, match.scored, strict=True)))
    if missing := [model.names[index] for index in chosen or () if index not in partners]:
        raise YoloEdgeError(f"{dataset.path} has no class {', '.join(missing)}")
    return with_classes(model, list(partners)), list(partners.values())


def relabelled(dataset: Dataset, names: tuple[str, ...], indices: Sequence[int]) -> Dataset:
    """With only the classes at `indices`, which are numbered afresh and called `names`."""

    def read(split: str, problems: list[Problem]) -> list[Sample]:
        samples = [with_only_classes(sample, indices) for sample in dataset.split(split)]
        return [replace(sample, class_id=numbers[sample.class_id]) for sample in samples]

    numbers = np.zeros(max(indices) + 1, np.int64)
    numbers[list(indices)] = range(len(indices))
    splits = ["train", "val", "test"] if "test" in dataset.splits else ["train", "val"]
    dataset.check(*splits)
    return Dataset(dataset.path, dataset.format, names, {s: partial(read, s) for s in splits})
