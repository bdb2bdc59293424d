"""Works out a manifest for a file from another exporter, which has none of ours."""

import ast
import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from yolo_edge import checks, limits
from yolo_edge.errors import YoloEdgeError, blame
from yolo_edge.ops import Quantization
from yolo_edge.runtime.backends import BaseBackend
from yolo_edge.runtime.foreign_anchor_free import anchor_free_form
from yolo_edge.runtime.foreign_rows import EXPORT_AGAIN, yolov5_form
from yolo_edge.runtime.manifest import Manifest

_DEFAULT_SIDE = 640
_OTHER_TASKS = {
    "segment": "a segmentation model",
    "pose": "a pose model",
    "obb": "an oriented-box model",
    "classify": "a classifier",
}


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


def infer_by_trial(
    backend: BaseBackend,
    image: TensorSpec,
    metadata: Mapping[str, Any],
    output_quantization: Quantization | None = None,
) -> Manifest:
    """Runs a blank input, and works the manifest out from what comes back."""
    shape = trial_shape(image)
    backend.input_buffer(shape).fill(0)
    with blame("it fails on a blank image", RuntimeError):
        outputs = backend.run()
    _refuse_other_tasks([output.shape for output in outputs], metadata)
    quantization = output_quantization or Quantization()
    rows = (outputs[0][0].astype(np.float32) - quantization.zero_point) * quantization.scale
    height, width = _sides(shape)
    step = quantization.scale if output_quantization else 0
    is_channels_first = image.shape[1] == 3
    given = checks.class_names(metadata["names"]) if metadata.get("names") else None
    form = anchor_free_form(
        rows, (height, width), step, given, "task" in metadata, not is_channels_first
    )
    form = form or yolov5_form(rows, (height, width), step)
    if given and len(given) != form.classes:
        raise YoloEdgeError(f"it names {len(given)} classes, but its output has {form.classes}")
    return Manifest(
        names=given or checks.numbered_names(form.classes),
        size=(height, width) if None not in _sides(image.shape) else _trained_side(metadata),
        strides=form.strides,
        input_layout="channels_first" if is_channels_first else "channels_last",
        output_kind=form.kind,
        precision="int8" if image.quantization else "fp16" if image.dtype == np.float16 else "fp32",
        input_quantization=image.quantization,
        output_quantization=(quantization,),
        needs_nms=form.needs_nms,
        centered=not form.is_yolox,
        raw_bgr=form.is_yolox,
        license=f"{metadata.get('license', '')!s:.200}",
    )


def _trained_side(metadata: Mapping[str, Any]) -> int:
    """For a network that takes any size."""
    sides = re.findall(r"\d{2,4}", str(metadata.get("imgsz", "")))
    return max(map(int, sides), default=_DEFAULT_SIDE)


def trial_shape(image: TensorSpec) -> tuple[int, ...]:
    """A shape that the input accepts."""
    if len(image.shape) != 4 or 3 not in (image.shape[1], image.shape[3]):
        raise YoloEdgeError(f"it is not a YOLO detector: its input has shape {image.shape}")
    if image.shape[0] not in (1, None):
        raise YoloEdgeError(f"it takes batches of {image.shape[0]}; export it with a batch of 1")
    shape = (1, *(side or 128 for side in image.shape[1:]))
    limits.check("its input", max(shape), limits.NETWORK_SIDE, "pixels on a side")
    return shape


def _sides(shape: tuple[Any, ...]) -> tuple[Any, ...]:
    return shape[2:] if shape[1] == 3 else shape[1:3]


def _refuse_other_tasks(shapes: Sequence[tuple[int, ...]], metadata: Mapping[str, Any]) -> None:
    first, task = shapes[0], str(metadata.get("task", "detect"))
    if task != "detect":
        what = _OTHER_TASKS.get(task, f"a model for the task {task!r:.40}")
        raise YoloEdgeError(f"it is {what}; only plain detectors are supported")
    if "RT-DETR" in str(metadata.get("description", "")).upper().replace("RTDETR", "RT-DETR"):
        raise YoloEdgeError("it is an RT-DETR model; only YOLO detectors are supported")
    if {len(shape) for shape in shapes} >= {3, 4}:
        raise YoloEdgeError(f"it is a segmentation model, not a detector: its outputs are {shapes}")
    if len(shapes) > 1 and all(len(shape) in (4, 5) for shape in shapes):
        raise YoloEdgeError(
            f"its heads are undecoded: it gives a grid for each level, {shapes}, and not the "
            f"anchors that turn them into boxes. {EXPORT_AGAIN}"
        )
    if len(first) != 3 or min(first[1:]) < 5 or any(len(shape) != 5 for shape in shapes[1:]):
        raise YoloEdgeError(
            f"it is not a YOLO detector with one output for all its boxes: it has {shapes}"
        )
