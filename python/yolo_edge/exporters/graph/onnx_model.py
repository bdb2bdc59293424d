"""A float ONNX model, simplified at a fixed input size, with its nodes easy to look up."""

from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from numpy.typing import NDArray

from yolo_edge.errors import YoloEdgeError, blame
from yolo_edge.extras import needs
from yolo_edge.ops.sizes import Size

with needs("onnx"):
    import onnx
    from onnx import helper, numpy_helper
with needs("onnxruntime"):
    import onnxruntime

Step = onnx.NodeProto
_ERRORS_ONLY = 4


class OnnxModel:
    """ONNX Runtime folds its constants and its BatchNorm, so every exporter's file looks alike."""

    def __init__(self, content: bytes, size: Size) -> None:
        self.size = size
        self.proto = proto = onnx.shape_inference.infer_shapes(_simplified(content, size))
        graph = proto.graph
        self.steps = list(graph.node)
        self.constants = {part.name: numpy_helper.to_array(part) for part in graph.initializer}
        self.input = graph.input[0].name
        self.shapes = {
            value.name: tuple(side.dim_value for side in value.type.tensor_type.shape.dim)
            for value in (*graph.input, *graph.value_info, *graph.output)
        }
        self.makers = {name: step for step in self.steps for name in step.output}
        self.users: dict[str, list[Step]] = defaultdict(list)
        for step in self.steps:
            for name in step.input:
                self.users[name].append(step)

    def constant(self, step: Step, place: int, default: Any = None) -> Any:
        """The step's input at this place, which must be a constant if it is there."""
        name = step.input[place] if place < len(step.input) else ""
        if name and name not in self.constants:
            raise refusal(step, "it has a parameter that is computed while the model runs")
        return self.constants[name] if name else default

    def output_with(self, biases: dict[str, NDArray[Any]]) -> NDArray[Any]:
        """The first output for a blank image, where the convolutions that make these tensors give
        only the new bias."""
        changed = onnx.ModelProto()
        changed.CopyFrom(self.proto)
        for step in changed.graph.node:
            if (made := step.output[0]) in biases:
                weight = np.zeros_like(self.constant(step, 1))
                parts = {f"{made}/zero": weight, f"{made}/new": biases[made].astype(weight.dtype)}
                step.input[1:] = parts
                for name, values in parts.items():
                    changed.graph.initializer.append(numpy_helper.from_array(values, name))
        dtype = helper.tensor_dtype_to_np_dtype(changed.graph.input[0].type.tensor_type.elem_type)
        blank = np.zeros(self.shapes[self.input], dtype)
        return np.asarray(_session(changed).run(None, {self.input: blank})[0])


def attributes(step: Step) -> dict[str, Any]:
    values = {part.name: helper.get_attribute_value(part) for part in step.attribute}
    return {key: v.decode() if isinstance(v, bytes) else v for key, v in values.items()}


def refusal(step: Step, reason: str = "") -> YoloEdgeError:
    because = f": {reason}" if reason else ""
    return YoloEdgeError(
        f"cannot export its {step.op_type} layer {step.name or step.output[0]!r:.80}{because}"
    )


def _simplified(content: bytes, size: Size) -> onnx.ModelProto:
    model = onnx.load_model_from_string(content)
    graph = model.graph
    if any("Quantize" in step.op_type or "QLinear" in step.op_type for step in graph.node):
        raise YoloEdgeError("it is already quantised; give the float ONNX file")
    if any(part.data_location == onnx.TensorProto.EXTERNAL for part in graph.initializer):
        raise YoloEdgeError("its weights are in another file; export it as one file")
    sides = graph.input[0].type.tensor_type.shape.dim
    if sides[1].dim_value != 3:
        raise YoloEdgeError("its input is channels last; only (1, 3, height, width) is exported")
    for side, value in zip(sides, (1, 3, *size), strict=True):
        side.dim_value = value
    # Weights that are also listed as inputs would not count as constants.
    del graph.input[1:], graph.value_info[:]
    model.ir_version = max(model.ir_version, 4)
    for output in graph.output:
        output.type.tensor_type.ClearField("shape")
    with TemporaryDirectory() as folder:
        path = Path(folder) / "simplified.onnx"
        _session(model, path)
        return onnx.load_model_from_string(path.read_bytes())


def _session(model: onnx.ModelProto, saved_as: Path | None = None) -> Any:
    onnxruntime.disable_telemetry_events()
    settings = onnxruntime.SessionOptions()
    settings.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC
    settings.log_severity_level = _ERRORS_ONLY
    settings.optimized_model_filepath = str(saved_as or "")
    with blame("ONNX Runtime cannot simplify it", Exception):
        content = model.SerializeToString()
        return onnxruntime.InferenceSession(content, settings, ["CPUExecutionProvider"])
