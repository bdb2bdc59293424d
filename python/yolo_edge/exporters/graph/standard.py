"""The standard layout: the head and the decoding of boxes inside the graph, in float."""

import numpy as np

from yolo_edge.exporters.graph.from_torch import head_weights
from yolo_edge.exporters.graph.nodes import (
    Activation,
    Add,
    Array,
    Concat,
    Constant,
    Conv,
    Graph,
    Multiply,
    Node,
    Rows,
    Slice,
)
from yolo_edge.models.network import YoloV5


def with_decoding(graph: Graph, model: YoloV5, unit_boxes: bool) -> Graph:
    """One output of (boxes, 5 + classes): centre, size, objectness and class scores.

    As upstream's files: in 0..1 and by cell for TFLite (`unit_boxes`), else pixels and by anchor.
    """
    anchors = model.anchors.float().cpu().numpy()
    levels, constants = [], []
    for features, (weight, bias), stride, sizes in zip(
        graph.features, head_weights(model), model.strides, anchors, strict=True
    ):
        height, width = features.shape[:2]
        logits = Conv((features,), (height, width, len(bias)), weight[:, :, None, None], bias)
        shape = (height * width * len(sizes), len(bias) // len(sizes))
        levels.append(Rows((logits,), shape, len(sizes), anchor_major=not unit_boxes))
        unit = (width * stride, height * stride) if unit_boxes else (1, 1)
        constants.append(
            _constants(height, width, stride, sizes, not unit_boxes) / np.tile(unit, 3)
        )
    table = np.concatenate(constants).astype(np.float32)
    shape = (len(table), levels[0].shape[1])
    scores = Activation((Concat(tuple(levels), shape, axis=0),), shape, "sigmoid")

    def columns(start: int, count: int) -> Node:
        return Slice((scores,), (len(table), count), start)

    def constant(start: int) -> Node:
        return Constant((), (len(table), 2), table[:, start : start + 2].copy())

    pair, roots = (len(table), 2), columns(2, 2)
    centre = Add((Multiply((columns(0, 2), constant(0)), pair), constant(2)), pair)
    size = Multiply((Multiply((roots, roots), pair), constant(4)), pair)
    return Graph(graph.features, [Concat((centre, size, columns(4, shape[1] - 4)), shape)])


def _constants(height: int, width: int, stride: int, anchors: Array, anchor_major: bool) -> Array:
    """For each box: the centre's gain and offset, and the size's gain, each for x and y."""
    table = np.empty((height, width, len(anchors), 6), np.float32)
    table[..., :2] = 2 * stride
    cells = np.stack(np.meshgrid(range(width), range(height)), -1)
    table[..., 2:4] = (cells[:, :, None] - 0.5) * stride
    table[..., 4:] = 4 * anchors
    return (table.transpose(2, 0, 1, 3) if anchor_major else table).reshape(-1, 6)
