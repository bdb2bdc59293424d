"""Runs calibration images through the float graph, and gathers what quantisation needs to know."""

from collections.abc import Iterable, Sequence

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from yolo_edge.errors import YoloEdgeError
from yolo_edge.exporters import simulation
from yolo_edge.exporters.graph import Activation, Array, Conv, Graph, Node
from yolo_edge.ops import Frame, InputWriter
from yolo_edge.ops.sizes import Size

# A value's bin is its leading bits as a float32: sign, exponent and six of the fraction.
_DROPPED_BITS = 17
_BINS = 1 << (32 - _DROPPED_BITS)
_VALUES_PER_IMAGE = 40_000
_PATCHES_PER_IMAGE = 256
_BOXES_PER_IMAGE = 200
# Every value counts for at least this share of the mean, as no images show all that matters.
_LEAST_WEIGHT = 0.1


class Histogram:
    """Of a tensor's values, each weighted by how much the detections depend on it.

    Objects are what make the rare, large values. Unweighted, those would be clipped as outliers.
    """

    def __init__(self) -> None:
        self._weights = torch.zeros(_BINS, dtype=torch.float64)

    def add(self, values: Tensor, gradient: Tensor) -> None:
        flat, slopes = (tensor.permute(0, 2, 3, 1).flatten() for tensor in (values, gradient))
        step = max(len(flat) // _VALUES_PER_IMAGE, 1)
        while np.gcd(step, values.shape[1] * values.shape[3]) > 1:  # or it would skip channels
            step += 1
        extremes, weights = torch.stack(flat.aminmax()), slopes[::step].square()
        mean = weights.mean() + 1e-30
        if not (extremes.isfinite().all() and mean.isfinite()):
            raise YoloEdgeError("the model gives NaN or infinity on the calibration images")
        sample = torch.cat([flat[::step], extremes])
        weights = torch.cat([(weights + _LEAST_WEIGHT * mean) * step, mean.expand(2)])
        bins = (sample.view(torch.int32) >> _DROPPED_BITS) & (_BINS - 1)
        self._weights += torch.bincount(bins, weights, minlength=_BINS)

    def bins(self) -> tuple[Tensor, Tensor]:
        """The middle and the weight of each bin that is not empty."""
        used = self._weights.nonzero()[:, 0]
        middles = (used.int() << _DROPPED_BITS) | (1 << _DROPPED_BITS - 1)
        return middles.view(torch.float32).double(), self._weights[used]


class PatchMoments:
    """Mean and covariance of a convolution's input patches, as (kernel, kernel, channels)."""

    def __init__(self, conv: Conv, generator: torch.Generator) -> None:
        self._conv, self._generator = conv, generator
        size = conv.weight[0].size
        self._count, self._sum, self._products = 0, torch.zeros(size), torch.zeros(size, size)

    def add(self, x: Tensor) -> None:
        conv, kernel = self._conv, self._conv.weight.shape[2]
        padded = functional.pad(x, [conv.padding] * 4) if conv.padding else x
        windows = (
            padded[0].permute(1, 2, 0).unfold(0, kernel, conv.stride).unfold(1, kernel, conv.stride)
        )
        rows, columns = conv.shape[:2]
        chosen = torch.randint(
            rows * columns, (min(rows * columns, _PATCHES_PER_IMAGE),), generator=self._generator
        )
        patches = windows.permute(0, 1, 3, 4, 2)[chosen // columns, chosen % columns].flatten(1)
        self._count += len(patches)
        self._sum += patches.sum(0)
        self._products.addmm_(patches.T, patches)

    def mean(self) -> Tensor:
        return self._sum / self._count

    def products(self) -> Tensor:
        """The mean of each pair's product."""
        return self._products.double() / self._count


class Calibration:
    def __init__(self, graph: Graph, head: Sequence[tuple[Array, Array]], classes: int) -> None:
        self._graph, self._classes = graph, classes
        self._head = [tuple(map(torch.from_numpy, level)) for level in head]
        self._generator = torch.Generator().manual_seed(0)
        self.histograms = {node: Histogram() for node in graph.body[1:]}
        """Of each tensor; an activation's input is weighted by what its output is worth."""
        self.moments = {
            n: PatchMoments(n, self._generator) for n in graph.body if isinstance(n, Conv)
        }

    def observe(self, frames: Iterable[Frame], size: Size) -> None:
        """Frames go through the same kernel as in `Detector`."""
        writer = InputWriter(
            "focus" if self._graph.input.shape[2] == 12 else "channels_last", np.float32
        )
        for frame in frames:
            image = np.empty(writer.shape(size), np.float32)
            writer.write(frame, size, image)
            with torch.inference_mode(False), torch.enable_grad():
                x = torch.from_numpy(image).permute(0, 3, 1, 2).requires_grad_()
                self._jolt(simulation.walk(self._graph, x, self._step)).backward()

    def _step(self, node: Node, inputs: list[Tensor]) -> Tensor:
        output = simulation.compute(node, inputs)
        if isinstance(node, Conv):
            self.moments[node].add(inputs[0].detach())
        elif isinstance(node, Activation):
            self._record(node.inputs[0], inputs[0], output)
        if not simulation.only_moves(node) and not isinstance(node, Conv):
            self._record(node, output, output)
        return output

    def _record(self, node: Node, values: Tensor, judged_by: Tensor) -> None:
        kept = values.detach()
        judged_by.register_hook(lambda gradient: self.histograms[node].add(kept, gradient))

    def _jolt(self, features: list[Tensor]) -> Tensor:
        """The likeliest boxes and their scores, summed with random signs.

        The square of its gradient estimates how much each value moves them.
        """
        levels = [
            functional.linear(x[0].permute(1, 2, 0), *layer).view(-1, 5 + self._classes)
            for x, layer in zip(features, self._head, strict=True)
        ]
        logits = torch.cat(levels)
        likeliest = logits[:, 4].topk(min(_BOXES_PER_IMAGE, len(logits))).indices
        boxes, objectness, classes = logits[likeliest].sigmoid().tensor_split([4, 5], 1)
        weight = objectness.detach().clamp(min=1e-6)
        terms = torch.cat([2 * boxes * weight, objectness * classes], 1) / weight.sqrt()
        return (terms * torch.randn(terms.shape, generator=self._generator).sign()).sum()
