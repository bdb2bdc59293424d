"""TFLite files, on LiteRT or else the older tflite-runtime."""

import ctypes
import zipfile
from copy import copy
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from yolo_edge.errors import YoloEdgeError, blame
from yolo_edge.extras import needs
from yolo_edge.ops import Quantization
from yolo_edge.runtime import foreign, manifest
from yolo_edge.runtime.backends import BackendOptions, BaseBackend
from yolo_edge.runtime.tflite_file import TfliteFile
from yolo_edge.terminal import native_messages_hidden

try:
    from ai_edge_litert.interpreter import Interpreter
except ImportError:
    with needs("tflite_runtime"):
        from tflite_runtime.interpreter import Interpreter


class Backend(BaseBackend):
    replicas_pay_from = 2

    def __init__(self, path: Path, options: BackendOptions) -> None:
        self._file = TfliteFile(path)
        with blame(f"{path} is truncated or damaged", ValueError, RuntimeError, IndexError):
            with native_messages_hidden():  # the first interpreter of a process announces XNNPACK
                self._start(options.thread_count)
            details = self._interpreter.get_input_details()[0]
        self._index, self.input_dtype = details["index"], details["dtype"]
        self._outputs = [output["index"] for output in self._interpreter.get_output_details()]
        with blame(path, YoloEdgeError, zipfile.BadZipFile, ValueError, RuntimeError):
            text = self._file.metadata.get(manifest.KEY.encode())
            self.manifest = (
                manifest.Manifest.from_json(text) if text else self._infer(_spec(details))
            )

    def replicas(self, count: int) -> list["Backend"]:
        others = [copy(self) for _ in range(count)]
        for other in others:
            other._start(threads=1)
        return others

    def _start(self, threads: int) -> None:
        self._interpreter = Interpreter(model_content=self._file.content, num_threads=threads)
        self._interpreter.allocate_tensors()
        self._shape = tuple(self._interpreter.get_input_details()[0]["shape"])

    def input_buffer(self, shape: tuple[int, ...]) -> NDArray[Any]:
        if shape != self._shape:
            self._interpreter.resize_tensor_input(self._index, shape, strict=True)
            self._interpreter.allocate_tensors()
            self._shape = shape
        return self._view(self._index)

    def run(self) -> list[NDArray[Any]]:
        self._interpreter.invoke()
        return [self._view(index) for index in self._outputs]

    def _view(self, index: int) -> NDArray[Any]:
        """A view that the interpreter does not count.

        It refuses to run while one of its own lives, as it would in any kept traceback.
        """
        own = self._interpreter.tensor(index)()
        memory = (ctypes.c_char * own.nbytes).from_address(own.__array_interface__["data"][0])
        return np.ndarray(own.shape, own.dtype, memory)

    def _infer(self, image: foreign.TensorSpec) -> manifest.Manifest:
        rows = _spec(self._interpreter.get_output_details()[0])
        is_integer = rows.dtype.kind in "iu"  # a float output may carry a scale that means nothing
        quantization = rows.quantization if is_integer else None
        return foreign.infer_by_trial(self, image, self._file.attached_metadata(), quantization)


def _spec(details: dict[str, Any]) -> foreign.TensorSpec:
    scale, zero_point = details["quantization"]
    return foreign.TensorSpec(
        tuple(int(side) if side >= 0 else None for side in details["shape_signature"]),
        np.dtype(details["dtype"]),
        Quantization(scale, zero_point) if scale else None,
    )
