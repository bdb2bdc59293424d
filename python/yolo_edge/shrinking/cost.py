"""Predicts a network's time from frame to boxes in INT8, from its shape alone.

The weights were fitted to measured times by benchmarks/fit_cost_model.py. They are constants, so
that a seeded run makes the same cuts on every machine.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from yolo_edge.models import YoloV5
from yolo_edge.models.channels import ChannelMap, map_channels

Counts = NDArray[np.float64]
KERNEL_WIDTH = 16
"""XNNPACK computes this many output channels at once, whether they are needed or not."""
_KERNEL_DEPTH = 8


class Terms(NamedTuple):
    """What a call's time is the weighted sum of."""

    multiply_adds: float
    """With each layer's channels rounded up to what the kernels compute."""
    values_read: float
    values_written: float
    layers: float
    pixels: float


NANOSECONDS = Terms(0.002, 0.00544, 0.0608, 726, 1.51)


class CostModel:
    """For one network at one square input, with any numbers of channels in its convolutions."""

    def __init__(self, model: YoloV5, found: ChannelMap, imgsz: int) -> None:
        self.layers = list(found.strides)
        """The convolutions, in the order of the counts that the methods take."""
        convs = [model.get_submodule(name) for name in self.layers]
        self._pixels = imgsz**2
        self._cells = np.array([(imgsz / found.strides[name]) ** 2 for name in self.layers])
        self._areas = np.array([np.prod(conv.kernel_size) for conv in convs])  # type: ignore[arg-type]
        self.inputs = np.array([len(found.inputs[name]) for name in self.layers], float)
        # Of the head, only objectness is computed for every cell.
        anchors = range(model.anchors.shape[1])
        self.outputs = np.array([len(found.outputs.get(n, anchors)) for n in self.layers], float)
        # The stem's 6x6 window on 3 colours runs as a 3x3 window on 12.
        self._depths = np.where(self.inputs == 3, 3, _KERNEL_DEPTH)

    def terms(self, inputs: Counts, outputs: Counts) -> Counts:
        """`Terms` along the last axis, for counts of shape (..., layers). A layer may have none."""
        exists = (inputs > 0) & (outputs > 0)
        read = self._cells * self._areas * _round_up(inputs, self._depths) * exists
        per_layer = (read * _round_up(outputs, KERNEL_WIDTH), read, self._cells * outputs * exists)
        sums = [term.sum(-1) for term in (*per_layer, exists)]
        return np.stack(np.broadcast_arrays(*sums, self._pixels), -1)

    def time(self, inputs: Counts, outputs: Counts) -> Counts:
        """In nanoseconds, on the processor that the weights were fitted on."""
        return (self.terms(inputs, outputs) * NANOSECONDS).sum(-1)


def predicted_time(model: YoloV5, imgsz: int) -> float:
    cost = CostModel(model, map_channels(model), imgsz)
    return float(cost.time(cost.inputs, cost.outputs))


def multiply_adds(model: YoloV5, imgsz: int) -> int:
    """Of every convolution, the whole head included, for one square input."""
    strides = map_channels(model).strides.items()
    sizes = [(model.get_parameter(f"{name}.weight").numel(), stride) for name, stride in strides]
    return sum(weights * (imgsz // stride) ** 2 for weights, stride in sizes)


def _round_up(counts: Counts, step: NDArray[np.int64] | int) -> Counts:
    return np.ceil(counts / step) * step
