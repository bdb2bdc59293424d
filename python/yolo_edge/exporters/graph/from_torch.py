"""The deploy rewrite: from the torch model to the one graph that feeds every format.

BatchNorm is folded into convolutions, Focus is left to the C++ kernel or folded into the stem,
and the graph ends at the head's inputs.
"""

import operator
from typing import Any

import numpy as np
import torch
from torch import Tensor, fx, nn

from yolo_edge.errors import YoloEdgeError
from yolo_edge.exporters.graph.nodes import (
    Activation,
    Add,
    Array,
    Concat,
    Conv,
    Graph,
    Input,
    MaxPool,
    Node,
    Slice,
    Upsample,
    conv,
    scaled,
)
from yolo_edge.models.blocks import ACTIVATIONS, FocusSlice
from yolo_edge.models.channels import Tracer
from yolo_edge.models.network import YoloV5
from yolo_edge.ops.sizes import Size


def rewrite(model: YoloV5, size: Size, focus: bool) -> Graph:
    """With `focus` the input is (H/2, W/2, 12), as `ops.focus` gives it; otherwise (H, W, 3)."""
    body = nn.Sequential(model.backbone, model.neck)
    lowering = _Lowering(size, focus)
    values: dict[fx.Node, Any] = {}
    for step in Tracer().trace(body).nodes:
        arguments: Any = fx.node.map_arg(step.args, values.__getitem__)
        if step.op == "output":
            features = list(arguments[0])
        elif step.op == "placeholder":
            values[step] = lowering.input
        elif step.op == "call_module":
            values[step] = lowering.module(body.get_submodule(str(step.target)), arguments[0])
        else:
            values[step] = _function(step.target, *arguments)
    return Graph(features, features)


def head_weights(model: YoloV5) -> list[tuple[Array, Array]]:
    """Each level's weights as (outputs, channels), and its bias."""
    return [(_array(last.weight)[:, :, 0, 0], _array(last.bias)) for last in model.head.convs]  # type: ignore[arg-type]


class _Lowering:
    def __init__(self, size: Size, focus: bool) -> None:
        self._focus = focus
        self.input = Input((), (size[0] // 2, size[1] // 2, 12) if focus else (*size, 3))
        self._pools: dict[Node, MaxPool] = {}
        self._activations = {type(make()): kind for kind, make in ACTIVATIONS.items()}

    def module(self, module: nn.Module, x: Node) -> Node:
        if isinstance(module, FocusSlice | nn.Identity):
            return x
        if isinstance(module, nn.Conv2d):
            return self._conv(module, x)
        if isinstance(module, nn.BatchNorm2d):
            assert module.running_var is not None and module.running_mean is not None
            variance = _array(module.running_var) + np.float32(module.eps)
            gain = (_array(module.weight) / np.sqrt(variance)).astype(np.float32)
            return scaled(x, gain, _array(module.bias) - gain * _array(module.running_mean))
        if isinstance(module, nn.MaxPool2d):
            return self._pool(module.kernel_size, x)  # type: ignore[arg-type]
        if isinstance(module, nn.Upsample):
            if (module.mode, module.scale_factor) != ("nearest", 2):
                raise YoloEdgeError(f"cannot export {module}: only nearest upsampling by 2")
            return Upsample((x,), (2 * x.shape[0], 2 * x.shape[1], x.shape[2]))
        if type(module) not in self._activations:
            raise YoloEdgeError(f"cannot export a model with a {type(module).__name__} layer")
        slope = getattr(module, "negative_slope", 0.0)
        return Activation((x,), x.shape, self._activations[type(module)], slope)

    def _conv(self, layer: nn.Conv2d, x: Node) -> Conv:
        sides = layer.kernel_size, layer.stride, layer.padding
        if layer.dilation != (1, 1) or any(len(set(pair)) > 1 for pair in sides):
            raise YoloEdgeError(f"cannot export a dilated or oblong convolution: {layer}")
        weight, stride, padding = _array(layer.weight), layer.stride[0], int(layer.padding[0])
        if x is self.input and self._focus != (weight.shape[1] == 12):
            weight = as_focus_stem(weight) if self._focus else _as_plain_stem(weight)
            stride, padding = (1, 1) if self._focus else (2, 2)
        bias = np.zeros(len(weight), np.float32) if layer.bias is None else _array(layer.bias)
        return conv(x, weight, bias, stride, padding, layer.groups)

    def _pool(self, kernel: int, x: Node) -> MaxPool:
        """SPP becomes SPPF: a large pool is a small one of the pool before."""
        before, reach = self._pools.get(x), 1
        source = before
        while isinstance(source, MaxPool) and source is not x:
            reach, source = reach + source.kernel - 1, source.inputs[0]  # type: ignore[assignment]
        self._pools[x] = MaxPool((before or x,), x.shape, kernel - reach + 1)
        return self._pools[x]


def as_focus_stem(weight: Array) -> Array:
    """A 6x6 stride-2 convolution is Focus and a 3x3 one, with the same weights in another order."""
    parted = weight.reshape(-1, 3, 3, 2, 3, 2)  # (colour, row, row parity, column, column parity)
    return parted.transpose(0, 5, 3, 1, 2, 4).reshape(-1, 12, 3, 3)


def _as_plain_stem(weight: Array) -> Array:
    parted = weight.reshape(-1, 2, 2, 3, 3, 3)  # (column parity, row parity, colour, row, column)
    return parted.transpose(0, 3, 4, 2, 5, 1).reshape(-1, 3, 6, 6)


def _function(function: Any, x: Any, argument: Any = None, *others: Any) -> Node:
    if function is operator.add and isinstance(argument, Node):
        return Add((x, argument), x.shape)
    if function is operator.getitem and isinstance(x, Node):
        channels = range(x.shape[2])[argument[1]]
        return Slice((x,), (*x.shape[:2], len(channels)), channels.start)
    if function is torch.cat and argument == 1:
        return Concat(tuple(x), (*x[0].shape[:2], sum(part.shape[2] for part in x)))
    raise YoloEdgeError(
        f"cannot export a model that calls {getattr(function, '__name__', function)}"
    )


def _array(tensor: Tensor) -> Array:
    return np.array(tensor.detach().float().cpu().numpy(), order="C")
