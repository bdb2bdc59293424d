"""IoU, GIoU, DIoU and CIoU. Each loss is 1 minus its measure."""

import math

import torch
from torch import Tensor

MEASURES = ("iou", "giou", "diou", "ciou")
_EPSILON = 1e-9
# Added to both sides of a box before its aspect is taken, which bounds that gradient.
_LEAST_SIDE = 1e-4


def overlap(predicted: Tensor, target: Tensor, measure: str) -> Tensor:
    """Boxes are (..., 4) as centre x, centre y, width, height, and are compared pair by pair."""
    (centre, size), (target_centre, target_size) = predicted.chunk(2, -1), target.chunk(2, -1)
    low, high = centre - size / 2, centre + size / 2
    target_low, target_high = target_centre - target_size / 2, target_centre + target_size / 2
    shared = _area((high.minimum(target_high) - low.maximum(target_low)).clamp(min=0))
    union = _area(size) + _area(target_size) - shared + _EPSILON
    iou = shared / union
    if measure == "iou":
        return iou
    enclosing = high.maximum(target_high) - low.minimum(target_low)
    if measure == "giou":
        return iou - 1 + union / (_area(enclosing) + _EPSILON)
    diou = iou - (centre - target_centre).square().sum(-1) / (enclosing.square().sum(-1) + _EPSILON)
    if measure == "diou":
        return diou
    aspect_gap = 4 / math.pi**2 * (_aspect(target_size) - _aspect(size)).square()
    return diou - (aspect_gap / (1 - iou + aspect_gap + 1e-7)).detach() * aspect_gap


def _area(size: Tensor) -> Tensor:
    return size[..., 0] * size[..., 1]


def _aspect(size: Tensor) -> Tensor:
    return torch.atan2(size[..., 0] + _LEAST_SIDE, size[..., 1] + _LEAST_SIDE)
