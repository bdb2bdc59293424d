"""ONNX files on TensorRT 10 and 11. The engine is built on the device, once, and cached.

The network is strongly typed: its precision is whatever the ONNX graph says.
"""

import ctypes
import hashlib
import math
import re
import weakref
from contextlib import ExitStack
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from yolo_edge import files, limits
from yolo_edge.errors import YoloEdgeError
from yolo_edge.extras import needs
from yolo_edge.runtime.backends import BackendOptions, BaseBackend
from yolo_edge.runtime.onnx_file import OnnxFile
from yolo_edge.terminal import log

with needs("tensorrt"):
    import tensorrt as trt
with needs("cuda"):
    from cuda.bindings import runtime as cuda

_LOGGER = trt.Logger(trt.Logger.ERROR)


class _Buffer(NamedTuple):
    host: NDArray[Any]
    """In pinned memory."""
    device: int


class Backend(BaseBackend):
    def __init__(self, path: Path, options: BackendOptions) -> None:
        if int(trt.__version__.split(".")[0]) < 10:
            raise YoloEdgeError(f"this is TensorRT {trt.__version__}; 10 or later is needed")
        file = OnnxFile(path)
        if None in file.input.shape:
            raise YoloEdgeError(
                f"{path} has a dynamic shape; export it at a fixed size for TensorRT"
            )
        self._runtime = trt.Runtime(_LOGGER)
        self._engine = _engine(self._runtime, file)
        self._context = self._engine.create_execution_context()
        if self._context is None:
            raise YoloEdgeError(f"TensorRT has too little GPU memory to run {path}")
        self._allocations = ExitStack()
        weakref.finalize(self, self._allocations.close)
        self._stream = _call(cuda.cudaStreamCreate)
        self._allocations.callback(cuda.cudaStreamDestroy, self._stream)
        self._image = self._bind(file.input_name)
        self._outputs = [self._bind(name) for name in file.output_names]
        self.input_dtype = self._image.host.dtype
        self.manifest = file.manifest(self)

    def input_buffer(self, shape: tuple[int, ...]) -> NDArray[Any]:
        return self._image.host

    def run(self) -> list[NDArray[Any]]:
        kinds, (host, device) = cuda.cudaMemcpyKind, self._image
        self._copy(device, host.ctypes.data, host.nbytes, kinds.cudaMemcpyHostToDevice)
        if not self._context.execute_async_v3(int(self._stream)):
            raise YoloEdgeError("TensorRT could not run the engine")
        for host, device in self._outputs:
            self._copy(host.ctypes.data, device, host.nbytes, kinds.cudaMemcpyDeviceToHost)
        _call(cuda.cudaStreamSynchronize, self._stream)
        return [output.host for output in self._outputs]

    def _copy(self, target: int, source: int, size: int, direction: Any) -> None:
        _call(cuda.cudaMemcpyAsync, target, source, size, direction, self._stream)

    def _bind(self, name: str) -> _Buffer:
        shape = tuple(self._engine.get_tensor_shape(name))
        dtype = np.dtype(trt.nptype(self._engine.get_tensor_dtype(name)))
        size = math.prod(shape) * dtype.itemsize
        pinned = _call(cuda.cudaMallocHost, size)
        self._allocations.callback(cuda.cudaFreeHost, pinned)
        device = _call(cuda.cudaMalloc, size)
        self._allocations.callback(cuda.cudaFree, device)
        self._context.set_tensor_address(name, device)
        memory = (ctypes.c_char * size).from_address(pinned)
        return _Buffer(np.ndarray(shape, dtype, memory), device)


def _call(function: Any, *arguments: Any) -> Any:
    """CUDA's bindings return a status, followed by the result if there is one."""
    status, *results = function(*arguments)
    if status != cuda.cudaError_t.cudaSuccess:
        raise YoloEdgeError(f"CUDA's {function.__name__} failed with {status.name}")
    return results[0] if results else None


def _engine(runtime: Any, file: OnnxFile) -> Any:
    """The cached plan has no header of ours, so trtexec loads it."""
    gpu = _call(cuda.cudaGetDeviceProperties, _call(cuda.cudaGetDevice))
    digest = hashlib.sha256(file.content).hexdigest()[:16]
    key = f"{digest}_{gpu.name.decode()}_sm{gpu.major}{gpu.minor}_{trt.__version__}"
    plan = files.cache_folder() / "tensorrt" / (re.sub(r"[^\w.]+", "-", key) + ".engine")
    if plan.exists():
        engine = runtime.deserialize_cuda_engine(files.read_bytes(plan, limits.MODEL_BYTES))
        if engine is not None:
            return engine
    files.check_writable(plan)
    log.warning("building the TensorRT engine for %s, once; this can take minutes", file.path)
    built = _build(file)
    files.write(plan, built)
    if (engine := runtime.deserialize_cuda_engine(built)) is None:
        raise YoloEdgeError(f"TensorRT cannot load the engine that it built, {plan}")
    return engine


def _build(file: OnnxFile) -> bytes:
    builder = trt.Builder(_LOGGER)
    network = builder.create_network(1 << int(trt.NetworkDefinitionCreationFlag.STRONGLY_TYPED))
    parser = trt.OnnxParser(network, _LOGGER)
    if not parser.parse(file.content):
        reasons = "; ".join(str(parser.get_error(index)) for index in range(parser.num_errors))
        raise YoloEdgeError(f"TensorRT cannot read {file.path}: {reasons}")
    config = builder.create_builder_config()
    config.clear_flag(trt.BuilderFlag.TF32)  # on by default, and fp32 means 32 bits
    plan = builder.build_serialized_network(network, config)
    if plan is None:
        raise YoloEdgeError(f"TensorRT could not build an engine for {file.path}")
    return bytes(plan)
