"""ONNX files, on ONNX Runtime."""

from pathlib import Path
from typing import Any

from numpy.typing import NDArray

from yolo_edge import checks
from yolo_edge.errors import blame
from yolo_edge.extras import needs
from yolo_edge.runtime.backends import ArrayInput, BackendOptions
from yolo_edge.runtime.onnx_file import OnnxFile

with needs("onnxruntime"):
    import onnxruntime

_ERRORS_ONLY = 4


class Backend(ArrayInput):
    def __init__(self, path: Path, options: BackendOptions) -> None:
        file = OnnxFile(path)
        onnxruntime.disable_telemetry_events()
        settings = onnxruntime.SessionOptions()
        settings.intra_op_num_threads = options.thread_count
        settings.log_severity_level = _ERRORS_ONLY
        # Its errors derive from Exception alone.
        with blame(f"ONNX Runtime cannot load {path}", Exception):
            self._session = onnxruntime.InferenceSession(
                file.content, settings, _providers(options)
            )
        self._name, self.input_dtype = file.input_name, file.input.dtype
        self.manifest = file.manifest(self)

    def run(self) -> list[NDArray[Any]]:
        with blame("ONNX Runtime cannot run the model", Exception):
            return list(self._session.run(None, {self._name: self._input}))


def _providers(options: BackendOptions) -> list[str]:
    """The CPU unless told otherwise: some providers compute in lower precision, or remotely."""
    asked = options.providers or ["CPUExecutionProvider"]
    available = onnxruntime.get_available_providers()
    return [
        checks.one_of("a provider", name, available)
        for name in ([asked] if isinstance(asked, str) else asked)
    ]
