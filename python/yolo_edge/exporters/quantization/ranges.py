"""Chooses each activation tensor's int8 range, by least weighted squared error."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import torch
from torch import Tensor

from yolo_edge.exporters.graph import simulation
from yolo_edge.exporters.graph.nodes import Activation, Conv, Graph, Node
from yolo_edge.exporters.quantization.calibration import Distribution
from yolo_edge.ops import Quantization

_SHRINKS = torch.logspace(0.01, -1.7, 96, dtype=torch.float64)
# Clipping errs in one direction across neighbouring values, so it adds up where rounding cancels.
_CLIPPING_COST = 2.0
# Class logits from -7.7 to 5.1, which are scores from under 0.001 to over 0.99.
_CLASS_LOGITS = Quantization(0.05, 26)


@dataclass(frozen=True)
class Scheme:
    """How a runtime computes in int8."""

    fuses_activations: bool = False
    """Whether only the inputs of convolutions are int8, with float in between."""
    carries_scales: bool = False
    """Whether it takes a scale through joins and pools by itself, and would compute a second."""
    symmetric: bool = False
    bright_limit: int = 127
    """For weights whose inputs are large bytes, as pixels are. Without VNNI, x86 sums pairs of
    products in 16 bits, which those would overflow."""


def choose_ranges(
    graph: Graph, distribution: Callable[[Node], Distribution], scheme: Scheme
) -> dict[Node, Quantization]:
    # One step is one grey level; a symmetric range has only half as many.
    scales = {
        graph.input: Quantization(1 / 127, 0) if scheme.symmetric else Quantization(1 / 255, -128)
    }
    for group in scale_groups(graph):
        if group[0] in graph.class_logits:
            if not scheme.symmetric:  # that runtime's outputs are float
                scales[group[0]] = _CLASS_LOGITS
            continue
        if scheme.fuses_activations and not any(_is_stored(graph, node) for node in group):
            continue
        if group[0] in graph.fused_relus:  # rounded only once, to the ReLU's range
            continue
        observed = [(*distribution(node), graph.activation_after(node)) for node in group]
        scales |= dict.fromkeys(group, _least_error(observed, scheme.symmetric))
    return scales


def scale_groups(graph: Graph) -> list[list[Node]]:
    """Tensors that are joined, pooled or upsampled share a scale, so nothing is requantised.

    The groups come in the order in which they are first computed.
    """
    group_of = {node: [node] for node in graph.body[1:]}
    for node in filter(simulation.only_moves, graph.body):
        for source in node.inputs:
            if group_of[source] is not group_of[node]:
                merged = group_of[node] + group_of[source]
                group_of |= dict.fromkeys(merged, merged)
    return list({id(group): group for group in group_of.values()}.values())


def _is_stored(graph: Graph, node: Node) -> bool:
    return node in graph.features or any(isinstance(user, Conv) for user in graph.users[node])


def _least_error(
    observed: list[tuple[Tensor, Tensor, Activation | None]], symmetric: bool
) -> Quantization:
    """Error is measured after the activation: SiLU's inputs reach -77, a tail worth nothing."""
    seen = torch.cat([values for values, _, _ in observed])
    highs = (seen.abs() if symmetric else seen).max().clamp(min=1e-3) * _SHRINKS
    lows = -highs if symmetric else seen.min().clamp(max=0) * _SHRINKS
    errors = torch.zeros(len(lows), len(highs), dtype=torch.float64)
    for values, weights, activation in observed:
        function = partial(simulation.activate, activation) if activation else torch.clone
        slopes = (function(values + 0.01) - function(values - 0.01)) / 0.02
        below = (function(values.maximum(lows[:, None])) - function(values)).square() @ weights
        above = (function(values.minimum(highs[:, None])) - function(values)).square() @ weights
        rounding = ((highs - lows[:, None]) / 255).square() / 12 * (slopes.square() @ weights)
        errors += rounding + _CLIPPING_COST * (below[:, None] + above)
    if symmetric:
        return Quantization(float(highs[errors.diagonal().argmin()] / 127), 0)
    row, column = divmod(int(errors.argmin()), len(highs))
    scale = float((highs[column] - lows[row]) / 255)
    return Quantization(scale, round(-128 - float(lows[row]) / scale))
