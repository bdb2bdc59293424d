"""Lowers the layers of an ONNX model into the deploy graph, at any input size."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from yolo_edge.errors import YoloEdgeError
from yolo_edge.exporters.graph import nodes
from yolo_edge.exporters.graph.from_torch import as_focus_stem
from yolo_edge.exporters.graph.nodes import Array, Conv, Node
from yolo_edge.exporters.graph.onnx_attention import AttentionMatcher
from yolo_edge.exporters.graph.onnx_model import OnnxModel, Step, attributes, refusal
from yolo_edge.ops.sizes import Size

_CHANNELS, _ROWS, _COLUMNS = 1, 2, 3  # the axes of an image in ONNX
# Each of these, as (coordinate mode, rounding), repeats every pixel when it doubles the size.
_PLAIN_DOUBLING = {
    ("asymmetric", "floor"),
    ("asymmetric", "round_prefer_floor"),
    ("half_pixel", "round_prefer_floor"),
    ("half_pixel", "round_prefer_ceil"),
    ("pytorch_half_pixel", "round_prefer_floor"),
}


class _Gate(NamedTuple):
    """A sigmoid that becomes an activation when it is multiplied with its own input."""

    source: Node
    kind: str


@dataclass(frozen=True)
class _Pixels:
    """Some of the input's pixels, as Focus takes them: for each part, its first row and column."""

    parts: tuple[tuple[int | None, int | None], ...] = ((None, None),)


class Lowering:
    """`raw_bgr` says that the model takes BGR in 0..255. The graph always takes RGB in 0..1.

    With `focus`, a stem that allows it is given the input as `ops.focus` slices it.
    """

    def __init__(self, model: OnnxModel, size: Size, raw_bgr: bool, focus: bool) -> None:
        self.model = model
        self._size, self._raw_bgr, self._focus = size, raw_bgr, focus
        self._values: dict[str, object] = {model.input: _Pixels()}
        self._faults: dict[str, YoloEdgeError] = {}
        self._input: Node | None = None
        rules: dict[str, Callable[[Step], object]] = {
            "Add": self._add,
            "BatchNormalization": self._batch_norm,
            "Cast": lambda step: self._value(step.input[0]),
            "Concat": self._concat,
            "Conv": self._conv,
            "HardSigmoid": self._hard_sigmoid,
            "HardSwish": lambda step: self._activation(step, "hardswish"),
            "LeakyRelu": lambda step: self._activation(step, "leaky-relu"),
            "MaxPool": self._max_pool,
            "Mul": self._multiply,
            "Relu": lambda step: self._activation(step, "relu"),
            "Reshape": AttentionMatcher(model, self.image).lower,
            "Resize": self._resize,
            "Sigmoid": lambda step: _Gate(self.image(step.input[0]), "silu"),
            "Slice": self._slice,
            "SpaceToDepth": self._space_to_depth,
            "Gather": self._gather,
            "Split": self._split,
        }
        # What cannot be lowered is a fault only if the head's inputs depend on it.
        for step in model.steps:
            try:
                if step.op_type not in rules:
                    earlier = (self._faults[name] for name in step.input if name in self._faults)
                    raise next(earlier, refusal(step))
                lowered = rules[step.op_type](step)
            except YoloEdgeError as fault:
                self._faults.update(dict.fromkeys(step.output, fault))
            else:
                outputs = lowered if isinstance(lowered, list) else [lowered]
                self._values.update(zip(step.output, outputs, strict=False))

    def image(self, name: str) -> Node:
        value = self._value(name)
        if not isinstance(value, Node):
            raise self._misplaced(name)
        return value

    def _value(self, name: str) -> object:
        if name in self._faults:
            raise self._faults[name]
        if name not in self._values:
            raise refusal(self.model.users[name][0], "it takes a constant where an image belongs")
        return self._values[name]

    def _misplaced(self, name: str) -> YoloEdgeError:
        if isinstance(self._values[name], _Gate):
            return refusal(self.model.makers[name], "it is not part of SiLU or hardswish")
        return refusal(self.model.users[name][0], "the input must go straight into a convolution")

    def _conv(self, step: Step) -> Conv:
        settings = attributes(step)
        weight = self.model.constant(step, 1).astype(np.float32)
        bias = self.model.constant(step, 2, np.zeros(len(weight))).astype(np.float32)
        if weight.ndim != 4 or set(settings.get("dilations", [1])) != {1}:
            raise refusal(step, "only 2-D convolutions without dilation are supported")
        _, stride, padding = _geometry(step, weight.shape[2:])
        groups, source = settings.get("group", 1), self._value(step.input[0])
        if not isinstance(source, _Pixels):
            return nodes.conv(self.image(step.input[0]), weight, bias, stride, padding, groups)
        if groups != 1 or self._input is not None:
            raise refusal(step, "the input must go into one plain convolution")
        if source != _Pixels():
            weight, stride, padding = _without_focus(step, weight, source), 2 * stride, 2 * padding
        if self._raw_bgr:
            weight = 255 * weight[:, ::-1]
        height, width = self._size
        if self._focus and (weight.shape[2], stride, padding) == (6, 2, 2):
            self._input = nodes.Input((), (height // 2, width // 2, 12))
            return nodes.conv(self._input, as_focus_stem(weight), bias, 1, 1)
        self._input = nodes.Input((), (height, width, 3))
        return nodes.conv(self._input, weight, bias, stride, padding)

    def _batch_norm(self, step: Step) -> Node:
        scale, shift, mean, variance = (self.model.constant(step, at) for at in range(1, 5))
        gain = (scale / np.sqrt(variance + attributes(step).get("epsilon", 1e-5))).astype(
            np.float32
        )
        return nodes.scaled(
            self.image(step.input[0]), gain, (shift - gain * mean).astype(np.float32)
        )

    def _activation(self, step: Step, kind: str) -> Node:
        x = self.image(step.input[0])
        return nodes.Activation((x,), x.shape, kind, attributes(step).get("alpha", 0.01))

    def _hard_sigmoid(self, step: Step) -> _Gate:
        settings = attributes(step)
        if not np.allclose([settings.get("alpha", 0.2), settings.get("beta", 0.5)], [1 / 6, 0.5]):
            raise refusal(step, "it is not the one of hardswish")
        return _Gate(self.image(step.input[0]), "hardswish")

    def _multiply(self, step: Step) -> Node:
        first, second = map(self._value, step.input)
        for x, gate in ((first, second), (second, first)):
            if isinstance(gate, _Gate) and gate.source is x:
                return nodes.Activation((gate.source,), gate.source.shape, gate.kind)
        raise refusal(step, "it is not part of SiLU or hardswish")

    def _add(self, step: Step) -> Node:
        first, second = map(self.image, step.input)
        if first.shape != second.shape:
            raise refusal(step, "its inputs differ in shape")
        return nodes.Add((first, second), first.shape)

    def _concat(self, step: Step) -> Node | _Pixels:
        values = list(map(self._value, step.input))
        self._require_channels(step, attributes(step)["axis"])
        if all(isinstance(value, _Pixels) for value in values):
            return _Pixels(tuple(part for value in values for part in value.parts))  # type: ignore[attr-defined]
        parts = tuple(map(self.image, step.input))
        if len({part.shape[:2] for part in parts}) > 1:
            raise refusal(step, "its inputs differ in size, at this size of the model's input")
        return nodes.Concat(parts, (*parts[0].shape[:2], sum(part.shape[2] for part in parts)))

    def _max_pool(self, step: Step) -> Node:
        x, settings = self.image(step.input[0]), attributes(step)
        kernel, stride, padding = _geometry(step, settings["kernel_shape"])
        keeps_size = stride == 1 and kernel == 2 * padding + 1
        halves = (kernel, stride, padding) == (2, 2, 0) and x.shape[0] % 2 == x.shape[1] % 2 == 0
        if not (keeps_size or halves) or set(settings.get("dilations", [1])) != {1}:
            raise refusal(step, "only pools that keep the size, or halve it by 2x2, are supported")
        shape = (x.shape[0] // stride, x.shape[1] // stride, x.shape[2])
        return nodes.MaxPool((x,), shape, kernel, stride)

    def _resize(self, step: Step) -> Node:
        x, settings = self.image(step.input[0]), attributes(step)
        before, after = (self.model.shapes.get(name) for name in (step.input[0], step.output[0]))
        if (mode := settings.get("mode", "nearest")) != "nearest":
            raise refusal(step, f"it is {mode}, and only nearest upsampling is supported")
        sampling = (
            settings.get("coordinate_transformation_mode", "half_pixel"),
            settings.get("nearest_mode", "round_prefer_floor"),
        )
        doubles = before and after == (*before[:2], 2 * before[2], 2 * before[3])
        if not doubles or sampling not in _PLAIN_DOUBLING:
            raise refusal(step, "only upsampling that repeats each pixel twice is supported")
        return nodes.Upsample((x,), (2 * x.shape[0], 2 * x.shape[1], x.shape[2]))

    def _split(self, step: Step) -> list[Node]:
        x = self.image(step.input[0])
        self._require_channels(step, attributes(step).get("axis", 0))
        ends = np.cumsum([self.model.shapes[name][_CHANNELS] for name in step.output]).tolist()
        return [_channels(x, range(*span)) for span in zip([0, *ends], ends, strict=False)]

    def _slice(self, step: Step) -> Node | _Pixels:
        source = self._value(step.input[0])
        starts, ends = self.model.constant(step, 1), self.model.constant(step, 2)
        if starts is None:
            raise refusal(step, "it is from before opset 10")
        axes = self.model.constant(step, 3, np.arange(len(starts))) % 4
        strides = self.model.constant(step, 4, np.ones(len(starts), int))
        cuts = dict(zip(axes.tolist(), map(slice, starts, ends, strides), strict=True))
        if isinstance(source, _Pixels):
            return self._every_second_pixel(step, source, cuts)
        x = self.image(step.input[0])
        if list(cuts) != [_CHANNELS] or cuts[_CHANNELS].step != 1:
            raise refusal(step, "only a run of channels can be sliced off")
        cut: slice = cuts[_CHANNELS]
        return _channels(x, range(x.shape[2])[cut])

    def _space_to_depth(self, step: Step) -> _Pixels:
        if self._value(step.input[0]) != _Pixels() or attributes(step)["blocksize"] != 2:
            raise refusal(step, "it is supported only as Focus, on the input")
        return _Pixels(((0, 0), (0, 1), (1, 0), (1, 1)))

    def _gather(self, step: Step) -> _Pixels:
        """ONNX Runtime rewrites Focus as SpaceToDepth, and this puts its parts in order."""
        source, channels = self._value(step.input[0]), self.model.constant(step, 1)
        self._require_channels(step, attributes(step).get("axis", 0))
        order = channels.ravel()[::3] // 3
        keeps_colors = np.array_equal(channels, (3 * order[:, None] + np.arange(3)).ravel())
        if not (isinstance(source, _Pixels) and keeps_colors):
            raise refusal(step)
        return _Pixels(tuple(source.parts[index] for index in order))

    def _every_second_pixel(self, step: Step, source: _Pixels, cuts: dict[int, slice]) -> _Pixels:
        firsts = dict(zip((_ROWS, _COLUMNS), source.parts[0], strict=True))
        for axis, cut in cuts.items():
            side = self.model.shapes[self.model.input][axis]
            is_fresh = len(source.parts) == 1 and firsts.get(axis, 0) is None
            if not is_fresh or range(side)[cut] not in (range(0, side, 2), range(1, side, 2)):
                raise refusal(step, "of the input, only Focus's slices are supported")
            firsts[axis] = range(side)[cut].start
        return _Pixels(((firsts[_ROWS], firsts[_COLUMNS]),))

    @staticmethod
    def _require_channels(step: Step, axis: int) -> None:
        if axis % 4 != _CHANNELS:
            raise refusal(step, "it does not work along the channels")


def _geometry(step: Step, kernel: Sequence[int]) -> tuple[int, int, int]:
    """The kernel's side, the stride and the padding."""
    settings = attributes(step)
    sides = set(kernel), set(settings.get("strides", [1])), set(settings.get("pads", [0]))
    if any(len(side) > 1 for side in sides) or settings.get("auto_pad", "NOTSET") != "NOTSET":
        raise refusal(step, "its kernel, stride and padding must be the same on every side")
    return sides[0].pop(), sides[1].pop(), sides[2].pop()


def _without_focus(step: Step, weight: Array, pixels: _Pixels) -> Array:
    """The same weights for the plain input, in a kernel that is twice as large."""
    if len(pixels.parts) != 4 or set(pixels.parts) != {(0, 0), (0, 1), (1, 0), (1, 1)}:
        raise refusal(step, "its input is sliced in another way than Focus does")
    outputs, _, kernel, _ = weight.shape
    plain = np.empty((outputs, 3, 2 * kernel, 2 * kernel), np.float32)
    for (row, column), part in zip(pixels.parts, np.split(weight, 4, axis=1), strict=True):
        plain[:, :, row::2, column::2] = part
    return plain


def _channels(x: Node, channels: range) -> Node:
    """A convolution is split in two instead of its output: no copy, and a scale for each part."""
    if isinstance(x, nodes.Activation) and _is_plain_conv(x.inputs[0]):
        part = _channels(x.inputs[0], channels)
        return replace(x, inputs=(part,), shape=part.shape)
    if isinstance(x, Conv) and _is_plain_conv(x):
        return x.with_outputs(channels)
    return nodes.Slice((x,), (*x.shape[:2], len(channels)), channels.start)


def _is_plain_conv(x: Node) -> bool:
    return isinstance(x, Conv) and x.groups == 1
