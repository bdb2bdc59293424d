"""What an export can start from: a torch model, or a float ONNX file of any supported family."""

import hashlib
import os
from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from yolo_edge import checks, files, limits
from yolo_edge.errors import YoloEdgeError, blame
from yolo_edge.exporters.checking.boxes import compare_boxes
from yolo_edge.exporters.deployment import Deployment
from yolo_edge.exporters.formats import FORMATS, Format
from yolo_edge.exporters.graph import from_torch
from yolo_edge.exporters.graph.heads import AnchorHead, Head
from yolo_edge.exporters.graph.nodes import Graph
from yolo_edge.models import YoloV5, load
from yolo_edge.models.classes import with_classes
from yolo_edge.models.loading import ModelSource
from yolo_edge.ops.sizes import ImageSize, Size
from yolo_edge.runtime.detector import Detector
from yolo_edge.runtime.heads import UNIT
from yolo_edge.runtime.manifest import Manifest
from yolo_edge.runtime.selection import class_indices

_ANY_SIZE_SAMPLE = 256  # the side at which a model that takes any size is read


class Source(ABC):
    name: str
    names: tuple[str, ...]
    digest: str
    size: ImageSize
    """The one that it was trained or exported at."""
    size_step: int
    traits: dict[str, Any]
    """The fields of the manifest that depend on the source."""

    @abstractmethod
    def lower(self, size: Size, focus: bool) -> tuple[Head, Graph]:
        """With `focus`, the input is as `ops.focus` slices it, if the stem allows that."""

    @abstractmethod
    def reference(self, size: Size, folder: Path) -> YoloV5 | Path:
        """The float model for `Detector` to run at this size. It may be written to `folder`."""

    def deploy(self, kind: Format, size: Size, precision: str, layout: str) -> Deployment:
        """In float; `precision` is only noted."""
        is_fast = layout == "fast"
        wanted = kind.standard_input
        if is_fast:
            wanted = "focus" if precision == "int8" else kind.float_input
        head, graph = self.lower(size, wanted == "focus")
        has_plain_stem = wanted == "focus" and graph.input.shape[2] == 3
        stored = np.float32 if precision == "fp32" else np.float16
        decoded_kind = UNIT * int(kind.unit_boxes) + head.decoded_kind(layout)
        manifest = Manifest(
            names=self.names,
            size=size,
            strides=head.strides,
            input_layout="channels_last" if has_plain_stem else wanted,
            output_kind=head.fast_kind if is_fast else decoded_kind,
            precision=precision,
            anchors=head.anchors,
            bins=head.bins if is_fast else (),
            head=tuple((weights.astype(stored), bias) for weights, bias in head.layers if is_fast),
            **self.traits,
        )
        graph = graph if is_fast else head.with_decoding(graph, layout, kind.unit_boxes)
        return Deployment(kind, graph, manifest, head=head)


def open_source(model: ModelSource, classes: Sequence[str | int] | None) -> Source:
    if isinstance(model, str | os.PathLike) and Path(model).suffix.lower() == ".onnx":
        return OnnxSource(checks.path("the model", model), classes)
    return TorchSource(load(model), classes)


class TorchSource(Source):
    def __init__(self, model: YoloV5, classes: Sequence[str | int] | None) -> None:
        if not model.is_finite():
            raise YoloEdgeError("the model's weights hold NaN or infinity")
        if classes is not None:
            model = with_classes(model, class_indices(model.names, classes))
        self._model, self.traits = model, {"origin": f"{model.name}, from {model.origin}"}
        self.name, self.names = model.name, model.names
        self.size, self.size_step = model.imgsz, model.size_step
        digest = hashlib.sha256(repr((model.spec, model.names)).encode())
        for tensor in model.state_dict().values():
            digest.update(tensor.detach().float().cpu().contiguous().numpy().tobytes())
        self.digest = digest.hexdigest()

    def lower(self, size: Size, focus: bool) -> tuple[Head, Graph]:
        model = self._model
        anchors = model.anchors.float().cpu().numpy()
        head = AnchorHead(model.strides, from_torch.head_weights(model), anchors)
        return head, from_torch.rewrite(model, size, focus)

    def reference(self, size: Size, folder: Path) -> YoloV5:
        return self._model


class OnnxSource(Source):
    """The file runs only at its own size. So its lowered graph is checked against it at that size,
    and then stands in for it at the size that was asked for."""

    def __init__(self, path: Path, classes: Sequence[str | int] | None) -> None:
        from yolo_edge.exporters.graph.onnx_head import OnnxHead
        from yolo_edge.exporters.graph.onnx_model import OnnxModel

        self._path = path
        self._found = found = Detector(path, backend="onnx").network.manifest
        if found.source or found.probe:
            raise YoloEdgeError(
                f"{path} was exported by yolo_edge; export again from the model that it came from"
            )
        content = files.read_bytes(path, limits.MODEL_BYTES)
        own_size = (_ANY_SIZE_SAMPLE,) * 2 if isinstance(found.size, int) else found.size
        with blame(path, YoloEdgeError):
            self._model = OnnxModel(content, own_size)
            self._head = OnnxHead(self._model, found)
        self._kept = None if classes is None else class_indices(found.names, classes)
        if self._kept == []:
            raise YoloEdgeError("classes is empty; name at least one")
        self.name, self.size = path.stem, found.size
        self.names = tuple(found.names[i] for i in self._kept or range(len(found.names)))
        self.digest = hashlib.sha256(content + repr(self.names).encode()).hexdigest()
        head, graph = self.lower(own_size, focus=False)
        self.size_step = max(*head.strides, own_size[0] // min(n.shape[0] for n in graph.body))
        # A file that ends in top-k needs no NMS. One that ends in NMS needs ours in its place.
        has_nms = any(step.op_type == "NonMaxSuppression" for step in self._model.steps)
        needs_nms = found.needs_nms or has_nms
        self.traits = {
            "origin": f"the ONNX file {path.name}",
            "needs_nms": needs_nms,
            "centered": found.centered,
            "license": found.license,
        }

    def lower(self, size: Size, focus: bool) -> tuple[Head, Graph]:
        from yolo_edge.exporters.graph.from_onnx import Lowering

        with blame(self._path, YoloEdgeError):
            head, graph = self._head.cut(Lowering(self._model, size, self._found.raw_bgr, focus))
        return head.with_classes(graph, self._kept) if self._kept else (head, graph)

    def reference(self, size: Size, folder: Path) -> Path:
        own_size = self._model.size
        lowered = self._write(own_size, folder / "lowered.onnx")
        settings = {"backend": "onnx", "imgsz": own_size}
        source = Detector(self._path, classes=self._kept, **settings)  # type: ignore[arg-type]
        comparison = compare_boxes(source, Detector(lowered), self._found.precision)
        if comparison.failure:
            raise YoloEdgeError(
                f"{self._path} does not decode its boxes as its family does, so it cannot be "
                f"exported: rebuilt from its layers, {comparison.failure}"
            )
        return lowered if size == own_size else self._write(size, folder / "resized.onnx")

    def _write(self, size: Size, path: Path) -> Path:
        from yolo_edge.exporters.writers import onnx

        deployment = self.deploy(FORMATS["onnx"], size, "fp32", "fast")
        onnx.write(deployment, path)
        return path
