"""Writes the deploy graph as ONNX: float32, float16, or int8 as Q/DQ pairs."""

import math
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from yolo_edge.exporters.deployment import SIGMOID_RANGE, ZERO_TO_ONE, ZERO_TO_SIX, Deployment
from yolo_edge.exporters.graph import nodes as ir
from yolo_edge.exporters.graph.simulation import only_moves
from yolo_edge.extras import needs
from yolo_edge.ops import Quantization
from yolo_edge.runtime import manifest

with needs("onnx"):
    import onnx
    from onnx import helper, numpy_helper

OPSET = 13  # the first with a scale for each channel; OpenCV 4.6 and TensorRT 10 read it
HARDSWISH_OPSET = 14
_IR_VERSION = 7
_TO_CHANNELS_FIRST, _TO_CHANNELS_LAST = [0, 3, 1, 2], [0, 2, 3, 1]
_LAST_TWO_SWAPPED = [0, 1, 3, 2]


def write(deployment: Deployment, path: Path) -> None:
    description = deployment.manifest
    model = build(deployment, half=description.precision == "fp16")
    entries = {manifest.KEY: description.to_json()}
    if description.layout != "fast":  # where programs written for upstream's files look
        entries |= {
            "stride": str(max(description.strides)),
            "names": repr(dict(enumerate(description.names))),
        }
    if description.license:
        entries["license"] = description.license
    helper.set_model_props(model, entries)
    onnx.checker.check_model(model)
    path.write_bytes(model.SerializeToString())


def build(deployment: Deployment, half: bool, opset: int = OPSET) -> onnx.ModelProto:
    return helper.make_model(
        _Writer(deployment, half, opset).graph(),
        opset_imports=[helper.make_opsetid("", opset)],
        ir_version=_IR_VERSION,
        producer_name=deployment.format.producer,
    )


class _Writer:
    """Methods take and return tensor names. Images are channels first between the ends."""

    def __init__(self, deployment: Deployment, half: bool, opset: int) -> None:
        self._deployment, self._opset = deployment, opset
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[onnx.TensorProto] = []
        self._names: dict[ir.Node, str] = {}
        self._unrounded: dict[ir.Node, str] = {}
        self._scheme = deployment.format.scheme
        self._half = set(deployment.graph.body) if half else set()

    def graph(self) -> onnx.GraphProto:
        graph = self._deployment.graph
        image = self._input(graph.input)
        for node in graph.nodes[1:]:
            self._unrounded[node] = self._node(node)
            self._names[node] = self._quantized(self._unrounded[node], self._scale_of(node))
        outputs = [self._output(node, f"output{index}") for index, node in enumerate(graph.outputs)]
        return helper.make_graph(self._nodes, "yolov5", [image], outputs, self._constants)

    def _scale_of(self, node: ir.Node) -> Quantization | None:
        deployment = self._deployment
        is_carried = self._scheme.carries_scales and only_moves(node)
        is_read = deployment.graph.users[node] or deployment.manifest.output_quantization
        return deployment.scales.get(node) if is_read and not is_carried else None

    def _input(self, node: ir.Node) -> onnx.ValueInfoProto:
        description, x = self._deployment.manifest, "images"
        (height, width, channels), dtype = node.shape, "float32"
        shape = [1, channels, height, width]
        if description.input_layout != "channels_first":
            x, shape = self._emit("Transpose", x, perm=_TO_CHANNELS_FIRST), [1, *node.shape]
        scale = self._deployment.scales.get(node)
        if scale and description.input_quantization:
            x, dtype = self._emit("DequantizeLinear", x, *self._parameters(scale)), "uint8"
        if node in self._half:
            x = self._emit("Cast", x, to=onnx.TensorProto.FLOAT16)
        # Even after bytes: without a whole pair, OpenVINO computes the stem in float.
        self._names[node] = self._quantized(x, scale)
        return _value("images", dtype, shape)

    def _output(self, node: ir.Node, name: str) -> onnx.ValueInfoProto:
        x, dtype = self._as_float(node), "float32"
        if self._deployment.manifest.output_quantization:
            dequantize = next(step for step in self._nodes if step.output[0] == x)
            x, dtype = dequantize.input[0], "uint8"
        elif node in self._deployment.scales:
            x = self._unrounded[node]
        if len(node.shape) == 3:
            x = self._emit("Transpose", x, perm=_TO_CHANNELS_LAST)
        self._nodes[-1].output[0] = name
        return _value(name, dtype, [1, *node.shape])

    def _as_float(self, node: ir.Node) -> str:
        name = self._names[node]
        return self._emit("Cast", name, to=onnx.TensorProto.FLOAT) if node in self._half else name

    def _node(self, node: ir.Node) -> str:
        inputs = [self._names[x] if node in self._half else self._as_float(x) for x in node.inputs]
        match node:
            case ir.Constant():
                return self._constant(node.value[None])
            case ir.Conv():
                return self._conv(node, inputs[0])
            case ir.Activation():
                return self._activation(node, inputs[0])
            case ir.Add():
                return self._emit("Add", *inputs)
            case ir.Multiply():
                return self._emit("Mul", *inputs)
            case ir.Concat():
                return self._emit("Concat", *inputs, axis=node.axis_when_channels_first(node.axis))
            case ir.MaxPool():
                return self._emit("MaxPool", *inputs, **_window(node.kernel, node))
            case ir.Slice():
                bounds = (
                    node.start,
                    node.start + node.shape[-1],
                    node.axis_when_channels_first(-1),
                )
                return self._emit("Slice", *inputs, *(self._integers([bound]) for bound in bounds))
            case ir.Rows():
                return self._rows(node, inputs[0])
            case ir.Transpose():
                return self._emit("Transpose", *inputs, perm=[0, 2, 1])
            case ir.Attention():
                return self._attention(node, inputs)
            case ir.Expectation():
                return self._expectation(node, inputs[0])
            case ir.Upsample():
                factors = self._constant(np.array([1, 1, 2, 2], np.float32))
                settings = {"coordinate_transformation_mode": "asymmetric", "nearest_mode": "floor"}
                return self._emit("Resize", *inputs, "", factors, mode="nearest", **settings)
        raise ir.unknown(node, "the ONNX writer")

    def _attention(self, node: ir.Attention, inputs: list[str]) -> str:
        height, width, channels = node.shape
        query, key, value = (
            self._reshape(x, node.heads, part.shape[2] // node.heads, height * width)
            for x, part in zip(inputs, node.inputs, strict=True)
        )
        products = self._emit("MatMul", self._emit("Transpose", query, perm=_LAST_TWO_SWAPPED), key)
        weights = self._emit("Softmax", products, axis=3)
        mixed = self._emit(
            "MatMul", value, self._emit("Transpose", weights, perm=_LAST_TWO_SWAPPED)
        )
        return self._reshape(mixed, channels, height, width)

    def _expectation(self, node: ir.Expectation, x: str) -> str:
        weights = self._emit(
            "Softmax", self._reshape(x, math.prod(node.shape), len(node.bins)), axis=2
        )
        values = self._constant(node.bins[:, None])
        return self._reshape(self._emit("MatMul", weights, values), *node.shape)

    def _reshape(self, x: str, *shape: int) -> str:
        return self._emit("Reshape", x, self._integers([1, *shape]))

    def _rows(self, node: ir.Rows, x: str) -> str:
        height, width, _ = node.inputs[0].shape
        by_anchor = self._integers([1, node.anchors, node.shape[1], height * width])
        order = [0, 1, 3, 2] if node.anchor_major else [0, 3, 1, 2]
        x = self._emit("Transpose", self._emit("Reshape", x, by_anchor), perm=order)
        return self._emit("Reshape", x, self._integers([1, *node.shape]))

    def _activation(self, node: ir.Activation, x: str) -> str:
        if node.kind == "leaky-relu":
            return self._emit("LeakyRelu", x, alpha=node.slope)
        if node.kind in ("relu", "sigmoid", "exp"):
            return self._emit(node.kind.capitalize(), x)
        if node.kind == "hardswish" and node.inputs[0] in self._deployment.scales:
            return self._emit("Mul", x, self._int8_hard_sigmoid(x))
        if node.kind == "hardswish" and self._opset >= HARDSWISH_OPSET:
            return self._emit("HardSwish", x)
        if node.kind == "hardswish":
            return self._emit("Mul", x, self._emit("HardSigmoid", x, alpha=1 / 6))
        if node.kind != "silu":
            raise ir.unknown(node, "the ONNX writer")
        gate_range = SIGMOID_RANGE if node.inputs[0] in self._deployment.scales else None
        return self._emit("Mul", x, self._quantized(self._emit("Sigmoid", x), gate_range))

    def _int8_hard_sigmoid(self, x: str) -> str:
        """clip(x + 3, 0, 6) / 6 in integers, for which ONNX Runtime has no HardSigmoid."""
        one = self._constant(np.array(1, np.uint8))
        three = self._emit("DequantizeLinear", one, *self._parameters(Quantization(3, -128)))
        shifted = self._emit("Add", x, three)
        clipped = self._emit("QuantizeLinear", shifted, *self._parameters(ZERO_TO_SIX))
        # Reading the same bytes with a sixth of the scale is the division.
        return self._emit("DequantizeLinear", clipped, *self._parameters(ZERO_TO_ONE))

    def _conv(self, node: ir.Conv, x: str) -> str:
        scales, rounded = self._deployment.scales, self._deployment.weights.get(node)
        if rounded is None:
            dtype = np.float16 if node in self._half else np.float32
            weight = self._constant(node.weight.astype(dtype))
            bias = self._constant(node.bias.astype(dtype))
        else:
            weight = self._per_channel(rounded.values, rounded.scales)
            # Only a convolution with an integer output takes an integer bias; TensorRT takes none.
            if node in scales:
                bias = self._per_channel(*rounded.integer_bias(scales[node.inputs[0]]))
            else:
                bias = self._constant(rounded.bias)
        window = _window(node.weight.shape[2], node)
        return self._emit("Conv", x, weight, bias, group=node.groups, **window)

    def _per_channel(self, values: NDArray[Any], scales: ir.Array) -> str:
        parts = (values, scales, np.zeros(len(scales), values.dtype))
        return self._emit("DequantizeLinear", *map(self._constant, parts), axis=0)

    def _quantized(self, x: str, scale: Quantization | None) -> str:
        if scale is None:
            return x
        parameters = self._parameters(scale)
        stored = self._emit("QuantizeLinear", x, *parameters)
        return self._emit("DequantizeLinear", stored, *parameters)

    def _parameters(self, scale: Quantization) -> tuple[str, str]:
        """Asymmetric ranges are stored as uint8, which is what x86 runtimes compute in."""
        zero = np.int8(0) if self._scheme.symmetric else np.uint8(scale.zero_point + 128)
        return self._constant(np.array(scale.scale, np.float32)), self._constant(np.array(zero))

    def _integers(self, values: list[int]) -> str:
        return self._constant(np.array(values, np.int64))

    def _constant(self, values: NDArray[Any]) -> str:
        self._constants.append(numpy_helper.from_array(values, f"c{len(self._constants)}"))
        return self._constants[-1].name

    def _emit(self, operator: str, *inputs: str, **attributes: Any) -> str:
        name = f"{operator}_{len(self._nodes)}"
        self._nodes.append(helper.make_node(operator, inputs, [f"{name}_out"], name, **attributes))
        return f"{name}_out"


def _window(kernel: int, node: ir.Conv | ir.MaxPool) -> dict[str, list[int]]:
    return {"kernel_shape": [kernel] * 2, "pads": [node.padding] * 4, "strides": [node.stride] * 2}


def _value(name: str, dtype: str, shape: list[int]) -> onnx.ValueInfoProto:
    return helper.make_tensor_value_info(
        name, helper.np_dtype_to_tensor_dtype(np.dtype(dtype)), shape
    )
