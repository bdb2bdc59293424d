"""Pairs a model's classes with a dataset's."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from yolo_edge import checks
from yolo_edge.data import Sample
from yolo_edge.detections import Detections
from yolo_edge.errors import YoloEdgeError


class ClassMatch:
    """By name; or by index, where one side has only numbers for names.

    Either side may have more classes than the other, but not both. `chosen` limits the scoring to
    some of the model's classes, and then only those need a partner.
    """

    def __init__(
        self, model: Sequence[str], dataset: Sequence[str], chosen: Sequence[int] | None = None
    ) -> None:
        self._names = tuple(dataset)
        pairs = _pairs(tuple(model), self._names, chosen)
        self.used = list(pairs)
        """The model's classes that are scored."""
        self.scored = list(pairs.values())
        """The dataset's index for each of `used`."""
        self._to_dataset = np.full(len(model), -1)
        self._to_dataset[self.used] = self.scored

    def translate(self, found: Detections) -> Detections:
        """The same boxes, numbered as the dataset's classes."""
        class_id = self._to_dataset[found.class_id]
        known = class_id >= 0
        return Detections(found.xyxy[known], found.confidence[known], class_id[known], self._names)

    def restrict(self, sample: Sample) -> Sample:
        """Without the labels of classes that are not scored, which would count as missed."""
        has_all = len(self.scored) == len(self._names)
        return sample if has_all else with_only_classes(sample, self.scored)


def with_only_classes(sample: Sample, indices: Sequence[int]) -> Sample:
    kept = np.isin(sample.class_id, indices)
    columns = {key: getattr(sample, key)[kept] for key in ("xyxy", "class_id", "crowd", "area")}
    return replace(sample, **columns)


def _pairs(
    model: tuple[str, ...], dataset: tuple[str, ...], chosen: Sequence[int] | None
) -> dict[int, int]:
    """The dataset's index for each of the model's classes that is scored."""
    try:
        pairs = {ours: theirs for theirs, ours in enumerate(_model_indices(model, dataset))}
    except YoloEdgeError:
        needed = range(len(model)) if chosen is None else chosen
        has_partners = all(dataset.count(model[index]) == 1 for index in needed)
        if not has_partners or len({model[index] for index in needed}) < len(needed):
            raise
        pairs = {index: dataset.index(model[index]) for index in needed}
    if chosen is None:
        return pairs
    if not any(index in pairs for index in chosen):
        asked = ", ".join(model[index] for index in chosen)
        raise YoloEdgeError(f"the dataset has none of {asked}; it has {', '.join(dataset)}")
    return {index: pairs[index] for index in chosen if index in pairs}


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
