"""The training loss: box, objectness and class."""

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, one_hot

from yolo_edge.models.head import box_in_cell
from yolo_edge.models.network import YoloV5
from yolo_edge.training.assignment import assign
from yolo_edge.training.box_losses import overlap

PARTS = ("box", "objectness", "class")
# The class gain grows with the classes, from a floor that lets a few be learnt in a short run.
_LEAST_CLASS_SHARE = 0.3
# Of objectness, by stride: for a design with three levels, and for one with four.
_LEVEL_WEIGHTS = {3: {8: 4.0, 16: 1.0, 32: 0.4}, 4: {8: 4.0, 16: 1.0, 32: 0.25, 64: 0.06}}


class DetectionLoss:
    def __init__(self, model: YoloV5, imgsz: int, measure: str) -> None:
        self._anchors, self._strides, self._measure = model.anchors, model.strides, measure
        self._classes = len(model.names)
        gains = [0.05, (imgsz / 640) ** 2, 0.5 * max(self._classes / 80, _LEAST_CLASS_SHARE)]
        designed = len(model.spec.strides)
        self.gains = self._anchors.new_tensor(gains) * 3 / designed
        self.level_weights = [_LEVEL_WEIGHTS[designed][stride] for stride in self._strides]

    def __call__(self, logits: list[Tensor], targets: Tensor) -> Tensor:
        """The three weighted `PARTS`, for each image on average. `targets` is as for `assign`."""
        levels = zip(logits, self._anchors, self._strides, self.level_weights, strict=True)
        return self.gains * torch.stack([self._level(targets, *level) for level in levels]).sum(0)

    def _level(
        self, targets: Tensor, logits: Tensor, anchors: Tensor, stride: int, weight: float
    ) -> Tensor:
        matches = assign(targets, anchors, stride, *logits.shape[2:4])
        predictions = logits.permute(0, 2, 3, 1, 4).flatten(0, 3)
        # Unlike indexing, index_select has a backward pass that is the same in every run.
        chosen = predictions.index_select(0, matches.prediction).float()
        count = max(len(chosen), 1)
        measure = overlap(box_in_cell(chosen[:, :4], matches.anchor), matches.box, self._measure)
        wanted = chosen.new_zeros(len(predictions))
        wanted.scatter_reduce_(0, matches.prediction, measure.detach(), "amax")
        objectness = binary_cross_entropy_with_logits(predictions[:, 4].float(), wanted)
        classes = one_hot(matches.class_id, self._classes).float()
        class_loss = binary_cross_entropy_with_logits(chosen[:, 5:], classes, reduction="sum")
        class_loss = class_loss / (count * self._classes)
        return torch.stack([(1 - measure).sum() / count, weight * objectness, class_loss])
