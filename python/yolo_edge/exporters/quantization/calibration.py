"""Runs calibration images through the float graph, and gathers what quantisation needs to know."""

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

from yolo_edge.errors import YoloEdgeError
from yolo_edge.exporters.graph import simulation
from yolo_edge.exporters.graph.heads import Head
from yolo_edge.exporters.graph.nodes import Activation, Array, Conv, Graph, Node
from yolo_edge.runtime.probe import sampling_step

# A value's bin is its leading bits as a float32: sign, exponent and six of the fraction.
_DROPPED_BITS = 17
_BINS = 1 << (32 - _DROPPED_BITS)
_VALUES_PER_IMAGE = 40_000
_PATCHES, _PATCHES_PER_IMAGE = 12_800, (32, 512)
# Every value counts for at least this share of the mean, as no images show all that matters.
_LEAST_WEIGHT = 0.1

Distribution = tuple[Tensor, Tensor]
"""Values, and the weight of each."""


class Histogram:
    """Of a tensor's values, each weighted by how much the detections depend on it.

    Objects are what make the rare, large values. Unweighted, those would be clipped as outliers.
    """

    def __init__(self) -> None:
        self._weights = np.zeros(_BINS)

    def add(self, values: Tensor, gradient: Tensor) -> None:
        flat, slopes = (tensor.permute(0, 2, 3, 1).flatten() for tensor in (values, gradient))
        step = sampling_step(len(flat), _VALUES_PER_IMAGE, values.shape[1] * values.shape[3])
        extremes = torch.stack(flat.aminmax()).numpy()
        weights = np.square(slopes.numpy()[::step], dtype=np.float64)
        mean = weights.mean() + 1e-30
        if not np.isfinite([*extremes, mean]).all():
            raise YoloEdgeError("the model gives NaN or infinity on the calibration images")
        weights += _LEAST_WEIGHT * mean
        weights *= step
        self._weights += np.bincount(_bin_of(flat.numpy()[::step]), weights, _BINS)
        self._weights[_bin_of(extremes)] += mean

    def bins(self) -> Distribution:
        """The middle and the weight of each bin that is not empty."""
        used = np.flatnonzero(self._weights).astype(np.uint32)
        middles = (used << _DROPPED_BITS | 1 << _DROPPED_BITS - 1).view(np.float32)
        return torch.from_numpy(middles).double(), torch.from_numpy(self._weights[used])


def _bin_of(values: Array) -> NDArray[np.integer]:
    return values.view(np.uint32) >> _DROPPED_BITS


class PatchMoments:
    """Mean and covariance of a convolution's input patches, for each of its groups.

    A patch is in the order (kernel, kernel, the group's channels).
    """

    def __init__(self, conv: Conv, per_image: int, generator: torch.Generator) -> None:
        self._conv, self._per_image, self._generator = conv, per_image, generator
        size = conv.weight[0].size
        self._count, self._sum = 0, torch.zeros(conv.groups, size)
        self._products = torch.zeros(conv.groups, size, size)

    def add(self, x: Tensor) -> None:
        conv, kernel = self._conv, self._conv.weight.shape[2]
        padded = functional.pad(x, [conv.padding] * 4) if conv.padding else x
        image = padded[0].permute(1, 2, 0)
        windows = image.unfold(0, kernel, conv.stride).unfold(1, kernel, conv.stride)
        rows, columns = conv.shape[:2]
        count = min(rows * columns, self._per_image)
        chosen = torch.randint(rows * columns, (count,), generator=self._generator)
        patches = windows.permute(0, 1, 3, 4, 2)[chosen // columns, chosen % columns]
        by_group = patches.unflatten(3, (conv.groups, -1)).permute(3, 0, 1, 2, 4).flatten(2)
        self._count += count
        self._sum += by_group.sum(1)
        self._products.baddbmm_(by_group.mT, by_group)

    def mean(self) -> Tensor:
        return self._sum / self._count

    def products(self) -> Tensor:
        """The mean of each pair's product."""
        return self._products / self._count


class Calibration:
    """`images` is how many will be observed."""

    def __init__(self, graph: Graph, head: Head, images: int) -> None:
        self._graph, self._head = graph, head
        self._generator = torch.Generator().manual_seed(0)
        self._histograms = {node: Histogram() for node in graph.body[1:]}
        per_image = int(np.clip(_PATCHES // images, *_PATCHES_PER_IMAGE))
        convs = [node for node in graph.body if isinstance(node, Conv)]
        self.moments = {conv: PatchMoments(conv, per_image, self._generator) for conv in convs}

    def observe(self, image: Array) -> None:
        """`image` is the graph's input, (1, height, width, channels)."""
        with torch.inference_mode(False), torch.enable_grad():
            x = torch.from_numpy(image).permute(0, 3, 1, 2).requires_grad_()
            self._fisher_objective(simulation.walk(self._graph, x, self._step)).backward()

    def distribution(self, node: Node) -> Distribution:
        """An activation's input is weighted by what its output is worth, so one serves both."""
        if not isinstance(node, Activation):
            return self._histograms[node].bins()
        values, weights = self.distribution(node.inputs[0])
        return simulation.activate(node, values), weights

    def _step(self, node: Node, inputs: list[Tensor]) -> Tensor:
        output = simulation.compute(node, inputs)
        if isinstance(node, Conv):
            self.moments[node].add(inputs[0].detach())
        if isinstance(node, Activation):
            self._record(node.inputs[0], inputs[0], output)
        elif not (simulation.only_moves(node) or self._graph.activation_after(node)):
            self._record(node, output, output)
        return output

    def _record(self, node: Node, values: Tensor, judged_by: Tensor) -> None:
        kept = values.detach()
        judged_by.register_hook(lambda gradient: self._histograms[node].add(kept, gradient))

    def _fisher_objective(self, features: list[Tensor]) -> Tensor:
        """The likeliest boxes and their scores, summed with random signs.

        The square of its gradient estimates how much each value moves them.
        """
        terms = self._head.sensitive_terms(features)
        return (terms * torch.randn(terms.shape, generator=self._generator).sign()).sum()
