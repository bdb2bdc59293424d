"""Optional packages: what to install when one is missing, and keeping them off the network."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

from yolo_edge.errors import YoloEdgeError

_OPENCV_FIX = (
    "on a board, `sudo apt install python3-opencv` and make the venv with "
    "--system-site-packages; elsewhere `pip install opencv-python`, which on a server also needs "
    "`sudo apt install libgl1 libglib2.0-0`"
)
_EXTRAS = {
    "cuda": "tensorrt",
    "matplotlib": "plots",
    "onnx": "export",
    "onnxruntime": "onnx",
    "openvino": "openvino",
    "paho": "mqtt",
    "safetensors": "export",
    "scipy": "train",
    "tensorboardX": "train",
    "torch": "export",
}
FIXES = {
    "cv2": _OPENCV_FIX,
    "picamera2": "`sudo apt install python3-picamera2`; make the venv with --system-site-packages",
    "tensorrt": "on a Jetson, make the venv with --system-site-packages to see JetPack's copy",
    "tflite_runtime": "`pip install ai-edge-litert`, or install yolo-edge[tflite-runtime]",
    **{
        module: f'install the extra: `pip install ".[{extra}]"` in a clone of yolo_edge'
        for module, extra in _EXTRAS.items()
    },
}


@contextmanager
def needs(package: str) -> Iterator[None]:
    """Wraps imports of `package`, and turns their failure into an error that gives the fix."""
    try:
        yield
    except ImportError as error:
        raise YoloEdgeError(f"cannot import {package} ({error}): {FIXES[package]}") from error


def disable_telemetry() -> None:
    """Both runtimes read these when imported. No setting outside this process changes."""
    os.environ["OPENVINO_TELEMETRY_OPTOUT"] = "1"
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
