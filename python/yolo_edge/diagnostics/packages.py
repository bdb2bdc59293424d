"""Which packages this Python can import. Each is tried in a process of its own, as some crash."""

from dataclasses import dataclass
from importlib.util import find_spec

from yolo_edge.diagnostics import child
from yolo_edge.errors import YoloEdgeError
from yolo_edge.parallel import map_in_order

RUNTIMES = ("ai_edge_litert", "tflite_runtime", "openvino", "onnxruntime", "tensorrt", "torch")
_OTHERS = ("numpy", "cv2", "av", "picamera2", "cuda")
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


@dataclass(frozen=True)
class Package:
    version: str = ""
    location: str = ""
    error: str = ""
    """Why it cannot be imported, though it is installed."""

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
    return Package(version.partition("-")[0], location or "")
