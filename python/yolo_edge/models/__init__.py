"""The YOLOv5 networks in PyTorch, and the files that hold them."""

from yolo_edge.extras import needs

with needs("torch"):
    import torch  # noqa: F401

from yolo_edge.models.loading import create, load
from yolo_edge.models.network import YoloV5
from yolo_edge.models.spec import DESIGNS, ModelSpec

__all__ = ["DESIGNS", "ModelSpec", "YoloV5", "create", "load"]
