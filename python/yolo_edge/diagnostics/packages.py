"""Which packages this Python can import. Each is tried in a process of its own, as some crash."""

from dataclasses import dataclass
from importlib.util import find_spec

from yolo_edge.diagnostics import child
from yolo_edge.errors import YoloEdgeError
from yolo_edge.parallel import map_in_order
from yolo_edge.runtime.backends import BACKENDS

_OTHERS = ("numpy", "cv2", "av", "picamera2", "cuda")
RUNTIMES = tuple(
    name for runtime in BACKENDS.values() for name in runtime.packages if name not in _OTHERS
)
_ENTRY_POINTS = {
    "ai_edge_litert": "ai_edge_litert.interpreter",
    "tflite_runtime": "tflite_runtime.interpreter",
    "cuda": "cuda.bindings.runtime",
}
_SCRIPT = """
import importlib, json, sys
module = importlib.import_module(sys.argv[1])
top = sys.modules[sys.argv[1].partition(".")[0]]
print(json.dumps([str(getattr(top, "__version__", "")), module.__file__]))
"""
# Bindings for the wrong CUDA import without complaint, and fail at their first call.
_CUDA_CALL = """
import json
from cuda.bindings import runtime
(status,) = runtime.cudaFree(0)
print(json.dumps("" if status == runtime.cudaError_t.cudaSuccess else status.name))
"""


@dataclass(frozen=True)
class Package:
    version: str = ""
    location: str = ""
    error: str = ""
    """Why it cannot be imported, though it is installed."""
    fault: str = ""
    """Why it does not work, though it can be imported."""

    @property
    def is_from_pip(self) -> bool:
        return "site-packages" in self.location or self.location.startswith("/usr/local/")


def installed_packages() -> dict[str, Package]:
    names = [name for name in (*_OTHERS, *RUNTIMES) if find_spec(name)]
    return dict(zip(names, map_in_order(_try_import, names), strict=True))


def _try_import(name: str) -> Package:
    try:
        version, location = child.ask(_SCRIPT, _ENTRY_POINTS.get(name, name))
    except YoloEdgeError as error:
        return Package(error=str(error))
    fault = _try_cuda() if name == "cuda" else ""
    return Package(version.partition("-")[0], location or "", fault=fault)


def _try_cuda() -> str:
    try:
        return str(child.ask(_CUDA_CALL, ""))
    except YoloEdgeError as error:
        return str(error)
