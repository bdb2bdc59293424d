"""The two kinds of detection head: what calibration protects, and decoding within the graph.

In the fast layout, the graph ends at a head's `features`, and the C++ decoder does the rest.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import linear

from yolo_edge.exporters.graph.nodes import (
    Activation,
    Add,
    Array,
    Concat,
    Constant,
    Conv,
    Expectation,
    Graph,
    Multiply,
    Node,
    Rows,
    Slice,
    Transpose,
)

Layer = tuple[Array, Array]
"""A 1x1 convolution's weights as (outputs, channels), and its bias."""
_BOXES_PER_IMAGE = 200
_BOX, _WITH_OBJECTNESS = 4, 5  # the numbers of a prediction ahead of its classes


@dataclass(frozen=True)
class Head(ABC):
    strides: tuple[int, ...]
    layers: Sequence[Layer]
    """For each level, the layer that the decoder applies to the cells which pass."""
    anchors: Array | None
    bins: tuple[float, ...] = ()
    """The distances that a side's distribution is over, where the head has distributions."""

    @property
    @abstractmethod
    def fast_kind(self) -> str:
        """The manifest's `output_kind` in the fast layout."""

    @abstractmethod
    def decoded_kind(self, layout: str) -> str:
        """The same in the layouts "standard" and "columns", for boxes in pixels."""

    @abstractmethod
    def sensitive_terms(self, features: list[Tensor]) -> Tensor:
        """The likeliest boxes and their scores, each weighted by how much its error matters."""

    @abstractmethod
    def with_decoding(self, graph: Graph, layout: str, unit_boxes: bool) -> Graph:
        """The graph with one float output for all boxes: centre, size and scores."""

    @abstractmethod
    def with_classes(self, graph: Graph, indices: Sequence[int]) -> tuple["Head", Graph]: ...


class AnchorHead(Head):
    """YOLOv5's. Each level has one feature map, and a prediction for each cell and anchor."""

    anchors: Array
    fast_kind = "features"

    def decoded_kind(self, layout: str) -> str:
        return "boxes" if layout == "standard" else "columns"

    def sensitive_terms(self, features: list[Tensor]) -> Tensor:
        levels = []
        for x, layer in zip(features, self.layers, strict=True):
            weights, bias = (torch.from_numpy(self._by_anchor(part)) for part in layer)
            cells = _cells(x)
            objectness = linear(cells.detach(), weights[:, _BOX], bias[:, _BOX]).amax(1)
            best = cells.index_select(0, _top(objectness))
            logits = linear(best, weights.flatten(0, 1), bias.flatten())
            levels.append(logits.view(-1, bias.shape[1]))
        logits = torch.cat(levels)
        likeliest = logits[_top(logits[:, _BOX])].sigmoid()
        boxes, objectness, classes = likeliest.tensor_split([_BOX, _WITH_OBJECTNESS], 1)
        return _weighted(2 * boxes, objectness * classes, objectness)

    def with_decoding(self, graph: Graph, layout: str, unit_boxes: bool) -> Graph:
        """As upstream's files, rows are by cell for TFLite (`unit_boxes`), and else by anchor."""
        count, levels, tables = self.anchors.shape[1], [], []
        for level, features in enumerate(graph.features):
            levels.append(_rows(_applied(self.layers[level], features), count, not unit_boxes))
            places, strides = _grid(features, self.strides[level], unit_boxes)
            sizes = self.anchors[level] * strides / self.strides[level]
            # For each box: the centre's gain and offset, and the size's gain, each for x and y.
            table = np.empty((len(places), count, 6), np.float32)
            table[..., :2] = 2 * strides
            table[..., 2:4] = (places[:, None] - 0.5) * strides
            table[..., 4:] = 4 * sizes
            tables.append((table if unit_boxes else table.swapaxes(0, 1)).reshape(-1, 6))
        gain, offset, size_gain = np.split(np.concatenate(tables), 3, axis=1)
        values = _activated(_stacked(levels), "sigmoid")
        roots = _columns(values, 2, 2)
        center = _plus(_times(_columns(values, 0, 2), gain), offset)
        size = _times(Multiply((roots, roots), roots.shape), size_gain)
        if layout == "standard":
            return replace(graph, outputs=[_beside(center, size, _columns(values, _BOX))])
        classes, objectness = _columns(values, _WITH_OBJECTNESS), _columns(values, _BOX, 1)
        return _as_columns(graph, center, size, Multiply((classes, objectness), classes.shape))

    def with_classes(self, graph: Graph, indices: Sequence[int]) -> tuple[Head, Graph]:
        rows = [*range(_WITH_OBJECTNESS), *(_WITH_OBJECTNESS + index for index in indices)]

        def kept(part: Array) -> Array:
            return self._by_anchor(part)[:, rows].reshape(-1, *part.shape[1:])

        return replace(self, layers=[(kept(w), kept(b)) for w, b in self.layers]), graph

    def _by_anchor(self, part: Array) -> Array:
        return part.reshape(self.anchors.shape[1], -1, *part.shape[1:])


class BranchHead(Head):
    """Without anchors. Each level has two features: its box branch's, and its class logits.

    The logits are computed in the network, where that is cheap, so that the decoder can reject a
    cell by their maximum. A box layer with five outputs is YOLOX's: offsets, and objectness.
    Otherwise it gives the distances to the four sides, each as one number or as a distribution.
    """

    fast_kind = "branches"

    def decoded_kind(self, layout: str) -> str:
        return "columns"

    def sensitive_terms(self, features: list[Tensor]) -> Tensor:
        outputs = [
            linear(_cells(x), torch.from_numpy(weights), torch.from_numpy(bias))
            for x, (weights, bias) in zip(features[::2], self.layers, strict=True)
        ]
        boxes, logits = torch.cat(outputs), torch.cat(list(map(_cells, features[1::2])))
        objectness = (
            boxes[:, _BOX:].sigmoid() if self._has_objectness else torch.ones(len(boxes), 1)
        )
        chosen = _top(objectness[:, 0].detach() * logits.detach().amax(1).sigmoid())
        boxes, scores = boxes[chosen], objectness[chosen] * logits[chosen].sigmoid()
        if self._has_objectness:
            sides = boxes[:, 2:_BOX]
            relative = torch.cat([2 * boxes[:, :2] / (sides.detach().exp() + 1), sides], 1)
        else:
            if self.bins:
                boxes = boxes.view(-1, _BOX, len(self.bins)).softmax(2) @ torch.tensor(self.bins)
            sides = (boxes[:, :2] + boxes[:, 2:]).detach().abs() + 1
            relative = 2 * boxes / sides.repeat(1, 2)
        return _weighted(relative, scores, scores.amax(1, keepdim=True))

    def with_decoding(self, graph: Graph, layout: str, unit_boxes: bool) -> Graph:
        levels = list(zip(graph.features[::2], self.layers, self.strides, strict=True))
        boxes = _stacked([_rows(_applied(layer, features)) for features, layer, _ in levels])
        scores = _activated(_stacked(list(map(_rows, graph.features[1::2]))), "sigmoid")
        grids = [_grid(features, stride, unit_boxes) for features, _, stride in levels]
        places = np.concatenate([cells for cells, _ in grids])
        strides = np.concatenate([np.broadcast_to(step, cells.shape) for cells, step in grids])
        if self._has_objectness:
            center = _plus(_times(_columns(boxes, 0, 2), strides), places * strides)
            size = _times(_activated(_columns(boxes, 2, 2), "exp"), strides)
            objectness = _activated(_columns(boxes, _BOX), "sigmoid")
            return _as_columns(graph, center, size, Multiply((scores, objectness), scores.shape))
        if self.bins:
            boxes = Expectation((boxes,), (boxes.shape[0], _BOX), np.array(self.bins, np.float32))
        before, after = _columns(boxes, 0, 2), _columns(boxes, 2, 2)
        shift = Add((_times(before, -strides / 2), _times(after, strides / 2)), after.shape)
        size = _times(Add((before, after), after.shape), strides)
        return _as_columns(graph, _plus(shift, (places + 0.5) * strides), size, scores)

    def with_classes(self, graph: Graph, indices: Sequence[int]) -> tuple[Head, Graph]:
        features = list(graph.features)
        for at in range(1, len(features), 2):
            logits = features[at]
            assert isinstance(logits, Conv)
            features[at] = logits.with_outputs(indices)
        return self, Graph(features, features, features[1::2])

    @property
    def _has_objectness(self) -> bool:
        return len(self.layers[0][1]) == _WITH_OBJECTNESS


def _cells(x: Tensor) -> Tensor:
    return x[0].permute(1, 2, 0).flatten(0, 1)


def _top(scores: Tensor) -> Tensor:
    return scores.topk(min(_BOXES_PER_IMAGE, len(scores))).indices


def _weighted(boxes: Tensor, scores: Tensor, sureness: Tensor) -> Tensor:
    weight = sureness.detach().clamp(min=1e-6)
    return torch.cat([boxes * weight, scores], 1) / weight.sqrt()


def _grid(features: Node, stride: int, unit_boxes: bool) -> tuple[Array, Array]:
    """Each cell's column and row, and the length of a cell in x and y, in the boxes' unit."""
    height, width = features.shape[:2]
    places = np.stack(np.meshgrid(range(width), range(height)), -1).reshape(-1, 2)
    lengths = (1 / width, 1 / height) if unit_boxes else (stride, stride)
    return places.astype(np.float32), np.array(lengths, np.float32)


def _applied(layer: Layer, features: Node) -> Conv:
    weight, bias = layer
    return Conv((features,), (*features.shape[:2], len(bias)), weight[:, :, None, None], bias)


def _rows(image: Node, anchors: int = 1, anchor_major: bool = False) -> Node:
    height, width, channels = image.shape
    return Rows((image,), (height * width * anchors, channels // anchors), anchors, anchor_major)


def _stacked(parts: Sequence[Node]) -> Node:
    return Concat(tuple(parts), (sum(part.shape[0] for part in parts), parts[0].shape[1]), axis=0)


def _beside(*parts: Node) -> Node:
    return Concat(parts, (parts[0].shape[0], sum(part.shape[1] for part in parts)))


def _columns(rows: Node, start: int, count: int | None = None) -> Node:
    return Slice((rows,), (rows.shape[0], count or rows.shape[1] - start), start)


def _activated(x: Node, kind: str) -> Node:
    return Activation((x,), x.shape, kind)


def _times(x: Node, values: Array) -> Node:
    return Multiply((x, _constant(values)), x.shape)


def _plus(x: Node, values: Array) -> Node:
    return Add((x, _constant(values)), x.shape)


def _constant(values: Array) -> Node:
    return Constant((), values.shape, np.ascontiguousarray(values, np.float32))


def _as_columns(graph: Graph, center: Node, size: Node, scores: Node) -> Graph:
    rows = _beside(center, size, scores)
    return replace(graph, outputs=[Transpose((rows,), rows.shape[::-1])])
