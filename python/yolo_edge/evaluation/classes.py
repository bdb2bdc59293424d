"""Pairs a model's classes with a dataset's."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from yolo_edge import checks
from yolo_edge.errors import YoloEdgeError
from yolo_edge.runtime.detections import Detections


class ClassMatch:
    """By name; or by index, where one side has only numbers for names.

    The model may know more classes than the dataset. `used` lists the model's that are scored.
    """

    def __init__(self, model: Sequence[str], dataset: Sequence[str]) -> None:
        self._names = tuple(dataset)
        self.used = _model_indices(tuple(model), self._names)
        self._to_dataset = np.full(len(model), -1)
        self._to_dataset[self.used] = np.arange(len(dataset))

    def translate(self, found: Detections) -> Detections:
        """The same boxes, numbered as the dataset's classes."""
        class_id = self._to_dataset[found.class_id]
        known = class_id >= 0
        return Detections(found.xyxy[known], found.confidence[known], class_id[known], self._names)


def _model_indices(model: tuple[str, ...], dataset: tuple[str, ...]) -> list[int]:
    in_model, in_dataset = Counter(model), Counter(dataset)
    # Numbers that both sides have as names are matched as names.
    model_lacks_names = not _named(model) and len(model) == len(dataset) and in_model != in_dataset
    dataset_lacks_names = not _named(dataset) and len(dataset) <= len(model)
    if model == dataset or model_lacks_names or (dataset_lacks_names and in_dataset - in_model):
        return list(range(len(dataset)))
    missing = [name for name in dataset if in_model[name] != 1 or in_dataset[name] != 1]
    if missing:
        raise YoloEdgeError(
            f"the classes do not match: the model has no single class for {', '.join(missing)}. "
            f"Model ({len(model)}): {', '.join(model)}. Dataset ({len(dataset)}): "
            f"{', '.join(dataset)}. If only the spelling differs, pass names="
        )
    indices = {name: index for index, name in enumerate(model)}
    return [indices[name] for name in dataset]


def _named(names: tuple[str, ...]) -> bool:
    return names != checks.numbered_names(len(names))
