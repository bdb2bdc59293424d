"""What a model file says about itself."""

from dataclasses import dataclass
from pathlib import Path

from yolo_edge.ops.sizes import ImageSize
from yolo_edge.runtime.backends import choose_backend
from yolo_edge.runtime.detector import Detector
from yolo_edge.runtime.manifest import KEY, Manifest
from yolo_edge.runtime.onnx_file import OnnxFile

_FROM_UPSTREAM = "upstream YOLOv5 checkpoint"


@dataclass(frozen=True)
class ModelInfo:
    backend: str
    names: tuple[str, ...]
    imgsz: ImageSize
    """(height, width); or the default long side, where the network takes any size."""
    layout: str
    precision: str
    origin: str
    license: str


def describe(model: str) -> ModelInfo:
    backend = choose_backend(model)
    manifest = _manifest(model, backend)
    is_foreign = backend != "torch" and not manifest.probe
    if is_foreign:
        # Such a file shows only its ends. Float ones may have INT8 or fp16 layers between them.
        precision = f"{manifest.precision} at its input"
        layout, origin = f"its exporter's own ({manifest.output_kind})", "another exporter"
    else:
        precision, origin = manifest.precision, manifest.origin or "not recorded"
        layout = "checkpoint" if backend == "torch" else manifest.layout
    return ModelInfo(
        backend, manifest.names, manifest.size, layout, precision, origin, _license(manifest)
    )


def _manifest(model: str, backend: str) -> Manifest:
    """Our ONNX files are only read, since TensorRT would take minutes to build an engine."""
    if Path(model).suffix.lower() == ".onnx":
        own = OnnxFile(Path(model).expanduser()).metadata.get(KEY)
        if own:
            return Manifest.from_json(own)
    return Detector(model, threads=1, device="cpu", backend=backend).network.manifest


def _license(manifest: Manifest) -> str:
    if manifest.license:
        return manifest.license
    if _FROM_UPSTREAM in manifest.origin:
        return "not stated; Ultralytics puts its YOLOv5 and models trained from it under AGPL-3.0"
    return "not stated"
