"""Finds the detection head of an ONNX model, and cuts the graph there.

The head's last convolutions are those that no other convolution over an image follows. What comes
after them is not read. It is assumed to be the family's decoding, and the export checks that by
comparing boxes.
"""

from collections import defaultdict

import numpy as np

from yolo_edge.errors import YoloEdgeError
from yolo_edge.exporters.graph.from_onnx import Lowering
from yolo_edge.exporters.graph.heads import AnchorHead, BranchHead, Head, Layer
from yolo_edge.exporters.graph.nodes import Array, Conv, Graph, Node
from yolo_edge.exporters.graph.onnx_model import OnnxModel, Step, refusal
from yolo_edge.runtime.heads import UNIT
from yolo_edge.runtime.manifest import Manifest


class OnnxHead:
    """`manifest` is what a trial run of the file has shown."""

    def __init__(self, model: OnnxModel, manifest: Manifest) -> None:
        self._classes = len(manifest.names)
        self._levels = _last_convolutions(model)
        self._model = model
        self._strides = tuple(self._levels)
        has_anchors = manifest.output_kind.endswith("boxes")
        wanted = 1 if has_anchors else 3 if manifest.output_kind == "offsets" else 2
        if not self._levels or any(len(steps) != wanted for steps in self._levels.values()):
            found = {stride: len(steps) for stride, steps in self._levels.items()}
            raise YoloEdgeError(
                f"its head is not of a known kind: each level should end in {wanted} convolutions, "
                f"but by stride they are {found}"
            )
        self._anchors = self._measure_anchors(model, manifest) if has_anchors else None

    def cut(self, lowering: Lowering) -> tuple[Head, Graph]:
        levels = [[_pointwise(lowering, step) for step in own] for own in self._levels.values()]
        if self._anchors is not None:
            features = [conv.inputs[0] for (conv,) in levels]
            layers = [_layer(conv) for (conv,) in levels]
            return AnchorHead(self._strides, layers, self._anchors), Graph(features, features)
        features, layers = [], []
        for convs in levels:
            boxes, classes = self._branches(convs)
            features += [boxes[0].inputs[0], classes]
            layers.append(_layer(*boxes))
        bins = self._bins(len(layers[0][1]) // 4)
        return BranchHead(self._strides, layers, None, bins), Graph(
            features, features, features[1::2]
        )

    def _bins(self, count: int) -> tuple[float, ...]:
        """They are 0, 1, 2 and so on, unless the file's weights for their mean say otherwise."""
        for step in self._model.steps:
            weights = self._model.constants.get(step.input[1]) if step.op_type == "Conv" else None
            is_mean = weights is not None and weights.shape == (1, count, 1, 1)
            if weights is not None and is_mean and not _stride_of(self._model, step):
                return tuple(weights.ravel().tolist())
        return tuple(map(float, range(count))) if count > 1 else ()

    def _branches(self, convs: list[Conv]) -> tuple[list[Conv], Node]:
        """The convolutions for the box, with objectness last, and the one for the classes."""
        inputs = [conv.inputs[0] for conv in convs]
        fitting = [
            conv
            for conv in convs
            if conv.shape[2] == self._classes and inputs.count(conv.inputs[0]) == 1
        ]
        if not fitting:
            raise YoloEdgeError("its head is not of a known kind: no branch gives the classes")
        # Where the box branch has as many outputs, the lower bias tells: most cells are empty.
        classes = min(fitting, key=lambda conv: float(conv.bias.mean()))
        boxes = sorted((conv for conv in convs if conv is not classes), key=lambda c: -c.shape[2])
        outputs = [conv.shape[2] for conv in boxes]
        if outputs != [4, 1] and (len(outputs) > 1 or outputs[0] % 4):
            raise YoloEdgeError(
                f"its head is not of a known kind: its boxes have {outputs} outputs"
            )
        return boxes, classes

    def _measure_anchors(self, model: OnnxModel, manifest: Manifest) -> Array:
        """With zero logits a box has its anchor's size. Each anchor is told by its objectness."""
        steps = [own[0] for own in self._levels.values()]
        outputs = {len(model.constant(step, 1)) for step in steps}
        count, remainder = divmod(max(outputs), 5 + self._classes)
        if remainder or len(outputs) > 1:
            raise YoloEdgeError("its head is not of a known kind: it does not fit its classes")
        marks = np.linspace(-2, 2, len(steps) * count).reshape(len(steps), count)
        changes = {}
        for step, own_marks in zip(steps, marks, strict=True):
            bias = np.zeros((count, 5 + self._classes))
            bias[:, 4] = own_marks
            changes[step.output[0]] = bias.ravel()
        rows = model.output_with(changes)[0].astype(np.float32)
        unit = model.size[::-1] if manifest.output_kind.startswith(UNIT) else (1, 1)
        nearest = np.abs(rows[:, 4] - 1 / (1 + np.exp(-marks[..., None]))).argmin(-1)
        return np.asarray(rows[nearest, 2:4] * unit, np.float32)


def _last_convolutions(model: OnnxModel) -> dict[int, list[Step]]:
    """By stride, the finest first."""
    leads_to_a_layer: set[str] = set()
    levels = defaultdict(list)
    for step in reversed(model.steps):
        is_followed = not leads_to_a_layer.isdisjoint(step.output)
        stride = _stride_of(model, step)
        if stride and not is_followed:
            levels[stride].append(step)
        if stride or is_followed:
            leads_to_a_layer.update(step.input)
    return dict(sorted(levels.items()))


def _stride_of(model: OnnxModel, step: Step) -> int | None:
    """None unless it is a convolution over an image. The mean of a distribution is one, too."""
    shape = model.shapes.get(step.output[0], ())
    if step.op_type != "Conv" or len(shape) != 4 or 0 in shape:
        return None
    stride = model.size[0] // shape[2]
    return stride if (stride * shape[2], stride * shape[3]) == model.size else None


def _pointwise(lowering: Lowering, step: Step) -> Conv:
    conv = lowering.image(step.output[0])
    assert isinstance(conv, Conv)
    if (conv.weight.shape[2], conv.stride, conv.groups) != (1, 1, 1):
        raise refusal(step, "a head must end in plain 1x1 convolutions")
    return conv


def _layer(*convs: Conv) -> Layer:
    weights = np.concatenate([conv.weight[:, :, 0, 0] for conv in convs])
    return weights, np.concatenate([conv.bias for conv in convs])
