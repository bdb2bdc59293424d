"""What a format's writer is handed."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from yolo_edge.exporters.formats import Format
from yolo_edge.exporters.graph.heads import Head
from yolo_edge.exporters.graph.nodes import Array, Conv, Graph, Node
from yolo_edge.ops import Quantization
from yolo_edge.runtime.manifest import Manifest

SIGMOID_RANGE = Quantization(1 / 256, -128)  # fixed by TFLite's specification
# For hardswish's gate, clip(x + 3, 0, 6) / 6. Storing the sum in the first range is what clips it.
ZERO_TO_SIX = Quantization(6 / 255, -128)
ZERO_TO_ONE = Quantization(1 / 255, -128)


@dataclass(frozen=True)
class RoundedWeights:
    """A convolution in int8, with a scale for each output channel."""

    values: NDArray[np.int8]
    scales: Array
    bias: Array

    def real_values(self) -> Array:
        return self.values.astype(np.float32) * self.scales[:, None, None, None]

    def integer_bias(self, input_scale: Quantization) -> tuple[NDArray[np.int32], Array]:
        scales = self.scales * np.float32(input_scale.scale)
        return np.rint(self.bias / scales.astype(np.float64)).astype(np.int32), scales


@dataclass(frozen=True)
class Deployment:
    format: Format
    graph: Graph
    manifest: Manifest
    scales: dict[Node, Quantization] = field(default_factory=dict)
    """For each node whose output is int8."""
    weights: dict[Conv, RoundedWeights] = field(default_factory=dict)
    head: Head | None = None
    """Calibration needs it; writers do not."""
