"""Follows each channel through a network: which layers make it, and which read it.

Every convolution's output channel gets a number. Channels that a residual connection adds together
share one, since they can only be removed together.
"""

import operator
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import fx, nn

from yolo_edge.errors import YoloEdgeError
from yolo_edge.models.blocks import FocusSlice

if TYPE_CHECKING:
    from yolo_edge.models.network import YoloV5

Channels = NDArray[np.int64]
_COLOURS = 3


@dataclass
class ChannelMap:
    """Layers are named as in `named_modules`."""

    count: int = 0
    inputs: dict[str, Channels] = field(default_factory=dict)
    """Of each convolution, the head's too, and of each BatchNorm."""
    outputs: dict[str, Channels] = field(default_factory=dict)
    """Of each convolution before the head."""
    strides: dict[str, int] = field(default_factory=dict)
    """Of each convolution's output, in input pixels."""
    splits: dict[str, Channels] = field(default_factory=dict)
    """What each CSP dense block splits in two."""

    def new(self, count: int) -> Channels:
        self.count += count
        return np.arange(self.count - count, self.count)


class Tracer(fx.Tracer):
    def is_leaf_module(self, m: nn.Module, module_qualified_name: str) -> bool:
        return isinstance(m, FocusSlice) or super().is_leaf_module(m, module_qualified_name)


def map_channels(
    model: "YoloV5", on_layer: Callable[[str, int], None] = lambda name, inputs: None
) -> ChannelMap:
    """Raises if layers do not fit. `on_layer` may first resize each to the inputs that it gets."""
    walk = _Walk(model, on_layer)
    body = nn.Sequential()
    body.add_module("backbone", model.backbone)
    body.add_module("neck", model.neck)
    values: dict[fx.Node, Any] = {}
    for node in Tracer().trace(body).nodes:
        arguments: Any = fx.node.map_arg(node.args, values.__getitem__)
        if node.op == "placeholder":
            values[node] = walk.found.new(_COLOURS), 1
        elif node.op == "call_module":
            values[node] = walk.layer(str(node.target), *arguments[0])
        elif node.op == "output":
            for index, (channels, stride) in enumerate(arguments[0]):
                walk.layer(f"head.convs.{index}", channels, stride)
        else:
            block = next(reversed(node.meta["nn_module_stack"].values()))[0]
            values[node] = walk.function(block, node.target, *arguments)
    return walk.finish()


class _Walk:
    """A value is a tensor's channels and its stride."""

    def __init__(self, model: "YoloV5", on_layer: Callable[[str, int], None]) -> None:
        self.found = ChannelMap()
        self._model, self._on_layer = model, on_layer
        self._added: list[tuple[Channels, Channels]] = []

    def layer(self, name: str, channels: Channels, stride: int) -> tuple[Channels, int]:
        layer = self._model.get_submodule(name)
        if isinstance(layer, FocusSlice):
            return np.tile(channels, 4), 2 * stride
        if isinstance(layer, nn.Upsample):
            return channels, stride // 2
        if not isinstance(layer, nn.Conv2d | nn.BatchNorm2d):
            return channels, stride
        self._on_layer(name, len(channels))
        layer = self._model.get_submodule(name)
        takes = layer.weight.shape[1 if isinstance(layer, nn.Conv2d) else 0]  # type: ignore[index]
        if takes != len(channels):
            raise YoloEdgeError(f"{name} takes {takes} channels, but is given {len(channels)}")
        self.found.inputs[name] = channels
        if isinstance(layer, nn.Conv2d):
            stride = self.found.strides[name] = stride * layer.stride[0]
            if not name.startswith("head."):
                channels = self.found.outputs[name] = self.found.new(len(layer.weight))
        return channels, stride

    def function(self, block: str, function: object, first: Any, second: Any) -> Any:
        if function is torch.cat:
            return np.concatenate([channels for channels, _ in first]), first[0][1]
        channels, stride = first
        if function is operator.getitem:
            self.found.splits[block] = channels
            part = channels[second[1]]
            if not len(part):
                raise YoloEdgeError(f"{block} would split off no channels")
            return part, stride
        if function is not operator.add:
            raise YoloEdgeError(f"{block} calls {function}, which is no part of YOLOv5")
        if len(channels) != len(second[0]):
            raise YoloEdgeError(f"{block} adds {len(second[0])} channels to {len(channels)}")
        self._added.append((channels, second[0]))
        return first

    def finish(self) -> ChannelMap:
        """Gives each added channel the number of the one that it is added to."""
        numbers = np.arange(self.found.count)
        for kept, added in self._added:
            numbers[added] = kept
        for table in (self.found.inputs, self.found.outputs, self.found.splits):
            table.update({name: numbers[channels] for name, channels in table.items()})
        return self.found
