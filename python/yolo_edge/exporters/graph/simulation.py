"""Computes the body of a deploy graph in torch, for calibration."""

from collections.abc import Callable

import torch
from torch import Tensor
from torch.nn import functional

from yolo_edge.exporters.graph.nodes import (
    Activation,
    Add,
    Concat,
    Conv,
    Graph,
    MaxPool,
    Node,
    Slice,
    Upsample,
)
from yolo_edge.models.blocks import LEAKY_SLOPE

ACTIVATIONS: dict[str, Callable[[Tensor], Tensor]] = {
    "silu": functional.silu,
    "leaky-relu": lambda x: functional.leaky_relu(x, LEAKY_SLOPE),
    "hardswish": functional.hardswish,
    "relu": functional.relu,
}


def only_moves(node: Node) -> bool:
    """Whether every output value is one of the input values."""
    return isinstance(node, Concat | MaxPool | Upsample | Slice)


def compute(node: Node, inputs: list[Tensor]) -> Tensor:
    """Tensors are (batch, channels, height, width)."""
    x = inputs[0]
    match node:
        case Conv():
            weight, bias = torch.from_numpy(node.weight), torch.from_numpy(node.bias)
            return functional.conv2d(x, weight, bias, node.stride, node.padding)
        case Activation():
            return ACTIVATIONS[node.kind](x)
        case Add():
            return x + inputs[1]
        case Concat():
            return torch.cat(inputs, 1)
        case MaxPool():
            return functional.max_pool2d(x, node.kernel, 1, node.kernel // 2)
        case Slice():
            return x[:, node.start : node.start + node.shape[2]]
    return functional.interpolate(x, scale_factor=2)


def walk(graph: Graph, first: Tensor, step: Callable[[Node, list[Tensor]], Tensor]) -> list[Tensor]:
    """Calls `step` for each node after the input, freeing what is used up. Returns the features."""
    values = {graph.input: first}
    last_user = {source: node for node in graph.body for source in node.inputs}
    for node in graph.body[1:]:
        values[node] = step(node, [values[source] for source in node.inputs])
        for source in set(node.inputs) - set(graph.features):
            if last_user[source] is node:
                del values[source]
    return [values[node] for node in graph.features]
