"""Nudges the first layers' int8 scales, so that the letterbox's padding passes through unharmed.

In a picture, rounding errors differ from pixel to pixel and mostly cancel. Across the flat padding
they are all the same, so they grow from layer to layer, and spill into the picture.
"""

from collections.abc import Mapping

import torch
from torch import Tensor
from torch.nn import functional

from yolo_edge.exporters.deployment import SIGMOID_RANGE, RoundedWeights
from yolo_edge.exporters.graph import simulation
from yolo_edge.exporters.graph.nodes import (
    Activation,
    Array,
    Attention,
    Conv,
    Graph,
    MaxPool,
    Node,
    Upsample,
)
from yolo_edge.exporters.quantization.ranges import scale_groups
from yolo_edge.ops import PAD_GREY, Quantization

_NUDGES = torch.linspace(0.94, 1.06, 49)
_GROUPS = 24  # later ones have so many channels that no nudge suits them all

_Scale = tuple[float | Tensor, int]
"""As `Quantization`, or with a column of scales to try side by side."""


def nudge_scales(
    graph: Graph, scales: Mapping[Node, Quantization], weights: Mapping[Conv, RoundedWeights]
) -> dict[Node, Quantization]:
    """Group by group, takes the nudge that leaves the least error in the layers that follow."""
    exact = _flat_values(
        graph, {conv: _summed(conv, conv.weight, conv.bias) for conv in weights}, {}
    )
    convs = {
        conv: _summed(conv, rounded.real_values(), rounded.bias)
        for conv, rounded in weights.items()
    }
    judged = [node for node in graph.body if isinstance(node, Activation)]
    settled = {graph.input: scales[graph.input]}
    free = scales.keys() - set(graph.class_logits)
    for group in [group for group in scale_groups(graph) if group[0] in free][:_GROUPS]:
        scale, zero_point = scales[group[0]]
        trials = dict.fromkeys(group, (scale * _NUDGES[:, None], zero_point))
        found = _flat_values(graph, convs, {**settled, **trials})
        errors = torch.zeros(len(_NUDGES))
        for node in judged:
            size = exact[node].square().sum() + 1e-6
            errors += (found[node] - exact[node]).square().sum(1) / size
        best = Quantization(scale * float(_NUDGES[errors.argmin()]), zero_point)
        settled |= dict.fromkeys(group, best)
    return {**scales, **settled}


def _summed(conv: Conv, weight: Array, bias: Array) -> tuple[Tensor, Tensor]:
    """On a flat image, a convolution is a matrix product."""
    groups = torch.from_numpy(weight.sum((2, 3))).chunk(conv.groups)
    return torch.block_diag(*groups), torch.from_numpy(bias)


def _flat_values(
    graph: Graph, convs: Mapping[Conv, tuple[Tensor, Tensor]], scales: Mapping[Node, _Scale]
) -> dict[Node, Tensor]:
    """Each tensor in the middle of the padding, as (trials, channels). `scales` make some int8."""
    grey = torch.full((1, graph.input.shape[2]), PAD_GREY / 255)
    values = {graph.input: _stored(grey, scales.get(graph.input))}
    for node in graph.body[1:]:
        inputs = [values[source] for source in node.inputs]
        if isinstance(node, Conv):
            x = functional.linear(inputs[0], *convs[node])
        elif isinstance(node, MaxPool | Upsample | Attention):
            x = inputs[-1]
        elif isinstance(node, Activation) and node.kind == "silu" and node.inputs[0] in scales:
            x = inputs[0] * _stored(inputs[0].sigmoid(), SIGMOID_RANGE)
        else:
            trials = max(map(len, inputs))
            x = simulation.compute(node, [part.expand(trials, -1) for part in inputs])
        values[node] = _stored(x, scales.get(node))
    return values


def _stored(x: Tensor, quantization: _Scale | None) -> Tensor:
    """What is left of `x` after being int8."""
    if quantization is None:
        return x
    scale, zero_point = quantization
    return (x / scale).round().clamp(-128 - zero_point, 127 - zero_point) * scale
