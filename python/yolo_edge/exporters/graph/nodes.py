"""The deploy graph: the few operations that every format's writer understands.

Shapes leave out the batch and are channels last: (height, width, channels), or (rows, columns)
after `Rows`. Weights are float32 NumPy arrays.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from yolo_edge.errors import YoloEdgeError
from yolo_edge.models.blocks import LEAKY_SLOPE

Array = NDArray[np.float32]


@dataclass(eq=False)
class Node:
    inputs: tuple["Node", ...] = field(repr=False)
    shape: tuple[int, ...]

    def axis_when_channels_first(self, axis: int) -> int:
        """Counting the batch. Images are only ever joined or sliced along their channels."""
        return 1 if len(self.shape) == 3 else 1 + axis % 2


class Input(Node):
    """RGB in 0..1, perhaps after Focus."""


@dataclass(eq=False)
class Conv(Node):
    weight: Array
    """(outputs, inputs of one group, kernel, kernel)"""
    bias: Array
    stride: int = 1
    padding: int = 0
    groups: int = 1

    def with_outputs(self, channels: Sequence[int]) -> "Conv":
        """Only for a convolution without groups."""
        rows, shape = list(channels), (*self.shape[:2], len(channels))
        return replace(self, shape=shape, weight=self.weight[rows], bias=self.bias[rows])


@dataclass(eq=False)
class Activation(Node):
    kind: str
    """A key of `simulation.ACTIVATIONS`."""
    slope: float = LEAKY_SLOPE
    """Of leaky ReLU, below zero."""


@dataclass(eq=False)
class Attention(Node):
    """Of queries, keys and values, whose channels are head after head. It is computed in float."""

    heads: int


@dataclass(eq=False)
class Expectation(Node):
    """Takes each run of columns as the logits of a distribution over `bins`, and gives its mean."""

    bins: Array


class Transpose(Node):
    """Of rows and columns."""


class Add(Node):
    pass


class Multiply(Node):
    """The second input may have one column, which then applies to all."""


@dataclass(eq=False)
class Constant(Node):
    value: Array


@dataclass(eq=False)
class Concat(Node):
    axis: int = -1


@dataclass(eq=False)
class MaxPool(Node):
    """With stride 1 it is padded to keep the size; otherwise it has no padding."""

    kernel: int
    stride: int = 1

    @property
    def padding(self) -> int:
        return self.kernel // 2 if self.stride == 1 else 0


class Upsample(Node):
    """Nearest neighbour, to twice the size."""


@dataclass(eq=False)
class Slice(Node):
    """Of the last axis."""

    start: int


@dataclass(eq=False)
class Rows(Node):
    """A level's logits as one row for each box, ordered by anchor first or by cell first."""

    anchors: int
    anchor_major: bool


@dataclass(eq=False)
class Graph:
    features: list[Node]
    """The head's inputs. Quantisation ends here."""
    outputs: list[Node]
    class_logits: Sequence[Node] = ()
    """Those of the features that are class logits already."""

    @cached_property
    def nodes(self) -> list[Node]:
        """Inputs before their users."""
        return _ancestors(self.outputs)

    @cached_property
    def body(self) -> list[Node]:
        """The nodes up to and including the features."""
        return _ancestors(self.features)

    @cached_property
    def users(self) -> dict[Node, list[Node]]:
        users = defaultdict(list)
        for node in self.nodes:
            for source in node.inputs:
                users[source].append(node)
        return users

    @cached_property
    def fused_relus(self) -> dict[Node, Node]:
        """Each convolution that feeds only a ReLU, with that ReLU. Runtimes compute them as one."""
        relus = [node for node in self.body if isinstance(node, Activation) and node.kind == "relu"]
        return {
            relu.inputs[0]: relu
            for relu in relus
            if isinstance(relu.inputs[0], Conv) and len(self.users[relu.inputs[0]]) == 1
        }

    def activation_after(self, node: Node) -> Activation | None:
        """The activation that is the node's only user, if there is one."""
        users = self.users[node]
        return users[0] if len(users) == 1 and isinstance(users[0], Activation) else None

    @property
    def input(self) -> Node:
        return self.nodes[0]


def conv(x: Node, weight: Array, bias: Array, stride: int, padding: int, groups: int = 1) -> Conv:
    height, width = ((side + 2 * padding - weight.shape[2]) // stride + 1 for side in x.shape[:2])
    weight = np.ascontiguousarray(weight)
    return Conv((x,), (height, width, len(weight)), weight, bias, stride, padding, groups)


def scaled(x: Node, gain: Array, shift: Array) -> Node:
    """Folds a gain and shift for each channel into a convolution, or into each one of a join.

    After anything else, it is a convolution of its own.
    """
    if isinstance(x, Conv):
        return replace(x, weight=x.weight * gain[:, None, None, None], bias=x.bias * gain + shift)
    if not isinstance(x, Concat):
        return conv(x, gain[:, None, None, None], shift, 1, 0, groups=len(gain))
    cuts = np.cumsum([part.shape[-1] for part in x.inputs])[:-1]
    parts = map(scaled, x.inputs, np.split(gain, cuts), np.split(shift, cuts))
    return replace(x, inputs=tuple(parts))


def unknown(node: Node, reader: str) -> YoloEdgeError:
    name = node.kind if isinstance(node, Activation) else type(node).__name__
    return YoloEdgeError(f"{reader} does not know the operation {name}")


def _ancestors(ends: list[Node]) -> list[Node]:
    ordered: dict[Node, None] = {}
    stack = list(reversed(ends))
    while stack:
        waiting = [source for source in stack[-1].inputs if source not in ordered]
        if waiting:
            stack.append(waiting[0])
        else:
            ordered[stack.pop()] = None
    return list(ordered)
