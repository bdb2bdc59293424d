"""Writes the deploy graph as a TFLite flatbuffer, with builtin operators only."""

from pathlib import Path
from typing import Any

import flatbuffers
import numpy as np
from ai_edge_litert import schema_py_generated as schema
from numpy.typing import NDArray

from yolo_edge.exporters.deployment import SIGMOID_RANGE, ZERO_TO_ONE, ZERO_TO_SIX, Deployment
from yolo_edge.exporters.graph import nodes as ir
from yolo_edge.ops import Quantization
from yolo_edge.runtime import manifest

# The operator versions that int8 inputs need.
_INT8_VERSIONS = {"CONV_2D": 3, "DEPTHWISE_CONV_2D": 3, "RESHAPE": 1}
_GROUPED_CONV_VERSION = 6
_UNARY = {"sigmoid": "LOGISTIC", "hardswish": "HARD_SWISH", "relu": "RELU", "exp": "EXP"}


def write(deployment: Deployment, path: Path) -> None:
    builder = flatbuffers.Builder(1 << 22)
    builder.Finish(_Writer(deployment).model().Pack(builder), file_identifier=b"TFL3")
    path.write_bytes(builder.Output())


def _table(kind: str, **fields: Any) -> Any:
    table = getattr(schema, f"{kind}T")()
    for name, value in fields.items():
        setattr(table, name, value)
    return table


def _parameters(scale: Quantization) -> Any:
    return _table("QuantizationParameters", scale=[scale.scale], zeroPoint=[scale.zero_point])


class _AlignedBuffer(schema.BufferT):  # type: ignore[misc]
    """The schema asks for 16-byte alignment, which its generated Python does not give."""

    def __init__(self, content: bytes) -> None:
        super().__init__()
        self.data = np.frombuffer(content, np.uint8)

    def Pack(self, builder: Any) -> Any:
        builder.Prep(16, len(self.data))
        return super().Pack(builder)


class _Writer:
    """Methods take and return tensor indices. A tensor with a quantization is int8."""

    def __init__(self, deployment: Deployment) -> None:
        self._deployment = deployment
        self._tensors: list[Any] = []
        self._operators: list[Any] = []
        self._buffers: list[Any] = [_table("Buffer")]
        self._codes: dict[tuple[str, int], int] = {}
        self._index: dict[ir.Node, int] = {}

    def model(self) -> Any:
        graph = self._deployment.graph
        for node in graph.nodes:
            self._index[node] = self._node(node)
        inputs, outputs = [0], [self._index[node] for node in graph.outputs]
        self._tensors[inputs[0]].name = "images"
        for number, index in enumerate(outputs):
            self._tensors[index].name = f"output{number}"
        if self._tensors[inputs[0]].type == schema.TensorType.UINT8:
            # Programs written for upstream's files dequantise the output whenever the input is
            # uint8. With no scale stored they would multiply it by 0; this leaves it as it is.
            self._tensors[outputs[0]].quantization = _parameters(Quantization(1.0, 0))
        description = self._buffer(self._deployment.manifest.to_json().encode())
        subgraph = _table(
            "SubGraph",
            name="main",
            tensors=self._tensors,
            operators=self._operators,
            inputs=inputs,
            outputs=outputs,
        )
        return _table(
            "Model",
            version=3,
            description="A YOLO detector, exported by yolo_edge",
            subgraphs=[subgraph],
            buffers=self._buffers,
            operatorCodes=[_operator_code(*code) for code in self._codes],
            metadata=[_table("Metadata", name=manifest.KEY, buffer=description)],
            signatureDefs=[self._signature(inputs, outputs)],
        )

    def _signature(self, inputs: list[int], outputs: list[int]) -> Any:
        def named(indices: list[int]) -> list[Any]:
            return [_table("TensorMap", name=self._tensors[i].name, tensorIndex=i) for i in indices]

        return _table(
            "SignatureDef",
            signatureKey="serving_default",
            inputs=named(inputs),
            outputs=named(outputs),
        )

    def _node(self, node: ir.Node) -> int:
        scale = self._deployment.scales.get(node)
        if isinstance(node, ir.Attention):
            return self._attention(node, scale)
        inputs = [self._input_of(node, source) for source in node.inputs]

        def emit(name: str, *extra: int, options: Any = None) -> int:
            return self._operator(name, [*inputs, *extra], node.shape, scale, options)

        match node:
            case ir.Input():
                return self._input(node.shape, scale)
            case ir.Constant():
                return self._constant(node.value[None])
            case ir.Conv():
                return self._conv(node, inputs[0], scale)
            case ir.Activation(kind="silu"):
                gate = self._operator("LOGISTIC", inputs, node.shape, scale and SIGMOID_RANGE)
                return emit("MUL", gate, options=_table("MulOptions"))
            case ir.Activation(kind="leaky-relu"):
                return emit("LEAKY_RELU", options=_table("LeakyReluOptions", alpha=node.slope))
            case ir.Activation(kind="relu") if node.inputs[0] in self._deployment.graph.fused_relus:
                return inputs[0]
            case ir.Activation(kind="hardswish") if scale:
                gate = self._int8_hard_sigmoid(inputs[0], node.shape)
                return emit("MUL", gate, options=_table("MulOptions"))
            case ir.Activation() if node.kind in _UNARY:
                return emit(_UNARY[node.kind])
            case ir.Add():
                return emit("ADD", options=_table("AddOptions"))
            case ir.Multiply():
                return emit("MUL", options=_table("MulOptions"))
            case ir.Concat():
                axis = 1 + node.axis % len(node.shape)
                return emit("CONCATENATION", options=_table("ConcatenationOptions", axis=axis))
            case ir.MaxPool():
                padding = schema.Padding.SAME if node.padding else schema.Padding.VALID
                sides = {"filterWidth": node.kernel, "filterHeight": node.kernel}
                strides = {"strideW": node.stride, "strideH": node.stride}
                options = _table("Pool2DOptions", padding=padding, **sides, **strides)
                return emit("MAX_POOL_2D", options=options)
            case ir.Slice():
                begin = self._integers([0] * len(node.shape) + [node.start])
                return emit("SLICE", begin, self._integers([1, *node.shape]))
            case ir.Upsample():
                return self._upsample(inputs[0], node.inputs[0].shape, scale)
            case ir.Rows() if not node.anchor_major:
                return self._reshape(inputs[0], node.shape, scale)
            case ir.Rows():
                cells = node.shape[0] // node.anchors
                by_cell = self._reshape(inputs[0], (cells, node.anchors, node.shape[1]), scale)
                return self._reshape(self._swap_first_axes(by_cell), node.shape, scale)
            case ir.Transpose():
                return self._swap_first_axes(inputs[0])
            case ir.Expectation():
                return self._expectation(node, inputs[0])
        raise ir.unknown(node, "the TFLite writer")

    def _attention(self, node: ir.Attention, scale: Quantization | None) -> int:
        cells = node.shape[0] * node.shape[1]
        query, key, value = (
            self._swap_first_axes(
                self._reshape(
                    self._as_float(x), (cells, node.heads, x.shape[2] // node.heads), None
                )
            )
            for x in node.inputs
        )
        square, by_head = (
            (node.heads, cells, cells),
            (node.heads, cells, node.shape[2] // node.heads),
        )
        transposed = _table("BatchMatMulOptions", adjY=True)
        products = self._operator("BATCH_MATMUL", [query, key], square, None, transposed)
        weights = self._softmax(products, square)
        mixed = self._operator(
            "BATCH_MATMUL", [weights, value], by_head, None, _table("BatchMatMulOptions")
        )
        image = self._reshape(self._swap_first_axes(mixed), node.shape, None)
        return self._operator("QUANTIZE", [image], node.shape, scale) if scale else image

    def _expectation(self, node: ir.Expectation, x: int) -> int:
        """The weighted sum is a 1x1 convolution over the bins."""
        by_bin = (*node.shape, len(node.bins))
        weights = self._softmax(self._reshape(x, by_bin, None), by_bin)
        values = self._constant(node.bins.reshape(1, 1, 1, -1))
        operands = [weights, values, self._constant(np.zeros(1, np.float32))]
        options = _table("Conv2DOptions", strideW=1, strideH=1)
        mean = self._operator("CONV_2D", operands, (*node.shape, 1), None, options)
        return self._reshape(mean, node.shape, None)

    def _softmax(self, x: int, shape: tuple[int, ...]) -> int:
        return self._operator("SOFTMAX", [x], shape, None, _table("SoftmaxOptions", beta=1.0))

    def _swap_first_axes(self, x: int) -> int:
        """The two that follow the batch, in a float tensor."""
        _, first, second, *rest = self._tensors[x].shape
        order = self._integers([0, 2, 1, *range(3, 3 + len(rest))])
        return self._operator("TRANSPOSE", [x, order], (second, first, *rest), None)

    def _input(self, shape: tuple[int, ...], scale: Quantization | None) -> int:
        stored = self._deployment.manifest.input_quantization
        image = self._activations(shape, stored)
        if stored == scale:
            return image
        self._tensors[image].type = schema.TensorType.UINT8
        return self._operator("QUANTIZE", [image], shape, scale)

    def _input_of(self, node: ir.Node, source: ir.Node) -> int:
        return self._index[source] if node in self._deployment.scales else self._as_float(source)

    def _as_float(self, source: ir.Node) -> int:
        if source in self._deployment.scales:
            return self._operator("DEQUANTIZE", [self._index[source]], source.shape, None)
        return self._index[source]

    def _conv(self, node: ir.Conv, x: int, scale: Quantization | None) -> int:
        source, padding = node.inputs[0], schema.Padding.SAME
        input_scale = self._deployment.scales.get(source) if scale else None
        # SAME puts an odd pixel after the image, where torch puts it before.
        if node.weight.shape[2] - node.stride != 2 * node.padding:
            pads = self._integers([[0, 0], [node.padding] * 2, [node.padding] * 2, [0, 0]])
            shape = (*(side + 2 * node.padding for side in source.shape[:2]), source.shape[2])
            x, padding = self._operator("PAD", [x, pads], shape, input_scale), schema.Padding.VALID
        is_depthwise = node.groups > 1 and node.weight.shape[1] == 1
        order, output_axis = ((1, 2, 3, 0), 3) if is_depthwise else ((0, 2, 3, 1), 0)
        if input_scale:
            rounded = self._deployment.weights[node]
            weight = self._constant(rounded.values.transpose(order), rounded.scales, output_axis)
            bias = self._constant(*rounded.integer_bias(input_scale))
        else:
            weight, bias = self._floats(node.weight.transpose(order)), self._floats(node.bias)
        settings = {"padding": padding, "strideW": node.stride, "strideH": node.stride}
        if node in self._deployment.graph.fused_relus:  # XNNPACK has no int8 RELU of its own
            settings["fusedActivationFunction"] = schema.ActivationFunctionType.RELU
        operands = [x, weight, bias]
        if is_depthwise:
            multiplier = node.shape[2] // node.groups
            options = _table("DepthwiseConv2DOptions", depthMultiplier=multiplier, **settings)
            return self._operator("DEPTHWISE_CONV_2D", operands, node.shape, scale, options)
        version = _GROUPED_CONV_VERSION if node.groups > 1 else 1
        options = _table("Conv2DOptions", **settings)
        return self._operator("CONV_2D", operands, node.shape, scale, options, version)

    def _int8_hard_sigmoid(self, x: int, shape: tuple[int, ...]) -> int:
        """clip(x + 3, 0, 6) / 6, from operators that XNNPACK takes: it has no int8 HARD_SWISH."""
        three, sixth = self._int8_number(3), self._int8_number(1 / 6)
        clipped = self._operator("ADD", [x, three], shape, ZERO_TO_SIX, _table("AddOptions"))
        return self._operator("MUL", [clipped, sixth], shape, ZERO_TO_ONE, _table("MulOptions"))

    def _int8_number(self, value: float) -> int:
        return self._constant(np.array([127], np.int8), np.array([value / 127], np.float32))

    def _upsample(self, x: int, shape: tuple[int, ...], scale: Quantization | None) -> int:
        """Joins and reshapes, because XNNPACK does not take RESIZE_NEAREST_NEIGHBOR."""
        height, width, channels = shape
        join = _table("ConcatenationOptions", axis=3)
        x = self._operator("CONCATENATION", [x, x], (height, width, 2 * channels), scale, join)
        x = self._reshape(x, (height, 1, 2 * width * channels), scale)
        x = self._operator("CONCATENATION", [x, x], (height, 1, 4 * width * channels), scale, join)
        return self._reshape(x, (2 * height, 2 * width, channels), scale)

    def _reshape(self, x: int, shape: tuple[int, ...], scale: Quantization | None) -> int:
        return self._operator("RESHAPE", [x, self._integers([1, *shape])], shape, scale)

    def _operator(
        self,
        name: str,
        inputs: list[int],
        shape: tuple[int, ...],
        scale: Quantization | None,
        options: Any = None,
        least_version: int = 1,
    ) -> int:
        source = self._tensors[inputs[0]].type
        version = {
            schema.TensorType.INT8: _INT8_VERSIONS.get(name, 2),
            schema.TensorType.FLOAT16: 3,
        }
        needed = max(version.get(source, 1), least_version)
        code = self._codes.setdefault((name, needed), len(self._codes))
        output = self._activations(shape, scale)
        operator = _table("Operator", opcodeIndex=code, inputs=inputs, outputs=[output])
        if options is not None:
            kind = type(options).__name__.removesuffix("T")
            operator.builtinOptionsType = getattr(schema.BuiltinOptions, kind)
            operator.builtinOptions = options
        self._operators.append(operator)
        return output

    def _activations(self, shape: tuple[int, ...], scale: Quantization | None) -> int:
        index = self._tensor((1, *shape), "int8" if scale else "float32", 0)
        if scale:
            self._tensors[index].quantization = _parameters(scale)
        return index

    def _floats(self, values: ir.Array) -> int:
        if self._deployment.manifest.precision != "fp16":
            return self._constant(values)
        half = self._constant(values.astype(np.float16))
        widened = self._operator("DEQUANTIZE", [half], (), None)
        self._tensors[widened].shape = list(values.shape)
        return widened

    def _integers(self, values: Any) -> int:
        return self._constant(np.array(values, np.int32))

    def _constant(self, values: NDArray[Any], scales: ir.Array | None = None, axis: int = 0) -> int:
        index = self._tensor(values.shape, values.dtype.name, self._buffer(values.tobytes()))
        if scales is not None:
            self._tensors[index].quantization = _table(
                "QuantizationParameters",
                scale=scales,
                zeroPoint=np.zeros(len(scales), np.int64),
                quantizedDimension=axis,
            )
        return index

    def _tensor(self, shape: tuple[int, ...], dtype: str, buffer: int) -> int:
        kind, name = getattr(schema.TensorType, dtype.upper()), f"t{len(self._tensors)}"
        self._tensors.append(
            _table("Tensor", shape=list(shape), type=kind, buffer=buffer, name=name)
        )
        return len(self._tensors) - 1

    def _buffer(self, content: bytes) -> int:
        self._buffers.append(_AlignedBuffer(content))
        return len(self._buffers) - 1


def _operator_code(name: str, version: int) -> Any:
    code = getattr(schema.BuiltinOperator, name)
    return _table(
        "OperatorCode", builtinCode=code, deprecatedBuiltinCode=min(code, 127), version=version
    )
