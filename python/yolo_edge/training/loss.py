"""The training loss: box, objectness and class."""

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from yolo_edge.models.head import box_in_cell
from yolo_edge.models.network import YoloV5
from yolo_edge.training.assignment import Matches
from yolo_edge.training.box_losses import overlap

PARTS = ("box", "objectness", "class")
# The class gain grows with the classes, from a floor that lets a few be learnt in a short run.
_LEAST_CLASS_SHARE = 0.3
# Of objectness, by stride: for a design with three levels, and for one with four.
_LEVEL_WEIGHTS = {3: {8: 4.0, 16: 1.0, 32: 0.4}, 4: {8: 4.0, 16: 1.0, 32: 0.25, 64: 0.06}}


class DetectionLoss:
    def __init__(self, model: YoloV5, imgsz: int, measure: str) -> None:
        self._measure = measure
        gains = [0.05, (imgsz / 640) ** 2, 0.5 * max(len(model.names) / 80, _LEAST_CLASS_SHARE)]
        designed = len(model.spec.strides)
        self.gains = model.anchors.new_tensor(gains) * 3 / designed
        self.level_weights = [_LEVEL_WEIGHTS[designed][stride] for stride in model.strides]

    def __call__(self, logits: list[Tensor], matches: Matches) -> Tensor:
        """The three weighted `PARTS`, for each image on average."""
        pairs = matches.pairs
        levels = [as_rows(level) for level in logits]
        places = pairs.prediction.split(matches.counts)
        # Unlike indexing, index_select has a backward pass that is the same in every run.
        selected = [rows.index_select(0, at) for rows, at in zip(levels, places, strict=True)]
        chosen = torch.cat(selected).float()
        measure = overlap(box_in_cell(chosen[:, :4], pairs.anchor), pairs.box, self._measure)
        box_loss = (matches.weight * (1 - measure)).sum()
        class_loss = (matches.weight * _class_losses(chosen[:, 5:], pairs.class_id)).sum()
        measures = measure.detach().split(matches.counts)
        objectness = [
            weight * _objectness_loss(rows[:, 4], at, wanted)
            for rows, at, wanted, weight in zip(
                levels, places, measures, self.level_weights, strict=True
            )
        ]
        return self.gains * torch.stack([box_loss, torch.stack(objectness).sum(), class_loss])


def as_rows(logits: Tensor) -> Tensor:
    """One level's logits with a row for each prediction, in the order that assignments count."""
    return logits.permute(0, 2, 3, 1, 4).flatten(0, 3)


def _class_losses(logits: Tensor, class_id: Tensor) -> Tensor:
    wanted = torch.zeros_like(logits).scatter_(1, class_id[:, None], 1.0)
    return binary_cross_entropy_with_logits(logits, wanted, reduction="none").mean(1)


def _objectness_loss(logits: Tensor, places: Tensor, measures: Tensor) -> Tensor:
    """A prediction should be as sure as its box is good, and one without a label not at all."""
    wanted = measures.new_zeros(len(logits)).scatter_reduce_(0, places, measures, "amax")
    return binary_cross_entropy_with_logits(logits.float(), wanted)
