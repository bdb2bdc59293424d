"""The table of the deploy graph's operations, and what each computes in torch.

An image is (batch, channels, height, width) here, and anything else (batch, rows, columns).
"""

from collections.abc import Callable
from typing import Any, NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from yolo_edge.exporters.graph import nodes
from yolo_edge.exporters.graph.nodes import Graph, Node, unknown

# Each takes the values, and the slope that only leaky ReLU has.
ACTIVATIONS: dict[str, Callable[[Tensor, float], Tensor]] = {
    "silu": lambda x, _: functional.silu(x),
    "leaky-relu": functional.leaky_relu,
    "hardswish": lambda x, _: functional.hardswish(x),
    "relu": lambda x, _: functional.relu(x),
    "sigmoid": lambda x, _: x.sigmoid(),
    "exp": lambda x, _: x.exp(),
}


class Operation(NamedTuple):
    compute: Callable[..., Tensor]
    """Takes the node, and then its inputs."""
    only_moves: bool = False
    """Whether every output value is one of the input values."""


def activate(node: nodes.Activation, x: Tensor) -> Tensor:
    if node.kind not in ACTIVATIONS:
        raise unknown(node, "the simulator")
    return ACTIVATIONS[node.kind](x, node.slope)


def _conv(node: nodes.Conv, x: Tensor) -> Tensor:
    weight, bias = torch.from_numpy(node.weight), torch.from_numpy(node.bias)
    return functional.conv2d(x, weight, bias, node.stride, node.padding, groups=node.groups)


def _attention(node: nodes.Attention, *parts: Tensor) -> Tensor:
    query, key, value = (torch.unflatten(x.flatten(2), 1, (node.heads, -1)) for x in parts)
    weights = (query.mT @ key).softmax(-1)
    return (value @ weights.mT).reshape(parts[2].shape)


def _rows(node: nodes.Rows, x: Tensor) -> Tensor:
    by_anchor = torch.unflatten(x.flatten(2), 1, (node.anchors, -1))
    order = (0, 1, 3, 2) if node.anchor_major else (0, 3, 1, 2)
    return by_anchor.permute(order).flatten(1, 2)


def _expectation(node: nodes.Expectation, x: Tensor) -> Tensor:
    weights = torch.unflatten(x, -1, (-1, len(node.bins))).softmax(-1)
    return weights @ torch.from_numpy(node.bins)


def _max_pool(node: nodes.MaxPool, x: Tensor) -> Tensor:
    return functional.max_pool2d(x, node.kernel, node.stride, node.padding)


def _slice(node: nodes.Slice, x: Tensor) -> Tensor:
    return x.narrow(node.axis_when_channels_first(-1), node.start, node.shape[-1])


def _concat(node: nodes.Concat, *parts: Tensor) -> Tensor:
    return torch.cat(parts, node.axis_when_channels_first(node.axis))


OPERATIONS: dict[type[Node], Operation] = {
    nodes.Constant: Operation(lambda node: torch.from_numpy(node.value[None])),
    nodes.Conv: Operation(_conv),
    nodes.Activation: Operation(activate),
    nodes.Add: Operation(lambda _, a, b: a + b),
    nodes.Multiply: Operation(lambda _, a, b: a * b),
    nodes.Attention: Operation(_attention),
    nodes.Expectation: Operation(_expectation),
    nodes.Concat: Operation(_concat, only_moves=True),
    nodes.MaxPool: Operation(_max_pool, only_moves=True),
    nodes.Upsample: Operation(lambda _, x: functional.interpolate(x, scale_factor=2), True),
    nodes.Slice: Operation(_slice, only_moves=True),
    nodes.Rows: Operation(_rows, only_moves=True),
    nodes.Transpose: Operation(lambda _, x: x.mT, only_moves=True),
}


def only_moves(node: Node) -> bool:
    return not isinstance(node, nodes.Input) and _operation_of(node).only_moves


def compute(node: Node, inputs: list[Tensor]) -> Tensor:
    return _operation_of(node).compute(node, *inputs)


def _operation_of(node: Any) -> Operation:
    if type(node) not in OPERATIONS:
        raise unknown(node, "the simulator")
    return OPERATIONS[type(node)]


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
