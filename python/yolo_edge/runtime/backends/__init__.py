"""One small file for each runtime. A backend only moves tensors."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Protocol

from numpy.typing import NDArray

from yolo_edge import checks, limits
from yolo_edge.errors import YoloEdgeError
from yolo_edge.runtime.manifest import Manifest

# Each backend's module is named after it. The first whose ending fits a file's name opens it.
ENDINGS = {
    "tflite": ".tflite",
    "openvino": ".xml",
    "tensorrt": ".trt.onnx",
    "onnx": ".onnx",
    "opencv": ".onnx",
    "torch": "",
}


@dataclass(frozen=True)
class BackendOptions:
    threads: int | None = None
    device: str | None = None
    providers: Sequence[str] | None = None

    def __post_init__(self) -> None:
        if self.threads is not None:
            checks.integer("threads", self.threads, 1, limits.THREADS)

    @property
    def thread_count(self) -> int:
        """By default the usable cores, up to 4: small networks gain little from more."""
        return self.threads or min(usable_cores(), 4)


class Backend(Protocol):
    """For one thread at a time."""

    manifest: Manifest
    input_dtype: Any

    def input_buffer(self, shape: tuple[int, ...]) -> NDArray[Any]:
        """The contiguous array that the next `run` reads."""

    def run(self) -> list[NDArray[Any]]:
        """The outputs, valid until the next call."""


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def choose_backend(model: object, name: str | None = None) -> str:
    if name is not None:
        return checks.one_of("backend", name, ENDINGS)
    if not isinstance(model, str | os.PathLike):
        return "torch"
    path = checks.path("the model", model)
    if path.suffix.lower() in (".engine", ".plan"):
        raise YoloEdgeError(f"{path} is a TensorRT plan; give the ONNX file that it was built from")
    if path.is_dir() and any(path.glob("*.xml")):
        return "openvino"
    name = next(name for name, ending in ENDINGS.items() if path.name.lower().endswith(ending))
    return "opencv" if name == "onnx" and not find_spec("onnxruntime") else name


def open_backend(name: str, model: Any, options: BackendOptions) -> Backend:
    for option, users in (("device", ("openvino", "torch")), ("providers", ("onnx",))):
        if getattr(options, option) is not None and name not in users:
            raise YoloEdgeError(f"{option} applies to {' and '.join(users)} models, not to {name}")
    if name != "torch":
        model = checks.path("the model", model)
        if not Path(model).exists():
            raise YoloEdgeError(f"cannot read {model}: no such file")
    backend: Backend = import_module(f"{__name__}.{name}").Backend(model, options)
    return backend
