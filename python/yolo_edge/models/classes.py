"""The same network for other classes."""

from collections.abc import Sequence
from copy import deepcopy

import torch

from yolo_edge.errors import YoloEdgeError
from yolo_edge.models.head import Head
from yolo_edge.models.network import YoloV5


def with_classes(model: YoloV5, indices: Sequence[int]) -> YoloV5:
    """A copy that has only these classes, in this order. Their scores stay exactly as they were."""
    if not indices:
        raise YoloEdgeError("classes is empty; name at least one")
    copy = deepcopy(model)
    copy.names = tuple(model.names[index] for index in indices)
    widths = [conv.in_channels for conv in model.head.convs]
    with torch.random.fork_rng(devices=[]):
        copy.head = Head(widths, model.strides, model.anchors, len(indices))  # type: ignore[arg-type]
    copy.head.to(model.anchors.device)
    copy_head(model, copy, dict(enumerate(indices)))
    return copy


def copy_head(donor: YoloV5, model: YoloV5, classes: dict[int, int]) -> None:
    """The weights for boxes and objectness, and for `classes`, which maps ours to the donor's."""
    ours = [*range(5), *(5 + index for index in classes)]
    theirs = [*range(5), *(5 + index for index in classes.values())]
    anchors = model.anchors.shape[1]
    pairs = zip(model.head.convs.parameters(), donor.head.convs.parameters(), strict=True)
    with torch.no_grad():
        for new, old in pairs:
            rows = old.to(new).reshape(anchors, 5 + len(donor.names), -1)[:, theirs]
            new.view(anchors, 5 + len(model.names), -1)[:, ours] = rows
