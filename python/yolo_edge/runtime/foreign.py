"""Works out a manifest for a file from upstream YOLOv5's exporter, which has none of ours."""

import ast
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from yolo_edge import checks, limits
from yolo_edge.errors import YoloEdgeError, blame
from yolo_edge.ops import Quantization
from yolo_edge.runtime.backends import BaseBackend
from yolo_edge.runtime.manifest import Manifest

_DEFAULT_SIDE = 640


class TensorSpec(NamedTuple):
    shape: tuple[int | None, ...]
    """None for a side that is decided at run time."""
    dtype: np.dtype[Any]
    quantization: Quantization | None = None


def literal(text: str | bytes) -> Any:
    """Upstream stores its metadata as Python literals. Nothing is evaluated."""
    limits.check("the model's metadata", len(text), limits.YAML_BYTES, "bytes")
    faults = (ValueError, SyntaxError, TypeError, RecursionError, MemoryError)
    with blame("the model's metadata is damaged", *faults):
        return ast.literal_eval(text if isinstance(text, str) else text.decode())


def infer_manifest(
    image: TensorSpec, outputs: Sequence[TensorSpec], metadata: Mapping[str, Any], unit_boxes: bool
) -> Manifest:
    """`outputs` are as they came out for a `trial_shape` input, so they have no open sides."""
    _refuse_other_families(outputs, metadata)
    channels_first = image.shape[1] == 3
    height, width = _sides(trial_shape(image))
    _, boxes, columns = (int(side or 0) for side in outputs[0].shape)
    strides = _strides(boxes, height, width)
    names = checks.class_names(metadata.get("names") or checks.numbered_names(columns - 5))
    if len(names) != columns - 5:
        raise YoloEdgeError(f"it names {len(names)} classes, but its output has {columns - 5}")
    return Manifest(
        names=names,
        size=(height, width) if None not in _sides(image.shape) else _DEFAULT_SIDE,
        strides=strides,
        input_layout="channels_first" if channels_first else "channels_last",
        output_kind="unit-boxes" if unit_boxes else "boxes",
        precision="int8" if image.quantization else "fp16" if image.dtype == np.float16 else "fp32",
        input_quantization=image.quantization,
        output_quantization=(outputs[0].quantization or Quantization(),),
    )


def infer_by_trial(
    backend: BaseBackend, image: TensorSpec, metadata: Mapping[str, Any]
) -> Manifest:
    """For float files in pixels: runs a blank input to learn the outputs' shapes."""
    backend.input_buffer(trial_shape(image)).fill(0)
    outputs = [TensorSpec(output.shape, output.dtype) for output in backend.run()]
    return infer_manifest(image, outputs, metadata, unit_boxes=False)


def trial_shape(image: TensorSpec) -> tuple[int, ...]:
    """A shape that the input accepts."""
    if len(image.shape) != 4 or 3 not in (image.shape[1], image.shape[3]):
        raise YoloEdgeError(f"it is not a YOLOv5 detector: its input has shape {image.shape}")
    if image.shape[0] not in (1, None):
        raise YoloEdgeError(f"it takes batches of {image.shape[0]}; export it with a batch of 1")
    shape = (1, *(side or 128 for side in image.shape[1:]))
    limits.check("its input", max(shape), limits.NETWORK_SIDE, "pixels on a side")
    return shape


def _sides(shape: tuple[Any, ...]) -> tuple[Any, ...]:
    return shape[2:] if shape[1] == 3 else shape[1:3]


def _refuse_other_families(outputs: Sequence[TensorSpec], metadata: Mapping[str, Any]) -> None:
    shapes = [output.shape for output in outputs]
    first = [int(side or 0) for side in shapes[0]]
    if "task" in metadata:
        family = f"{metadata.get('description', '')!s:.60}".split(" trained")[0]
        raise YoloEdgeError(
            "it is an export of the ultralytics package (YOLOv8 or later, or the anchor-free "
            f"YOLOv5u), not of YOLOv5 ({family or metadata['task']})"
        )
    if any(len(shape) == 4 for shape in shapes[1:]) and len(first) == 3:
        raise YoloEdgeError(f"it is a segmentation model, not a detector: its outputs are {shapes}")
    if len(first) != 3 or min(first[1:]) < 5 or any(len(shape) != 5 for shape in shapes[1:]):
        raise YoloEdgeError(
            f"it is not a YOLOv5 detector with one (1, boxes, 5 + classes) output: it has {shapes}"
        )


def _strides(boxes: int, height: int, width: int) -> tuple[int, ...]:
    """YOLOv5 has several anchors in each cell; anchor-free families have one row per cell."""
    for strides in ((8, 16, 32), (8, 16, 32, 64), (4, 8, 16, 32)):
        cells = sum((height // stride) * (width // stride) for stride in strides)
        if cells and boxes % cells == 0 and boxes > cells:
            return strides
        if boxes == cells:
            raise YoloEdgeError("it is an anchor-free model, such as YOLOX or YOLOv6, not YOLOv5")
    raise YoloEdgeError(
        f"it is not a YOLOv5 detector: {boxes} output rows do not fit a {height}x{width} input. "
        "YOLOv8 and later give (1, 4 + classes, boxes), or boxes after NMS"
    )
