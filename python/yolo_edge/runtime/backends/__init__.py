"""One small file for each runtime. A backend only moves tensors."""

import os
import sys
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from yolo_edge import checks, files, limits
from yolo_edge.errors import YoloEdgeError, blame
from yolo_edge.parallel import usable_cores
from yolo_edge.runtime.manifest import Manifest
from yolo_edge.terminal import log


class Runtime(NamedTuple):
    """What is known of a backend without importing it."""

    packages: tuple[str, ...]
    """Any one of these will do."""
    suffix: str | None = None
    """Of the files that it runs unless another backend is asked for."""
    options: tuple[str, ...] = ()
    """Those of `BackendOptions` that it takes, besides `threads`."""


# Each backend's module is named after it.
BACKENDS = {
    "tflite": Runtime(("ai_edge_litert", "tflite_runtime"), ".tflite"),
    "openvino": Runtime(("openvino",), ".xml", ("device",)),
    "onnx": Runtime(("onnxruntime",), ".onnx", ("providers",)),
    "opencv": Runtime(("cv2",)),
    "tensorrt": Runtime(("tensorrt",)),
    "torch": Runtime(("torch",), options=("device",)),
}
_BY_SUFFIX = {runtime.suffix: name for name, runtime in BACKENDS.items() if runtime.suffix}
TENSORRT_PRODUCER = "yolo_edge for TensorRT"
"""The producer name, at the start of an ONNX file, that marks a TensorRT export."""


@dataclass(frozen=True)
class BackendOptions:
    threads: int | None = None
    device: str | None = None
    providers: Sequence[str] | None = None

    def __post_init__(self) -> None:
        if self.threads is not None:
            checks.integer("threads", self.threads, 1, limits.THREADS)

    @property
    def wants_cpu(self) -> bool:
        return str(self.device).lower() == "cpu"

    @property
    def thread_count(self) -> int:
        """By default the usable cores, up to 4: small networks gain little from more."""
        return self.threads or min(usable_cores(), 4)


class BaseBackend(ABC):
    """For one thread at a time."""

    manifest: Manifest
    input_dtype: Any
    replicas_pay_from: int | None = None
    """The frames that make up for opening `replicas`. None if results vary with the threads."""
    computes_in_fp16 = False
    """Whether the device has no float32, so that an fp32 file is only as exact as an fp16 one."""
    _input: NDArray[Any] = np.empty(0)

    def input_buffer(self, shape: tuple[int, ...]) -> NDArray[Any]:
        """The contiguous array that the next `run` reads."""
        if self._input.shape != shape:
            self._input = np.empty(shape, self.input_dtype)
        return self._input

    @abstractmethod
    def run(self) -> list[NDArray[Any]]:
        """The outputs, valid until the next call."""

    def replicas(self, count: int) -> Sequence["BaseBackend"]:
        """Others of the same model, each on one thread."""
        raise NotImplementedError


def choose_backend(model: object, name: str | None = None, wants_cpu: bool = False) -> str:
    if name is not None:
        return checks.one_of("backend", name, BACKENDS)
    if not isinstance(model, str | os.PathLike):
        return "torch"
    path = checks.path("the model", model)
    if path.suffix.lower() in (".engine", ".plan"):
        raise YoloEdgeError(f"{path} is a TensorRT plan; give the ONNX file that it was built from")
    if path.is_dir() and any(path.glob("*.xml")):
        return "openvino"
    name = _BY_SUFFIX.get(path.suffix.lower(), "torch")
    is_published_name = name == "torch" and not path.suffix and not path.exists()
    start = b"" if is_published_name else _start_of(path)
    if name == "torch" and start and not (start[:1] in b"P\x80" or start[8:9] == b"{"):
        raise YoloEdgeError(
            f"{path} is not a model: expected {', '.join(_BY_SUFFIX)}, .pt or .safetensors"
        )
    return _onnx_backend(path, start, wants_cpu) if name == "onnx" else name


def _start_of(path: Path) -> bytes:
    files.refuse_placeholder(path)
    with blame(f"cannot read {path}", OSError), path.open("rb") as file:
        return file.read(64)


def _onnx_backend(path: Path, start: bytes, wants_cpu: bool) -> str:
    if TENSORRT_PRODUCER.encode() in start and not wants_cpu:
        from yolo_edge.board import Board

        # On a Jetson, a missing TensorRT is a fault to report, not a reason to use the CPU.
        if Board().is_jetson or _is_installed("tensorrt") or not _is_installed("onnx"):
            return "tensorrt"
        log.warning("%s is for TensorRT, which is not installed: using ONNX Runtime", path)
    return "onnx" if _is_installed("onnx") else "opencv"


def _is_installed(backend: str) -> bool:
    return any(map(_can_import, BACKENDS[backend].packages))


def _can_import(module: str) -> bool:
    return sys.modules[module] is not None if module in sys.modules else bool(find_spec(module))


def open_backend(name: str, model: Any, options: BackendOptions) -> BaseBackend:
    if options.wants_cpu and name == "tensorrt":
        raise YoloEdgeError("TensorRT cannot run on the CPU; leave out `backend` or `device`")
    if options.wants_cpu and "device" not in BACKENDS[name].options:
        options = replace(options, device=None)  # it runs there anyway
    for option in ("device", "providers"):
        users = [user for user, runtime in BACKENDS.items() if option in runtime.options]
        if getattr(options, option) is not None and name not in users:
            raise YoloEdgeError(f"{option} applies to {' and '.join(users)} models, not to {name}")
    if name != "torch":
        model = checks.path("the model", model)
        if not Path(model).exists():
            raise YoloEdgeError(f"cannot read {model}: no such file")
        files.refuse_placeholder(model)
    backend: BaseBackend = import_module(f"{__name__}.{name}").Backend(model, options)
    return backend
