"""The deploy graph: the few operations that every format's writer understands.

Shapes leave out the batch and are channels last: (height, width, channels), or (rows, columns)
after `Rows`. Weights are float32 NumPy arrays.
"""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float32]


@dataclass(eq=False)
class Node:
    inputs: tuple["Node", ...] = field(repr=False)
    shape: tuple[int, ...]


class Input(Node):
    """RGB in 0..1, perhaps after Focus."""


@dataclass(eq=False)
class Conv(Node):
    weight: Array
    """(outputs, inputs, kernel, kernel)"""
    bias: Array
    stride: int = 1
    padding: int = 0


@dataclass(eq=False)
class Activation(Node):
    kind: str
    """One of the model's, or "sigmoid"."""


class Add(Node):
    pass


class Multiply(Node):
    pass


@dataclass(eq=False)
class Constant(Node):
    value: Array


@dataclass(eq=False)
class Concat(Node):
    axis: int = -1


@dataclass(eq=False)
class MaxPool(Node):
    """Stride 1, and padded to keep the size."""

    kernel: int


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

    @property
    def input(self) -> Node:
        return self.nodes[0]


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
