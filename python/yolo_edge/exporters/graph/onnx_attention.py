"""Recognises the self-attention of YOLO11 and YOLO26 among an ONNX model's reshapes.

One convolution gives each head's queries, keys and values. Its output is reshaped to
(1, heads, channels, cells) and split in three. The values are reshaped back into an image, and so
is `values @ softmax(scale * queries.T @ keys).T`.
"""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from yolo_edge.exporters.graph.nodes import Attention, Conv, Node
from yolo_edge.exporters.graph.onnx_model import OnnxModel, Step, attributes, refusal

_LAST_TWO_SWAPPED = [0, 1, 3, 2]


class _Mismatch(Exception):
    """The steps are not those of attention."""


class AttentionMatcher:
    """`image` gives the node of a tensor that is already lowered."""

    def __init__(self, model: OnnxModel, image: Callable[[str], Node]) -> None:
        self._model, self._image = model, image
        self._parts: dict[str, Conv] = {}  # the values are asked for twice, and must be one node

    def lower(self, reshape: Step) -> Node:
        """The image that `reshape` gives."""
        try:
            node = self._image_from(reshape.input[0])
            native = self._model.shapes.get(reshape.output[0], ())
            if len(native) != 4 or native[1] != node.shape[2]:
                raise _Mismatch
        except _Mismatch:
            raise refusal(reshape, "it is not part of attention as YOLO11 has it") from None
        return node

    def _image_from(self, name: str) -> Node:
        if self._kind(name) != "MatMul":
            return self._part(name)[0]
        values, transposed = self._step(name, "MatMul").input
        softmax = self._step(self._transposed(transposed), "Softmax")
        if attributes(softmax).get("axis", -1) not in (-1, 3):
            raise _Mismatch
        products, outer_scale = self._unscaled(softmax.input[0])
        left, keys = self._step(products, "MatMul").input
        left, middle_scale = self._unscaled(left)
        queries, inner_scale = self._unscaled(self._transposed(left))
        (query, heads), (key, _), (value, _) = map(self._part, (queries, keys, values))
        scale = np.float32(outer_scale * middle_scale * inner_scale)
        query = replace(query, weight=query.weight * scale, bias=query.bias * scale)
        return Attention((query, key, value), value.shape, heads)

    def _part(self, name: str) -> tuple[Conv, int]:
        """One of the three parts as a convolution of its own, and the number of heads."""
        split = self._step(name, "Split")
        source = self._image(self._step(split.input[0], "Reshape").input[0])
        shape = self._model.shapes.get(split.input[0], ())
        is_by_channel = len(shape) == 4 and attributes(split).get("axis") in (2, -2)
        if not (is_by_channel and isinstance(source, Conv) and source.groups == 1):
            raise _Mismatch
        sizes = [self._model.shapes[output][2] for output in split.output]
        name, heads = self._uncast(name), shape[1]
        place = list(split.output).index(name)
        by_head = np.arange(source.shape[2]).reshape(heads, -1)
        channels = by_head[:, sum(sizes[:place]) :][:, : sizes[place]].ravel().tolist()
        return self._parts.setdefault(name, source.with_outputs(channels)), heads

    def _unscaled(self, name: str) -> tuple[str, float]:
        if self._kind(name) not in ("Mul", "Div"):
            return name, 1.0
        step = self._model.makers[name]
        factor = self._model.constants.get(step.input[1])
        if factor is None or factor.size != 1:
            raise _Mismatch
        return step.input[0], factor.item() if step.op_type == "Mul" else 1 / factor.item()

    def _transposed(self, name: str) -> str:
        step = self._step(name, "Transpose")
        if attributes(step).get("perm") != _LAST_TWO_SWAPPED:
            raise _Mismatch
        return str(step.input[0])

    def _step(self, name: str, kind: str) -> Step:
        if self._kind(name) != kind:
            raise _Mismatch
        step: Step = self._model.makers[self._uncast(name)]
        return step

    def _kind(self, name: str) -> str | None:
        step = self._model.makers.get(self._uncast(name))
        return step.op_type if step else None

    def _uncast(self, name: str) -> str:
        while name in self._model.makers and self._model.makers[name].op_type == "Cast":
            name = self._model.makers[name].input[0]
        return name
