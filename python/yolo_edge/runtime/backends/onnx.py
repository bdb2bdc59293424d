"""ONNX files, on ONNX Runtime."""

from copy import copy
from pathlib import Path
from typing import Any

from numpy.typing import NDArray

from yolo_edge import checks
from yolo_edge.errors import blame
from yolo_edge.extras import needs
from yolo_edge.runtime.backends import BackendOptions, BaseBackend
from yolo_edge.runtime.onnx_file import OnnxFile

with needs("onnxruntime"):
    import onnxruntime

_ERRORS_ONLY = 4
_CPU = ["CPUExecutionProvider"]


class Backend(BaseBackend):
    def __init__(self, path: Path, options: BackendOptions) -> None:
        self._file, self._providers = OnnxFile(path), _providers(options)
        onnxruntime.disable_telemetry_events()
        self._session = self._open(options.thread_count)
        self.input_dtype = self._file.input.dtype
        self.manifest = self._file.manifest(self)
        if self._providers == _CPU:
            self.replicas_pay_from = 30

    def replicas(self, count: int) -> list["Backend"]:
        """A session may be run from several threads."""
        first = copy(self)
        first._session, first._input = self._open(threads=1), BaseBackend._input
        return [copy(first) for _ in range(count)]

    def run(self) -> list[NDArray[Any]]:
        with blame("ONNX Runtime cannot run the model", Exception):
            return list(self._session.run(None, {self._file.input_name: self._input}))

    def _open(self, threads: int) -> Any:
        settings = onnxruntime.SessionOptions()
        settings.intra_op_num_threads = threads
        settings.log_severity_level = _ERRORS_ONLY
        # Its errors derive from Exception alone.
        with blame(f"ONNX Runtime cannot load {self._file.path}", Exception):
            return onnxruntime.InferenceSession(self._file.content, settings, self._providers)


def _providers(options: BackendOptions) -> list[str]:
    """The CPU unless told otherwise: some providers compute in lower precision, or remotely."""
    asked = options.providers or _CPU
    available = onnxruntime.get_available_providers()
    return [
        checks.one_of("a provider", name, available)
        for name in ([asked] if isinstance(asked, str) else asked)
    ]
