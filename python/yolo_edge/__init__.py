"""Take a YOLOv5 detector from a labelled dataset to a small device."""

from importlib import import_module
from typing import TYPE_CHECKING

from yolo_edge import extras, ops
from yolo_edge.detections import Detections
from yolo_edge.errors import AccuracyError, DatasetError, YoloEdgeError
from yolo_edge.ops import Frame
from yolo_edge.runtime.detector import Detector
from yolo_edge.tracking import Tracker

if TYPE_CHECKING:
    from yolo_edge.data import open_dataset
    from yolo_edge.evaluation import evaluate
    from yolo_edge.exporters import export
    from yolo_edge.labelling import label
    from yolo_edge.models import create, load
    from yolo_edge.setups import stream_from
    from yolo_edge.shrinking import shrink
    from yolo_edge.training import train

__version__ = "0.2.0"
__all__ = [
    "AccuracyError",
    "DatasetError",
    "Detections",
    "Detector",
    "Frame",
    "Tracker",
    "YoloEdgeError",
    "create",
    "evaluate",
    "export",
    "label",
    "load",
    "open_dataset",
    "ops",
    "shrink",
    "stream_from",
    "train",
]

# Imported on first use, so that a device never pays for them.
_LAZY = {
    "create": "models",
    "evaluate": "evaluation",
    "export": "exporters",
    "label": "labelling",
    "load": "models",
    "open_dataset": "data",
    "shrink": "shrinking",
    "stream_from": "setups",
    "train": "training",
}

extras.disable_telemetry()

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _LAZY:
            raise AttributeError(f"module 'yolo_edge' has no attribute {name!r}")
        return getattr(import_module(f"yolo_edge.{_LAZY[name]}"), name)
