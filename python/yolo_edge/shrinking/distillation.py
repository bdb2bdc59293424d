"""Distillation: the model also learns to give what its teacher gives for the same batch."""

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from yolo_edge.models import YoloV5
from yolo_edge.models.head import box_in_cell
from yolo_edge.training.assignment import Matches
from yolo_edge.training.box_losses import overlap
from yolo_edge.training.guide import Guide
from yolo_edge.training.loss import DetectionLoss, as_rows

_LEAST_OBJECTNESS = 0.05  # below it, the teacher's boxes and classes mean nothing


class Distillation(Guide):
    """Without a `teacher`, there are only the labels. `dtype` is that of mixed precision."""

    has_trained_head = True

    def __init__(
        self, model: YoloV5, teacher: YoloV5 | None, dtype: torch.dtype | None, passes: int
    ) -> None:
        self.passes = passes
        self._model, self._dtype = model, dtype or torch.float32
        self._teacher = teacher and teacher.fused().to(model.anchors.device, self._dtype)

    def loss(
        self, usual: DetectionLoss, images: Tensor, logits: list[Tensor], matches: Matches
    ) -> Tensor:
        from_labels = usual(logits, matches)
        if self._teacher is None:
            return from_labels
        with torch.no_grad():
            taught = self._teacher.logits(images.to(self._dtype))
        by_stride = dict(zip(self._teacher.strides, taught, strict=True))
        levels = zip(
            logits, self._model.strides, self._model.anchors, usual.level_weights, strict=True
        )
        parts = [
            _level_loss(level, by_stride[stride], anchors / stride, weight)
            for level, stride, anchors, weight in levels
        ]
        return from_labels + usual.gains * torch.stack(parts).sum(0)


def _level_loss(logits: Tensor, taught: Tensor, anchors: Tensor, level_weight: float) -> Tensor:
    """The teacher's objectness is a target everywhere, and weighs its boxes and classes."""
    ours, theirs = as_rows(logits), as_rows(taught)
    sureness = theirs[:, 4].float().sigmoid()
    objectness = binary_cross_entropy_with_logits(ours[:, 4].float(), sureness)
    weights = sureness.where(sureness > _LEAST_OBJECTNESS, 0)
    weights = weights / weights.sum().clamp(min=1)
    anchor = anchors.repeat(len(ours) // len(anchors), 1)
    # A CPU saves work by leaving out the rows without weight. A GPU would stall to find them.
    if ours.is_cpu:
        rows = weights.nonzero()[:, 0]
        ours, theirs = ours.index_select(0, rows), theirs[rows]
        weights, anchor = weights[rows], anchor[rows]
    ours, theirs = ours.float(), theirs.float()
    iou = overlap(box_in_cell(ours[:, :4], anchor), box_in_cell(theirs[:, :4], anchor), "diou")
    classes = binary_cross_entropy_with_logits(
        ours[:, 5:], theirs[:, 5:].sigmoid(), reduction="none"
    )
    return torch.stack(
        [(weights * (1 - iou)).sum(), level_weight * objectness, (weights * classes.mean(1)).sum()]
    )
