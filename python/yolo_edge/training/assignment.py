"""Which predictions answer for which labels.

That depends only on the labels and the anchors, so it is worked out on the CPU as each batch is
built. On a GPU, every search for matches would have to wait for the device.
"""

from typing import NamedTuple

import torch
from torch import Tensor

from yolo_edge.models import YoloV5

LEAST_FIT = 0.25


class Assignment(NamedTuple):
    """One entry for each pair of a prediction and a label."""

    prediction: Tensor
    """Index into the level's predictions, flattened as (image, row, column, anchor)."""
    box: Tensor
    """Centre, measured from the cell's corner, and size, both in cells."""
    anchor: Tensor
    """Width and height in cells."""
    class_id: Tensor


class Matches(NamedTuple):
    """The assignments of all levels, one after the other."""

    pairs: Assignment
    weight: Tensor
    """For each pair: one over the number of pairs in its level."""
    counts: list[int]
    """Of the pairs in each level."""

    def to(self, device: torch.device) -> "Matches":
        pairs = Assignment(*(part.to(device, non_blocking=True) for part in self.pairs))
        return Matches(pairs, self.weight.to(device, non_blocking=True), self.counts)


class Assigner:
    """For square inputs of `imgsz` pixels."""

    def __init__(self, model: YoloV5, imgsz: int) -> None:
        self._levels = list(zip(model.anchors.cpu(), model.strides, strict=True))
        self._imgsz = imgsz

    def __call__(self, targets: Tensor) -> Matches:
        """`targets` is as for `assign`."""
        levels = [
            assign(targets, anchors, stride, self._imgsz // stride, self._imgsz // stride)
            for anchors, stride in self._levels
        ]
        counts = [len(level.prediction) for level in levels]
        pairs = Assignment(*(torch.cat(parts) for parts in zip(*levels, strict=True)))
        weight = torch.cat([torch.ones(count) / count for count in counts])
        return Matches(pairs, weight, counts)


def anchor_fit(sizes: Tensor, anchors: Tensor) -> Tensor:
    """(N, 2) and (A, 2) to (N, A): the worse of the width and height ratios, each at most 1."""
    ratios = sizes[:, None] / anchors
    return ratios.minimum(1 / ratios).amin(2)


def assign(targets: Tensor, anchors: Tensor, stride: int, rows: int, columns: int) -> Assignment:
    """Each label goes to every anchor that it fits, in its cell and the two nearest neighbours.

    `targets` is (N, 6): image, class, centre x, centre y, width, height in pixels.
    """
    label, anchor = (anchor_fit(targets[:, 4:], anchors) > LEAST_FIT).nonzero(as_tuple=True)
    grid = targets.new_tensor([columns, rows])
    centre = targets[label, 2:4] / stride
    own = centre.floor().minimum(grid - 1)
    towards = (centre - own - 0.5).sign()
    steps = targets.new_tensor([[0, 0], [1, 0], [0, 1]])[:, None] * towards
    cells = own + steps
    valid = ((cells >= 0) & (cells < grid)).all(2)
    valid[1:] &= steps[1:].any(2)
    which, pair = valid.nonzero(as_tuple=True)
    cell, matched, anchor = cells[which, pair], targets[label[pair]], anchor[pair]
    column, row = cell.long().T
    return Assignment(
        prediction=((matched[:, 0].long() * rows + row) * columns + column) * len(anchors) + anchor,
        box=torch.cat([centre[pair] - cell, matched[:, 4:] / stride], 1),
        anchor=anchors[anchor] / stride,
        class_id=matched[:, 1].long(),
    )
